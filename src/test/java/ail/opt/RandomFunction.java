package ail.opt;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Writes a random function whose tests come close to making its checks needless. */
final class RandomFunction {
  /** What the functions use. Each takes {@link #PARAMETERS}. */
  static final String PRELUDE =
      """
      struct Bag { buf: [u8; 4], len: usize, items: Vec<u8> }
      impl Bag {
          fn is_full(&self) -> bool { self.len >= self.buf.len() }
          fn stir(&mut self) -> bool { self.len +%= 1; self.items.pop().is_some() }
      }
      struct Bumper { count: &mut usize }
      impl Bumper { drop(&mut self) { *self.count +%= 1; } }
      fn bump<T: Integer>(x: &mut T) -> T { *x +%= 1; *x }
      """;

  static final String PARAMETERS =
      "var a: u8, var b: u8, var c: i8, var d: i8, var i: usize, var j: usize, "
          + "var xs: &[u8], bag: &mut Bag";

  private record Kind(String type, List<String> variables, List<String> constants) {}

  private static final Kind BYTE =
      new Kind("u8", List.of("a", "b"), List.of("0", "1", "2", "7", "8", "127", "254", "255"));
  private static final Kind SIGNED =
      new Kind("i8", List.of("c", "d"), List.of("0", "1", "2", "-1", "7", "126", "127", "-128"));
  private static final Kind SIZE =
      new Kind("usize", List.of("i", "j", "bag.len"), List.of("0", "1", "1", "2", "3", "4", "5"));
  private static final List<Kind> KINDS = List.of(BYTE, SIGNED, SIZE, SIZE);
  private static final List<String> SEQUENCES = List.of("xs", "xs", "bag.buf", "bag.items");
  private static final List<String> OPERATORS =
      List.of("+", "+", "+", "-", "-", "-", "*", "/", "%", "&", "|", "^", "+%", "-%", "*%");
  private static final List<String> COMPARISONS = List.of("<", "<", "<=", ">", ">=", "==", "!=");

  private final Random random;

  /** Most of a function keeps to one type, so that its tests bear on its operations. */
  private final Kind favourite;

  RandomFunction(Random random) {
    this.random = random;
    this.favourite = pick(KINDS);
  }

  String named(String name) {
    return "fn %s(%s) {\nvar fuel = 9;\nvar flag = a < b;\n%s}\n"
        .formatted(name, PARAMETERS, statements(3, false));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String oneOf(List<Supplier<String>> choices) {
    return pick(choices).get();
  }

  private Kind kind() {
    return random.nextInt(5) == 0 ? pick(KINDS) : favourite;
  }

  private String variable(Kind kind) {
    return pick(kind.variables());
  }

  private String atom(Kind kind) {
    return kind.equals(SIZE) && random.nextInt(4) == 0
        ? pick(SEQUENCES) + ".len()"
        : variable(kind);
  }

  private String operand(Kind kind, int depth) {
    return random.nextInt(3) == 0 ? pick(kind.constants()) : value(kind, depth);
  }

  private String value(Kind kind, int depth) {
    if (depth == 0 || random.nextInt(3) == 0) {
      return atom(kind);
    }
    String first = value(kind, depth - 1);
    String second = operand(kind, depth - 1);
    return switch (random.nextInt(16)) {
      case 0 -> "(%s as %s)".formatted(value(pick(KINDS), depth - 1), kind.type());
      case 1 -> "(%s as %s)".formatted(element(), kind.type());
      case 2 -> "%s.%s(%s)".formatted(first, pick(List.of("min", "max")), second);
      case 3 -> "(%s %s %s)".formatted(first, pick(List.of("<<", ">>")), second);
      case 4 -> "(%s%s)".formatted(kind.equals(SIGNED) ? "-" : "!", first);
      case 5 -> "bump(&mut %s)".formatted(variable(kind));
      case 6 -> "(if %s { %s } else { %s })".formatted(comparison(), first, second);
      default -> "(%s %s %s)".formatted(first, pick(OPERATORS), second);
    };
  }

  private String element() {
    return "%s[%s]".formatted(pick(SEQUENCES), operand(SIZE, 1));
  }

  private String test(int depth) {
    return switch (random.nextInt(depth == 0 ? 10 : 16)) {
      case 0 -> pick(List.of("flag", "xs.is_empty()", "bag.is_full()", "bag.stir()"));
      case 10, 11, 12 -> "(%s && %s)".formatted(test(depth - 1), test(depth - 1));
      case 13, 14 -> "(%s || %s)".formatted(test(depth - 1), test(depth - 1));
      case 15 -> "!(%s)".formatted(test(depth - 1));
      default -> comparison();
    };
  }

  private String comparison() {
    Kind kind = kind();
    return "%s %s %s"
        .formatted(value(kind, random.nextInt(2)), pick(COMPARISONS), operand(kind, 0));
  }

  private String statements(int depth, boolean inLoop) {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      boolean nests = depth > 0 && random.nextInt(4) <= depth;
      text.append(nests ? compound(depth - 1, inLoop) : simple(inLoop)).append('\n');
    }
    return text.toString();
  }

  private String simple(boolean inLoop) {
    Kind kind = kind();
    String target = variable(kind);
    List<String> jumps = inLoop ? List.of("break", "continue") : List.of("return");
    return switch (random.nextInt(12)) {
      case 0, 1 -> "%s = %s;".formatted(target, operand(kind, 2));
      case 2, 3 -> "%s %s= %s;".formatted(target, pick(List.of("+", "-")), operand(kind, 0));
      case 4, 5 -> "if %s { %s; }".formatted(test(1), pick(jumps));
      case 6, 7 -> "println(%s);".formatted(kind.equals(SIZE) ? element() : value(kind, 1));
      case 8 -> "println(%s);".formatted(value(kind, 2));
      case 9 -> "flag = %s;".formatted(test(1));
      default -> unusual(target);
    };
  }

