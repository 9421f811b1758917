package ail.generate;

/**
 * How much to generate.
 *
 * @param functions the number of random functions
 * @param smallChip whether the program must fit a chip with 8 KB of RAM, a 16-bit {@code usize} and
 *     no {@code f64}
 */
public record Size(int functions, boolean smallChip) {}
