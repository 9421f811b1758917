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

/** A compilation whose results a test dictates. */
public record FakeCompilation(List<Diagnostic> diagnostics, List<Path> inputs, String c)
    implements Compilation {
  @Override
  public List<SourceFile> sources() {
    return List.of();
  }

  @Override
  public Optional<BorrowFacts> borrowFacts(FnKey function) {
    return Optional.empty();
  }

  @Override
  public List<Path> foreignFolders() {
    return List.of();
  }

  @Override
  public List<String> foreignHeaders() {
    return List.of();
  }

  @Override
  public List<String> interrupts() {
    return List.of();
  }

  @Override
  public List<TestCase> tests() {
    return List.of();
  }

  @Override
  public boolean succeeded() {
    return diagnostics.stream().noneMatch(Diagnostic::isError);
  }

  @Override
  public String mir() {
    return "the IR\n";
  }

  @Override
  public String header(String fileName, boolean isSplit) {
    return "the header " + fileName + "\n";
  }

  @Override
  public List<CPart> split() {
    throw new UnsupportedOperationException("a fake has only one file of C");
  }

  @Override
  public Listing listing() {
    throw new UnsupportedOperationException("a fake has only the text of its C");
  }

  @Override
  public Optional<Program> checked() {
    return Optional.empty();
  }
}
