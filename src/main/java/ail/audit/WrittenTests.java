package ail.audit;

import ail.mir.Expr.Call;
import ail.mir.Expr.Not;
import ail.mir.Stmt;
import ail.prose.Prose;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Operator;
import ail.types.FnDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the source behind the tests of the IR, in which patterns and negations have changed. */
final class WrittenTests {
  /** An arm in the user's own words, and where its pattern is. */
  record Wording(String text, Span span) {}

  private final Map<Span, Expr.Match> matches = new HashMap<>();

  private final Set<Span> negations = new HashSet<>();
  private final Set<Span> inequalities = new HashSet<>();

  WrittenTests(FnDef def) {
    SyntaxNodes.find(Expr.Not.class, def).forEach(not -> negations.add(not.span()));
    SyntaxNodes.find(Expr.Binary.class, def).stream()
        .filter(binary -> binary.operator() == Operator.NOT_EQUAL)
        .forEach(binary -> inequalities.add(binary.span()));
    SyntaxNodes.find(Expr.Match.class, def).forEach(match -> matches.put(match.span(), match));
  }

  /** Whether the source of a negation has it too, as {@code !a} or as {@code a != b}. */
  boolean isWritten(Not not) {
    if (not.span().equals(not.operand().span())) {
      return not.operand() instanceof Call && inequalities.contains(not.span());
    }
    return negations.contains(not.span());
  }

  /** The arm of a {@code match} that an arm of the IR was made from. */
  Optional<Wording> of(Stmt.Branch branch, Stmt.Arm arm) {
    Expr.Match match = matches.get(branch.span());
    if (match == null) {
      return Optional.empty();
    }
    return match.arms().stream()
        .filter(written -> written.span().contains(arm.body().span()))
        .findFirst()
        .map(written -> wordingOf(match, written));
  }

  private static Wording wordingOf(Expr.Match match, Expr.Arm arm) {
    String text =
        "if " + quote(match.scrutinee().span()) + " takes the arm " + quote(arm.pattern().span());
    String guard = arm.guard().map(it -> " with " + quote(it.span())).orElse("");
    return new Wording(text + guard, arm.pattern().span());
  }

  private static String quote(Span span) {
    return Prose.code(Prose.excerpt(span));
  }
}
