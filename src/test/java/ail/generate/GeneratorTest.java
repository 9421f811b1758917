package ail.generate;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  private static final Size FEW = new Size(5, false);

  @Test
  void aSeedDecidesTheText() {
    String text = Generator.generate(1, FEW).text();

    assertThat(Generator.generate(1, FEW).text()).isEqualTo(text);
    assertThat(Generator.generate(2, FEW).text()).isNotEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true"})
  void theCompilerAcceptsThePrograms(long seed, boolean smallChip) {
    GeneratedProgram program = Generator.generate(seed, new Size(5, smallChip));

    assertThat(program.functions()).isEqualTo(5);
    assertThat(Sample.of(program.text()).c()).contains("fun0");
  }

  @Test
  void shrinkingKeepsLittleButWhatIsWanted() {
    Predicate<GeneratedProgram> wanted = each -> each.text().contains("see(&v");
    GeneratedProgram program = Generator.generate(1, FEW);
    assertThat(program).matches(wanted);

    Optional<GeneratedProgram> next = Optional.of(program);
    while (next.isPresent()) {
      program = next.orElseThrow();
      next = program.smaller().filter(wanted).findFirst();
    }

    assertThat(program.functions()).isEqualTo(1);
    assertThat(program.text().substring(program.text().indexOf("fn fun")).lines())
        .hasSizeLessThan(20);
  }
}
