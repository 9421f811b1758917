package ail.footprint;

import static java.util.stream.Collectors.joining;

import ail.c.Listing;
import ail.driver.Compilation;
import ail.outline.COutline;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CFlags;
import ail.toolchain.cc.Inspection;
import ail.toolchain.image.Elf;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Builds a program as {@code ail build} does, and measures the image. */
public final class Footprints {
  private static final String EMPTY_MAIN = "int main(void) { return 0; }\n";
  private static final String KEPT_TABLE = "ail_kept";

  /**
   * One makes direct calls look indirect; with the other, frames are only settled by the linker.
   */
  private static final Pattern MISLEADING_FLAG = Pattern.compile("-mlong-calls|-flto(=.*)?");

  private Footprints() {}

  /**
   * A library is linked with the target's port and an empty {@code main}.
   *
   * @param stem the name of the C file, without its extension
   * @param compiler one that was found for the target
   */
  public static Footprint measure(
      Compilation compilation,
      COutline outline,
      String stem,
      Target target,
      CCompiler compiler,
      CFlags flags,
      Scratch scratch)
      throws EnvironmentFault {
    Listing listing = compilation.listing();
    CFlags used = listing.unit().isLibrary() ? forLibrary(listing, flags, scratch) : flags;
    CCompiler.Result built =
        compiler.build(listing.text() + keptTable(listing), stem, used, scratch);
    Inspection inspection = compiler.inspect(built, used);
    Optional<Elf> elf = Elf.read(built.executable());
    Sizes sizes = Sizes.of(built.executable(), elf, target);
    List<String> arguments =
        inspection.arguments().stream()
            .map(word -> word.replace(scratch.folder() + "/", ""))
            .toList();
    Stacks stacks =
        target.board().isPresent() && elf.isPresent()
            ? stacksOf(listing, outline, elf.get(), target.board().get(), inspection)
            : Stacks.unbounded(listing, Reasons.HOSTED);
    return new Footprint(
        inspection.version(),
        arguments,
        sizes.flash(),
        sizes.ram(),
        sizes.symbols(),
        stacks.each(),
        stacks.total());
  }

  /** A tool that cannot help with the stack is no reason to withhold the sizes. */
  private static Stacks stacksOf(
      Listing listing, COutline outline, Elf elf, Target.Board board, Inspection inspection) {
    if (elf.symbols().stream().noneMatch(Elf.Symbol::isCode)) {
      return Stacks.unbounded(listing, Reasons.STRIPPED);
    }
    try {
      for (String flag : inspection.arguments()) {
        if (MISLEADING_FLAG.matcher(flag).matches()) {
          return Stacks.unbounded(listing, Reasons.misleadingFlag(flag));
        }
      }
      MachineCode code = new MachineCode(elf, inspection.disassembly());
      Optional<Processor> processor = Processor.of(code);
      if (processor.isEmpty()) {
        return Stacks.unbounded(listing, Reasons.UNKNOWN_PROCESSOR);
      }
      CompilerNotes notes =
          new CompilerNotes(inspection.notesOnProgram(), inspection.notesOnPort());
      return new StackAnalysis(listing, outline, code, processor.get(), notes, board.vectors())
          .run();
    } catch (EnvironmentFault fault) {
      return Stacks.unbounded(listing, String.valueOf(fault.getMessage()));
    }
  }

  /**
   * The firmware's linker script may keep a {@code #[used]} function that the target's would drop.
   * The linker cannot be told the name of one, as it is static, so it is told of this table.
   */
  private static String keptTable(Listing listing) {
    List<String> kept = Entries.kept(listing);
    if (!listing.unit().isLibrary() || kept.isEmpty()) {
      return "";
    }
    String pointers = kept.stream().map(name -> "(void (*)(void))" + name).collect(joining(", "));
    return "void (*const " + KEPT_TABLE + "[])(void) = { " + pointers + " };\n";
  }

  /** Keeps every export, and leaves undefined what only the firmware has, such as its heap. */
  private static CFlags forLibrary(Listing listing, CFlags flags, Scratch scratch)
      throws EnvironmentFault {
    try {
      Path main = Files.writeString(scratch.folder().resolve("empty_main.c"), EMPTY_MAIN);
      List<String> words = new ArrayList<>(List.of(main.toString()));
      words.add("-Wl,--unresolved-symbols=ignore-all");
      Entries.exported(listing).forEach(name -> words.add("-Wl,-u," + name));
      if (!Entries.kept(listing).isEmpty()) {
        words.add("-Wl,-u," + KEPT_TABLE);
      }
      return flags.with(words).withPort(flags.port().withOwnHeap());
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write a `main` to link the library with", cause);
    }
  }
}
