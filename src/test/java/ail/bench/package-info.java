/** The runner of {@code make bench}, which times Ail's programs beside their peers. */
@NullMarked
package ail.bench;

import org.jspecify.annotations.NullMarked;
