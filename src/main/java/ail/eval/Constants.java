package ail.eval;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Rewriter;
import ail.mono.Constant;
import ail.mono.Program;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Works out constants and statics, each within limits of its own. */
public final class Constants {
  private final Program program;
  private final Widths widths;
  private final Diagnostics diagnostics;
  private final Map<FnRef, Value.Slot> known = new HashMap<>();

  public Constants(Program program, Widths widths, Diagnostics diagnostics) {
    this.widths = widths;
    this.program = program;
    this.diagnostics = diagnostics;
  }

  /** The value of a constant; absent after reporting why it has none. */
  public Optional<Constant> valueOf(FnRef constant) {
    Machine machine = new Machine(program, widths, known, World.COMPILE_TIME);
    try {
      Value value = Memory.read(machine.constant(constant));
      return Optional.of(new Freezer().freeze(value, constant.result()));
    } catch (Stop stop) {
      if (stop.kind == Stop.Kind.MISSING && diagnostics.hasErrors()) {
        return Optional.empty();
      }
      FnDef def = constant.def();
      String subject = def.isAnonymous() ? "this constant" : "`" + def + "`";
      Diagnostic error =
          Diagnostic.error(
              stop.code(),
              def.span(),
              "cannot work out " + subject + ", because " + stop.getMessage());
      diagnostics.report(
          Optional.ofNullable(machine.reached)
              .filter(it -> !it.equals(def.span()))
              .map(it -> error.also(it, "it got this far"))
              .orElse(error));
      return Optional.empty();
    }
  }

  /**
   * Works out constants, and writes the numbers in where they are used. A number of the library's
   * that depends on the target stays a call, so that the C does not.
   */
  public Program fold() {
    Map<FnRef, Constant> values = new HashMap<>();
    for (FnKey key : program.functions().keySet()) {
      FnDef def = key.def();
      boolean concrete =
          key.function().arguments().stream()
              .noneMatch(it -> it.mentions(Type.Param.class::isInstance));
      if (def.isConstant()
          && !key.isClosure()
          && concrete
          && !isComputedAtRunTime(key.function())) {
        valueOf(key.function()).ifPresent(value -> values.put(key.function(), value));
      }
    }
    Program valued = program.withConstants(values, widths.assumed());
    return values.isEmpty() ? valued : valued.map(new Inlining(values)::function);
  }

  private boolean isComputedAtRunTime(FnRef constant) {
    if (!constant.def().isLibrary() || !constant.result().isScalar() || constant.def().isStatic()) {
      return false;
    }
    Widths asked = widths.afresh();
    return !constant.result().isInteger()
        || new Constants(program, asked, new Diagnostics()).valueOf(constant).isEmpty()
        || !asked.assumed().isEmpty();
  }

  private static final class Inlining extends Rewriter {
    private final Map<FnRef, Constant> values;

    Inlining(Map<FnRef, Constant> values) {
      this.values = values;
    }

    @Override
    protected Expr expr(Expr expr) {
      if (expr instanceof Expr.Call call
          && values.get(call.callee()) instanceof Constant.Plain plain) {
        return new Expr.Const(plain.literal(), plain.type(), call.span());
      }
      return super.expr(expr);
    }
  }
}
