/** Serves an editor by the Language Server Protocol, with the answers of {@code ail.ide}. */
@NullMarked
package ail.lsp;

import org.jspecify.annotations.NullMarked;
