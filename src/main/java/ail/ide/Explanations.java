package ail.ide;

import ail.mir.FnKey;
import ail.prose.BorrowWords;
import ail.resolve.SourceModule;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.infer.BodyChecker;
import ail.types.infer.BodyWatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Explains the name, or else the expression, at a place. */
final class Explanations {
  private static final int MOST_MOMENTS = 12;

  private final Model model;

  Explanations(Model model) {
    this.model = model;
  }

  Optional<Explanation> at(SourceModule module, int offset) {
    return model
        .occurrenceAt(module, offset)
        .map(this::ofName)
        .or(() -> ofExpression(new Span(module.file(), offset, offset + 1)));
  }

  private Explanation ofName(Occurrence occurrence) {
    Symbol symbol = occurrence.symbol();
    List<String> doc =
        symbol.doc().isEmpty()
            ? occurrence.implemented().map(Symbol::doc).orElse(List.of())
            : symbol.doc();
    List<String> facts =
        symbol.item().orElse(null) instanceof Item.Function function
            ? borrowFacts(model.declarations().function(function))
            : occurrence.type().map(type -> variableFacts(symbol, type)).orElse(List.of());
    return new Explanation(occurrence.span(), symbol.signature(), doc, facts);
  }

  private List<String> borrowFacts(FnDef function) {
    if (!function.hasBody() || model.pipeline().check(function).isEmpty()) {
      return List.of();
    }
    List<String> sentences =
        model
            .pipeline()
            .borrowFacts(FnKey.of(function.ownInstance()))
            .map(BorrowWords::of)
            .orElse(List.of());
    return sentences.isEmpty() && function.parameterTypes().stream().anyMatch(Type::isBorrow)
        ? List.of("Nothing that it is given stays borrowed after the call.")
        : sentences;
  }

  private List<String> variableFacts(Symbol variable, Type type) {
    if (type.isBorrow()) {
      String kind = type.isExclusiveBorrow() ? "An exclusive" : "A shared";
      return List.of(kind + " borrow, which lasts until its last use.");
    }
    return Moments.in(model.functionAround(variable.place()).stream().toList(), model).stream()
        .filter(moment -> moment.local().span().contains(variable.place()))
        .filter(moment -> moment.local().name().equals(variable.name()))
        .map(moment -> "Line " + moment.place().last().line() + ": " + moment.sentence())
        .distinct()
        .limit(MOST_MOMENTS)
        .toList();
  }

  /** The smallest expression around a character. A block is mostly the gaps between others. */
  private Optional<Explanation> ofExpression(Span character) {
    List<Map.Entry<Expr, Type>> around = new ArrayList<>();
    BodyWatcher watcher =
        new BodyWatcher() {
          @Override
          public void expression(Expr expr, Type type) {
            if (expr.span().contains(character)) {
              around.add(Map.entry(expr, type));
            }
          }
        };
    model
        .functionAround(character)
        .ifPresent(function -> BodyChecker.watch(function, model.declarations(), watcher));
    return around.stream()
        .findFirst()
        .filter(it -> !(it.getKey() instanceof Expr.Block) && !it.getValue().isError())
        .map(
            it ->
                new Explanation(
                    it.getKey().span(), it.getValue().resolved().toString(), List.of(), List.of()));
  }
}
