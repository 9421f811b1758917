package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.types.Lang;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.util.List;

/** Warnings of code that is legal, and probably not what was meant. */
final class Lints {
  private final BodyChecker body;

  Lints(BodyChecker body) {
    this.body = body;
  }

  private void warn(Diagnostic warning) {
    if (!body.function.isLibrary()) {
      body.report(warning);
    }
  }

  /** A value with a destructor is used by being destroyed, as a guard is. */
  void unusedVariables() {
    for (Variable variable : body.variables.unused()) {
      String name = variable.name();
      boolean written = variable.span().text().endsWith(name);
      Type type = variable.type().resolved();
      boolean guards = TypeFacts.ownsAny(type, TypeFacts::hasVisibleDestructor);
      if (written && !name.startsWith("_") && !name.equals("self") && !guards) {
        warn(
            Diagnostic.warning(
                    Code.UNUSED_VARIABLE, variable.span(), "`" + name + "` is never used")
                .hint("remove it, or call it `_" + name + "`"));
      }
    }
  }

  void discarded(Term statement) {
    if (statement instanceof Term.Let || statement instanceof Term.Assign) {
      return;
    }
    body.inference.later(
        () -> {
          Type type = statement.type().head();
          String subject = "";
          if (type instanceof Type.Adt adt && adt.def().mustBeUsed()) {
            subject = "this `" + adt.def().name() + "`";
          } else if (statement instanceof Term.Call call && call.callee().def().has("must_use")) {
            subject = "the result of `" + call.callee().def() + "`";
          }
          if (!subject.isEmpty()) {
            String hint =
                type.is(Lang.RESULT)
                    ? "it may be an error: pass it on with `?`, handle it, or write `let _ = …;`"
                    : "use it, or write `let _ = …;`";
            warn(
                Diagnostic.warning(Code.UNUSED_RESULT, statement.span(), subject + " is never used")
                    .hint(hint));
          }
        });
  }

  void wideDefault(Span literal) {
    if (body.names.platform().widths().ofPointer() <= Short.SIZE) {
      warn(
          Diagnostic.warning(
                  Code.WIDE_DEFAULT,
                  literal,
                  "this number is an `i64`, which is slow and large on this target")
              .hint("give it a type, as in `0u8`"));
    }
  }

  void unreachable(Span code, Span cause) {
    warn(
        Diagnostic.warning(Code.UNREACHABLE_CODE, code, "this code is never reached")
            .also(cause, "nothing after this runs"));
  }

  void unreachableArms(List<Term.Arm> arms) {
    for (int i = 0; i + 1 < arms.size(); i++) {
      Term.Arm arm = arms.get(i);
      if (arm.guard().isEmpty()
          && (arm.shape() instanceof Shape.Any || arm.shape() instanceof Shape.Bind)) {
        warn(
            Diagnostic.warning(
                    Code.UNREACHABLE_CODE, arms.get(i + 1).span(), "this arm is never reached")
                .also(arm.span(), "this one matches everything"));
        return;
      }
    }
  }
}
