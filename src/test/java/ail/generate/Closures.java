package ail.generate;

import ail.generate.Signature.Mode;
import ail.generate.Signature.Parameter;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes closures and the calls of function values. */
record Closures(Body body) {
  private static final int CALL_COST = 10;

  Code owning(Type.Fn type) {
    List<Parameter> parameters = List.of(new Parameter(Mode.OWNED, type.parameter()));
    List<Signature> fitting =
        body.program.functions.stream()
            .filter(each -> !each.isGeneric() && each.cost() <= 4 * CALL_COST)
            .filter(
                each ->
                    each.parameters().equals(parameters)
                        && each.result().equals(Optional.of(type.result())))
            .toList();
    if (!fitting.isEmpty() && body.dice.percent(50)) {
      return Code.of("pass::<$>($)", type, body.dice.pick(fitting).name());
    }
    Body inner = inner(type);
    List<Code> mentions = new ArrayList<>();
    for (int count = body.dice.below(3); count > 0; count--) {
      capturable(inner, place -> place.root().access().owns && body.ownership.canUse(place))
          .ifPresent(
              place -> {
                body.ownership.use(place);
                mentions.add(capture(inner, place, Access.SHARED));
              });
    }
    if (body.dice.percent(50) && mentions.isEmpty()) {
      String name = body.program.name("v");
      Type held = body.program.types.small();
      Code value = body.leaf(held);
      inner.ownership.declare(name, held, Access.SHARED);
      Code closure = closure(inner, type, List.of(Code.statement(Code.of("see(&$);", name))));
      return Code.of("({\nlet $ = $;\npass::<$>($)\n})", name, value, type, closure);
    }
    return Code.of("pass::<$>($)", type, closure(inner, type, mentions));
  }

  /** A call of a library or support function with a closure that borrows its captures. */
  Code borrowing(Type result) {
    boolean writes = body.dice.percent(60);
    boolean repeats = writes && body.dice.percent(50);
    Type.Fn type = new Type.Fn(repeats ? result : body.someType(), result);
    // A closure may not store what its argument borrows, and such a type does not say.
    boolean mayStore = !type.parameter().hidesWhatItHolds();
    Body inner = inner(type);
    for (int count = body.dice.between(1, 3); count > 0; count--) {
      capturable(inner, body.ownership::canRead)
          .ifPresent(
              place -> {
                boolean isExclusive =
                    writes
                        && (mayStore || !place.type().hidesWhatItHolds())
                        && body.ownership.canChange(place);
                if (isExclusive) {
                  body.ownership.change(place);
                }
                body.ownership.lend(place, isExclusive);
                capture(inner, place, isExclusive ? Access.EXCLUSIVE : Access.SHARED);
              });
    }
    Code closure = body.budget.repeated(repeats ? 2 : 1, () -> closure(inner, type, List.of()));
    String caller = repeats ? "twice" : writes ? "apply_mut" : "apply";
    return Code.of(
        "$($, $, $)", caller, closure, new Calls(body).steering(), body.value(type.parameter()));
  }

  Optional<Code> called(Type result) {
    return body.place(
            place ->
                place.type() instanceof Type.Fn function
                    && function.result().equals(result)
                    && body.ownership.canRead(place))
        .map(this::call);
  }

  Optional<Code> statement() {
    return body.place(place -> place.type() instanceof Type.Fn && body.ownership.canRead(place))
        .map(place -> Code.of("see(&$);", call(place)));
  }

  private Code call(Place place) {
    body.budget.charge(CALL_COST);
    Type parameter = ((Type.Fn) place.type()).parameter();
    String form = body.dice.percent(75) ? "($)($, $)" : "apply($, $, $)";
    return body.lending(
        place,
        false,
        () -> Code.of(form, place, new Calls(body).steering(), body.value(parameter)));
  }

  private Body inner(Type.Fn type) {
    return new Body(body.program, body.budget, body.isGeneric, Optional.of(type.result()));
  }

  /** A closure captures whole variables. */
  private Optional<Place> capturable(Body inner, Predicate<Place> allowed) {
    return body.place(
        place ->
            place.path().isEmpty()
                && allowed.test(place)
                && inner
                    .ownership
                    .places(taken -> taken.root().text().equals(place.root().text()))
                    .isEmpty());
  }

  private static Code capture(Body inner, Place place, Access access) {
    inner.ownership.declare(place.root().text(), place.type(), access);
    return Code.statement(Code.of("see(&$);", place));
  }

  private Code closure(Body inner, Type.Fn type, List<Code> first) {
    String name = body.program.name("p");
    inner.ownership.declare(name, type.parameter(), Access.LET);
    List<Code> lines = new ArrayList<>(first);
    lines.addAll(
        new Statements(inner).several(body.budget.hasRoom() ? body.dice.between(1, 2) : 0));
    lines.add(inner.value(type.result()));
    Code block = Code.block(lines);
    String steering = block.text().matches("(?s).*\\bk\\b.*") ? "k" : "_k";
    return Code.of("|$: u32, $: $| -> $ $", steering, name, type.parameter(), type.result(), block);
  }
}
