package ail.syntax;

import java.util.Set;

/**
 * How one file is to be parsed.
 *
 * @param cfg the settings that {@code #[cfg]} asks about
 * @param declaresDropFunction whether the file has a {@code fn drop}, which {@code drop(x)} may
 *     mean
 * @param skipsBlocks whether the bodies of functions and impls are left for later
 */
record Dialect(Set<String> cfg, boolean declaresDropFunction, boolean skipsBlocks) {}
