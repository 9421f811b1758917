package ail.prose;

import ail.mir.Local;
import ail.ownership.BorrowFacts;
import ail.source.Words;
import java.util.ArrayList;
import java.util.List;

/** Says in sentences where the borrows that a function is given may end up. */
public final class BorrowWords {
  private BorrowWords() {}

  /** No sentence means that nothing the function is given outlives the call as a borrow. */
  public static List<String> of(BorrowFacts facts) {
    List<String> sentences = new ArrayList<>();
    if (!facts.result().isEmpty()) {
      sentences.add("The result may " + keeps(facts.result()) + ".");
    }
    for (BorrowFacts.Write write : facts.writes()) {
      String name = nameOf(write.target().local());
      String target = write.target().held() ? "what " + name + " can write to" : name;
      sentences.add("After the call, " + target + " may " + keeps(write.sources()) + ".");
    }
    if (facts.lends()) {
      sentences.add("It may hand on a function value whose result borrows from its own argument.");
    }
    return sentences;
  }

  private static String keeps(List<BorrowFacts.Input> inputs) {
    List<String> borrowed = new ArrayList<>();
    List<String> held = new ArrayList<>();
    inputs.forEach(input -> (input.held() ? held : borrowed).add(nameOf(input.local())));
    List<String> ways = new ArrayList<>();
    if (!borrowed.isEmpty()) {
      ways.add("borrow from " + Words.series(borrowed, "or"));
    }
    if (!held.isEmpty()) {
      ways.add("hold the borrows that " + Words.series(held, "or") + " holds");
    }
    return String.join(", or ", ways);
  }

  private static String nameOf(Local local) {
    return Prose.code(Prose.describe(local.place()));
  }
}
