package ail.generate;

import ail.generate.Type.Simple;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Writes patterns, and gathers the names that they bind. */
final class Patterns {
  /**
   * @param isMovable whether no destructor lies between the scrutinee and the part
   */
  record Binder(String name, Type type, boolean isMovable) {}

  /** A pattern with one hole in it, for a part of the given type. */
  private record Slot(UnaryOperator<Code> around, Type type, boolean isMovable) {}

  private static final Code ANY = Code.of("_");

  private final Program program;
  private final Dice dice;
  private final List<Binder> binders = new ArrayList<>();
  private boolean isRefutable;

  Patterns(Program program) {
    this.program = program;
    dice = program.dice;
  }

  List<Binder> binders() {
    return binders;
  }

  boolean isRefutable() {
    return isRefutable;
  }

  /** A pattern that matches every value of the variant. */
  Code covering(Type type, Variant variant) {
    return shaped(type, variant, true, 0);
  }

  Code narrow(Type type) {
    return dice.<Code>menu("pattern")
        .attempt(2, () -> either(type))
        .add(
            5,
            () ->
                type.variants().isEmpty()
                    ? part(type, true, 2)
                    : shaped(type, someVariant(type), true, 2))
        .choose();
  }

  private Variant someVariant(Type type) {
    return dice.recent(type.variants()).orElseThrow();
  }

  private Code shaped(Type type, Variant variant, boolean isMovable, int tests) {
    isRefutable |= type.variants().size() > 1;
    List<Code> parts = new ArrayList<>();
    for (Type field : variant.fields()) {
      parts.add(part(field, isMovable && !type.hasDestructor(), tests));
    }
    return variant.write(variant.name(), parts);
  }

  /**
   * @param tests how many more levels may refuse a value
   */
  private Code part(Type type, boolean isMovable, int tests) {
    boolean canOpen = tests > 0 ? !type.variants().isEmpty() : type.hasFields();
    return dice.<Code>menu("part of pattern")
        .add(6, () -> bind(type, isMovable))
        .add(2, () -> ANY)
        .add(canOpen ? 6 : 0, () -> shaped(type, someVariant(type), isMovable, tests - 1))
        .attempt(tests > 0 ? 8 : 0, () -> literal(type))
        .choose();
  }

  private Code bind(Type type, boolean isMovable) {
    binders.add(new Binder(program.name("x"), type, isMovable));
    return Code.of("$", binders.getLast().name());
  }

  private Optional<Code> literal(Type type) {
    Optional<Code> literal =
        switch (type) {
          case Type.Int integer -> Optional.of(numbers(integer));
          case Type.Array array ->
              Optional.of(
                  Code.of(dice.oneOf("[$, ..]", "[.., $]"), part(array.element(), false, 0)));
          default ->
              type.equals(Simple.BOOL)
                  ? Optional.of(Code.of("$", dice.percent(50)))
                  : Optional.empty();
        };
    isRefutable |= literal.isPresent() && !(type instanceof Type.Array);
    return literal;
  }

  private Code numbers(Type.Int type) {
    BigInteger one = Numbers.edge(dice, type);
    BigInteger other = Numbers.edge(dice, type);
    return switch (dice.below(4)) {
      case 0 -> Code.of("$ | $", one, other);
      case 1 -> Code.of("$ @ $..=$", bind(type, true), one.min(other), one.max(other));
      default -> Code.of("$..=$", one.min(other), one.max(other));
    };
  }

  /** Alternatives that bind one name to different parts. */
  private Optional<Code> either(Type type) {
    List<Slot> slots = slotsOf(type, 2);
    if (slots.isEmpty()) {
      return Optional.empty();
    }
    Slot left = dice.pick(slots);
    List<Slot> others = new ArrayList<>(slots);
    others.remove(left);
    others.removeIf(slot -> !slot.type().equals(left.type()));
    return dice.recent(others)
        .map(
            right -> {
              Code name = bind(left.type(), left.isMovable() && right.isMovable());
              return Code.of("$ | $", left.around().apply(name), right.around().apply(name));
            });
  }

  private static List<Slot> slotsOf(Type type, int depth) {
    List<Slot> slots = new ArrayList<>();
    for (Variant variant : depth == 0 ? List.<Variant>of() : type.variants()) {
      for (int index = 0; index < variant.fields().size(); index++) {
        Type field = variant.fields().get(index);
        UnaryOperator<Code> around = only(variant, index);
        slots.add(new Slot(around, field, !type.hasDestructor()));
        for (Slot inner : slotsOf(field, depth - 1)) {
          boolean isMovable = inner.isMovable() && !type.hasDestructor();
          slots.add(
              new Slot(hole -> around.apply(inner.around().apply(hole)), inner.type(), isMovable));
        }
      }
    }
    return slots;
  }

  private static UnaryOperator<Code> only(Variant variant, int index) {
    return hole -> {
      List<Code> parts = new ArrayList<>(Collections.nCopies(variant.fields().size(), ANY));
      parts.set(index, hole);
      return variant.write(variant.name(), parts);
    };
  }
}
