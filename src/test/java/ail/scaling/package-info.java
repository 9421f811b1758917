/** Large generated programs, and the table of {@code make scaling} that measures their builds. */
@NullMarked
package ail.scaling;

import org.jspecify.annotations.NullMarked;
