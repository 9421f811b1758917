package ail.generate;

import ail.generate.Jumps.Loop;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Writes loops, each of which makes few passes whatever its body does. */
record Loops(Body body) {
  private static final int PASSES = 3;

  Optional<Code> statement() {
    if (!body.budget.canLoop()) {
      return Optional.empty();
    }
    return body.dice
        .<Code>menu("loop")
        .add(4, this::overRange)
        .add(2, this::whileTrue)
        .add(2, () -> endless(Optional.empty()))
        .add(3, this::overOwned)
        .attempt(4, this::overBorrowed)
        .attempt(3, this::popping)
        .attempt(4, this::walking)
        .tryAll();
  }

  private Code overRange() {
    String counter = body.program.name("c");
    String range =
        body.dice.oneOf("0u32..2", "0u32..3", "1u32..=2", "0u32..(k & 3)", "(0u32..3).rev()");
    Loop loop = body.jumps.newLoop(Optional.of(counter), Optional.empty());
    return Code.of("$: for $ in $ $", loop.label(), counter, range, passes(loop, Code::nothing));
  }

  private Code whileTrue() {
    String counter = body.program.name("n");
    Loop loop = body.jumps.newLoop(Optional.of(counter), Optional.empty());
    Code test =
        body.jumps.inside(loop, () -> body.jumps.barred(() -> body.perhaps(body::condition)));
    loop.atExit().addAll(body.ownership.moved());
    Code block = passes(loop, () -> Code.of("$ += 1;\n", counter));
    return Code.of(
        "var $ = 0u32;\n$: while $ < 3 && $ $", counter, loop.label(), counter, test, block);
  }

  /** Statements whose last is a {@code loop}, which has a value if a type is given. */
  Code endless(Optional<Type> type) {
    String counter = body.program.name("n");
    Loop loop = body.jumps.newLoop(Optional.of(counter), type);
    Supplier<Code> head =
        () -> {
          Set<Place> before = body.ownership.moved();
          Code exit = new Exits(body).breaking(body.jumps.loops().size() - 1);
          body.ownership.resume(before);
          return Code.of("$ += 1;\nif $ > 2 $\n", counter, counter, exit);
        };
    return Code.of("var $ = 0u32;\n$: loop $", counter, loop.label(), passes(loop, head));
  }

  private Code overOwned() {
    Type element = body.program.types.small();
    Type type =
        body.place(place -> place.type() instanceof Type.Sequence && body.ownership.canMove(place))
            .map(Place::type)
            .orElse(body.dice.percent(50) ? new Type.Vec(element) : new Type.Array(element, 3));
    Code items = body.value(type);
    return each("for $ in $", items, type.arguments().getFirst(), "$", Access.LET);
  }

  private Optional<Code> overBorrowed() {
    return body.place(
            place -> place.type() instanceof Type.Sequence && body.ownership.canRead(place))
        .map(
            place -> {
              boolean writes = body.ownership.canChange(place) && body.dice.percent(60);
              return body.lending(place, writes, () -> overBorrowed(place, writes));
            });
  }

  private Code overBorrowed(Place place, boolean writes) {
    Type element = place.type().arguments().getFirst();
    Access access = writes ? Access.EXCLUSIVE : Access.SHARED;
    if (body.dice.percent(40)) {
      String text = writes || !element.isCopy() ? "(*$)" : "$";
      return each("for $ in $", Code.of(writes ? "&mut $" : "&$", place), element, text, access);
    }
    Code items = Code.of("$.$()$", place, writes ? "iter_mut" : "iter", adapters());
    // The checker takes it that a borrow of the partner could be stored in such an element.
    boolean zips = body.dice.percent(33) && !(writes && element.hidesWhatItHolds());
    String head =
        zips
            ? "for ($, _) in $.zip([1u8, 2].iter())"
            : body.dice.oneOf("for $ in $", "for (_, $) in $.enumerate()");
    return each(head, items, element, "(*$)", access);
  }

  /** Those that the optimiser counts through. */
  private String adapters() {
    return body.dice.oneOf("", ".rev()")
        + body.dice.oneOf("", ".skip(1)", ".skip((k & 3) as usize)")
        + body.dice.oneOf("", ".take(2)", ".take((k >> 2 & 3) as usize)");
  }

  private Optional<Code> popping() {
    return body.place(place -> place.type() instanceof Type.Vec && body.ownership.canChange(place))
        .map(
            place -> {
              Type element = place.type().arguments().getFirst();
              Code next = Code.of("$.pop()", place);
              body.ownership.change(place);
              // The loan keeps the body from adding elements.
              return body.lending(
                  place,
                  false,
                  () -> each("while let Some($) = $", next, element, "$", Access.LET));
            });
  }

  private Optional<Code> walking() {
    return body.place(
            place ->
                Declaration.LIST.declares(place.type())
                    && body.ownership.canChange(place)
                    && body.ownership.canMove(place))
        .map(
            list -> {
              body.ownership.change(list);
              return body.lending(list, false, () -> walk(list));
            });
  }

  private Code walk(Place list) {
    String head = body.program.name("x");
    String rest = body.program.name("x");
    Loop loop = body.jumps.newLoop(Optional.empty(), Optional.empty());
    Code block =
        passes(
            loop,
            () -> {
              body.ownership.declare(head, list.type().arguments().getFirst(), Access.LET);
              return Code.of("$ = $;\n", list, rest);
            });
    return Code.of("$: while let Cons($, $) = $ $", loop.label(), head, rest, list, block);
  }

  private Code each(String header, Code source, Type element, String text, Access access) {
    String name = body.program.name("x");
    Loop loop = body.jumps.newLoop(Optional.empty(), Optional.empty());
    Code block =
        passes(
            loop,
            () -> {
              body.ownership.declare(text.replace("$", name), element, access);
              return Code.nothing();
            });
    return Code.of("$: $ $", loop.label(), Code.of(header, name, source), block);
  }

  /** The body of a loop. Its head is no statement, so no cut can take it away. */
  private Code passes(Loop loop, Supplier<Code> head) {
    Supplier<Code> lines =
        () -> {
          List<Code> all = new ArrayList<>(List.of(head.get()));
          all.addAll(new Statements(body).several(body.dice.between(2, 3)));
          all.addAll(body.jumps.refills(loop));
          return Code.block(all);
        };
    Code block =
        body.budget.repeated(
            PASSES, () -> body.jumps.inside(loop, () -> body.ownership.scoped(lines)));
    body.ownership.resume(loop.atEntry());
    body.ownership.merge(loop.atExit());
    return block;
  }
}
