/** The machines that programs are built for, read from their descriptions. */
@NullMarked
package ail.toolchain.target;

import org.jspecify.annotations.NullMarked;
