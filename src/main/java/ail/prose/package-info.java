/** Says what the IR does with values and borrows, in words that the audit and the editor share. */
@NullMarked
package ail.prose;

import org.jspecify.annotations.NullMarked;
