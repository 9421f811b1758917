/** Rewrites the compiler's jar so that the JVM has less to do each time that it starts. */
@NullMarked
package packaging.rewriter;

import org.jspecify.annotations.NullMarked;
