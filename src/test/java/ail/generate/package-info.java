/** Writes random programs that are well typed, keep the rules of ownership, and end quickly. */
@NullMarked
package ail.generate;

import org.jspecify.annotations.NullMarked;
