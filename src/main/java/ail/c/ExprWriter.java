package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.spelling.CText;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Local;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Builtin;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes expressions. */
final class ExprWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final CTypes types;
  private final NumberWriter numbers;
  private final BuiltinWriter builtins;
  private final BuildWriter builds;

  ExprWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.types = file.types;
    this.numbers = new NumberWriter(writer);
    this.builtins = new BuiltinWriter(writer);
    this.builds = new BuildWriter(writer);
  }

  private static boolean isCall(Expr expr) {
    return expr instanceof Expr.Call || expr instanceof Expr.Invoke;
  }

  CExpr value(Expr expr) {
    if (!CTypes.isNothing(expr.type())) {
      return of(expr);
    }
    CExpr unit = file.runtime.use("AIL_UNIT");
    return expr.operands().isEmpty() && !isCall(expr)
        ? unit
        : new CExpr.Sequence(of(expr).cast(C.VOID), unit);
  }

  /** Evaluates an expression for what it does, if it does anything. */
  Optional<CStmt> effect(Expr expr) {
    if (!isCall(expr) && expr.operands().isEmpty()) {
      return Optional.empty();
    }
    CExpr written = of(expr);
    boolean acts =
        (written instanceof CExpr.Call && CTypes.isNothing(expr.type()))
            || (written instanceof CExpr.Binary it && it.operator() == COperator.ASSIGN);
    return Optional.of(acts ? written.statement() : written.discard());
  }

  List<CExpr> values(List<Expr> exprs) {
    return exprs.stream().map(this::value).toList();
  }

  private CExpr of(Expr expr) {
    return switch (expr) {
      case Expr.Const constant -> file.literals.of(constant);
      case Expr.Copy copy -> writer.places.read(copy.place());
      case Expr.Move move -> writer.places.read(move.place());
      case Expr.Borrow borrow -> writer.places.borrow(borrow.place(), borrow.type());
      case Expr.Is test ->
          is(writer.places.read(test.place()), (Type.Adt) test.place().type(), test.variant());
      case Expr.Call call -> call(call);
      case Expr.Invoke invoke -> invoke(invoke);
      case Expr.Build build -> builds.build(build);
      case Expr.Memory memory -> builds.memory(memory);
      case Expr.Negate negate -> numbers.negate(negate);
      case Expr.Not not -> numbers.not(not);
      case Expr.Binary binary -> numbers.binary(binary);
      case Expr.Cast(Expr.Closure closure, Type.ForeignFn pointer, Span ignored) ->
          file.boundary.callback(closure.code(), pointer);
      case Expr.Cast cast -> numbers.cast(cast);
      case Expr.Closure closure -> closure(closure);
      case Expr.Fill ignored ->
          throw new CompilerBug("an array is filled outside an assignment at " + expr.span());
      case Expr.ConstParam ignored ->
          throw new CompilerBug("a constant parameter is left at " + expr.span());
    };
  }

  private CExpr is(CExpr value, Type.Adt type, int variant) {
    if (type.niche().isPresent()) {
      return type.fieldTypes(variant).isEmpty() ? value.isNull() : value.isNull().not();
    }
    return type.isBoxed()
        ? file.words.is(value, type, variant)
        : tag(value, type).binary(COperator.EQUAL, types.tag(type, variant));
  }

  /** The tag of a value of a type that has one. */
  CExpr tag(CExpr value, Type.Adt type) {
    types.of(type);
    if (type.isBoxed()) {
      return file.words.tag(value, type);
    }
    if (type.niche().isPresent()) {
      return value.isNull().not().cast(C.BYTE);
    }
    return CTypes.isPlainEnum(type) ? value : value.member(CTypes.TAG);
  }

  private CExpr call(Expr.Call call) {
    Optional<Builtin> builtin = call.callee().def().builtin();
    if (builtin.isPresent()) {
      return builtins.call(builtin.get(), call);
    }
    if (call.callee().def().isForeign()) {
      return file.imports.call(call, values(call.arguments()));
    }
    if (file.program.constants().containsKey(call.callee())) {
      return file.statics.object(call.callee());
    }
    Optional<CExpr> printed = printedLiteral(call);
    if (printed.isPresent()) {
      return printed.get();
    }
    FnKey callee = FnKey.of(call.callee());
    List<CExpr> arguments = new ArrayList<>(values(call.arguments()));
    if (callee.tracksCaller()) {
      arguments.add(writer.location(call.span()));
    }
    return callee(call).call(arguments);
  }

  /** One that takes a pointer for its result goes through a helper, if the call has no place. */
  private CExpr callee(Expr.Call call) {
    FnKey key = FnKey.of(call.callee());
    if (file.program.function(key).parameters().size() == call.arguments().size()) {
      return file.function(key);
    }
    return file.helpers.function(
        "by value", key, file.nameOf(key) + "_value", name -> byValue(key, call.type(), name));
  }

  private CDecl.Definition byValue(FnKey key, Type made, String name) {
    List<Local> taken = file.program.function(key).parameters();
    List<CDecl.Variable> parameters = new ArrayList<>();
    for (Local local : taken.subList(1, taken.size())) {
      parameters.add(
          new CDecl.Variable(types.of(local.type()), "argument" + (parameters.size() + 1)));
    }
    if (key.tracksCaller()) {
      parameters.add(Sites.PARAMETER);
    }
    CExpr result = CExpr.word("result");
    List<CExpr> arguments = new ArrayList<>(List.of(result.address()));
    parameters.forEach(it -> arguments.add(CExpr.word(it.name())));
    CType type = types.of(made);
    List<CStmt> body =
        List.of(
            CStmt.declare(type, "result", types.zero(made)),
            file.function(key).call(arguments).statement(),
            CStmt.returning(result));
    return CDecl.helper(
        "Gives a large result by value.", new CDecl.Variable(type, name), parameters, body);
  }

  /** A literal that is only printed can stay in flash, where that is not ordinary memory. */
  private Optional<CExpr> printedLiteral(Expr.Call call) {
    FnDef callee = call.callee().def();
    Optional<String> stream = callee.text("prints");
    if (stream.isEmpty()
        || !(call.arguments().getFirst()
            instanceof Expr.Const(Literal.Text text, Type ignored, Span unused))
        || text.bytes().length() >= CText.LONGEST_LITERAL) {
      return Optional.empty();
    }
    CExpr literal = CText.literal(text.bytes() + (callee.has("ends_line") ? "\n" : ""));
    return Optional.of(
        file.runtime.call(stream.get().equals("stdout") ? "AIL_PRINT" : "AIL_EPRINT", literal));
  }

  private CExpr invoke(Expr.Invoke invoke) {
    Expr callee = invoke.callee();
    if (callee.type() instanceof Type.ForeignFn) {
      CExpr call = value(callee).call(values(invoke.arguments()));
      return file.enumChecks.checked(call, invoke.type(), invoke.span());
    }
    return file.dispatchers.call(
        value(callee), (Type.Fn) callee.type(), values(invoke.arguments()));
  }

  private CExpr closure(Expr.Closure closure) {
    CExpr captures = C.NULL;
    if (closure.captures().isPresent()) {
      Expr tuple = closure.captures().get();
      captures =
          closure.type().isBorrow()
              ? value(tuple)
              : file.closures.make(value(tuple), tuple.type(), writer.location(closure.span()));
    }
    return CExpr.compound(types.of(closure.type()), file.function(closure.code()), captures);
  }
}
