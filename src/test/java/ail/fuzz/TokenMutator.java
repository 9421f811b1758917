package ail.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes a few small changes to a source. Most keep its syntax, to reach the later stages. */
final class TokenMutator {
  private static final int MOST_CHANGES = 3;
  private static final Pattern TOKEN = Pattern.compile("\\w+|\\s+|[-=]>|::|\\.\\.=?|.");

  private static final List<String> NUMBERS =
      words("0 1 2 7 64 127 128 255 256 65536 2147483648 18446744073709551615 0.5 1e999");
  private static final List<String> TYPES =
      words("u8 i8 u16 i32 u32 i64 u64 usize isize f32 f64 bool Str Self () !");
  private static final List<String> OPERATORS = words("+ - * / % & | ^ < > << >> == && || = +=");
  private static final List<String> PREFIXES =
      words("& &mut * - ! var copy pub unsafe move return break drop const static");
  private static final List<String> SUFFIXES =
      words("? () [0] [..] .0 .clone() .len() .unwrap() , ; ( ) { } [ ] \" ' \\ é <u8>");

  private final Random random;

  TokenMutator(Random random) {
    this.random = random;
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  String mutate(String source) {
    String text = source;
    for (int left = 1 + random.nextInt(random.nextInt(MOST_CHANGES) + 1); left > 0; left--) {
      if (!text.isBlank()) {
        text = random.nextInt(3) == 0 ? changeLines(text) : changeTokens(text);
      }
    }
    return text;
  }

  private String changeLines(String text) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int at = indexOf(lines, line -> line.endsWith(";") || line.endsWith(","));
    int near = Math.clamp(at + random.nextInt(-3, 4), 0, lines.size() - 1);
    switch (random.nextInt(5)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(near, lines.get(at));
      case 2 -> Collections.swap(lines, at, near);
      case 3 -> lines.add(random.nextInt(lines.size()), lines.get(at));
      default ->
          lines.set(
              at,
              pick(List.of("if false", "loop", "for _ in 0..2", "")) + " {" + lines.get(at) + "}");
    }
    return String.join("\n", lines);
  }

  private String changeTokens(String text) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    int word = indexOf(tokens, TokenMutator::isWord);
    switch (random.nextInt(9)) {
      case 0 -> tokens.set(indexOf(tokens, it -> Character.isDigit(it.charAt(0))), pick(NUMBERS));
      case 1 -> tokens.set(indexOf(tokens, TYPES::contains), pick(TYPES));
      case 2 -> tokens.set(indexOf(tokens, OPERATORS::contains), pick(OPERATORS));
      case 3 -> tokens.add(word, pick(PREFIXES) + " ");
      case 4 -> tokens.add(word + 1, pick(SUFFIXES));
      case 5 -> tokens.remove(indexOf(tokens, it -> !it.isBlank()));
      case 6 -> tokens.remove(indexOf(tokens, PREFIXES::contains));
      default -> tokens.set(word, tokens.get(indexOf(tokens, isLike(tokens.get(word)))));
    }
    return String.join("", tokens);
  }

  private static boolean isWord(String token) {
    return Character.isLetter(token.charAt(0));
  }

  private static Predicate<String> isLike(String word) {
    boolean capital = Character.isUpperCase(word.charAt(0));
    return other -> isWord(other) && Character.isUpperCase(other.charAt(0)) == capital;
  }

  /** Any index will do if no item is wanted. */
  private int indexOf(List<String> items, Predicate<String> wanted) {
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (wanted.test(items.get(i))) {
        indexes.add(i);
      }
    }
    return indexes.isEmpty() ? random.nextInt(items.size()) : pick(indexes);
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
