package ail.ownership;

import ail.mir.Function;
import ail.mir.Local;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The {@link Summary} that callers of a function rely on, with its inputs named and in order.
 *
 * @param result what the result may hold
 * @param lends whether it may hand on a function value whose result borrows of its own argument
 */
public record BorrowFacts(List<Input> result, List<Write> writes, boolean lends) {
  /** A borrow of a parameter or capture, or else whatever that holds. */
  public record Input(Local local, boolean held) {}

  /** What may be stored in the storage that an input leads to. */
  public record Write(Input target, List<Input> sources) {}

  static BorrowFacts of(Function function, Summary summary) {
    List<Local> locals = function.inputs();
    List<Write> writes = new ArrayList<>();
    for (Summary.Source target : inOrder(summary.writes().keySet())) {
      // That a target keeps what it held is no news.
      Summary.Source own = new Summary.Source(target.parameter(), true);
      List<Input> sources =
          inOrder(summary.writes().getOrDefault(target, Set.of())).stream()
              .filter(source -> !source.equals(own))
              .map(source -> input(source, locals))
              .toList();
      if (!sources.isEmpty()) {
        writes.add(new Write(input(target, locals), sources));
      }
    }
    List<Input> result = inOrder(summary.result()).stream().map(it -> input(it, locals)).toList();
    return new BorrowFacts(result, writes, summary.handsOn(Summary.Source.LENDER));
  }

  private static List<Summary.Source> inOrder(Collection<Summary.Source> sources) {
    return sources.stream()
        .filter(source -> !source.equals(Summary.Source.LENDER) && !source.inside())
        .sorted(
            Comparator.comparingInt(Summary.Source::parameter).thenComparing(Summary.Source::held))
        .toList();
  }

  private static Input input(Summary.Source source, List<Local> locals) {
    return new Input(locals.get(source.parameter()), source.held());
  }
}
