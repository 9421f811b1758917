package ail.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.source.Span;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** A test program, or a module that one imports, with what its comments say. */
record TestFile(Path path, TestText text, List<Directive> directives) {
  /** Tolerates bad UTF-8, which some tests hold on purpose. */
  static TestFile read(Path path) throws IOException {
    return of(path, new String(Files.readAllBytes(path), UTF_8));
  }

  static TestFile of(Path path, String content) {
    TestText text = TestText.of(content);
    return new TestFile(path, text, Directive.allIn(text));
  }

  List<Directive> withKey(String key) {
    return directives.stream().filter(each -> each.key().equals(key)).toList();
  }

  List<String> texts(String key) {
    return withKey(key).stream().map(Directive::text).toList();
  }

  /** The texts of a key, each followed by a line feed. */
  String lines(String key) {
    return texts(key).stream().map(each -> each + "\n").collect(Collectors.joining());
  }

  OptionalLong number(String key) {
    List<String> given = texts(key);
    if (given.isEmpty()) {
      return OptionalLong.empty();
    }
    if (given.size() > 1 || !given.getFirst().strip().matches("\\d{1,18}")) {
      throw new Mismatch("`" + key + ":` takes one number, but has " + given);
    }
    return OptionalLong.of(Long.parseLong(given.getFirst().strip()));
  }

  Path folder() {
    return path.resolveSibling(".");
  }

  /** The targets that it is written for; none if it is for all. */
  private List<String> targets() {
    String text = lines("target").strip();
    List<String> names = text.isEmpty() ? List.of() : List.of(text.split("\\s+", -1));
    if (!Targets.names().containsAll(names)) {
      throw new Mismatch("`target:` takes names from " + Targets.names() + ", but has " + names);
    }
    return names;
  }

  boolean namesItsTargets() {
    return !targets().isEmpty();
  }

  boolean isFor(String target) {
    return !namesItsTargets() || targets().contains(target);
  }

  /**
   * The options that choose the target on which its errors and warnings are as its comments say.
   */
  List<String> homeOptions() {
    return namesItsTargets() ? List.of("--target", targets().getFirst()) : List.of();
  }

  List<Directive> needsOf(TestBlock block) {
    return withKey("needs").stream().filter(each -> block.contains(each.ownLine())).toList();
  }

  /** The needs that are stated outside any {@code test} block. */
  List<Directive> needsOfFile() {
    List<Directive> needs = new ArrayList<>(withKey("needs"));
    text.testBlocks().forEach(block -> needs.removeAll(needsOf(block)));
    return needs;
  }

  /** Saves the C of a failed build, to be read. */
  Path keep(String c, String build, Path failureFolder) throws IOException {
    String name = path.toString().replace('/', '-') + "." + build + ".c";
    return Files.writeString(Files.createDirectories(failureFolder).resolve(name), c);
  }

  boolean isAt(Path other) {
    return path.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  /** Whether a span starts on the line that a directive of this file speaks of. */
  boolean places(Directive directive, Span span) {
    return isAt(Path.of(span.file().path())) && text.codeLineAt(span.line()) == directive.line();
  }
}
