package ail.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceReaderTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Optional<SourceFile> decode(byte[] bytes) {
    return SourceReader.decode(bytes, "a.ail", "a.ail", diagnostics);
  }

  @Test
  void dropsTheByteOrderMarkAndCarriageReturns() {
    SourceFile file = decode("\uFEFFa\r\n\"é\r\n\"".getBytes(UTF_8)).orElseThrow();
    assertThat(file.text()).isEqualTo("a\n\"é\n\"");
  }

  @Test
  void readsAnEmptyFile() {
    assertThat(decode(new byte[0]).orElseThrow().text()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\351 x", "\377", "\303", "\300\200", "\355\240\200"})
  void pointsAtTheFirstByteThatIsNotUtf8(String bytes) {
    assertThat(decode(("one\r\n// " + bytes).getBytes(ISO_8859_1))).isEmpty();
    Diagnostic error = diagnostics.sorted().getFirst();
    assertThat(error.code()).isEqualTo(Code.ENCODING);
    assertThat(error.message()).isEqualTo("this file is not valid UTF-8");
    assertThat(error.span().toString()).isEqualTo("a.ail:2:4");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-16, 'this file is UTF-16, not UTF-8'",
    "x-UTF-16LE-BOM, 'this file is UTF-16, not UTF-8'",
    "X-UTF-32LE-BOM, 'this file is UTF-32, not UTF-8'",
    "UTF-16LE, 'this file is not UTF-8 text: it has zero bytes'"
  })
  void namesAWideEncoding(String encoding, String message) {
    assertThat(decode("fn main() {}".getBytes(Charset.forName(encoding)))).isEmpty();
    assertThat(diagnostics.sorted()).extracting(Diagnostic::message).containsExactly(message);
  }
}
