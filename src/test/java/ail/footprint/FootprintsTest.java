package ail.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import ail.footprint.Footprint.Frame;
import ail.footprint.Footprint.Stack;
import ail.footprint.Footprint.Symbol;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.image.Firmware;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FootprintsTest {
  private static Subject program(String name, String target) throws IOException, EnvironmentFault {
    return Subject.of(Path.of("test-suite/stack", name + ".ail"), target);
  }

  private static long boundOf(Stack stack) {
    return stack.bound().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m3", "riscv32", "avr"})
  void sizesAreThoseOfTheBuild(String target) throws IOException, EnvironmentFault {
    Subject subject = program("twin_functions", target);
    Footprint footprint = subject.footprint();
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Path image = subject.build(List.of(), scratch).file();
      Firmware firmware = Firmware.read(image, subject.request().target().board().orElseThrow());
      assertThat(footprint.flash()).isEqualTo(firmware.flashUsed());
      assertThat(footprint.ram()).isEqualTo(firmware.ramUsed());
    }
    assertThat(footprint.symbols().stream().mapToLong(Symbol::flash).sum())
        .isBetween(footprint.flash() / 2, footprint.flash());
    assertThat(footprint.symbols()).anyMatch(it -> it.name().equals("main") && it.isFunction());
    // A static that does not start as zero takes both.
    assertThat(footprint.symbols())
        .anyMatch(it -> it.name().contains("COUNT") && it.flash() == 4 && it.ram() == 4);
  }

  @Test
  void aHostedProgramHasSizes() throws IOException, EnvironmentFault {
    Footprint footprint = program("floats", "host").footprint();
    assertThat(footprint.symbols()).anyMatch(it -> it.name().equals("main") && it.flash() > 0);
  }

  @Test
  void twoMeasurementsAreEqual() throws IOException, EnvironmentFault {
    Subject library = Subject.of(Path.of("examples/modbus/modbus.ail"), "cortex-m3", "--lib");
    assertThat(library.footprint()).isEqualTo(library.footprint());
  }

  @Test
  void eachExportOfALibraryIsAnEntry() throws IOException, EnvironmentFault {
    Footprint footprint =
        Subject.of(Path.of("examples/modbus/modbus.ail"), "cortex-m3", "--lib").footprint();
    assertThat(footprint.stacks())
        .map(Stack::entry)
        .containsExactly("modbus_init", "modbus_receive", "modbus_end_frame");
    assertThat(boundOf(footprint.total()))
        .isEqualTo(footprint.stacks().stream().mapToLong(FootprintsTest::boundOf).max().orElse(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cortex-m3", "avr"})
  void aUsedFunctionOfALibraryIsAnEntry(String target, @TempDir Path folder)
      throws IOException, EnvironmentFault {
    Path source =
        Files.writeString(
            folder.resolve("hooks.ail"),
            """
            use std::ptr;

            export fn hooks_version() -> u8 { 1 }

            #[used]
            fn scrub() {
                var buffer = [0u8; 300];
                for byte in &mut buffer { unsafe { ptr::write_volatile(byte, 1); } }
            }
            """);

    Footprint footprint = Subject.of(source, target, "--lib").footprint();

    assertThat(footprint.stacks())
        .map(Stack::entry)
        .containsExactly("hooks_version", "hooks_scrub");
    assertThat(boundOf(footprint.stacks().getFirst())).isLessThan(300);
    assertThat(boundOf(footprint.total())).isGreaterThanOrEqualTo(300);
  }

  @ParameterizedTest
  @CsvSource({"cortex-m0, 36", "cortex-m3, 36", "cortex-m4f, 108"})
  void cortexMHandlersAllNestAndEachHasAFrame(String target, long frame)
      throws IOException, EnvironmentFault {
    Footprint footprint = program("nested_interrupts", target).footprint();
    assertThat(footprint.stacks())
        .filteredOn(Stack::isHandler)
        .map(handler -> handler.chain().getFirst().bytes())
        .containsExactly(frame, frame);
    assertThat(boundOf(footprint.total()))
        .isEqualTo(footprint.stacks().stream().mapToLong(FootprintsTest::boundOf).sum())
        .isEqualTo(footprint.total().chain().stream().mapToLong(Frame::bytes).sum());
  }

  @Test
  void avrHandlersRunOneAtATime() throws IOException, EnvironmentFault {
    Footprint footprint = program("timer_interrupt", "avr").footprint();
    List<Stack> stacks = footprint.stacks();
    assertThat(stacks)
        .map(Stack::entry)
        .containsExactly("main", "TIMER0_OVF_vect", "TIMER5_COMPA_vect");
    assertThat(boundOf(footprint.total()))
        .isEqualTo(boundOf(stacks.get(0)) + boundOf(stacks.get(1)));
  }
}
