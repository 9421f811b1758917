package ail.types.rules;

import java.util.Set;
import java.util.regex.Pattern;

/** What C and C++ allow as a name. A header is read by both. */
public final class CWords {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  private static final Set<String> KEYWORDS =
      setOf(
          """
          auto break case char const continue default do double else enum extern float for goto if
          inline int long register restrict return short signed sizeof static struct switch typedef
          union unsigned void volatile while asm typeof bool true false alignas alignof constexpr
          nullptr static_assert thread_local typeof_unqual
          and and_eq bitand bitor catch class compl concept const_cast consteval constinit co_await
          co_return co_yield decltype delete dynamic_cast explicit export friend mutable namespace new
          noexcept not not_eq operator or or_eq private protected public reinterpret_cast requires
          static_cast template this throw try typeid typename using virtual xor xor_eq
          """);

  private CWords() {}

  /** The words of a text. */
  public static Set<String> setOf(String text) {
    return Set.of(text.strip().split("\\s+"));
  }

  static boolean isIdentifier(String name) {
    return IDENTIFIER.matcher(name).matches();
  }

  public static boolean isKeyword(String name) {
    return KEYWORDS.contains(name);
  }
}
