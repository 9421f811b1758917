/** Turns a {@code for} over the iterators of slices and ranges into a loop that counts. */
@NullMarked
package ail.opt.loops;

import org.jspecify.annotations.NullMarked;
