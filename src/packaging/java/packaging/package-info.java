/** Steps of the build, which are no part of the compiler. */
@NullMarked
package packaging;

import org.jspecify.annotations.NullMarked;
