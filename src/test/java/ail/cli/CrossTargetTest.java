package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import ail.suite.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --target} through the real launcher, cross compilers and emulators. */
@Execution(ExecutionMode.CONCURRENT)
class CrossTargetTest {
  private static final String EVERY_TARGET = "ail.toolchain.target.Targets#names";
  private static final String HELLO = "fn main() { println(\"hello\"); }";

  @TempDir Path folder;

  /** The script knows the program as {@code ../a.ail}, and the target as {@code $T}. */
  private Outcome shell(String target, String program, String script) throws Exception {
    Tools.assumeReady(target);
    Files.writeString(folder.resolve("a.ail"), program);
    return Shell.run(folder, "exec < /dev/null\nT=" + target + "\n" + script);
  }

  private Outcome run(String target, String program, String options) throws Exception {
    return shell(target, program, "\"$AIL\" run ../a.ail --target $T " + options);
  }

  @ParameterizedTest
  @MethodSource(EVERY_TARGET)
  void passesOnExactOutputAndStatus(String target) throws Exception {
    String program =
        """
        use std::{env, process};
        fn main() {
            print("tab\\t nul\\0 del\\u{7f}o41.\\r\\né ");
            eprint("aside");
            for argument in env::args().iter().skip(1) { print(f"[{argument}]"); }
            process::exit(42);
        }
        """;
    assertThat(run(target, program, "-- 'a \"b\\' '' '??/é'"))
        .isEqualTo(new Outcome(42, "tab\t nul\0 del\177o41.\r\né [a \"b\\][][??/é]", "aside"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m0", "riscv32", "avr"})
  void aTrapSaysAsMuchAsItIsAskedTo(String target) throws Exception {
    String script =
        "for info in full line none; do \"$AIL\" run ../a.ail --target $T --trap-info $info; done";
    assertThat(shell(target, "\n".repeat(104) + "fn main() { panic(\"no\"); }", script))
        .isEqualTo(new Outcome(101, "", "a.ail:105: trap: no\nline 105: trap\ntrap\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m0", "cortex-m3", "cortex-m4f", "riscv32", "avr", "wasm32"})
  void aStackOverflowIsReported(String target) throws Exception {
    String program =
        """
        fn climb(n: u32) -> u32 { if n == 0 { 1 } else { climb(n + 1) / 3 + climb(n + 2) } }
        fn main() { println("before"); println(climb(1)); }
        """;
    Outcome outcome = run(target, program, "");
    assertThat(outcome.status()).isEqualTo(139);
    assertThat(outcome.stdout()).isEqualTo("before\n");
    assertThat(outcome.stderr()).startsWith("stack overflow\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m0", "cortex-m3", "cortex-m4f", "riscv32", "avr", "wasm32"})
  void aFaultIsReported(String target) throws Exception {
    Files.writeString(
        folder.resolve("wild.h"),
        "static void jump(void) { ((void (*)(void))(UINTPTR_MAX - 255u))(); }\n");
    String program = "extern \"wild.h\" { fn jump(); }\nfn main() { unsafe { jump(); } }";
    Outcome outcome = run(target, program, "");
    assertThat(outcome.status()).isEqualTo(139);
    assertThat(outcome.stderr()).startsWith("fault");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m3", "avr"})
  void aFailingTestIsShown(String target) throws Exception {
    String program = "test \"good\" {}\ntest \"bad\" { println(\"seen\"); assert(false); }";
    Outcome outcome = shell(target, program, "\"$AIL\" test ../a.ail --target $T");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.stdout()).contains("ok   good\nFAIL bad\n", "| seen\n     | a.ail:2: trap");
  }

  @Test
  void aLineIsPrintedIn300Bytes() throws Exception {
    String script = "\"$AIL\" build ../a.ail --target $T -o a.bin";
    Outcome outcome = shell("cortex-m3", HELLO, script);
    long size = Files.size(folder.resolve("work/a.bin"));
    assertThat(size).isLessThanOrEqualTo(300);
    assertThat(outcome.stdout()).startsWith("flash: " + size + " bytes of 4M; RAM: 0 bytes of 4M");
  }

  @Test
  void aBuiltImageWritesPlainBytes() throws Exception {
    String script =
        """
        "$AIL" build ../a.ail --target $T -o a.hex > /dev/null
        simavr -m atmega2560 -f 16000000 a.hex
        """;
    assertThat(shell("avr", HELLO, script).stderr()).contains("mhello.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m0", "avr"})
  void aProgramThatDoesNotFitIsTheUsersFault(String target) throws Exception {
    String program = "fn main() { var all: Vec<u8> = Vec::new(); all.push(1); println(all); }";
    Outcome outcome = run(target, program, "--heap-size 20K");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stderr()).startsWith("ail: the program does not fit `" + target + "`");
  }

  @Test
  void theVariableCcIsForTheHostOnly() throws Exception {
    assertThat(shell("riscv32", HELLO, "CC=false \"$AIL\" run ../a.ail --target $T"))
        .isEqualTo(new Outcome(0, "hello\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m3", "avr"})
  void noEmulatorOutlivesTheCommand(String target) throws Exception {
    String script =
        """
        "$AIL" run ../a.ail --target $T > out &
        ail=$!
        for tenth in $(seq 300); do grep -q 1 out || sleep 0.1; done
        kill $ail
        wait $ail
        ls "$TMPDIR"
        """;
    assertThat(shell(target, "fn main() { println(1u8); loop {} }", script).stdout()).isEmpty();
    assertThat(folder.resolve("work/out")).hasContent("1");
    assertThat(ProcessHandle.allProcesses().map(each -> each.info().commandLine().orElse("")))
        .noneMatch(command -> command.contains(folder.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m3", "avr"})
  void aClosedPipeEndsTheEmulator(String target) throws Exception {
    String script = "timeout 60 \"$AIL\" run ../a.ail --target $T | head -n 1";
    Outcome outcome = shell(target, "fn main() { loop { println(1u8); } }", script);
    assertThat(outcome.stdout()).isEqualTo("1\n");
    assertThat(outcome.stderr()).contains("ail: cannot go on running the emulator");
  }

  @Test
  void missingToolsAreNamedWithTheirPackages() throws IOException {
    InProcess ail = new InProcess(Compiler::compile);
    ail.environment.put("PATH", folder.toString());
    String source = Files.writeString(folder.resolve("a.ail"), HELLO).toString();
    String complaint =
        "the target `avr` needs `avr-gcc`, which is not installed"
            + " (on Debian: apt install gcc-avr avr-libc simavr)";
    assertThat(ail.run("run", source, "--target=avr")).isEqualTo(Outcome.fault(complaint));
    assertThat(ail.run("targets").stdout()).contains("avr         not ready", complaint);
    assertThat(ail.run("emit", source, "--target=avr").status()).isZero();
  }

  @Test
  void cfgComesFromTheTargetAndTheCommandLine() throws Exception {
    String program =
        """
        #[cfg(target = "m68k")] const A: u8 = 1;
        #[cfg(board = "blue")] const B: u8 = 2;
        #[cfg(fast)] const C: u8 = 4;
        fn main() { println(A + B + C); }
        """;
    assertThat(run("m68k", program, "--cfg board=blue --cfg fast"))
        .isEqualTo(new Outcome(0, "7\n", ""));
  }
}
