package ail.ownership;

import ail.mir.Expr;
import ail.mir.Local;
import ail.source.Span;
import ail.types.Substitution;
import ail.types.Type;
import java.util.List;
import java.util.Set;

/** Refuses to hand a lender to generic code that would not know it for one. See {@link Lenders}. */
final class HiddenLenders {
  private final List<Local> inputs;
  private final Lenders lenders;
  private final ClaimGraph graph;
  private final BorrowFindings findings;

  HiddenLenders(List<Local> inputs, Lenders lenders, ClaimGraph graph, BorrowFindings findings) {
    this.inputs = inputs;
    this.lenders = lenders;
    this.graph = graph;
    this.findings = findings;
  }

  /** Checks a value that is stored in a field. */
  void checkField(
      Type owner, int variant, int field, Set<Claim.Carried> value, Span span, Holdings state) {
    if (owner instanceof Type.Adt adt && !value.isEmpty()) {
      check(adt.def().field(variant, field).type(), adt.substitution(), value, span, state);
    }
  }

  /** Checks the values that a call is given. */
  void checkArguments(Expr.Call call, List<Set<Claim.Carried>> values, Holdings state) {
    List<Type> declared = call.callee().def().parameterTypes();
    for (int i = 0; i < declared.size(); i++) {
      Span span = call.arguments().get(i).span();
      check(declared.get(i), call.callee().substitution(), values.get(i), span, state);
    }
  }

  private void check(
      Type declared, Substitution arguments, Set<Claim.Carried> value, Span span, Holdings state) {
    if (!value.isEmpty()
        && !arguments.parameters().isEmpty()
        && lenders.hidesLending(declared, arguments)
        && graph.closure(value, state).stream().anyMatch(this::mayBeLender)) {
      findings.errors.add(BorrowErrors.hiddenLender(span, declared));
    }
  }

  private boolean mayBeLender(Claim.Carried claim) {
    return claim instanceof Claim.Given(Summary.Source source)
        && (source.equals(Summary.Source.LENDER)
            || lenders.isLender(inputs.get(source.parameter()).type()));
  }
}
