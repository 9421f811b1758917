package ail.lower;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Place;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The places that no pointer may lead to: those in flash, and the fields of packed structs. */
final class Unborrowable {
  private static final Set<String> MEASURES = Set.of("len", "slice_len", "is_empty");

  private Unborrowable() {}

  static boolean covers(Place place) {
    return place.isInFlash() || place.isPacked();
  }

  /** Whether it is a number that C declares, and so may be volatile, a bit-field or a macro. */
  static boolean mayBeSpecial(Place place) {
    if (!place.type().isScalar()) {
      return false;
    }
    boolean isInStaticOfC = place.root().global().filter(it -> it.def().isForeign()).isPresent();
    return isInStaticOfC
        || place.steps().stream().anyMatch(step -> isStructOfC(step.base().type()));
  }

  private static boolean isStructOfC(Type type) {
    return type instanceof Type.Adt adt && adt.def().foreign().isPresent();
  }

  static void check(Function function, Diagnostics diagnostics) {
    Set<Expr> measured = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Expr.Borrow> borrows = new ArrayList<>();
    function
        .body()
        .forEachExpr(
            expr -> {
              if (expr instanceof Expr.Borrow borrow && covers(borrow.place())) {
                borrows.add(borrow);
              } else if (expr instanceof Expr.Call call && onlyMeasures(call.callee().def())) {
                measured.addAll(call.arguments());
              }
            });
    for (Expr.Borrow borrow : borrows) {
      if (!measured.contains(borrow) || !borrow.place().isInFlash()) {
        String what = borrow.place().isInFlash() ? "is in flash" : "is in a packed struct";
        String message =
            "`" + borrow.place().describe() + "` " + what + ", so it cannot be borrowed";
        diagnostics.report(
            Diagnostic.error(Code.CANNOT_BORROW, borrow.span(), message)
                .hint("copy the part that is needed into a variable"));
      }
    }
  }

  private static boolean onlyMeasures(FnDef callee) {
    return callee.isLibrary() && MEASURES.contains(callee.name());
  }
}
