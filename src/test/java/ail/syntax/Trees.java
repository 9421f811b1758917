package ail.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads source text for tests, and shows trees without their spans. */
public final class Trees {
  private Trees() {}

  /** The items of a text that must have no errors. */
  public static List<Item> items(String text) {
    Diagnostics diagnostics = new Diagnostics();
    List<Item> items = Reader.read(new SourceFile("t.ail", "t.ail", text), Set.of(), diagnostics);
    assertThat(diagnostics.sorted()).map(Trees::summary).isEmpty();
    return items;
  }

  static Expr.Block block(String statements) {
    Item.Function function = (Item.Function) items("fn f() { " + statements + " }").getFirst();
    return (Expr.Block) function.body().orElseThrow();
  }

  static Expr expression(String text) {
    return ((Item.Constant) items("const C: T = " + text + ";").getFirst()).value().orElseThrow();
  }

  static List<Diagnostic> diagnostics(String text) {
    Diagnostics diagnostics = new Diagnostics();
    Reader.read(new SourceFile("t.ail", "t.ail", text), Set.of(), diagnostics);
    return diagnostics.sorted();
  }

  static List<String> errors(String text) {
    return diagnostics(text).stream().map(Trees::summary).toList();
  }

  /** A diagnostic as {@code line:column code: message}. */
  public static String summary(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    return "%d:%d %s: %s"
        .formatted(span.line(), span.column(), diagnostic.code().id(), diagnostic.message());
  }

  /** A tree as {@code Node(part part)}, leaving out what is absent, false or only a wrapper. */
  public static String show(Object node) {
    return switch (node) {
      case Span span -> "";
      case Boolean flag -> flag ? "true" : "";
      case Optional<?> optional -> optional.map(Trees::show).orElse("");
      case Collection<?> list -> list.isEmpty() ? "" : "[" + join(list, " ") + "]";
      case Name name -> name.isAnonymous() ? "impl" : name.text();
      case Path path -> join(path.segments(), "::");
      case Path.Segment segment -> show(segment.name()) + show(segment.arguments());
      case Operator operator -> operator.symbol();
      case Header header -> header.isPublic() ? "pub" : "";
      case Literal.Int number -> number.value() + number.suffix().orElse("");
      case Literal.Text text -> '"' + text.bytes() + '"';
      case Expr.Value value -> show(value.literal());
      case Expr.Named named -> show(named.path());
      case TypeExpr.Named named -> show(named.path());
      case TypeExpr.Inferred inferred -> "";
      case Pattern.Binding binding -> (binding.mutable() ? "var:" : "") + binding.name().text();
      case Definition definition -> show(definition.body());
      case Record other -> other.getClass().getSimpleName() + "(" + join(parts(other), " ") + ")";
      default -> node.toString();
    };
  }

  private static String join(Collection<?> nodes, String separator) {
    return nodes.stream()
        .map(Trees::show)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(separator));
  }

  /** Every node of a kind in a tree, in the order of the records' components. */
  public static <T> List<T> find(Class<T> kind, Object node) {
    List<T> found = new ArrayList<>();
    if (kind.isInstance(node)) {
      found.add(kind.cast(node));
    }
    Collection<?> children =
        switch (node) {
          case Optional<?> optional -> optional.stream().toList();
          case Collection<?> list -> list;
          case Definition definition -> definition.body().stream().toList();
          case Record other -> parts(other);
          default -> List.of();
        };
    children.forEach(child -> found.addAll(find(kind, child)));
    return found;
  }

  private static List<Object> parts(Record node) {
    List<Object> parts = new ArrayList<>();
    for (RecordComponent component : node.getClass().getRecordComponents()) {
      try {
        parts.add(component.getAccessor().invoke(node));
      } catch (ReflectiveOperationException failure) {
        throw new LinkageError(component.toString(), failure);
      }
    }
    return parts;
  }
}