  private String unusual(String target) {
    return oneOf(
        List.of(
            () -> "bump(&mut %s);".formatted(target),
            () -> "bag.stir();",
            () -> "{ let alias = &mut %s; *alias +%%= 1; }".formatted(target),
            () -> "{ let run: &mut fn() = &mut || { %s +%%= 1; }; run(); }".formatted(target),
            () -> "{ let _bumper = Bumper { count: &mut %s }; }".formatted(variable(SIZE)),
            () -> "xs = &xs[%s..];".formatted(pick(List.of("1", "i", "j"))),
            () -> "xs = &xs[%s..%s];".formatted(variable(SIZE), pick(List.of("i", "j", "3"))),
            () -> "bag.buf[%s] = a;".formatted(variable(SIZE)),
            () -> "bag.items.truncate(%s);".formatted(pick(SIZE.constants())),
            () -> "assert(%s);".formatted(test(0))));
  }

  /** Whatever comes between the test and the index may spoil the test. */
  private String guardedIndex(int depth, boolean inLoop) {
    String index = variable(SIZE);
    String sequence = pick(SEQUENCES);
    String between = random.nextBoolean() ? unusual(index) : statements(depth, inLoop);
    return "if %s < %s.len() {\n%s\nprintln(%s[%s]);\n}"
        .formatted(index, sequence, between, sequence, index);
  }

  /** An index that starts in bounds, and that later passes may take out of them. */
  private String walk(int depth, String burn) {
    String index = variable(SIZE);
    return "%s = %s;\nloop {\n%s\nprintln(bag.buf[%s]);\n%s%s %s= 1;\nif %s %s %s { %s; }\n}"
        .formatted(
            index,
            pick(List.of("0", "1", "3")),
            burn,
            index,
            random.nextBoolean() ? "" : statements(depth, true),
            index,
            pick(List.of("+", "+", "-")),
            index,
            pick(COMPARISONS),
            pick(SIZE.constants()),
            pick(List.of("break", index + " = 0")));
  }

  /** A loop over an iterator that becomes a count, with a position that may be used as an index. */
  private String iteration(int depth, String burn) {
    String cut = ".%s(%s)".formatted(pick(List.of("skip", "take")), operand(SIZE, 1));
    String items =
        pick(List.of("xs.iter()", "xs.iter().rev()", "xs.iter()" + cut, "b\"xyz\".iter()"));
    String head =
        oneOf(
            List.of(
                () -> "(n, x) in %s.enumerate()".formatted(items),
                () -> "(n, x) in %s.enumerate()%s".formatted(items, cut),
                () -> "(n, x) in %s.enumerate().rev()".formatted(items),
                () -> "(n, (_, x)) in %s.zip(b\"1234\").enumerate()".formatted(items),
                () -> "((n, _), x) in b\"12\".iter().enumerate().zip(%s)".formatted(items),
                () ->
                    "(n, x) in xs.chunks_exact(%d).enumerate()".formatted(1 + random.nextInt(3))));
    if (random.nextInt(3) == 0) {
      Kind kind = kind();
      return "for n in (%s..%s).rev() {\n%s\n%s = n;\n%s}"
          .formatted(
              operand(kind, 0), value(kind, 1), burn, variable(kind), statements(depth, true));
    }
    return "for %s {\n%s\nprintln(x);\n%s = n;\n%sprintln(%s[n]);\n}"
        .formatted(head, burn, variable(SIZE), statements(depth, true), pick(SEQUENCES));
  }

  /** Two variables that each path changes, and that may or may not stay in order. */
  private String pursuit(int depth, String burn) {
    List<String> both = kind().variables();
    String low = both.getFirst();
    String high = both.get(1);
    Supplier<String> change =
        () ->
            "%s = %s; %s %s= %s;"
                .formatted(
                    low,
                    pick(List.of(high, high + " + 1", low + " + 1", low + " / 2")),
                    high,
                    pick(List.of("+", "+", "-")),
                    pick(List.of("0", "1", "2")));
    return "while %s <= %s {\n%s\nif %s { %s } else { %s }\nprintln(%s - %s);\n%s}"
        .formatted(
            low,
            high,
            burn,
            test(0),
            change.get(),
            change.get(),
            high,
            low,
            statements(depth, true));
  }

  private String compound(int depth, boolean inLoop) {
    Kind kind = kind();
    String burn = "fuel -= 1; if fuel < 0 { return; }";
    return switch (random.nextInt(17)) {
      case 13, 14 -> iteration(depth, burn);
      case 15, 16 -> pursuit(depth, burn);
      case 8, 9, 10 -> guardedIndex(depth, inLoop);
      case 11, 12 -> walk(depth, burn);
      case 0, 1 -> "while %s {\n%s\n%s}".formatted(test(1), burn, statements(depth, true));
      case 2 ->
          "for n in %s%s%s {\n%s\n%s = n;\n%s}"
              .formatted(
                  operand(kind, 0),
                  pick(List.of("..", "..=")),
                  value(kind, 1),
                  burn,
                  variable(kind),
                  statements(depth, true));
      case 3, 4 ->
          "if %s {\n%s} else {\n%s}"
              .formatted(test(1), statements(depth, inLoop), statements(depth, inLoop));
      default -> "if %s {\n%s}".formatted(test(1), statements(depth, inLoop));
    };
  }
}
