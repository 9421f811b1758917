/** Tests of Ail inside other build systems, and of the split C that lets them scale. */
@NullMarked
package ail.building;

import org.jspecify.annotations.NullMarked;
