package ail.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Changes when an accepted program's values move and how long its borrows last, and keeps its
 * types. The checker should refuse most of the results that would misuse memory, and accept no
 * such.
 */
final class OwnershipMutator {
  /** How many lines away from its original a changed statement may be. */
  private static final int REACH = 8;

  private static final Pattern STATEMENT = Pattern.compile("\\s+[^\\s}].*;\\s*(//.*)?");
  private static final Pattern DECLARED =
      Pattern.compile("(?<=\\b(?:let|var) )[a-z]\\w*|(?<=[(,] ?)[a-z]\\w*(?=: |[,)].*=>)");
  private static final Pattern CLONE = Pattern.compile("\\.clone\\(\\)");

  private final Random random;
  private final List<String> lines;

  private OwnershipMutator(String source, Random random) {
    this.random = random;
    this.lines = new ArrayList<>(source.lines().toList());
  }

  static String mutate(String source, Random random) {
    OwnershipMutator mutator = new OwnershipMutator(source, random);
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      mutator.pick(mutator.statements(0, mutator.lines.size())).ifPresent(mutator::changeAt);
    }
    return String.join("\n", mutator.lines);
  }

  private void changeAt(int at) {
    int later = pick(statements(at, at + REACH)).orElse(at);
    int near = pick(statements(at - REACH, at + REACH)).orElse(at);
    switch (random.nextInt(9)) {
      case 0, 1 -> variableBefore(at).ifPresent(name -> lines.add(at, move(name)));
      case 2, 3 -> variableBefore(at).ifPresent(name -> stretchBorrow(name, at, later));
      case 4 -> Collections.swap(lines, at, near);
      case 5 -> lines.add(later, lines.remove(at));
      case 6 -> lines.add(later + 1, lines.get(at));
      case 7 -> lines.set(at, wrapped(lines.get(at)));
      default -> moveInsteadOfCloning(at);
    }
  }

  private String move(String name) {
    return switch (random.nextInt(4)) {
      case 0 -> "drop " + name + ";";
      case 1 -> "let _moved = " + name + ";";
      case 2 -> "if " + unknown() + " { drop " + name + "; }";
      default -> name + " = { let moved = " + name + "; moved };";
    };
  }

  /** A condition that the checker cannot know. */
  private String unknown() {
    return "\"a\".len() == " + random.nextInt(2);
  }

  /** The inner borrow is made by following the outer one, so the oracle checks it there. */
  private void stretchBorrow(String name, int from, int to) {
    lines.add(to + 1, "let _used = &*stretched;");
    lines.add(from, "let stretched = " + (random.nextInt(3) == 0 ? "&mut " : "&") + name + ";");
  }

  private String wrapped(String statement) {
    String opening = random.nextBoolean() ? "for _ in 0..2" : "if " + unknown();
    return opening + " {\n" + statement + "\n}";
  }

  /** Where nothing is cloned, the statement goes: it may have been what gave a variable a value. */
  private void moveInsteadOfCloning(int at) {
    String moved = CLONE.matcher(lines.get(at)).replaceFirst("");
    lines.set(at, moved.equals(lines.get(at)) ? "" : moved);
  }

  private List<Integer> statements(int from, int to) {
    return IntStream.range(Math.max(0, from), Math.min(to, lines.size()))
        .filter(index -> STATEMENT.matcher(lines.get(index)).matches())
        .boxed()
        .toList();
  }

  /** A variable that is declared in a block around this line, as far as indentation tells. */
  private Optional<String> variableBefore(int at) {
    List<String> names = new ArrayList<>();
    int depth = indentation(lines.get(at));
    for (int index = at - 1; index >= 0 && depth > 0; index--) {
      String line = lines.get(index);
      if (!line.isBlank() && indentation(line) <= depth) {
        depth = indentation(line);
        DECLARED.matcher(line).results().map(MatchResult::group).forEach(names::add);
      }
    }
    return pick(names);
  }

  private static int indentation(String line) {
    return line.length() - line.stripLeading().length();
  }

  private <T> Optional<T> pick(List<T> items) {
    return items.isEmpty()
        ? Optional.empty()
        : Optional.of(items.get(random.nextInt(items.size())));
  }
}
