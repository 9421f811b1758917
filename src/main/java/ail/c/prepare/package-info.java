/** Rewrites the verified IR into a shape that makes better C. */
@NullMarked
package ail.c.prepare;

import org.jspecify.annotations.NullMarked;
