/** Turns the model of C into lines of text, each with what it was written for. */
@NullMarked
package ail.c.render;

import org.jspecify.annotations.NullMarked;
