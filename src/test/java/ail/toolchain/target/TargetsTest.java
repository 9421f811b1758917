package ail.toolchain.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ail.source.Platform;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetsTest {
  @TempDir Path folder;

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void theIndexListsEveryDescription() throws Exception {
    try (Stream<Path> files = Files.list(Path.of("crt", "targets"))) {
      List<String> names = files.map(file -> file.getFileName().toString()).toList();
      assertThat(Targets.names().stream().map(name -> name + ".properties"))
          .containsExactlyInAnyOrderElementsOf(
              names.stream().filter(name -> !name.equals("index")).toList());
    }
    for (String name : Targets.names()) {
      assertThat(Targets.find(name).platform().cfg()).contains("target=" + name);
    }
  }

  @Test
  void aDescriptionInheritsAndOverrides() throws Exception {
    Files.createDirectory(folder.resolve("family"));
    String port = write("family/uart é.c", "");
    write("family/base.properties", "extends = cortex-m3\nsources = 'uart é.c'\nflags = -I{here}");
    String text =
        """
        extends = family/base.properties
        ram = 20K
        features =
        cfg = board=blue
        interrupts = A - \\
          B
        """;
    Target target = Targets.find(write("pill.properties", "\uFEFF" + text.replace("\n", "\r\n")));
    assertThat(target.platform().cfg())
        .containsExactlyInAnyOrder("target=pill", "bare_metal", "board=blue");
    assertThat(target.platform().interrupts()).containsExactly("A", "B");
    assertThat(target.board().orElseThrow().ram()).isEqualTo(new Target.Region(0x2000_0000, 20480));
    assertThat(target.recipe().sources()).containsExactly(port);
    assertThat(target.recipe().flags()).contains("-mthumb", "-I" + folder.resolve("family"));
    assertThat(target.inputs()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          summary = bare                  | `char` is missing
          extends = avr~falsh = 1K        | unknown key `falsh`
          extends = avr~ram = lots        | `ram` must be a number
          extends = avr~heap =            | `heap` is missing
          extends = avr~int-bits = 12     | `int-bits` must be `16` or `32`
          extends = avr~features = gpu    | `features` has `gpu`
          extends = avr~interrupts = A A  | `interrupts` has `A` twice
          extends = avr~interrupts = A,B  | which is not a C name
          extends = avr~sources = gone.c  | gone.c`, which is not a file
          extends = avr~sources = ail:x.c | does not come with Ail
          extends = avr~flags = '-O2      | `flags` has a quote that is not closed
          extends = t.properties          | it extends itself
          extends = z80                   | name a description file, or one of host, cortex-m0
          """)
  void aBadDescriptionSaysWhatIsWrong(String text, String complaint) throws IOException {
    String file = write("t.properties", text.replace('~', '\n'));
    assertThatThrownBy(() -> Targets.find(file))
        .isInstanceOf(EnvironmentFault.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void otherHostsHaveTheirOwnWidths() {
    assertThat(NativeWidths.of("Linux", "aarch64", 64))
        .isEqualTo(new Platform.Widths(64, 32, 64, false));
    assertThat(NativeWidths.of("Mac OS X", "aarch64", 64).signedChar()).isTrue();
    assertThat(NativeWidths.of("Linux", "i386", 32))
        .isEqualTo(new Platform.Widths(32, 32, 32, true));
    assertThat(NativeWidths.of("Windows 11", "amd64", 64).ofLong()).isEqualTo(32);
  }
}
