package ail.c;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.DeepStack;
import ail.driver.Owners;
import ail.driver.Sample;
import ail.suite.Executable;
import ail.suite.Executable.Cc;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Source that is long but flat gives C that is linear, and within all that C99 promises. */
class TranslationLimitsTest {
  private static final int LINKS = 140;
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
  private static final Pattern NAME = Pattern.compile("\\w+");

  /** A link is repeated, with its number for {@code #} and the next for {@code @}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '$',
      textBlock =
          """
          inspect(n ~ + n ~ );
          inspect(n ~ as u8 as i16 as u32 as i32 as u64 ~ );
          inspect(Some(n) ~ .map(|x| x + #) ~ );
          inspect(true ~ && accept(attempt()?) ~ );
          inspect(f" ~ {attempt()?.id} ~ ");
          inspect([ ~ attempt()?, ~ ]);
          $$ ~ if open().id == # { work(); } else ~ { work(); }
          $$ ~ if open().id == # {} else ~ { work(); }
          $$ ~ if let Some(p) = attempt() { take(p); } else ~ { return None; }
          match n { ~ # if open().id == n => work(), ~ _ => {} }
          loop { ~ let _p# = attempt()?; if n == # { break; } ~ }
          let f0 = || n; ~ let f@ = || f#() + f#(); ~ $$
          let f0 = || n; ~ let f@ = (f#, #); ~ $$
          """)
  void aChain(String before, String link, String after) {
    String half = emit(before + repeat(link, LINKS / 2) + after);
    String whole = emit(before + repeat(link, LINKS) + after);
    String code = COMMENT.matcher(whole).replaceAll("");

    assertLinear(half, whole);
    assertThat(nesting(code, '(', ')')).as("parentheses").isLessThanOrEqualTo(63);
    assertThat(nesting(code, '{', '}')).as("blocks").isLessThanOrEqualTo(127);
    assertThat(whole.lines()).allMatch(line -> line.length() <= 4095);
    assertThat(NAME.matcher(code).results().map(MatchResult::group))
        .allMatch(name -> name.length() <= 63);
  }

  @Test
  void aStructOfFieldsThatMayFail() {
    assertLinear(emit(struct(LINKS / 2)), emit(struct(LINKS)));
  }

  @Test
  void longBytesOfEveryKindCompile() throws IOException, EnvironmentFault {
    String source =
        """
        static TABLE: [u8; 70_000] = [NUMBERS];

        fn main() {
            let at = 69_998 + std::env::args().len();
            let (bytes, name) = (b"TEXT", c"TEXT".to_bytes());
            println(f"{TABLE[at]} {bytes[at]} {name[at]} TEXT");
            if let "TEXT" = f"{at}".as_str() { panic("TEXT"); }
        }
        """;
    String text = "ab".repeat(35_000);
    String c =
        Sample.of(source.replace("NUMBERS", "1, 2, ".repeat(35_000)).replace("TEXT", text)).c();

    try (Executable program = Executable.build(Cc.GCC, c, "-O0")) {
      assertThat(program.run(List.of()).stdout()).isEqualTo("2 98 98 " + text + "\n");
    }
  }

  /** Twice the source gives a little over twice the C, as its numbers get longer. */
  private static void assertLinear(String half, String whole) {
    assertThat(whole.length()).as("size").isBetween(half.length() + 1, half.length() * 5 / 2);
  }

  private static String struct(int fields) {
    return "struct Big { %s } inspect(Big { %s });"
        .formatted(repeat("f#: Port,", fields), repeat("f#: attempt()?,", fields));
  }

  private static String repeat(String link, int times) {
    return IntStream.range(0, times)
        .mapToObj(i -> link.replace("#", Integer.toString(i)).replace("@", Integer.toString(i + 1)))
        .collect(Collectors.joining(" ", " ", " "));
  }

  private static String emit(String body) {
    String source = "fn f(n: i32) -> Option<i32> { " + body + " Some(n) }\nfn main() { f(1); }";
    return DeepStack.get(() -> Owners.sample(source).c());
  }

  private static int nesting(String code, char open, char close) {
    int depth = 0;
    int deepest = 0;
    for (int at = 0; at < code.length(); at++) {
      if (code.charAt(at) == open) {
        deepest = Math.max(deepest, ++depth);
      } else if (code.charAt(at) == close) {
        depth--;
      }
    }
    return deepest;
  }
}
