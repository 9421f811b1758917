/** Finds and runs the C compiler, and asks it about what it has built. */
@NullMarked
package ail.toolchain.cc;

import org.jspecify.annotations.NullMarked;
