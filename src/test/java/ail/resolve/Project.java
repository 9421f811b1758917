package ail.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.syntax.Item;
import ail.syntax.Path;
import ail.syntax.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder of modules to resolve against a small library of its own. */
final class Project {
  private static final Map<String, String> LIBRARY_FILES =
      Map.of(
          "std/prelude.ail",
          """
          pub use std::mem;
          pub use std::fmt::{Show, Write};
          pub struct Str;
          pub struct Hasher;
          pub enum Option<T> { None, Some(T) }
          pub enum Ordering { Less, Equal, Greater }
          pub trait Eq {}
          pub trait Ord {}
          pub trait Hash {}
          """,
          "std/fmt.ail",
          "pub trait Show {} pub trait Write {} fn hidden() {}",
          "std/mem.ail",
          "pub fn swap() { std::fmt::hidden() }",
          "std/env.ail",
          "pub fn args() -> Str; fn raw();",
          "std/builtin.ail",
          "#[builtin] pub fn variant_index<T>(value: &T) -> u32;");

  /** A module with one of each kind of thing that a path can name. */
  private static final String GEO =
      """
      pub struct Point;
      pub enum Shape { Circle, Square }
      pub type Form = Shape;
      pub fn area() {}
      pub fn geo() {}
      fn secret() {}
      """;

  static final Library LIBRARY =
      new Library(
          name -> Optional.ofNullable(LIBRARY_FILES.get(name)).map(text -> text.getBytes(UTF_8)));

  private final java.nio.file.Path folder;
  private final Diagnostics diagnostics = new Diagnostics();

  Project(java.nio.file.Path folder) {
    this.folder = folder;
  }

  /** A project that has the module {@link #GEO}. */
  static Project withGeo(java.nio.file.Path folder) throws IOException {
    Project project = new Project(folder);
    project.write("geo.ail", GEO);
    return project;
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** Resolves a root module named {@code main}, with {@code include} as a search folder. */
  Optional<ResolvedProgram> attempt(String root) throws IOException {
    write("main.ail", root);
    return Resolver.resolve(
        folder.resolve("main.ail"),
        List.of(folder.resolve("include")),
        Platform.complete(),
        LIBRARY,
        diagnostics);
  }

  /** Resolves a program that must have no errors, and a meaning for every path. */
  ResolvedProgram resolve(String root) throws IOException {
    Optional<ResolvedProgram> attempt = attempt(root);
    assertThat(errors()).isEmpty();
    ResolvedProgram program = attempt.orElseThrow();
    Trees.find(Item.Function.class, program.modules()).forEach(program::resolve);
    assertThat(Trees.find(Path.class, program.modules()))
        .map(program::meaning)
        .noneMatch(meaning -> meaning.target() instanceof Target.Unknown);
    return program;
  }

  List<Diagnostic> diagnostics() {
    return diagnostics.sorted();
  }

  List<String> errors() {
    return diagnostics().stream().filter(Diagnostic::isError).map(Trees::summary).toList();
  }

  List<String> errors(String root) throws IOException {
    attempt(root);
    return errors();
  }

  /** What the last path with some text means, and after a slash, how many segments that covers. */
  String meaning(String root, String text) throws IOException {
    ResolvedProgram program = resolve(root);
    List<Path> paths = Trees.find(Path.class, program.root().items());
    Resolution resolution =
        program.meaning(paths.stream().filter(path -> path.text().equals(text)).toList().getLast());
    return describe(resolution.target()) + "/" + resolution.length();
  }

  private static String describe(Target target) {
    return switch (target) {
      case Target.Variable variable -> "variable at " + variable.binding().span().column();
      case Target.Declared declared -> Items.nameOf(declared.item()).orElseThrow().text();
      case Target.Parameter parameter -> "parameter " + parameter.generic().name().text();
      case Target.SelfType self -> "Self";
      case Target.Primitive primitive -> "primitive " + primitive.name();
      case Target.Variant variant ->
          "variant of " + variant.candidates().stream().map(type -> type.name().text()).toList();
      case Target.Unknown unknown -> "unknown";
    };
  }
}
