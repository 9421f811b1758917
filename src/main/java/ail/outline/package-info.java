/** Reads back from the text of the C what it defines, and which names each definition uses. */
@NullMarked
package ail.outline;

import org.jspecify.annotations.NullMarked;
