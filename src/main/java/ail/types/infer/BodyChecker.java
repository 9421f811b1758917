package ail.types.infer;

import ail.resolve.ResolvedProgram;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.TypeExpr;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeReader;
import java.util.Optional;

/** Checks a function body, handing each kind of expression to the checker that knows it. */
public final class BodyChecker {
  final FnDef function;
  final Declarations declarations;
  final ResolvedProgram names;
  final Diagnostics diagnostics;
  final BodyWatcher watcher;
  final Inference inference;
  final Obligations obligations;
  final Variables variables = new Variables();
  final Coercions coercions;
  final Paths paths;
  final Members members;
  final Projections projections;
  final Lints lints;
  final Literals literals;
  final Patterns patterns;
  final Calls calls;
  final Closures closures;
  final Formats formats;
  final ForeignCalls foreign = new ForeignCalls(this);
  final Branches branches;
  final MissingMembers missingMembers;
  final Returns returns;
  private final Places places;
  private final Operators operators;
  final Aggregates aggregates;
  private final Loops loops;
  private boolean inUnsafe;

  BodyChecker(
      FnDef function, Declarations declarations, Diagnostics diagnostics, BodyWatcher watcher) {
    this.watcher = watcher;
    this.function = function;
    this.declarations = declarations;
    this.names = declarations.program();
    this.diagnostics = diagnostics;
    this.inUnsafe = function.isUnsafe();
    this.inference = new Inference(declarations, diagnostics, this::wideDefault);
    this.obligations = inference.obligations;
    this.projections = new Projections(this);
    this.lints = new Lints(this);
    this.coercions = new Coercions(inference, variables, projections, diagnostics);
    this.paths = new Paths(this);
    this.members = new Members(this);
    this.literals = new Literals(this);
    this.patterns = new Patterns(this);
    this.calls = new Calls(this);
    this.closures = new Closures(this);
    this.formats = new Formats(this);
    this.branches = new Branches(this);
    this.places = new Places(this);
    this.operators = new Operators(this);
    this.aggregates = new Aggregates(this);
    this.loops = new Loops(this);
    this.missingMembers = new MissingMembers(this);
    this.returns = new Returns(this);
  }

  /** The typed body of a function; absent if it has errors. */
  public static Optional<Term.Body> check(
      FnDef function, Declarations declarations, Diagnostics diagnostics) {
    return check(function, declarations, diagnostics, BodyWatcher.NONE);
  }

  /** Checks a body only for what a watcher hears of it. */
  public static void watch(FnDef function, Declarations declarations, BodyWatcher watcher) {
    check(function, declarations, new Diagnostics(), watcher);
  }

  private static Optional<Term.Body> check(
      FnDef function, Declarations declarations, Diagnostics diagnostics, BodyWatcher watcher) {
    int errorsBefore = diagnostics.errorCount();
    BodyChecker checker = new BodyChecker(function, declarations, diagnostics, watcher);
    Item.Function syntax = function.syntax();
    Term.Body body =
        checker.closures.body(
            syntax.parameters(),
            function.parameterTypes(),
            syntax.body().orElseThrow(),
            function.result());
    boolean sound =
        diagnostics.errorCount() == errorsBefore
            && !checker.names.hasErrors(syntax)
            && !function.result().mentions(Type::isError);
    checker.inference.later(checker.lints::unusedVariables);
    sound &= checker.inference.finish(sound);
    return sound && diagnostics.errorCount() == errorsBefore ? Optional.of(body) : Optional.empty();
  }

  /** Checks an expression where a type is wanted, borrowing or reading it if that makes it fit. */
  Term check(Expr expr, Type wanted) {
    return coercions.coerce(infer(expr, wanted), wanted);
  }

  Term infer(Expr expr) {
    return infer(expr, Inference.anything());
  }

