/**
 * The files and child processes of the machine that the compiler runs on, and its faults. On these
 * stand {@code target}, {@code image} and {@code cc}, each using only those before it.
 */
@NullMarked
package ail.toolchain;

import org.jspecify.annotations.NullMarked;
