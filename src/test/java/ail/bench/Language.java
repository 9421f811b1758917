package ail.bench;

import java.util.List;

/** What a version of a workload is written in. */
enum Language {
  AIL("Ail", ".ail"),
  RUST("Rust", ".rs", "rustc"),
  NIM("Nim", ".nim", "nim"),
  OCAML("OCaml", ".ml", "ocamlopt"),
  LEAN("Lean", ".lean", "lean", "leanc"),
  C("C", ".c", "gcc"),
  /** What an ideal compiler could emit for a heap workload. */
  LIMIT("limit.c", ".limit.c", "gcc");

  private final String title;
  private final String suffix;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> tools;

  Language(String title, String suffix, String... tools) {
    this.title = title;
    this.suffix = suffix;
    this.tools = List.of(tools);
  }

  String title() {
    return title;
  }

  String fileOf(String program) {
    return program + suffix;
  }

  boolean isPeer() {
    return this != AIL && this != LIMIT;
  }

  boolean isInstalled() {
    return tools.stream().allMatch(Commands::isOnPath);
  }
}
