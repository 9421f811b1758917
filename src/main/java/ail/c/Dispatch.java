package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CExpr;
import ail.mir.Expr;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A branch as a {@code switch}: every test compares one place with constants, each only once. */
record Dispatch(CExpr subject, List<List<CExpr>> labels) {
  /** For more, avr-gcc 5 makes a jump table, and crashes if the subject has 64 bits. */
  private static final int MOST_WIDE_LABELS = 6;

  private record Choice(Place place, Object value, Expr test) {}

  static Optional<Dispatch> of(Stmt.Branch branch, FunctionWriter writer) {
    List<List<Choice>> arms = new ArrayList<>();
    for (Stmt.Arm arm : branch.arms().subList(0, branch.arms().size() - 1)) {
      List<Choice> choices = new ArrayList<>();
      if (!collect(arm.test().orElseThrow(), choices)) {
        return Optional.empty();
      }
      arms.add(choices);
    }
    List<Choice> all = arms.stream().flatMap(List::stream).toList();
    Place place = all.getFirst().place();
    boolean untagged = place.type().isBoxed() && !writer.file.types.layout(place.type()).isTagged();
    if (untagged
        || (isWide(place.type()) && all.size() > MOST_WIDE_LABELS)
        || !all.stream().allMatch(choice -> choice.place().equals(place))
        || all.stream().map(Choice::value).distinct().count() < all.size()) {
      return Optional.empty();
    }
    CExpr value = writer.places.read(place);
    return Optional.of(
        new Dispatch(
            place.type() instanceof Type.Adt adt ? writer.exprs.tag(value, adt) : value,
            arms.stream()
                .map(choices -> choices.stream().map(choice -> label(choice, writer)).toList())
                .toList()));
  }

  private static boolean isWide(Type subject) {
    Type number = subject instanceof Type.Adt adt ? CTypes.tagNumber(adt) : subject;
    return number instanceof Type.Int integer && integer.leastBits() == Long.SIZE;
  }

  private static boolean collect(Expr test, List<Choice> choices) {
    return switch (test) {
      case Expr.Is is -> choices.add(new Choice(is.place(), is.variant(), is));
      case Expr.Binary either when either.operator() == Operator.OR ->
          collect(either.left(), choices) && collect(either.right(), choices);
      case Expr.Binary equal
          when equal.operator() == Operator.EQUAL
              && equal.left() instanceof Expr.Copy copy
              && equal.right()
                  instanceof Expr.Const(Literal.Int number, Type ignored, Span unused) ->
          choices.add(new Choice(copy.place(), number.value(), equal.right()));
      default -> false;
    };
  }

  private static CExpr label(Choice choice, FunctionWriter writer) {
    return choice.test() instanceof Expr.Is is
        ? writer.file.types.tag((Type.Adt) is.place().type(), is.variant())
        : writer.exprs.value(choice.test());
  }
}
