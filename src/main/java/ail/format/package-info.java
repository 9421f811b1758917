/** Lays source text out in the one style, and rewrites the tree notation as text. */
@NullMarked
package ail.format;

import org.jspecify.annotations.NullMarked;
