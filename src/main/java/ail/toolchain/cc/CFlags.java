package ail.toolchain.cc;

import ail.toolchain.target.Bundled;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * How the C is to be compiled.
 *
 * @param extra the user's {@code --cflags}
 * @param headerFolders where the headers of {@code extern} blocks are; empty if the user wrote none
 * @param port what a bare-metal image has built in
 */
public record CFlags(
    List<String> extra,
    boolean sanitize,
    boolean debug,
    List<Path> headerFolders,
    PortSettings port) {
  /** A fused multiply-add rounds once, which would make results depend on the processor. */
  private static final List<String> DEFAULTS = List.of("-std=c99", "-ffp-contract=off");

  private static final List<String> SANITIZERS =
      List.of("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DAIL_MALLOC");

  /** Older compilers only warn of these, and then make a call that goes wrong. */
  private static final List<String> STRICT_CALLS =
      List.of("-Werror=implicit-function-declaration", "-Werror=int-conversion");

  private static final String PORT_FOLDER = "port";

  public CFlags(List<String> extra, boolean sanitize, boolean debug) {
    this(extra, sanitize, debug, List.of(), PortSettings.PLAIN);
  }

  public CFlags withHeadersIn(List<Path> folders) {
    return new CFlags(extra, sanitize, debug, folders, port);
  }

  public CFlags withPort(PortSettings settings) {
    return new CFlags(extra, sanitize, debug, headerFolders, settings);
  }

  /** The same, with more words after the user's. */
  public CFlags with(List<String> more) {
    List<String> words = new ArrayList<>(extra);
    words.addAll(more);
    return new CFlags(words, sanitize, debug, headerFolders, port);
  }

  boolean hasForeignCode() {
    return !headerFolders.isEmpty();
  }

  /** Whether GCC would be given flags that other compilers would not. */
  boolean tunesGcc(Target target) {
    return !target.recipe().gccFlags().isEmpty() && !sanitize && !debug;
  }

  CFlags withoutExtra() {
    return new CFlags(List.of(), sanitize, debug, headerFolders, port);
  }

  /** The user's flags follow ours, to override them, and the source, so that libraries link. */
  List<String> arguments(Target target, boolean gcc, Path source, Path executable)
      throws IOException {
    List<String> arguments = options(target, gcc, source);
    arguments.addAll(List.of("-o", executable.toString(), source.toString()));
    arguments.addAll(portSources(target, source));
    arguments.addAll(extra);
    arguments.addAll(target.recipe().libraries());
    return arguments;
  }

  /** The paths of the port's files, of which the bundled ones are put beside the source. */
  static List<String> portSources(Target target, Path source) throws IOException {
    return Bundled.unpack(target.recipe().sources(), source.resolveSibling(PORT_FOLDER));
  }

  /** Our own flags, which name no file to compile and no output. */
  List<String> options(Target target, boolean gcc, Path source) throws IOException {
    Path portFolder = source.resolveSibling(PORT_FOLDER);
    List<String> arguments = new ArrayList<>(DEFAULTS);
    arguments.addAll(target.recipe().flags());
    if (gcc && tunesGcc(target)) {
      arguments.addAll(target.recipe().gccFlags());
    }
    if (target.board().isPresent()) {
      Target.Board board = target.board().get();
      Bundled.unpack(Bundled.HEADERS, portFolder);
      arguments.add("-I" + portFolder);
      arguments.addAll(port.macros(board));
      // The linker reads its arguments in order, and the script needs these.
      target.recipe().linkerScript().ifPresent(script -> arguments.addAll(memoryMap(board)));
    }
    for (String script :
        Bundled.unpack(target.recipe().linkerScript().stream().toList(), portFolder)) {
      arguments.addAll(List.of("-T", script));
    }
    if (sanitize) {
      arguments.addAll(SANITIZERS);
    }
    if (debug) {
      // An optimiser takes variables away, but on a board the program must still fit.
      String level = target.board().isPresent() ? "-Og" : "-O0";
      // The source's folder is temporary, so send debuggers to the current one.
      arguments.addAll(List.of("-g", level, "-fdebug-prefix-map=" + source.getParent() + "=."));
    }
    if (hasForeignCode()) {
      arguments.addAll(STRICT_CALLS);
      headerFolders.forEach(folder -> arguments.add("-I" + folder.toAbsolutePath()));
    }
    return arguments;
  }

  private static List<String> memoryMap(Target.Board board) {
    return List.of(
        symbol("ail_flash_start", board.flash().start()),
        symbol("ail_flash_size", board.flash().size()),
        symbol("ail_ram_start", board.ram().start()),
        symbol("ail_ram_size", board.ram().size()),
        symbol("ail_stack_size", board.stack()));
  }

  private static String symbol(String name, long value) {
    return "-Wl,--defsym=" + name + "=0x" + Long.toHexString(value);
  }
}
