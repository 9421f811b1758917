package ail.reading;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A program of {@code examples/}, with the options of {@code ail emit} that suit it. */
record Example(Path source, List<String> options) {
  static final Example HELLO = of("hello.ail");
  static final Example TREE_CAPTURE = of("tree_capture.ail");
  static final Example UART_SHELL = of("uart_shell.ail", "--target=cortex-m3", "--alloc=none");
  static final Example MODBUS = of("modbus/modbus.ail", "--lib", "--alloc=none");

  static List<Example> all() {
    return List.of(
        HELLO,
        of("interpreter.ail"),
        of("json.ail"),
        MODBUS,
        of("ports.ail"),
        of("series_sma.ail"),
        of("sqlite.ail"),
        TREE_CAPTURE,
        of("tree_either.ail"),
        of("tree_list.ail"),
        UART_SHELL,
        of("word_frequency.ail"));
  }

  private static Example of(String file, String... options) {
    return new Example(Path.of("examples", file), List.of(options));
  }

  Example with(String option) {
    return new Example(source, Stream.concat(options.stream(), Stream.of(option)).toList());
  }

  String name() {
    return FilenameUtils.getBaseName(source.toString());
  }

  Path expectedC() {
    return Path.of("test-suite", "expected-c", name() + ".c");
  }

  String c() throws IOException, EnvironmentFault {
    List<String> words = new ArrayList<>(List.of("emit", source.toString()));
    words.addAll(options);
    Compilation compilation =
        Compiler.compile(((Request.Compile) Arguments.parse(words)).options());
    assertThat(compilation.diagnostics()).isEmpty();
    return compilation.c();
  }

  @Override
  public String toString() {
    return name();
  }
}
