package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Lowers terms that give a value without branching. */
final class Values {
  /** C99 promises only 63 levels of parentheses, and one operation may take a few. */
  private static final int DEEPEST = 12;

  private final Lowering lowering;
  private final Builder builder;

  Values(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  /** A term as an operand. */
  Expr of(Term term) {
    Expr value = whole(term);
    boolean apart = value instanceof Expr.Fill || isDeeperThan(value, DEEPEST);
    return apart ? Expr.take(builder.store(value).place(), value.span()) : value;
  }

  private static boolean isDeeperThan(Expr expr, int depth) {
    if (expr instanceof Expr.Const
        || (expr instanceof Expr.Copy copy && copy.place() instanceof Place.Var)) {
      return false;
    }
    for (Expr operand : expr.operands()) {
      if (depth == 0 || isDeeperThan(operand, depth - 1)) {
        return true;
      }
    }
    return false;
  }

  List<Supplier<Expr>> lazily(List<Term> terms) {
    List<Supplier<Expr>> operands = new ArrayList<>(terms.size());
    for (Term term : terms) {
      operands.add(() -> of(term));
    }
    return operands;
  }

  private List<Expr> all(List<Term> terms) {
    return switch (terms.size()) {
      case 0 -> List.of();
      case 1 -> List.of(of(terms.getFirst()));
      default -> lowering.sequence.operands(lazily(terms));
    };
  }

  /** A term as all that its statement evaluates. */
  Expr whole(Term term) {
    Type type = term.type().resolved();
    Span span = term.span();
    Expr value =
        switch (term) {
          case Term.Place place -> lowering.places.use(lowering.places.of(place), span);
          case Term.Value it -> new Expr.Const(it.literal(), type, span);
          case Term.ConstParam it -> new Expr.ConstParam(it.parameter(), type, span);
          case Term.Borrow borrow -> borrow(borrow, type);
          case Term.Call call -> call(call, type);
          case Term.Invoke call -> {
            List<Supplier<Expr>> operands = new ArrayList<>(lazily(call.arguments()));
            operands.addFirst(() -> halves(call.callee()));
            List<Expr> all = lowering.sequence.operands(operands);
            yield new Expr.Invoke(all.getFirst(), all.subList(1, all.size()), type, span);
          }
          case Term.Build build -> build(build, type);
          case Term.Fill fill ->
              new Expr.Fill(lowering.sequence.settle(of(fill.element())), type, span);
          case Term.Negate negate -> new Expr.Negate(of(negate.operand()), type, span);
          case Term.Not not -> new Expr.Not(of(not.operand()), type, span);
          case Term.Binary binary -> binary(binary, type);
          case Term.Cast cast -> cast(of(cast.operand()), type, span);
          case Term.Try attempt -> attempt(attempt);
          case Term.Closure closure -> lowering.closures.lower(closure);
          case Term.With with -> {
            lowering.control.name(with);
            yield whole(with.body());
          }
          default -> viaStatements(term, type);
        };
    if (type.isNever() && builder.isReachable()) {
      builder.emit(new Stmt.Eval(value, span));
      builder.emit(new Stmt.Unreachable(span));
    }
    return value;
  }

  private Expr build(Term.Build build, Type type) {
    List<Term> values = new ArrayList<>();
    List<Integer> indexes = new ArrayList<>();
    for (Term.Part part : build.parts()) {
      values.add(part.value());
      indexes.add(part.index());
    }
    return new Expr.Build(
        build.variant(), all(values), List.copyOf(indexes), Optional.empty(), type, build.span());
  }

  /** A function value or a slice whose two halves C needs apart, so it must do to name it twice. */
  private Expr halves(Term term) {
    Expr value = of(term);
    return value instanceof Expr.Access ? value : lowering.sequence.settle(value);
  }

  private Expr viaStatements(Term term, Type type) {
    if (type.isUnit()) {
      lowering.control.into(Destination.DISCARD, term);
      return Expr.unit(term.span());
    }
    return Expr.take(lowering.places.temporary(term, builder.scope()).place(), term.span());
  }

  private Expr borrow(Term.Borrow borrow, Type type) {
    if (borrow.target() instanceof Term.Follow follow
        && !(follow.base() instanceof Term.Place)
        && follow.base().type().resolved().equals(type)) {
      return of(follow.base());
    }
    if (borrow.target() instanceof Term.Value(Literal.Text text, Type str, Span span)
        && str.is(Lang.STR)
        && !type.isExclusiveBorrow()) {
      return new Expr.Const(text, type, span);
    }
    return lowering.places.borrow(lowering.places.borrowed(borrow), type, borrow.span());
  }

  Expr call(Term.Call call, Type type) {
    FnRef callee = lowering.callee(call.callee());
    List<Term> terms = call.arguments();
    if (callee.def().isForeign()) {
      List<Supplier<Expr>> arguments =
          terms.stream()
              .<Supplier<Expr>>map(it -> () -> foreignArgument(it, callee.def()))
              .toList();
      return new Expr.Call(callee, lowering.sequence.operands(arguments), false, type, call.span());
    }
    if (!call.lateReceiver() || terms.size() == 1) {
      return new Expr.Call(callee, all(terms), false, type, call.span());
    }
    Expr receiver = of(terms.getFirst());
    List<Supplier<Expr>> rest = new ArrayList<>(lazily(terms.subList(1, terms.size())));
    if (!(receiver instanceof Expr.Borrow borrow)) {
      rest.addFirst(() -> receiver);
      return new Expr.Call(callee, lowering.sequence.operands(rest), false, type, call.span());
    }
    Sequence.Held held = lowering.sequence.holding(borrow.place(), borrow.span(), true, rest);
    List<Expr> arguments = new ArrayList<>(held.operands());
    arguments.addFirst(new Expr.Borrow(held.place(), borrow.type(), borrow.span()));
    return new Expr.Call(callee, arguments, true, type, call.span());
  }

  /** What the user's header declares may be a macro, which can evaluate an argument twice. */
  private Expr foreignArgument(Term term, FnDef callee) {
    Expr value = term.type().isBorrow() ? halves(term) : of(term);
    boolean mayBeMacro = callee.header().isPresent() && !callee.isLibrary();
    boolean acts = Interference.of(value, lowering.facts).calls() || !value.moves().isEmpty();
    return mayBeMacro && acts ? lowering.sequence.settle(value) : value;
  }

  private Expr binary(Term.Binary binary, Type type) {
    Operator operator = binary.operator();
    if (operator.isLogical()) {
      Conditions conditions = lowering.conditions;
      // A link of a chain is a condition already, and wrapping each again would be quadratic.
      boolean isChain = binary.left() instanceof Term.Binary it && it.operator().isLogical();
      Expr left = isChain ? of(binary.left()) : conditions.of(binary.left());
      return conditions.logical(operator, left, () -> conditions.of(binary.right()));
    }
    Type operand = binary.left().type().resolved();
    if (operand.isScalar()) {
      List<Expr> both = all(List.of(binary.left(), binary.right()));
      return new Expr.Binary(operator, both.getFirst(), both.getLast(), true, type, binary.span());
    }
    List<Expr> both = all(List.of(Term.shared(binary.left()), Term.shared(binary.right())));
    return compare(operator, both.getFirst(), both.getLast(), binary.span());
  }

  /** Compares what two borrows lead to, by its {@code Eq} or {@code Ord}. */
  Expr compare(Operator operator, Expr left, Expr right, Span span) {
    String method =
        switch (operator) {
          case LESS -> "lt";
          case LESS_EQUAL -> "le";
          case GREATER -> "gt";
          case GREATER_EQUAL -> "ge";
          default -> "eq";
        };
    Lang trait = method.equals("eq") ? Lang.EQ : Lang.ORD;
    FnRef callee = lowering.declarations.method(trait, method, left.type().referent());
    Expr call = lowering.call(callee, span, left, right);
    return operator == Operator.NOT_EQUAL ? new Expr.Not(call, call.type(), span) : call;
  }

  private static Expr cast(Expr operand, Type type, Span span) {
    return operand.type().equals(type) ? operand : new Expr.Cast(operand, type, span);
  }

  private Expr attempt(Term.Try attempt) {
    Span span = attempt.span();
    Place tried = lowering.places.temporary(attempt.operand(), builder.scope()).place();
    int success = tried.type().is(Lang.RESULT) ? Lang.OK : Lang.SOME;
    int failure = 1 - success;
    Runnable leave =
        () -> {
          List<Expr> payload = new ArrayList<>();
          if (tried.type().is(Lang.RESULT)) {
            Expr error = payload(tried, failure, span);
            payload.add(
                attempt.conversion().map(from -> lowering.call(from, span, error)).orElse(error));
          } else if (!TypeFacts.isCopy(tried.type())) {
            builder.emit(Stmt.Open.empty(tried, failure, span));
          }
          Local result = lowering.result();
          builder.emit(Stmt.initialise(result, Expr.build(failure, payload, result.type(), span)));
          builder.emit(new Stmt.Return(span));
        };
    builder.branch(new Expr.Is(tried, failure, span), span, leave, span, () -> {});
    return payload(tried, success, span);
  }

  /** Even a payload that could be copied is moved, so that nothing is left to destroy. */
  private Expr payload(Place tried, int variant, Span span) {
    Place field = Place.Field.of(tried, variant, 0);
    boolean leavesAnOwner = TypeFacts.isCopy(field.type()) && !TypeFacts.isCopy(tried.type());
    return Expr.take(
        leavesAnOwner ? builder.store(new Expr.Move(field, span)).place() : field, span);
  }
}
