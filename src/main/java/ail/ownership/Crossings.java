package ail.ownership;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.List;
import java.util.Optional;

/**
 * Checks the function values that pass between generic code and a function that knows the generic
 * arguments: by a call, by a field, or by implementing a trait. See {@link FnViews}.
 */
final class Crossings {
  /** What is done with a field. */
  private enum Use {
    READ,
    ASSIGN,
    BORROW_EXCLUSIVELY
  }

  private final TypeFacts facts;
  private final Diagnostics diagnostics;

  private Crossings(TypeFacts facts, Diagnostics diagnostics) {
    this.facts = facts;
    this.diagnostics = diagnostics;
  }

  static void check(Function function, Nodes nodes, TypeFacts facts, Diagnostics diagnostics) {
    Crossings crossings = new Crossings(facts, diagnostics);
    FnDef def = function.key().def();
    if (function.closure().isEmpty()) {
      def.implemented().ifPresent(declaration -> crossings.method(def, declaration));
    }
    nodes.statements().forEach(crossings::statement);
    nodes.expressions().forEach(crossings::expr);
  }

  private void method(FnDef method, FnDef declaration) {
    FnViews views = new FnViews(facts, method.implementedTrait().orElseThrow().substitution());
    declaration.parameterTypes().forEach(type -> refuse(views.leaving(type), method.span()));
    refuse(views.entering(declaration.result()), method.span());
  }

  private void statement(Stmt statement) {
    switch (statement) {
      case Stmt.Assign assign -> place(assign.target(), Use.ASSIGN, assign.span());
      case Stmt.View view -> parts(view.binders());
      case Stmt.Open open -> parts(open.parts());
      default -> {}
    }
  }

  private void parts(List<Stmt.Part> parts) {
    for (Stmt.Part part : parts) {
      if (part.local().isNamed()) {
        place(part.source(), Use.READ, part.local().span());
      }
    }
  }

  private void expr(Expr expr) {
    Span span = expr.span();
    switch (expr) {
      case Expr.Call call when !call.callee().arguments().isEmpty() -> {
        FnViews views = new FnViews(facts, call.callee().substitution());
        call.callee().def().parameterTypes().forEach(type -> refuse(views.entering(type), span));
        refuse(views.leaving(call.callee().def().result()), span);
      }
      case Expr.Build build
          when build.type() instanceof Type.Adt adt && !adt.arguments().isEmpty() ->
          adt.def()
              .variants()
              .get(build.variant())
              .fieldTypes()
              .forEach(type -> refuse(viewsOf(adt).entering(type), span));
      case Expr.Borrow borrow when borrow.type().isExclusiveBorrow() ->
          place(borrow.place(), Use.BORROW_EXCLUSIVELY, span);
      case Expr.Access access -> place(access.place(), Use.READ, span);
      default -> {}
    }
  }

  private void place(Place place, Use use, Span span) {
    if (place instanceof Place.Field field && field.base().type() instanceof Type.Adt adt) {
      Type declared = adt.def().field(field.variant(), field.index()).type();
      refuse(
          switch (use) {
            case READ -> viewsOf(adt).leaving(declared);
            case ASSIGN -> viewsOf(adt).entering(declared);
            case BORROW_EXCLUSIVELY -> viewsOf(adt).shared(declared);
          },
          span);
    }
    if (place instanceof Place.Step step) {
      boolean readsBase = use == Use.READ || step instanceof Place.Follow;
      place(step.base(), readsBase ? Use.READ : Use.BORROW_EXCLUSIVELY, span);
    }
  }

  private FnViews viewsOf(Type.Adt adt) {
    return new FnViews(facts, adt.substitution());
  }

  private void refuse(Optional<FnViews.Clash> clash, Span span) {
    clash.ifPresent(it -> diagnostics.report(it.at(span)));
  }
}
