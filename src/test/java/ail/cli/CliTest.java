package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.SourceFile;
import ail.source.Span;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Statuses and messages of the commands that need no C compiler. */
class CliTest {
  private static final Span SPAN = new Span(new SourceFile("a.ail", "a.ail", "x"), 0, 1);
  private static final Diagnostic ERROR = Diagnostic.error(Code.SYNTAX, SPAN, "bad");
  private static final Diagnostic WARNING = Diagnostic.warning(Code.OVER_STRICT_MODE, SPAN, "hm");
  private static final String ESCAPE = Character.toString(0x1b);

  @TempDir Path folder;

  @Test
  void aCleanCheckIsSilent() {
    assertThat(InProcess.yielding("").run("check", "a.ail")).isEqualTo(Outcome.success(""));
  }

  @Test
  void errorsStopEveryCommandOnAProgram() {
    List<Command> commands =
        Stream.of(Command.values()).filter(it -> it.operands().contains(Operand.FILE)).toList();
    assertThat(commands).contains(Command.CHECK, Command.AUDIT);
    for (Command command : commands) {
      Outcome outcome = InProcess.yielding("C", ERROR).run(command.spelling(), "a.ail");
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.stdout()).isEmpty();
      assertThat(outcome.stderr()).startsWith("a.ail:1:1: error[syntax]: bad\n");
    }
  }

  @Test
  void warningsDoNotStopEmit() {
    Outcome outcome = InProcess.yielding("C", WARNING).run("emit", "a.ail");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.stdout()).isEqualTo("C");
    assertThat(outcome.stderr()).endsWith("1 warning\n");
  }

  @Test
  void emitsTheChosenStageToTheChosenPlace() throws IOException {
    InProcess ail = InProcess.yielding("C");
    Path output = folder.resolve("a.c");
    assertThat(ail.run("emit", "a.ail", "--stage", "mir")).isEqualTo(Outcome.success("the IR\n"));
    assertThat(ail.run("emit", "a.ail", "-o", "/dev/stdout")).isEqualTo(Outcome.success("C"));
    assertThat(ail.run("emit", "a.ail", "-o", output.toString())).isEqualTo(Outcome.success(""));
    assertThat(Files.readString(output)).isEqualTo("C");
  }

  @Test
  void neverWritesOverTheSource() throws IOException {
    String source = Files.writeString(folder.resolve("a.ail"), "source").toString();
    assertThat(InProcess.yielding("C").run("emit", source, "-o", source).status()).isEqualTo(2);
    assertThat(Path.of(source)).hasContent("source");
  }

  @Test
  void jsonGoesToStdoutUnlessTheProductDoes() {
    assertThat(InProcess.yielding("").run("check", "a.ail", "--format=json"))
        .isEqualTo(Outcome.success("[]\n"));
    Outcome failed = InProcess.yielding("C", ERROR).run("emit", "a.ail", "--format=json");
    assertThat(failed.stdout()).startsWith("[{\"severity\":\"error\"");
    assertThat(failed.stderr()).isEmpty();
    Outcome warned = InProcess.yielding("C", WARNING).run("emit", "a.ail", "--format=json");
    assertThat(warned.stdout()).isEqualTo("C");
    assertThat(warned.stderr()).startsWith("[{\"severity\":\"warning\"");
  }

  @Test
  void coloursOnlyATerminalUnlessToldOtherwise() {
    InProcess ail = InProcess.yielding("", ERROR);
    assertThat(ail.run("check", "a.ail").stderr()).doesNotContain(ESCAPE);
    ail.terminal = true;
    assertThat(ail.run("check", "a.ail").stderr()).contains(ESCAPE);
    assertThat(ail.run("check", "a.ail", "--color=never").stderr()).doesNotContain(ESCAPE);
    ail.environment.put("NO_COLOR", "1");
    assertThat(ail.run("check", "a.ail").stderr()).doesNotContain(ESCAPE);
    assertThat(ail.run("check", "a.ail", "--color=always").stderr()).contains(ESCAPE);
  }

  @Test
  void anUnreadableRootIsOneLine() {
    InProcess ail =
        new InProcess(
            options -> {
              throw new NoSuchFileException(options.root().toString());
            });
    assertThat(ail.run("check", "a.ail"))
        .isEqualTo(Outcome.fault("cannot read `a.ail`: no such file or folder"));
    assertThat(ail.run("check", ".")).isEqualTo(Outcome.fault("cannot read `.`: it is a folder"));
  }

  @Test
  void aCrashSaysWhatToReport() {
    InProcess ail =
        new InProcess(
            options -> {
              throw new StackOverflowError();
            });
    Outcome outcome = ail.run("check", "a.ail");
    assertThat(outcome.status()).isEqualTo(70);
    assertThat(outcome.stderr())
        .startsWith("ail: internal compiler error: java.lang.StackOverflowError\n")
        .contains("command: ail check a.ail\n", "AIL_DEBUG=1")
        .doesNotContain("\tat ");
    ail.environment.put("AIL_DEBUG", "1");
    assertThat(ail.run("check", "a.ail").stderr()).contains("\tat ail.cli.");
  }

  @Test
  void aFailedWriteToStdoutIsReported() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    Host host =
        new Host(
            InputStream.nullInputStream(),
            closed,
            new PrintStream(stderr, true, UTF_8),
            Map.of(),
            false);
    assertThat(new Cli(Compiler::compile, host).run(List.of("--version"))).isEqualTo(2);
    assertThat(stderr.toString(UTF_8)).startsWith("ail: cannot write to standard output: ");
  }
}
