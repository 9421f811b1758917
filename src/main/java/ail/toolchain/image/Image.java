package ail.toolchain.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ail.driver.TestCase;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Processes;
import ail.toolchain.target.Bundled;
import ail.toolchain.target.Target;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** A built program in a temporary folder, and the way to run it on its target. */
public final class Image {
  private static final String PLACEHOLDER = "{image}";

  private final Path file;
  private final Target target;
  private final List<String> emulator;

  private Image(Path file, Target target, List<String> emulator) {
    this.file = file;
    this.target = target;
    this.emulator = emulator;
  }

  public static Image of(Path file, Target target, Map<String, String> environment)
      throws EnvironmentFault {
    try {
      List<String> emulator = emulatorOf(target, environment);
      return new Image(file, target, Bundled.unpack(emulator, file.resolveSibling("emulator")));
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write the emulator's files", cause);
    }
  }

  /** The target's emulator, located; nothing if its programs need none. */
  public static List<String> emulatorOf(Target target, Map<String, String> environment)
      throws EnvironmentFault {
    if (!target.emulator().isEmpty()) {
      return target.locate(target.emulator(), environment);
    }
    if (target.isNative()) {
      return List.of();
    }
    throw new EnvironmentFault(
        "the target `" + target.name() + "` has no `emulator`, so it can only be built for");
  }

  public Path file() {
    return file;
  }

  /** A bare-metal image has its arguments built in, so they are passed only to others. */
  public ProcessBuilder command(List<String> arguments) {
    return new ProcessBuilder(words(file, target.board().isPresent() ? List.of() : arguments));
  }

  /** The command that runs one test of a program that was built for its tests. */
  public ProcessBuilder commandForTest(int number) throws IOException {
    if (target.board().isEmpty()) {
      ProcessBuilder builder = command(List.of());
      builder.environment().put(TestCase.SELECTOR, Integer.toString(number));
      return builder;
    }
    // With no environment to read, the program reads the number from its own image.
    String numbered = Files.readString(file, ISO_8859_1).replace(selector(0), selector(number));
    Path copy = Files.writeString(file.resolveSibling("test-" + number), numbered, ISO_8859_1);
    return new ProcessBuilder(words(copy, List.of()));
  }

  private static String selector(int number) {
    return String.format(Locale.ROOT, "%s=%05d", TestCase.SELECTOR, number);
  }

  private List<String> words(Path image, List<String> arguments) {
    List<String> words = new ArrayList<>();
    emulator.forEach(word -> words.add(word.replace(PLACEHOLDER, image.toString())));
    if (emulator.stream().noneMatch(word -> word.contains(PLACEHOLDER))) {
      words.add(image.toString());
    }
    words.addAll(arguments);
    return words;
  }

  /** Runs a command of this image, whose output is inherited or goes to files. */
  public int run(ProcessBuilder builder) throws IOException {
    return run(builder, process -> {});
  }

  /** As {@link #run(ProcessBuilder)}, and tells the observer once the process has started. */
  public int run(ProcessBuilder builder, Consumer<Process> observer) throws IOException {
    return switch (target.console()) {
      case DIRECT -> runDirect(builder, observer);
      case SIMAVR -> runDecoded(builder, observer);
    };
  }

  private int runDirect(ProcessBuilder builder, Consumer<Process> observer) throws IOException {
    // An emulator runs on when nobody reads its UART, as after `| head`, so we pass the bytes on.
    boolean relays =
        target.board().isPresent()
            && builder.redirectOutput().equals(Redirect.INHERIT)
            && ownStreamsAreApart();
    if (relays) {
      builder.redirectOutput(Redirect.PIPE);
    }
    return Processes.run(
        builder,
        process -> {
          observer.accept(process);
          if (relays) {
            process.getInputStream().transferTo(open(Redirect.INHERIT, FileDescriptor.out));
          }
          return OptionalInt.empty();
        });
  }

  /** If stdout and stderr lead to one place, relaying one of them would spoil their order. */
  private static boolean ownStreamsAreApart() {
    try {
      return !Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
    } catch (IOException unknown) {
      return false;
    }
  }

  private static int runDecoded(ProcessBuilder builder, Consumer<Process> observer)
      throws IOException {
    try (OutputStream stdout = open(builder.redirectOutput(), FileDescriptor.out);
        OutputStream stderr = open(builder.redirectError(), FileDescriptor.err)) {
      SimavrLog log = new SimavrLog(stdout, builder.redirectErrorStream() ? stdout : stderr);
      builder.redirectErrorStream(false);
      builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.PIPE);
      return Processes.run(
          builder,
          process -> {
            observer.accept(process);
            return log.decode(process.getErrorStream());
          });
    }
  }

  private static OutputStream open(Redirect redirect, FileDescriptor inherited) throws IOException {
    return redirect.file() == null
        ? CloseShieldOutputStream.wrap(new FileOutputStream(inherited))
        : new FileOutputStream(redirect.file());
  }
}
