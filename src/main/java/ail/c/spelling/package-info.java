/** How names, numbers and the user's text are written in C. */
@NullMarked
package ail.c.spelling;

import org.jspecify.annotations.NullMarked;
