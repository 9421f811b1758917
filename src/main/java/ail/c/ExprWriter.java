package ail.c;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.mir.CellShape;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Spare;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Builtin;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes expressions. */
final class ExprWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final CTypes types;
  private final NumberWriter numbers;
  private final BuiltinWriter builtins;

  ExprWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.types = file.types;
    this.numbers = new NumberWriter(writer);
    this.builtins = new BuiltinWriter(writer);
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
      case Expr.Build build -> build(build);
      case Expr.Memory memory -> memory(memory);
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
    return ResultPointers.callee(call, file).call(arguments);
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

  private CExpr build(Expr.Build build) {
    Type type = build.type();
    if (type instanceof Type.Adt adt && adt.isBoxed()) {
      return cell(build, adt);
    }
    if (type instanceof Type.Adt adt && CTypes.isPlainEnum(adt)) {
      return types.tag(adt, build.variant());
    }
    List<CExpr> values = values(build.values());
    if (Representation.standIn(type).isPresent()) {
      return values.isEmpty()
          ? C.NULL.cast(types.of(type))
          : typed(build.values().getFirst(), values.getFirst());
    }
    if (type instanceof Type.Array) {
      CExpr items =
          values.isEmpty()
              ? file.statics.blank(type)
              : new CExpr.Braces(List.of(new CExpr.Braces(values)));
      return new CExpr.Compound(types.of(type), items);
    }
    return fields(build, values);
  }

  private CExpr typed(Expr source, CExpr value) {
    return source instanceof Expr.Const && source.type().isInteger()
        ? value.cast(types.of(source.type()))
        : value;
  }

  /** C initialises a bare array only from a list, so any other value is copied in afterwards. */
  private CExpr fields(Expr.Build build, List<CExpr> values) {
    Type type = build.type();
    List<Type> fields = type.fieldTypes(build.variant());
    Map<Integer, CExpr> listed = new LinkedHashMap<>();
    Map<Integer, CExpr> copied = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      int index = build.indexes().get(i);
      boolean isCopied =
          types.isBareArray(type, fields.get(index)) && !(values.get(i) instanceof CExpr.Compound);
      (isCopied ? copied : listed).put(index, values.get(i));
    }
    CExpr initialiser =
        listed.isEmpty() && !copied.isEmpty()
            ? file.statics.blank(type)
            : types.initialiser(
                type, build.variant(), List.copyOf(listed.keySet()), List.copyOf(listed.values()));
    CExpr whole = new CExpr.Compound(types.of(type), initialiser);
    for (Map.Entry<Integer, CExpr> array : copied.entrySet()) {
      whole = setter(type, array.getKey()).call(whole, array.getValue());
    }
    return whole;
  }

  private CExpr setter(Type type, int index) {
    CExpr self = CExpr.word("self");
    return file.helpers.function(
        "with",
        List.of(type, index),
        types.spelling(type) + "_with_" + types.member(type, 0, index),
        name ->
            CDecl.helper(
                "A struct with an array copied into it.",
                new CDecl.Variable(types.of(type), name),
                List.of(
                    new CDecl.Variable(types.of(type), "self"),
                    new CDecl.Variable(types.of(type.fieldTypes(0).get(index)), "array")),
                List.of(
                    types.field(self, type, 0, index).assign(CExpr.word("array")),
                    CStmt.returning(self))));
  }

  /** A field that is not given is the hole of a loop that builds its result in place. */
  private CExpr cell(Expr.Build build, Type.Adt type) {
    int variant = build.variant();
    int count = type.def().variants().get(variant).fields().size();
    if (count == 0) {
      return file.words.constant(type, variant);
    }
    Set<Integer> kept = build.reuse().map(Spare.Use::kept).orElse(Set.of());
    SortedMap<Integer, CExpr> given = new TreeMap<>();
    for (int i = 0; i < build.values().size(); i++) {
      if (!kept.contains(build.indexes().get(i))) {
        given.put(build.indexes().get(i), value(build.values().get(i)));
      }
    }
    List<CExpr> fields =
        IntStream.range(0, count).mapToObj(index -> given.getOrDefault(index, C.NULL)).toList();
    if (build.reuse().isEmpty()) {
      return file.cells.construct(type, variant, fields, writer.location(build.span()));
    }
    Spare spare = build.reuse().get().spare();
    CellShape shape = new CellShape(type, variant);
    CExpr memory = memory(new Expr.Memory(shape, Optional.of(spare), build.span()));
    return spare.isOldCellFor(shape)
        ? file.cells.refill(memory, type, variant, given)
        : file.cells.constructIn(memory, type, variant, fields);
  }

  private CExpr memory(Expr.Memory memory) {
    CExpr size = file.cells.size(memory.shape().type(), memory.shape().variant());
    if (memory.spare().isEmpty()) {
      return file.runtime.call("ail_allocate", size, writer.location(memory.span()));
    }
    Spare spare = memory.spare().get();
    CExpr cell = writer.variables.read(spare.local());
    if (spare.suits(memory.shape())) {
      return cell;
    }
    CExpr spareSize = file.cells.size(spare.shape().type(), spare.shape().variant());
    return file.runtime.call("ail_reuse", cell, spareSize, size, writer.location(memory.span()));
  }
}
