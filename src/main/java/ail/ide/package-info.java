/**
 * Answers an editor's questions about programs, by running the compiler's stages and watching them.
 * It knows nothing of any protocol. A file of the user's goes by an absolute path, and one of the
 * library's by a relative one such as {@code std/vec.ail}.
 */
@NullMarked
package ail.ide;

import org.jspecify.annotations.NullMarked;
