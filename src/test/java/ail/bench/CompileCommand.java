package ail.bench;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A command whose own time is measured. It runs in a folder that holds only its source file. */
enum CompileCommand {
  AIL_CHECK(Language.AIL, "ail check"),
  AIL_BUILD(Language.AIL, "ail build"),
  RUST_CHECK(Language.RUST, "rustc --emit=metadata"),
  NIM_CHECK(Language.NIM, "nim check"),
  NIM_BUILD(Language.NIM, "nim c -d:release"),
  /** Reads no source, and is there wherever Ail is. */
  EMPTY_JAVA(Language.AIL, "java EmptyMain");

  /** The name of the source without its suffix, and of what is built from it. */
  static final String PROGRAM = "program";

  private final Language language;
  private final String title;

  CompileCommand(Language language, String title) {
    this.language = language;
    this.title = title;
  }

  Language language() {
    return language;
  }

  String title() {
    return "`" + title + "`";
  }

  boolean buildsProgram() {
    return this == AIL_BUILD || this == NIM_BUILD;
  }

  List<String> words() {
    if (this == EMPTY_JAVA) {
      Path java = Path.of(System.getProperty("java.home"), "bin", "java");
      URL classes = EmptyMain.class.getProtectionDomain().getCodeSource().getLocation();
      Path folder = Path.of(URI.create(classes.toString()));
      return List.of(java.toString(), "-cp", folder.toString(), EmptyMain.class.getName());
    }
    List<String> words = new ArrayList<>(List.of(title.split(" ", -1)));
    switch (language) {
      case AIL -> words.set(0, Builds.AIL.toString());
      case RUST -> words.add("--edition=2021");
      // Nim would otherwise keep its objects from one run to the next.
      default -> words.addAll(List.of("--nimcache:cache", "--hints:off"));
    }
    words.add(language.fileOf(PROGRAM));
    return words;
  }
}
