/** The C type of each Ail type: its name, its members and its definition. */
@NullMarked
package ail.c.layout;

import org.jspecify.annotations.NullMarked;
