package ail.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import ail.source.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks the examples as {@code ail explain} prints them. {@code DocsTest} holds their messages.
 */
class ExplainTest {
  private static final Pattern OPTIONS = Pattern.compile("// options: (.*)");
  private static final Pattern REPORTED = Pattern.compile(": (?:error|warning)\\[(.*?)]: ");

  private final InProcess ail = new InProcess(Compiler::check);
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void theWrongExampleDrawsItsCodeAloneAndTheRightOneNothing(Code code) throws IOException {
    String[] parts = ail.run("explain", code.id()).stdout().split("\n(Wrong|Right):\n", -1);
    assertThat(parts).hasSize(3);
    assertThat(parts[0]).startsWith(code.id() + "\n\n").endsWith(".\n");
    assertThat(REPORTED.matcher(check(parts[1]).stderr()).results().map(match -> match.group(1)))
        .containsExactly(code.id());
    assertThat(check(parts[2])).isEqualTo(Outcome.success(""));
  }

  private Outcome check(String example) throws IOException {
    Path file = folder.resolve("example.ail");
    Files.writeString(file, example, example.contains("as ISO-8859-1") ? ISO_8859_1 : UTF_8);
    List<String> words = new ArrayList<>(List.of("check", file.toString()));
    if (!example.contains("fn main(")) {
      words.add("--lib");
    }
    Matcher options = OPTIONS.matcher(example);
    if (options.find()) {
      words.addAll(List.of(options.group(1).split(" ", -1)));
    }
    return ail.run(words.toArray(String[]::new));
  }

  @Test
  void withNoCodeListsThemAll() {
    assertThat(ail.run("explain").stdout().lines().filter(line -> line.startsWith(" ")))
        .map(String::strip)
        .containsExactlyElementsOf(Code.ids());
  }

  @ParameterizedTest
  @ValueSource(strings = {"error[use-after-move]:", "[use-after-move]", "USE_AFTER_MOVE"})
  void takesACodeAsItIsCopied(String spelling) {
    assertThat(ail.run("explain", spelling).stdout()).startsWith("use-after-move\n");
  }

  @Test
  void anUnknownCodeGetsAdvice() {
    assertThat(ail.run("explain", "uninitialized"))
        .isEqualTo(
            Outcome.fault(
                "no diagnostic has the code `uninitialized`: did you mean `uninitialised`?"));
    assertThat(ail.run("explain", "E0382"))
        .isEqualTo(Outcome.fault("no diagnostic has the code `E0382`: `ail explain` lists them"));
  }
}
