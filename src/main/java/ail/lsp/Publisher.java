package ail.lsp;

import ail.ide.Trouble;
import ail.ide.Workspace;
import ail.source.Code;
import ail.source.Diagnostic.Label;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Keeps the diagnostics that the editor shows in step with the workspace's. */
final class Publisher {
  private static final String SOURCE = "ail";
  private static final Set<Code> ABOUT_UNUSED_CODE =
      EnumSet.of(Code.UNUSED_VARIABLE, Code.UNUSED_IMPORT, Code.UNREACHABLE_CODE);

  private final Editor editor;
  private final Documents documents;
  private final Abilities abilities;
  private Map<String, PublishDiagnosticsParams> shown = new HashMap<>();
  private List<Trouble> told = List.of();

  Publisher(Editor editor, Documents documents, Abilities abilities) {
    this.editor = editor;
    this.documents = documents;
    this.abilities = abilities;
  }

  /** Sends what has changed. A new version of a document counts as a change. */
  void publish(Workspace.Report report) {
    Map<String, PublishDiagnosticsParams> current = new LinkedHashMap<>();
    for (Document document : documents.all()) {
      String uri = document.uri();
      current.put(uri, new PublishDiagnosticsParams(uri, new ArrayList<>(), document.version()));
    }
    report.byRoot().forEach((root, found) -> found.forEach(each -> add(each, root, current)));
    for (Trouble trouble : report.troubles()) {
      add(
          trouble.file(),
          new Diagnostic(top(), trouble.message(), DiagnosticSeverity.Error, SOURCE),
          current);
      if (!told.contains(trouble)) {
        editor.complain(trouble.file() + ": " + trouble.message());
      }
    }
    // Clearing comes first, in case the editor takes an old and a new URI for the same file.
    shown.forEach(
        (uri, old) -> {
          if (!current.containsKey(uri) && !old.getDiagnostics().isEmpty()) {
            editor.publish(new PublishDiagnosticsParams(uri, List.of()));
          }
        });
    current.values().stream()
        .filter(each -> !each.equals(shown.get(each.getUri())))
        .forEach(editor::publish);
    shown = current;
    told = report.troubles();
  }

  /** An editor may forget the diagnostics of a document that it closes. */
  void resend(String uri) {
    shown.remove(uri);
  }

  private static Range top() {
    return new Range(new Position(0, 0), new Position(0, 0));
  }

  /** A fault that shows itself inside the library goes on the user's code that leads there. */
  private void add(
      ail.source.Diagnostic found, Path root, Map<String, PublishDiagnosticsParams> current) {
    List<Label> labels = new ArrayList<>(found.related());
    labels.addFirst(found.primary());
    Optional<Label> own = labels.stream().filter(label -> fileOf(label).isAbsolute()).findFirst();
    own.ifPresent(labels::remove);
    Diagnostic diagnostic =
        new Diagnostic(
            own.map(label -> documents.rangeOf(label.span())).orElseGet(Publisher::top),
            messageOf(found, own, abilities.relatedInformation() ? List.of() : labels),
            found.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
            SOURCE,
            found.code().id());
    if (abilities.relatedInformation() && !labels.isEmpty()) {
      diagnostic.setRelatedInformation(labels.stream().flatMap(this::relatedOf).toList());
    }
    if (abilities.diagnosticTags() && ABOUT_UNUSED_CODE.contains(found.code())) {
      diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
    }
    add(own.map(Publisher::fileOf).orElse(root), diagnostic, current);
  }

  /** A module that two programs share has its diagnostics once. */
  private void add(
      Path file, Diagnostic diagnostic, Map<String, PublishDiagnosticsParams> current) {
    List<Diagnostic> known =
        current
            .computeIfAbsent(
                documents.uriOf(file).orElseThrow(),
                uri -> new PublishDiagnosticsParams(uri, new ArrayList<>()))
            .getDiagnostics();
    if (!known.contains(diagnostic)) {
      known.add(diagnostic);
    }
  }

  private static Path fileOf(Label label) {
    return Path.of(label.span().file().path());
  }

  private static String messageOf(
      ail.source.Diagnostic found, Optional<Label> own, List<Label> spelledOut) {
    List<String> lines = new ArrayList<>(List.of(found.message()));
    own.map(Label::text).filter(text -> !text.isEmpty()).ifPresent(lines::add);
    for (Label label : spelledOut) {
      lines.add(label.span().file().name() + ":" + label.span().line() + ": " + textOf(label));
    }
    found.hint().ifPresent(hint -> lines.add("hint: " + hint));
    return String.join("\n", lines);
  }

  private static String textOf(Label label) {
    return label.text().isEmpty() ? "here" : label.text();
  }

  private Stream<DiagnosticRelatedInformation> relatedOf(Label label) {
    return documents.locationOf(label.span()).stream()
        .map(location -> new DiagnosticRelatedInformation(location, textOf(label)));
  }
}
