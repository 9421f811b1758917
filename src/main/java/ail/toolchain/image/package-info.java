/** A built program: what its file holds, and how it is run. */
@NullMarked
package ail.toolchain.image;

import org.jspecify.annotations.NullMarked;
