package ail.eval;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Rewriter;
import ail.mono.Constant;
import ail.mono.Program;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.FnRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out constants and statics, until one of them passes a limit. */
public final class Constants {
  private final Program program;
  private final Widths widths;
  private final Diagnostics diagnostics;
  private final Map<FnRef, Value.Slot> known = new HashMap<>();
  private final Freezer freezer = new Freezer();
  private final Overrun overrun;

  public Constants(Program program, Widths widths, Overrun overrun, Diagnostics diagnostics) {
    this.overrun = overrun;
    this.widths = widths;
    this.program = program;
    this.diagnostics = diagnostics;
  }

  /** The value of a constant; absent after reporting why it has none. */
  public Optional<Constant> valueOf(FnRef constant) {
    if (overrun.refusal().isPresent()) {
      // The report may have been forgotten since, when the declarations were read again.
      diagnostics.report(overrun.refusal().get());
      return Optional.empty();
    }
    Machine machine = new Machine(program, widths, known, World.COMPILE_TIME);
    try {
      Value value = Memory.read(machine.constant(constant));
      return Optional.of(freezer.freeze(value, constant.result()));
    } catch (Stop stop) {
      if (stop.kind != Stop.Kind.MISSING || !diagnostics.hasErrors()) {
        report(constant.def(), stop, machine.reached);
      }
      return Optional.empty();
    }
  }

  private void report(FnDef constant, Stop stop, @Nullable Span reached) {
    String subject = constant.isAnonymous() ? "this constant" : "`" + constant + "`";
    String message = "cannot work out " + subject + ", because " + stop.getMessage();
    Diagnostic refusal = Diagnostic.error(stop.code(), constant.span(), message);
    if (reached != null && !reached.equals(constant.span())) {
      refusal = refusal.also(reached, "it got this far");
    }
    diagnostics.report(refusal);
    if (stop.kind == Stop.Kind.LIMIT) {
      overrun.note(refusal);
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
      if (def.isConstant() && !key.isClosure() && !key.function().isGeneric()) {
        folded(key.function()).ifPresent(value -> values.put(key.function(), value));
      }
    }
    Program valued = program.withConstants(values, widths.assumed());
    return values.isEmpty() ? valued : valued.map(new Inlining(values)::whereUsed);
  }

  /** Absent for a constant that is refused, or is left to be computed at run time. */
  private Optional<Constant> folded(FnRef constant) {
    if (!constant.def().isLibrary() || !constant.result().isScalar() || constant.def().isStatic()) {
      return valueOf(constant);
    }
    if (!constant.result().isInteger()) {
      return Optional.empty();
    }
    Widths asked = widths.afresh();
    return new Constants(program, asked, new Overrun(), new Diagnostics())
        .valueOf(constant)
        .filter(value -> asked.assumed().isEmpty());
  }

  private static final class Inlining extends Rewriter {
    private final Map<FnRef, Constant> values;

    Inlining(Map<FnRef, Constant> values) {
      this.values = values;
    }

    /** Most functions use no constant, and looking costs less than rebuilding. */
    Function whereUsed(Function function) {
      boolean usesOne =
          function.calls().stream().anyMatch(call -> call.callee().def().isConstant());
      return usesOne ? function(function) : function;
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