  /** Infers an expression that need not have the hinted type. */
  Term inferLoosely(Expr expr, Type hint) {
    return Branches.passesOnItsType(expr) ? infer(expr) : infer(expr, hint);
  }

  /** Infers an expression that the caller will go on to coerce to the hinted type. */
  Term infer(Expr expr, Type hint) {
    Term term = dispatch(expr, hint);
    if (!inference.admit(term.type(), expr.span())) {
      return new Term.Invalid(expr.span());
    }
    watcher.expression(expr, term.type());
    return term;
  }

  private Term dispatch(Expr expr, Type hint) {
    return switch (expr) {
      case Expr.Value value -> literals.value(value.literal(), hint, value.span());
      case Expr.Named named ->
          foreign.asPointer(calls.named(named, ForeignCalls.asFunction(hint)), hint);
      case Expr.Format format -> formats.string(format);
      case Expr.Tuple tuple -> aggregates.tuple(tuple, hint);
      case Expr.Array array -> aggregates.array(array, hint);
      case Expr.Repeat repeat -> aggregates.repeat(repeat, hint);
      case Expr.Struct struct -> aggregates.struct(struct, hint);
      case Expr.Range range -> aggregates.range(range);
      case Expr.Field field -> places.field(field);
      case Expr.Index index -> Places.borrowRun(places.index(index));
      case Expr.Dereference dereference -> places.dereference(dereference);
      case Expr.Borrow borrow -> places.borrow(borrow, hint);
      case Expr.Call call -> calls.call(call, hint);
      case Expr.MethodCall call -> calls.methodCall(call, hint);
      case Expr.Negate negate -> operators.negate(negate);
      case Expr.Not not -> operators.not(not);
      case Expr.Binary binary -> operators.binary(binary);
      case Expr.Assign assign -> operators.assign(assign);
      case Expr.Cast cast -> operators.cast(cast);
      case Expr.Drop drop -> new Term.Drop(infer(drop.operand()), drop.span());
      case Expr.Closure closure ->
          foreign.asPointer(closures.closure(closure, ForeignCalls.asFunction(hint)), hint);
      case Expr.Block block -> branches.block(block, hint);
      case Expr.Unsafe block -> unsafely(block.body(), hint);
      case Expr.If choice -> branches.choice(choice, hint);
      case Expr.Match match -> branches.match(match, hint);
      case Expr.Try attempt -> returns.attempt(attempt);
      case Expr.Return leave -> returns.leave(leave);
      case Expr.Loop loop -> loops.loop(loop, hint);
      case Expr.While loop -> loops.whileLoop(loop);
      case Expr.For loop -> loops.forLoop(loop);
      case Expr.Break jump -> loops.breakOut(jump);
      case Expr.Continue jump -> loops.next(jump);
    };
  }

  private Term unsafely(Expr.Block block, Type hint) {
    boolean outer = inUnsafe;
    inUnsafe = true;
    Term term = branches.block(block, hint);
    inUnsafe = outer;
    return term;
  }

  private void wideDefault(Span span) {
    lints.wideDefault(span);
  }

  void requireUnsafe(Span span, String what) {
    if (!inUnsafe) {
      diagnostics.error(Code.NEEDS_UNSAFE, span, what + " needs an `unsafe` block");
    }
  }

  /** A reader of written types; what they leave out must be inferred by the end. */
  TypeReader types(Span span) {
    Optional<Type> self = function.owner().map(FnDef.Owner::selfType);
    return new TypeReader(
        declarations, diagnostics, self, Optional.of(() -> inference.fresh(span)));
  }

  Type read(TypeExpr written) {
    Type type = types(written.span()).read(written);
    inference.admit(type, written.span());
    return type;
  }

  Term error(Code code, Span span, String message) {
    return report(Diagnostic.error(code, span, message));
  }

  Term report(Diagnostic diagnostic) {
    diagnostics.report(diagnostic);
    return new Term.Invalid(diagnostic.span());
  }
}
