package ail.eval;

import ail.mono.Constant;
import ail.source.Limits;
import ail.syntax.Literal;
import ail.types.Lang;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns values of the evaluator into {@link Constant}s, and bounds what they hold together. */
final class Freezer {
  private long kept;

  Constant freeze(@Nullable Value value, Type type) {
    keep(1);
    return switch (value) {
      case null -> new Constant.Blank(type);
      case Value it when isStale(it, type) -> new Constant.Blank(type);
      case Value.Int it -> new Constant.Plain(new Literal.Int(it.value(), Optional.empty()), type);
      case Value.Bool it -> new Constant.Plain(new Literal.Bool(it.value()), type);
      case Value.Real it when hasPayload(it.value()) ->
          throw refusal("a NaN with a payload, which C99 cannot write");
      case Value.Real it -> new Constant.Real(it.value(), type);
      case Value.Address it -> new Constant.Address(it.value(), type);
      case Value.Closure it when it.captures().isEmpty() -> new Constant.Code(it.code(), type);
      case Value.Closure ignored -> throw refusal("a closure with captures");
      case Value.Store store -> aggregate(offHeap(store), type);
      case Value.Run text when isCString(type) ->
          new Constant.Plain(new Literal.CString(Memory.text(text)), type);
      case Value.Slot ignored when type.isBorrow() && TypeFacts.holdsCell(type.referent()) ->
          throw refusal("a borrow of something that can change");
      case Value.Run run when type.isBorrow() && !type.isExclusiveBorrow() -> slice(run, type);
      case Value.Slot slot when type.isBorrow() && !type.isExclusiveBorrow() -> {
        offHeap(slot.store());
        yield new Constant.Borrow(freeze(Memory.read(slot), type.referent()), type);
      }
      case Value.Slot slot when slot.store().onHeap -> throw refusal("a heap block");
      default -> throw refusal(type.isBorrow() ? "a `&mut`" : "the address of a value");
    };
  }

  private void keep(int values) {
    kept += values;
    if (kept > Limits.KEPT_VALUES) {
      throw new Stop(
          Stop.Kind.LIMIT,
          "the constants and statics hold more than " + Limits.KEPT_VALUES + " values in all");
    }
  }

  /** An unused slot of a collection may still lead to what has been freed. It is never read. */
  private static boolean isStale(Value value, Type type) {
    return switch (value) {
      case Value.Store text when type.is(Lang.STR) ->
          text.slots[0] instanceof Value.Slot start && start.store().freed;
      case Value.Store store -> store.freed;
      case Value.Slot slot -> slot.store().freed;
      default -> false;
    };
  }

  private static boolean isCString(Type type) {
    return type instanceof Type.Pointer || type.referent().is(Lang.C_STR);
  }

  private static boolean hasPayload(double value) {
    long bits = Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    return Double.isNaN(value) && bits != Double.doubleToRawLongBits(Double.NaN);
  }

  private static Stop refusal(String what) {
    return new Stop(Stop.Kind.REFUSAL, "its value holds " + what);
  }

  private static Value.Store offHeap(Value.Store store) {
    if (store.onHeap) {
      throw refusal("a heap block");
    }
    return store;
  }

  private Constant aggregate(Value.Store store, Type type) {
    if (type.is(Lang.STR)) {
      Value.Run bytes = Memory.elements(store, type);
      if (Memory.read(new Value.Slot(store, 0)) instanceof Value.Slot start) {
        offHeap(start.store());
      }
      return new Constant.Plain(new Literal.Text(Memory.text(bytes)), type);
    }
    List<Constant> parts = new ArrayList<>();
    Lifetimes.partTypes(store, type)
        .forEach(part -> parts.add(freeze(store.slots[parts.size()], part)));
    return new Constant.Parts(store.variant, parts, type);
  }

  private Constant slice(Value.Run run, Type type) {
    offHeap(run.store());
    Type element = type.referent().elementType().orElseThrow();
    if (TypeFacts.holdsCell(element)) {
      throw refusal("a borrow of something that can change");
    }
    if (element.equals(Type.Int.U8)) {
      keep(run.length());
      return new Constant.Plain(new Literal.Text(Memory.text(run)), type);
    }
    List<Constant> items =
        IntStream.range(0, run.length())
            .mapToObj(i -> freeze(run.store().slots[run.start() + i], element))
            .toList();
    Type array = new Type.Array(element, new Type.Const(BigInteger.valueOf(run.length())));
    return new Constant.Borrow(new Constant.Parts(0, items, array), type);
  }
}
