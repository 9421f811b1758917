/** Chooses the pieces of {@code crt/} that a file needs. */
@NullMarked
package ail.c.runtime;

import org.jspecify.annotations.NullMarked;
