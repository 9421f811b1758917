package ail.audit;

import ail.footprint.Footprint;
import ail.mir.FnKey;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Ties each name in a footprint to its line of the C. */
final class CLines {
  private final Subject subject;

  /** Handlers and exports are wrappers of the user's functions, which are what a reader wants. */
  private final Map<String, Integer> wrapped = new HashMap<>();

  CLines(Subject subject) {
    this.subject = subject;
    for (FnKey key : subject.program.marked(def -> def.isInterrupt() || def.isExported())) {
      if (subject.holds(key)) {
        wrapped.put(key.def().cName(), subject.definitionOf(key).firstLine());
      }
    }
  }

  Map<String, Integer> of(Footprint footprint) {
    Stream<String> frames =
        Stream.concat(footprint.stacks().stream(), Stream.of(footprint.total()))
            .flatMap(stack -> stack.chain().stream())
            .map(Footprint.Frame::name);
    Map<String, Integer> lines = new HashMap<>();
    Stream.concat(footprint.symbols().stream().map(Footprint.Symbol::name), frames)
        .forEach(name -> lineOf(name).ifPresent(line -> lines.put(name, line)));
    return lines;
  }

  private Optional<Integer> lineOf(String symbol) {
    String name = Footprint.cNameOf(symbol);
    return Optional.ofNullable(wrapped.get(name)).or(() -> subject.outline.lineOf(name));
  }
}
