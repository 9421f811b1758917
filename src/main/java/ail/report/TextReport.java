package ail.report;

import ail.source.Diagnostic;
import ail.source.Diagnostic.Label;
import ail.source.SourceFile;
import ail.source.Span;
import ail.source.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Diagnostics for people: a headline, excerpts with labelled spans, and a hint. */
public final class TextReport {
  private static final String HINT = "hint:";

  private final boolean colour;

  public TextReport(boolean colour) {
    this.colour = colour;
  }

  /** Each diagnostic and then a count of them, or nothing if there are none. */
  public String render(List<Diagnostic> diagnostics) {
    if (diagnostics.isEmpty()) {
      return "";
    }
    StringBuilder report = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      report.append(render(diagnostic)).append('\n');
    }
    return report.append(count(diagnostics)).append('\n').toString();
  }

  /** One diagnostic, ending in a line feed. */
  public String render(Diagnostic diagnostic) {
    Map<SourceFile, List<Mark>> marksByFile = marksByFile(diagnostic);
    Gutter gutter = gutterFor(marksByFile);
    StringBuilder text = new StringBuilder(headline(diagnostic));
    for (Map.Entry<SourceFile, List<Mark>> entry : marksByFile.entrySet()) {
      SourceFile file = entry.getKey();
      if (!file.equals(diagnostic.span().file())) {
        text.append(gutter.blank());
        text.append(gutter.aside(":::", place(firstRelatedIn(file, diagnostic))));
      }
      text.append(gutter.blank());
      text.append(Excerpt.draw(file, entry.getValue(), gutter));
    }
    diagnostic.hint().ifPresent(hint -> text.append(gutter.blank()).append(hint(hint, gutter)));
    return text.toString();
  }

  private String headline(Diagnostic diagnostic) {
    String severity = diagnostic.severity().name().toLowerCase(Locale.ROOT);
    String kind = severity + "[" + diagnostic.code().id() + "]:";
    return String.join(
            " ",
            Style.STRONG.paint(place(diagnostic.span()) + ":", colour),
            styleOf(diagnostic).paint(kind, colour),
            Style.STRONG.paint(Glyphs.harmless(diagnostic.message()), colour))
        + "\n";
  }

  private String hint(String hint, Gutter gutter) {
    String nextLine = "\n" + " ".repeat(gutter.width() + " = ".length() + HINT.length() + 1);
    String text = String.join(nextLine, hint.lines().map(Glyphs::harmless).toList());
    return gutter.aside("=", Style.HINT.paint(HINT, colour) + " " + text);
  }

  private String count(List<Diagnostic> diagnostics) {
    long errors = diagnostics.stream().filter(Diagnostic::isError).count();
    long warnings = diagnostics.size() - errors;
    List<String> parts = new ArrayList<>();
    if (errors > 0) {
      parts.add(Style.ERROR.paint(Words.count(errors, "error"), colour));
    }
    if (warnings > 0) {
      parts.add(Style.WARNING.paint(Words.count(warnings, "warning"), colour));
    }
    return String.join(", ", parts);
  }

  /** The primary span's file comes first. */
  private static Map<SourceFile, List<Mark>> marksByFile(Diagnostic diagnostic) {
    Map<SourceFile, List<Mark>> marks = new LinkedHashMap<>();
    Mark primary = Mark.of(diagnostic.primary(), styleOf(diagnostic));
    marks.put(diagnostic.span().file(), new ArrayList<>(List.of(primary)));
    for (Label label : diagnostic.related()) {
      List<Mark> inFile = marks.computeIfAbsent(label.span().file(), file -> new ArrayList<>());
      Mark mark = Mark.of(label, Style.SECONDARY);
      if (!inFile.contains(mark)) {
        inFile.add(mark);
      }
    }
    return marks;
  }

  private Gutter gutterFor(Map<SourceFile, List<Mark>> marksByFile) {
    int lastLine = 1;
    for (List<Mark> marks : marksByFile.values()) {
      for (Mark mark : marks) {
        lastLine = Math.max(lastLine, mark.lastLine());
      }
    }
    return new Gutter(Integer.toString(lastLine).length(), colour);
  }

  private static Span firstRelatedIn(SourceFile file, Diagnostic diagnostic) {
    return diagnostic.related().stream()
        .map(Label::span)
        .filter(span -> span.file().equals(file))
        .findFirst()
        .orElseThrow();
  }

  private static String place(Span span) {
    return Glyphs.harmless(span.file().path()) + ":" + span.line() + ":" + span.column();
  }

  private static Style styleOf(Diagnostic diagnostic) {
    return diagnostic.isError() ? Style.ERROR : Style.WARNING;
  }
}
