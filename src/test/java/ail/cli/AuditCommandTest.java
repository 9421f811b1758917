package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ail.audit.Report;
import ail.audit.ReportJson;
import ail.driver.Compiler;
import ail.footprint.Footprint;
import ail.suite.Tools;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
  private static final String HELLO = "fn main() { println(\"hi\"); }\r\n";

  @TempDir Path folder;
  private final InProcess ail = new InProcess(Compiler::compile);

  private String program(String source) throws IOException {
    return Files.writeString(folder.resolve("demo.ail"), source).toString();
  }

  private static JsonObject reportIn(Outcome outcome) {
    return JsonParser.parseString(outcome.stdout()).getAsJsonObject();
  }

  private static String sha256(String text) throws Exception {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }

  @Test
  void holdsTheVeryCThatEmitWritesAndItsHashes() throws Exception {
    String file = program(HELLO);
    String c = ail.run("emit", file, "-g", "--opt=none").stdout();
    JsonObject report = reportIn(ail.run("audit", file, "-g", "--opt=none", "--format=json"));
    assertThat(
            report.getAsJsonObject("c").getAsJsonArray("lines").asList().stream()
                .map(line -> line.getAsString() + "\n")
                .collect(Collectors.joining()))
        .isEqualTo(c);
    assertThat(report.getAsJsonObject("c").get("sha256").getAsString()).isEqualTo(sha256(c));
    assertThat(report.getAsJsonArray("files").get(0).getAsJsonObject().get("sha256").getAsString())
        .isEqualTo(sha256(HELLO));
    assertThat(report.getAsJsonObject("build").getAsJsonArray("options"))
        .extracting(JsonElement::getAsString)
        .containsSequence("--opt", "none")
        .containsSequence("--live-flags", "all")
        .contains("-g")
        .doesNotContain("--deny");
    assertThat(report.get("format").getAsInt()).isEqualTo(1);
  }

  @Test
  void givesTheSamePageEachTime() {
    Outcome first = ail.run("audit", "examples/ports.ail", "-o", "-");
    assertThat(first.stdout()).startsWith("<!DOCTYPE html>").doesNotContain("http://", "https://");
    assertThat(ail.run("audit", "examples/ports.ail", "-o", "-")).isEqualTo(first);
  }

  @Test
  void neverReplacesASource() throws IOException {
    String file = program(HELLO);
    assertThat(ail.run("audit", file, "-o", file).status()).isEqualTo(2);
    assertThat(Path.of(file)).hasContent(HELLO);
  }

  @Test
  void givesDiagnosticsInPlaceOfAReport() throws IOException {
    Path output = folder.resolve("report.json");
    Outcome outcome =
        ail.run("audit", program("fn main() { x }"), "--format=json", "-o", output.toString());
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(JsonParser.parseString(outcome.stdout()).getAsJsonArray()).hasSize(1);
    assertThat(output).doesNotExist();
  }

  @Test
  void reportsWithoutACCompiler() throws IOException {
    String file = program(HELLO);
    String missing = folder.resolve("no-such-cc").toString();
    Outcome outcome = ail.run("audit", file, "--format=json", "--cc", missing);
    assertThat(outcome.status()).isZero();
    assertThat(outcome.stderr()).contains("no sizes and no stack");
    assertThat(reportIn(outcome).get("memory").isJsonNull()).isTrue();
    assertThat(reportIn(outcome).get("unmeasured").getAsString()).contains("no-such-cc");

    Outcome limited = ail.run("audit", file, "--format=json", "--cc", missing, "--max-stack=4K");
    assertThat(limited.status()).isEqualTo(2);
    assertThat(limited.stderr()).contains("--max-stack cannot be checked");
  }

  @Test
  void reportsOnAProgramThatCannotBeLinked() throws IOException {
    String file = program("extern { fn absent(); }\nfn main() { unsafe { absent(); } }\n");
    Outcome outcome = ail.run("audit", file, "--format=json");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.stderr()).contains("absent");
    assertThat(reportIn(outcome).get("memory").isJsonNull()).isTrue();
  }

  private Outcome limited(String file, long bytes) {
    return ail.run("audit", file, "--target=cortex-m3", "--format=json", "--max-stack=" + bytes);
  }

  @Test
  void holdsTheStackToALimit() throws Exception {
    Tools.assumeReady("cortex-m3");
    String file = program(HELLO);
    JsonObject memory = reportIn(limited(file, 0)).getAsJsonObject("memory");
    int chainLength = memory.getAsJsonObject("total").getAsJsonArray("chain").size();
    long bound = memory.getAsJsonObject("total").get("bound").getAsLong();
    assertThat(limited(file, bound).status()).isZero();
    Outcome over = limited(file, bound - 1);
    assertThat(over.status()).isEqualTo(1);
    assertThat(over.stderr())
        .contains("may take " + bound + " bytes")
        .hasLineCount(1 + chainLength);
  }

  @Test
  void failsAStackWithNoBound() throws Exception {
    Tools.assumeReady("cortex-m3");
    String source =
        """
        fn walk(n: usize) { if n > 0 { walk(n - 1); println(n); walk(n / 2); } }
        fn main() { walk(std::env::args().len()); }
        """;
    Outcome outcome = limited(program(source), 1_000_000);
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.stderr()).contains("has no bound", "walk");
  }

  @Test
  void refusesALimitThatIsNoSize() {
    assertThat(ail.run("audit", "a.ail", "--max-stack", "lots"))
        .isEqualTo(Outcome.fault("--max-stack must be a size such as 512 or 2K, not `lots`"));
  }

  @Test
  void theDocsNameEveryFieldOfTheJson() throws IOException {
    String docs = Files.readString(Path.of("docs", "auditing.md"));
    List<Class<?>> types = new ArrayList<>(List.of(Report.class.getNestMembers()));
    types.remove(Report.Memory.class);
    types.addAll(List.of(Footprint.class.getNestMembers()));
    for (Class<?> type : types) {
      if (type.isRecord()) {
        for (RecordComponent field : type.getRecordComponents()) {
          assertThat(docs).contains("`" + ReportJson.nameOf(field.getName()) + "`");
        }
      }
    }
  }
}
