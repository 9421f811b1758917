package ail.eval;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Builtin;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Evaluates the expressions of one call. */
final class Evaluator {
  final Places places;
  private final Machine machine;
  private final Memory memory;
  private final boolean isUsers;

  /** The place that every trap in a {@code #[track_caller]} function names. */
  private final @Nullable Span caller;

  Evaluator(Machine machine, Function function) {
    FnKey key = function.key();
    this.machine = machine;
    this.memory = machine.memory;
    this.isUsers = !key.def().isLibrary();
    this.caller = key.tracksCaller() ? machine.blamed : null;
    this.places = new Places(machine, this, function.localCount());
  }

  void reach(Span span) {
    machine.blamed = caller == null ? span : caller;
    if (isUsers) {
      machine.reached = span;
    }
  }

  private List<Value> all(List<Expr> exprs, Span span) {
    List<Value> values = new ArrayList<>(exprs.size());
    exprs.forEach(expr -> values.add(of(expr)));
    reach(span);
    return values;
  }

  Value of(Expr expr) {
    memory.spend(1);
    return switch (expr) {
      case Expr.Const constant -> literal(constant);
      case Expr.Copy copy -> memory.copy(places.read(copy.place()));
      case Expr.Move move -> places.take(move.place());
      case Expr.Borrow borrow -> places.borrow(borrow.place(), borrow.type());
      case Expr.Is test ->
          new Value.Bool(((Value.Store) places.read(test.place())).variant == test.variant());
      case Expr.Call call -> machine.call(call.callee(), arguments(call));
      case Expr.Invoke invoke -> {
        List<Value> values = all(invoke.operands(), invoke.span());
        Value.Closure callee = (Value.Closure) values.removeFirst();
        yield machine.run(callee.code(), values, callee.captures());
      }
      case Expr.Build build -> build(build);
      case Expr.Fill fill -> fill(fill);
      case Expr.Binary binary when binary.operator().isLogical() -> {
        Value.Bool left = (Value.Bool) of(binary.left());
        yield left.value() == (binary.operator() == Operator.AND) ? of(binary.right()) : left;
      }
      case Expr.Closure closure -> closure(closure);
      case Expr.Cast cast when isAddress(cast.operand().type()) && isAddress(cast.type()) ->
          repoint(cast);
      default -> Numbers.apply(expr, all(expr.operands(), expr.span()), machine.widths);
    };
  }

  List<Value> arguments(Expr.Call call) {
    List<Expr> exprs = call.arguments();
    if (call.callee().def().builtin().orElse(null) == Builtin.SLICE_LEN
        && exprs.getFirst() instanceof Expr.Borrow slice) {
      return List.of(places.measure(slice.place()));
    }
    if (!call.lateReceiver()) {
      return all(exprs, call.span());
    }
    List<Value> values = all(exprs.subList(1, exprs.size()), call.span());
    values.addAll(0, all(exprs.subList(0, 1), call.span()));
    return values;
  }

  private Value closure(Expr.Closure closure) {
    if (closure.captures().isEmpty()) {
      return new Value.Closure(closure.code(), Optional.empty());
    }
    Value tuple = of(closure.captures().get());
    Value.Slot slot =
        closure.type().isBorrow() ? Memory.slotOf(tuple.bare()) : memory.box(tuple, true);
    return new Value.Closure(closure.code(), Optional.of(slot));
  }

  private static boolean isAddress(Type type) {
    return type.isBorrow() || type instanceof Type.Pointer;
  }

  private Value repoint(Expr.Cast cast) {
    Value pointer = all(cast.operands(), cast.span()).getFirst().bare();
    if (!(pointer instanceof Value.Slot slot)) {
      return pointer;
    }
    Type from = cast.operand().type().referent();
    Type to = cast.type().referent();
    if (from instanceof Type.Adt wrapper
        && wrapper.def().layout().transparent()
        && from.fieldTypes(0).equals(List.of(to))) {
      return new Value.Slot((Value.Store) Memory.read(slot), 0);
    }
    // Only the library is trusted to cast a pointer back before it follows it.
    if (!from.equals(to) && (isUsers || !machine.world.isRunning())) {
      throw Stop.cannot("casts a pointer to another type");
    }
    return pointer;
  }

  private Value literal(Expr.Const constant) {
    return switch (constant.literal()) {
      case Literal.Int it -> new Value.Int(it.value());
      case Literal.Bool it -> new Value.Bool(it.value());
      case Literal.Real it ->
          new Value.Real(
              constant.type().equals(Type.Real.F32)
                  ? Float.parseFloat(it.digits())
                  : Double.parseDouble(it.digits()));
      case Literal.CString it -> memory.text(it.bytes());
      case Literal.Bytes it -> memory.text(it.bytes());
      case Literal.Text it ->
          constant.type().isBorrow() ? memory.text(it.bytes()) : staticStr(memory.text(it.bytes()));
    };
  }

  private Value staticStr(Value.Run bytes) {
    Value.Store str = memory.allocate(0, 3, false);
    str.slots[0] = new Value.Slot(bytes.store(), 0);
    str.slots[1] = Value.Int.of(bytes.length());
    str.slots[2] = Value.Int.of(0);
    return str;
  }

  private Value build(Expr.Build build) {
    List<Value> values = all(build.values(), build.span());
    Value.Store store =
        memory.allocate(
            build.variant(), values.size(), build.type().isBoxed() && !values.isEmpty());
    for (int i = 0; i < values.size(); i++) {
      store.slots[build.indexes().get(i)] = values.get(i);
    }
    return store;
  }

  private Value fill(Expr.Fill fill) {
    Value element = all(fill.operands(), fill.span()).getFirst();
    Value.Store array = (Value.Store) requireNonNull(machine.lifetimes.blank(fill.type()));
    for (int i = 0; i < array.slots.length; i++) {
      array.slots[i] = memory.copy(element);
    }
    return array;
  }
}
