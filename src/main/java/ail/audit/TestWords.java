package ail.audit;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.prose.Prose;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.AdtDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says in words what leads into each arm of one function. */
final class TestWords {
  private final WrittenTests written;

  /** What each {@code bool} temporary stands for so far; nothing where only its source can say. */
  private final Map<Local, Optional<String>> meanings = new HashMap<>();

  TestWords(WrittenTests written) {
    this.written = written;
  }

  String of(Stmt.Branch branch, Stmt.Arm arm) {
    return written
        .of(branch, arm)
        .map(WrittenTests.Wording::text)
        .or(() -> arm.test().map(test -> wordsFor(branch, test)))
        .orElseGet(() -> otherwise(branch));
  }

  /** Follows the temporaries in which {@code &&} and {@code ||} gather their operands. */
  void note(Stmt.Assign assign, Optional<Expr> armTest) {
    if (assign.target() instanceof Place.Var(Local local)
        && !local.isNamed()
        && local.type().equals(Type.Basic.BOOL)) {
      Optional<String> earlier = meanings.get(local);
      String value = describe(assign.value());
      meanings.put(
          local,
          earlier == null
              ? Optional.of(value)
              : earlier.flatMap(left -> joining(local, armTest).map(it -> both(left, it, value))));
    }
  }

  /** The operator whose right operand is in the innermost arm, if that arm tests this temporary. */
  private static Optional<Operator> joining(Local local, Optional<Expr> test) {
    return switch (test.orElse(null)) {
      case Expr.Copy it when it.place().equals(local.place()) -> Optional.of(Operator.AND);
      case Expr.Not not
          when not.operand() instanceof Expr.Copy it && it.place().equals(local.place()) ->
          Optional.of(Operator.OR);
      case null, default -> Optional.empty();
    };
  }

  /** Variants exclude each other, so only other tests need say that earlier ones failed. */
  private String wordsFor(Stmt.Branch branch, Expr test) {
    boolean isFirst = branch.arms().getFirst().test().orElseThrow().equals(test);
    boolean alone = isFirst || variantsLeft(branch).isPresent();
    return (alone ? "" : "else ") + clause(test, true);
  }

  private String clause(Expr test, boolean holds) {
    if (test instanceof Expr.Not not && !written.isWritten(not)) {
      return clause(not.operand(), !holds);
    }
    return (holds ? "if " : "unless ") + describe(test);
  }

  private String otherwise(Stmt.Branch branch) {
    List<Expr> tests = branch.operands();
    Optional<List<String>> left = variantsLeft(branch).filter(names -> !names.isEmpty());
    if (left.isPresent()) {
      String value = Prose.code(Prose.describe(((Expr.Is) tests.getFirst()).place()));
      return "if " + value + " is " + Words.series(left.get(), "or");
    }
    return tests.size() == 1 ? clause(tests.getFirst(), false) : "if no earlier arm is taken";
  }

  /** The variants that reach the last arm, if every test asks for a variant of one value. */
  private static Optional<List<String>> variantsLeft(Stmt.Branch branch) {
    List<Expr> tests = branch.operands();
    if (tests.isEmpty() || !(tests.getFirst() instanceof Expr.Is first)) {
      return Optional.empty();
    }
    List<AdtDef.Variant> left = new ArrayList<>(variantsOf(first));
    for (Expr test : tests) {
      if (!(test instanceof Expr.Is it && it.place().equals(first.place()))) {
        return Optional.empty();
      }
      left.removeIf(variant -> variant.index() == it.variant());
    }
    return Optional.of(left.stream().map(variant -> Prose.code(variant.name())).toList());
  }

  private static List<AdtDef.Variant> variantsOf(Expr.Is test) {
    return ((Type.Adt) test.place().type()).def().variants();
  }

  private String describe(Expr test) {
    return switch (test) {
      case Expr.Is it ->
          Prose.code(Prose.describe(it.place()))
              + " is "
              + Prose.code(variantsOf(it).get(it.variant()).name());
      case Expr.Binary it when it.operator().isLogical() && isMade(it) ->
          both(describe(it.left()), it.operator(), describe(it.right()));
      case Expr.Copy(Place.Var(Local local), Span span) when meanings.containsKey(local) ->
          requireNonNull(meanings.get(local)).orElseGet(() -> Prose.code(Prose.excerpt(span)));
      case Expr.Binary it when isMade(it) ->
          Prose.code(operand(it.left()) + " " + it.operator().symbol() + " " + operand(it.right()));
      case Expr.Not it when !written.isWritten(it) -> "not (" + describe(it.operand()) + ")";
      default -> Prose.code(Prose.excerpt(test.span()));
    };
  }

  private static String both(String left, Operator operator, String right) {
    return operator == Operator.AND ? left + " and " + right : "(" + left + " or " + right + ")";
  }

  /** A test that was made from a pattern has no source of its own, only that of an operand. */
  private static boolean isMade(Expr.Binary test) {
    return test.span().equals(test.left().span());
  }

  private static String operand(Expr value) {
    return switch (value) {
      case Expr.Access it -> Prose.describe(it.place());
      case Expr.Const(Literal.Int number, Type type, Span span) -> number.value().toString();
      default -> Prose.excerpt(value.span());
    };
  }
}
