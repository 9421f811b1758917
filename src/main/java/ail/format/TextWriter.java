package ail.format;

import ail.source.CompilerBug;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.syntax.Expr;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Literal;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.TypeExpr;
import ail.syntax.Written;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Writes the items of a file in the tree notation as text. It says where lines end, and leaves the
 * rest of the layout to {@link Layout}.
 */
final class TextWriter {
  private static final String PRINT = "print";
  private static final String UNIT = "Unit";

  private final Draft out;
  private final boolean omitsUnit;
  private final TextNames names = new TextNames();
  private final TermWriter terms;

  private TextWriter(SourceFile file, Written tree, Predicate<String> isShadowed) {
    omitsUnit = !isShadowed.test(UNIT);
    out = new Draft(file.text(), tree.comments());
    terms = new TermWriter(out, names, !isShadowed.test(PRINT));
    Optional<Item> previous = Optional.empty();
    for (Item item : tree.items()) {
      if (previous.isPresent()
          && !(previous.get() instanceof Item.Use && item instanceof Item.Use)) {
        out.leaveBlankLine();
      }
      out.startLine(item.span().start());
      item(item);
      out.endLine(item.span().end());
      previous = Optional.of(item);
    }
  }

  /** Empty, with errors, if the text notation cannot say the same. */
  static Optional<String> write(SourceFile file, Written tree, Diagnostics diagnostics) {
    TextWriter writer = new TextWriter(file, tree, name -> false);
    if (writer.names.declares(PRINT) || writer.names.declares(UNIT)) {
      writer = new TextWriter(file, tree, writer.names::declares);
    }
    int errors = diagnostics.errorCount();
    writer.names.findings().forEach(diagnostics::report);
    return diagnostics.errorCount() > errors ? Optional.empty() : Optional.of(writer.out.finish());
  }

  /**
   * A node without what the writer may change: braces round one term, and how a name, a float or
   * the unit type is spelled.
   */
  static Object essence(Object node) {
    return switch (node) {
      case Expr.Block block when block.statements().isEmpty() && block.result().isPresent() ->
          essence(block.result().get());
      case Literal.Real real -> TermWriter.withFraction(real);
      case Name name -> new Name(TextNames.spelling(name), name.span());
      case Path path when TermWriter.isPrint(path) -> Path.of(path.segments().getLast().name());
      case TypeExpr.Named named when isUnit(named) -> new TypeExpr.Tuple(List.of(), named.span());
      default -> node;
    };
  }

  private static boolean isUnit(TypeExpr type) {
    return type instanceof TypeExpr.Named named
        && named.path().text().equals(UNIT)
        && named.path().segments().getLast().arguments().isEmpty();
  }

  static CompilerBug unexpected(Object node) {
    return new CompilerBug("the tree notation has no " + node.getClass().getSimpleName());
  }

  private void item(Item item) {
    switch (item) {
      case Item.Use use -> out.write("use " + joined(use.path(), "::", names::module) + ";");
      case Item.TypeDef data -> data(data);
      case Item.Function function -> function(function);
      case Item.Constant constant -> {
        out.write("pub const " + names.declaration(constant.name()));
        out.write(": " + type(constant.type()) + " = ");
        terms.term(constant.value().orElseThrow());
        out.write(";");
      }
      default -> throw unexpected(item);
    }
  }

  private void data(Item.TypeDef data) {
    out.write("pub data " + names.declaration(data.name()) + generics(data.generics()) + " {");
    boolean hasLines = data.span().text().contains("\n");
    for (Item.Variant variant : data.variants()) {
      if (hasLines) {
        out.startLine(variant.name().span().start());
      }
      out.write(names.declaration(variant.name()));
      int end = variant.name().span().end();
      if (!variant.fields().isEmpty()) {
        out.write("(" + joined(variant.fields(), ", ", field -> type(field.type())) + ")");
        end = variant.fields().getLast().type().span().end();
      }
      out.write(",");
      if (hasLines) {
        out.endLine(end);
      }
    }
    out.write("}");
  }

  private void function(Item.Function function) {
    out.write(function.modifiers().contains(Item.Modifier.PURE) ? "pub pure fn " : "pub fn ");
    out.write(names.declaration(function.name()) + generics(function.generics()));
    out.write("(" + joined(function.parameters(), ", ", this::parameter) + ")");
    if (!(omitsUnit && isUnit(function.result()))) {
      out.write(" -> " + type(function.result()));
    }
    terms.block(function.body().orElseThrow());
  }

  private String parameter(Item.Parameter parameter) {
    return terms.pattern(parameter.pattern()) + ": " + type(parameter.type());
  }

  private String generics(List<Generic> generics) {
    return angled(joined(generics, ", ", generic -> names.declaration(generic.name())));
  }

  private static String angled(String arguments) {
    return arguments.isEmpty() ? "" : "<" + arguments + ">";
  }

  private String type(TypeExpr type) {
    return switch (type) {
      case TypeExpr.Named named -> {
        List<TypeExpr> arguments = named.path().segments().getLast().arguments();
        yield terms.path(named.path()) + angled(joined(arguments, ", ", this::type));
      }
      case TypeExpr.Borrow borrow -> (borrow.mutable() ? "&mut " : "&") + type(borrow.target());
      case TypeExpr.Function function ->
          "fn("
              + joined(function.parameters(), ", ", this::type)
              + ") -> "
              + type(function.result());
      default -> throw unexpected(type);
    };
  }

  static <T> String joined(List<T> parts, String separator, Function<T, String> spelling) {
    return parts.stream().map(spelling).collect(Collectors.joining(separator));
  }
}
