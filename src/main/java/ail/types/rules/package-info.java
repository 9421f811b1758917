/** Checks the declarations once they have all been read. Nothing here changes one. */
@NullMarked
package ail.types.rules;

import org.jspecify.annotations.NullMarked;
