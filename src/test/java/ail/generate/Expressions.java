package ail.generate;

import ail.generate.Type.Simple;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes expressions. Each settles its own type, and can stand as an operand or a receiver. */
record Expressions(Body body) {
  Code value(Type type) {
    Budget budget = body.budget;
    Exits exits = new Exits(body);
    Optional<Type> wanted = Optional.of(type);
    Dice.Menu<Code> menu =
        body.dice
            .<Code>menu("value")
            .attempt(30, () -> body.place(type, body.ownership::canUse).map(this::use))
            .attempt(type.isCopy() ? 0 : 6, () -> cloned(type))
            .add(type instanceof Type.Int ? 40 : 18, () -> built(type))
            .attempt(budget.ifRoom(3), () -> replaced(type))
            .attempt(budget.ifRoom(6), () -> new Containers(body).extracted(type))
            .add(budget.ifRoom(3), () -> Code.of("($)", new Statements(body).branch(wanted)))
            .add(budget.ifRoom(3), () -> Code.of("($)", new Matches(body).match(wanted)))
            .add(budget.ifRoom(1), () -> Code.of("($)", new Matches(body).ifLet(wanted)))
            .add(
                budget.ifRoom(2),
                () -> Code.of("($)", new Statements(body).block(1, () -> value(type))))
            .add(
                budget.canLoop() ? 1 : 0,
                () -> Code.of("({\n$\n})", new Loops(body).endless(wanted)))
            .add(
                budget.ifRoom(exits.weight(2)),
                () -> Code.of("($ else { $ })", exits.guarded(), value(type)))
            .attempt(budget.ifRoom(8), () -> exits.tried(type))
            .attempt(budget.ifRoom(10), () -> new Calls(body).giving(type))
            .attempt(budget.ifRoom(8), () -> new Closures(body).called(type))
            .add(budget.ifRoom(2), () -> new Closures(body).borrowing(type))
            .add(budget.ifRoom(1), () -> new Containers(body).streamed(type))
            .add(budget.ifRoom(3), () -> passed(type));
    return Code.expression(budget.nested(() -> body.ownership.scoped(menu::choose)), type);
  }

  private Code use(Place place) {
    body.ownership.use(place);
    return Code.of("$", place);
  }

  /** A value that is surely a temporary, and not a place. */
  Code temporary(Type type) {
    Code value = value(type);
    return value.text().matches("[\\w.()*]+(?<!\\(\\))") ? Code.of("pass($)", value) : value;
  }

  private Optional<Code> cloned(Type type) {
    // Cloning in a loop can double a value in each pass.
    boolean mayGrow = body.program.size.smallChip() && body.budget.isRepeated();
    return body.place(type, place -> type.isClone() && !mayGrow && body.ownership.canRead(place))
        .map(place -> Code.of("$.clone()", place));
  }

  private Optional<Code> replaced(Type type) {
    return body.place(type, body.ownership::canChange)
        .map(
            place ->
                body.lending(
                    place, true, () -> Code.of("mem::replace(&mut $, $)", place, value(type))));
  }

  private Code passed(Type type) {
    return body.dice
        .<Code>menu("passed")
        .add(2, () -> Code.of("first($, $)", value(type), value(body.someType())))
        .add(2, () -> Code.of("second($, $)", value(body.someType()), value(type)))
        .add(2, () -> Code.of("choose($, $, $)", body.condition(), value(type), value(type)))
        .add(2, () -> Code.of("($, $).1", value(body.someType()), value(type)))
        .add(2, () -> Code.of("$.unwrap_or($)", value(Declaration.OPTION.with(type)), value(type)))
        .add(
            type.equals(Simple.GENERIC) ? 9 : 0,
            () -> Code.of("$.merge($)", value(type), value(type)))
        .choose();
  }

  Code built(Type type) {
    return switch (type) {
      case Type.Int integer -> new Numbers(body).integer(integer);
      case Type.Array array -> Code.of("[$]", values(array.element(), array.length()));
      case Type.Vec vec when body.dice.percent(15) -> Code.of("Vec::<$>::new()", vec.element());
      case Type.Vec vec ->
          Code.of(
              "Vec::<$>::from([$])", vec.element(), values(vec.element(), body.dice.between(1, 3)));
      case Type.Fn function -> new Closures(body).owning(function);
      case Simple simple -> simple(simple);
      case Type.Tuple tuple -> constructed(tuple);
      case Type.Named named -> constructed(named);
    };
  }

  private Code simple(Type type) {
    if (type.equals(Simple.BOOL)) {
      return body.condition();
    }
    if (type.isCopy()) {
      return new Numbers(body).floating(type);
    }
    if (type.equals(Simple.STR)) {
      return body.dice
          .<Code>menu("text")
          .add(2, () -> Code.of("text(\"$\")", body.dice.oneOf("", "a", "bc", "def")))
          .add(3, () -> Code.of("Str::from(\"s$\")", body.dice.below(10)))
          .add(1, () -> Code.of("f\"{k & 7}$\"", body.dice.below(10)))
          .choose();
    }
    String maker = type.equals(Simple.TOKEN) ? "token" : "T::make";
    String pass = body.jumps.counter().map(counter -> " + 1000 * " + counter).orElse("");
    return Code.of("$($$)", maker, body.program.ids(1), pass);
  }

  private Code values(Type type, int count) {
    return Code.join(", ", Stream.generate(() -> value(type)).limit(count).toList());
  }

  private Code constructed(Type type) {
    Variant variant = body.dice.recent(type.variants()).orElseThrow();
    if (variant.fields().contains(type) && !body.budget.hasRoom() && body.dice.percent(65)) {
      return body.leaf(type);
    }
    boolean isFallible = Declaration.OPTION.declares(type) || Declaration.RESULT.declares(type);
    if (isFallible && body.dice.percent(50)) {
      Code test = new Conditions(body).rare();
      List<Code> arms =
          body.alternatives(
              type.variants().stream()
                  .<Supplier<Code>>map(each -> () -> constructed(type, each))
                  .toList());
      return Code.of("(if $ { $ } else { $ })", test, arms.getFirst(), arms.getLast());
    }
    return constructed(type, variant);
  }

  private Code constructed(Type type, Variant variant) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, variant.fields().size()).boxed().toList());
    if (variant.hasNames() && body.dice.percent(40)) {
      Collections.rotate(order, 1);
    }
    boolean hasBase =
        variant.hasNames()
            && type.hasFields()
            && !type.hasDestructor()
            && body.budget.hasRoom()
            && body.dice.percent(15);
    List<Code> parts = new ArrayList<>();
    for (int index : hasBase ? order.subList(0, 1) : order) {
      parts.add(variant.labelled(index, value(variant.fields().get(index))));
    }
    if (hasBase) {
      parts.add(Code.of("..$", value(type)));
    }
    return Code.of(variant.hasNames() ? "($)" : "$", variant.enclose(variant.constructor(), parts));
  }
}
