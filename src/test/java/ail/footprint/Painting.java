package ail.footprint;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.image.Elf;
import ail.toolchain.image.Image;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Fills the stack with a pattern, runs a program to its end, and finds the lowest byte changed. */
final class Painting {
  private static final byte PAINT = (byte) 0xA5;
  private static final int MOST_PAINTED = 64 * 1024;
  private static final int TIMEOUT_SECONDS = 60;
  private static final String AVR_PAINTER = "test-suite/stack/avr_painter.c";

  private Painting() {}

  static long depthOf(Subject subject) throws IOException, EnvironmentFault {
    return depthOf(subject, subject.stdin(), List.of());
  }

  static long depthOf(Subject subject, String input, List<String> qemuOptions)
      throws IOException, EnvironmentFault {
    try (Scratch scratch = Scratch.create(System.getenv())) {
      return subject.request().target().console() == Target.Console.SIMAVR
          ? fromWithin(subject, scratch)
          : byDebugger(subject, input, qemuOptions, scratch);
    }
  }

  /** simavr's debugger listens on a fixed port, so the image paints itself and prints the depth. */
  private static long fromWithin(Subject subject, Scratch scratch)
      throws IOException, EnvironmentFault {
    Image image = subject.build(List.of(AVR_PAINTER, "-Wl,--wrap=exit,--wrap=ail_exit"), scratch);
    Path errors = scratch.folder().resolve("stderr");
    ProcessBuilder command =
        image
            .command(List.of())
            .redirectOutput(scratch.folder().resolve("stdout").toFile())
            .redirectError(errors.toFile());
    image.run(command, Painting::endIfSlow);
    return Long.parseLong(Files.readAllLines(errors).getLast(), 16);
  }

  /** QEMU runs the very image that was measured. */
  private static long byDebugger(
      Subject subject, String input, List<String> options, Scratch scratch)
      throws IOException, EnvironmentFault {
    Image image = subject.build(List.of(), scratch);
    Elf elf = Elf.read(image.file()).orElseThrow();
    Path socket = scratch.folder().resolve("gdb");
    List<String> words = new ArrayList<>(image.command(List.of()).command());
    words.addAll(List.of("-S", "-chardev", "socket,id=gdb,path=" + socket, "-gdb", "chardev:gdb"));
    words.addAll(options);
    Path stdin = Files.writeString(scratch.folder().resolve("stdin"), input);
    ProcessBuilder command =
        new ProcessBuilder(words)
            .redirectInput(stdin.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    Target.Region ram = subject.request().target().board().orElseThrow().ram();
    AtomicLong depth = new AtomicLong();
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(socket));
      image.run(command, emulator -> depth.set(attend(emulator, server, elf, ram)));
    }
    return depth.get();
  }

  private static long attend(
      Process emulator, ServerSocketChannel server, Elf elf, Target.Region ram) {
    endIfSlow(emulator);
    // An emulator that fails to start would leave us waiting for it.
    CompletableFuture<?> unused = emulator.onExit().thenRun(() -> close(server));
    try (SocketChannel connection = server.accept()) {
      return paintAndRun(new Debugger(connection), elf, ram);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    } finally {
      emulator.destroyForcibly();
    }
  }

  private static long paintAndRun(Debugger debugger, Elf elf, Target.Region ram)
      throws IOException {
    long top = addressOf("ail_stack_top", elf).orElseThrow();
    byte[] painted = new byte[(int) Math.min(MOST_PAINTED, top - ram.start())];
    Arrays.fill(painted, PAINT);
    debugger.write(top - painted.length, painted);
    debugger.runTo(
        addressOf("exit_request", elf).or(() -> addressOf("ail_exit", elf)).orElseThrow());
    int untouched = Arrays.mismatch(painted, debugger.read(top - painted.length, painted.length));
    return untouched < 0 ? 0 : painted.length - untouched;
  }

  private static Optional<Long> addressOf(String name, Elf elf) {
    return elf.symbols().stream()
        .filter(symbol -> symbol.name().equals(name))
        .map(Elf.Symbol::address)
        .findFirst();
  }

  private static void endIfSlow(Process emulator) {
    CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS)
        .execute(emulator::destroyForcibly);
  }

  private static void close(ServerSocketChannel server) {
    try {
      server.close();
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
