package ail.driver;

import ail.c.CPart;
import ail.c.Listing;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.ownership.BorrowFacts;
import ail.source.Diagnostic;
import ail.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What came of compiling one program. */
public interface Compilation {
  /** Every error and warning, in the order to show them. */
  List<Diagnostic> diagnostics();

  /** Whether the program has no errors. Only then are {@link #mir} and {@link #c} available. */
  boolean succeeded();

  /** The files that were read, which no output may replace. */
  List<Path> inputs();

  /** The program's own modules. */
  List<SourceFile> sources();

  /** The folders of the program's own modules that have {@code extern} blocks. */
  List<Path> foreignFolders();

  /** The C headers that those blocks name, as they are written. */
  List<String> foreignHeaders();

  /** The program as it was before cleanup, if it got that far. */
  Optional<Program> checked();

  /** The tests of a program that was compiled for them, in the order of the source. */
  List<TestCase> tests();

  /** The names of the program's interrupt handlers. */
  List<String> interrupts();

  /** The final IR as text, with its consumes, flags and drops. */
  String mir();

  /** The program as one self-contained C99 file. */
  default String c() {
    return listing().text();
  }

  /** The same C, with what each line of it was written for. */
  Listing listing();

  /** Where the borrows that a function is given may end up. */
  Optional<BorrowFacts> borrowFacts(FnKey function);

  /** The C header that declares what the program exports, for a file of this name. */
  String header(String fileName, boolean isSplit);

  /** The program as one C file for each module, and one for the runtime. */
  List<CPart> split();
}
