package ail.syntax;

import ail.source.Span;
import java.util.List;
import java.util.Optional;

/**
 * All that a file says, for a tool that writes it out again.
 *
 * @param items with whatever {@code #[cfg]} would remove left in
 * @param module absent for the tree notation
 * @param comments in order
 */
public record Written(List<Item> items, Optional<Concrete.Node> module, List<Span> comments) {}
