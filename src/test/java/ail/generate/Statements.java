package ail.generate;

import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Writes statements and blocks. */
record Statements(Body body) {
  Code block(Optional<Type> type) {
    int count = type.isPresent() ? body.dice.below(2) : body.dice.between(1, 2);
    return block(count, () -> type.map(body::value).orElse(Code.nothing()));
  }

  Code block(int count, Supplier<Code> last) {
    return body.ownership.scoped(
        () -> {
          List<Code> lines = several(body.budget.hasRoom() ? count : Math.min(count, 1));
          lines.add(last.get());
          return Code.block(lines);
        });
  }

  List<Code> several(int count) {
    List<Code> lines = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      lines.add(any());
    }
    return lines;
  }

  Code any() {
    Budget budget = body.budget;
    Exits exits = new Exits(body);
    Dice.Menu<Code> menu =
        body.dice
            .<Code>menu("statement")
            .add(budget.hasRoom() ? 7 : 1, () -> let(body.someType()))
            .attempt(8, () -> body.place(body.ownership::canAssign).map(this::assign))
            .attempt(14, this::refill)
            .attempt(10, this::consume)
            .attempt(5, this::observe)
            .attempt(2, this::exchange)
            .attempt(3, () -> new Numbers(body).update())
            .attempt(8, () -> new Containers(body).change())
            .add(budget.ifRoom(2), this::discard)
            .add(
                budget.ifRoom(3),
                () -> Code.of("see(&$);", body.value(body.dice.pick(Type.Int.ALL))))
            .add(budget.ifRoom(3), this::lateLet)
            .add(budget.ifRoom(10), () -> branch(Optional.empty()))
            .add(budget.ifRoom(1), () -> body.block(Optional.empty()))
            .add(budget.ifRoom(10), () -> new Matches(body).match(Optional.empty()))
            .add(budget.ifRoom(4), () -> new Matches(body).ifLet(Optional.empty()))
            .attempt(budget.ifRoom(4), () -> new Matches(body).let())
            .attempt(11, () -> new Loops(body).statement())
            .add(exits.weight(budget.hasRoom() ? 4 : 1), exits::guarded)
            .attempt(budget.ifRoom(5), () -> new Borrows(body).held())
            .attempt(budget.ifRoom(4), () -> new Containers(body).sliced())
            .add(budget.ifRoom(2), () -> new Sharing(body).fork())
            .attempt(8, () -> new Closures(body).statement())
            .attempt(budget.ifRoom(4), () -> new Calls(body).statement());
    return Code.statement(budget.nested(menu::choose));
  }

  Code branch(Optional<Type> type) {
    Code test = body.condition();
    if (type.isEmpty() && body.dice.percent(50)) {
      return Code.of("if $ $", test, body.perhaps(() -> body.block(type)));
    }
    List<Code> arms = body.alternatives(List.of(() -> body.block(type), () -> body.block(type)));
    return Code.of("if $ $ else $", test, arms.getFirst(), arms.getLast());
  }

  Code let(Type type) {
    Code value = body.value(type);
    Access access = body.dice.percent(65) ? Access.VAR : Access.LET;
    String name = shadowable().orElseGet(() -> body.program.name("v"));
    body.ownership.declare(name, type, access);
    String keyword = access == Access.VAR ? "var" : "let";
    return Code.of("$ $ = $;", keyword, name, value);
  }

  /** A variable from outside a loop stays visible, because the loop may have to refill it. */
  private Optional<String> shadowable() {
    return body.place(
            place ->
                place.root().text().startsWith("v") && body.ownership.isInsideLoop(place.root()))
        .filter(place -> body.dice.percent(12))
        .map(place -> place.root().text());
  }

  private Code lateLet() {
    Type type = body.someType();
    String name = body.program.name("v");
    if (body.dice.percent(50)) {
      Place place = body.ownership.declare(name, type, Access.VAR).place();
      body.ownership.empty(place);
      Code test = body.condition();
      Code block = body.perhaps(() -> block(1, () -> assign(place)));
      return Code.of("var $: $;\nif $ $", name, type, test, block);
    }
    Code test = body.condition();
    Supplier<Code> arm =
        () -> block(body.dice.below(2), () -> Code.of("$ = $;", name, body.value(type)));
    List<Code> arms = body.alternatives(List.of(arm, arm));
    body.ownership.declare(name, type, Access.LET);
    return Code.of("let $: $;\nif $ $ else $", name, type, test, arms.getFirst(), arms.getLast());
  }

  private Optional<Code> refill() {
    return body.place(place -> !body.ownership.isLive(place) && body.ownership.canAssign(place))
        .map(this::assign);
  }

  private Code assign(Place place) {
    Code value = body.value(place.type());
    // The value may have consumed the struct that the place is in.
    if (!body.ownership.canAssign(place) || body.ownership.isShadowed(place.root())) {
      return Code.of("eat($);", value);
    }
    body.ownership.assign(place);
    return Code.of("$ = $;", place, value);
  }

  private Optional<Code> consume() {
    Predicate<Place> movable = place -> !place.type().isCopy() && body.ownership.canMove(place);
    return body.place(movable.and(place -> place.isPart() && body.dice.percent(70)))
        .or(() -> body.place(movable))
        .map(
            place -> {
              body.ownership.use(place);
              Code use = Code.of(body.dice.oneOf("eat($);", "drop $;", "let _ = pass($);"), place);
              return body.dice.percent(50)
                  ? Code.of("if $ { $ }", new Conditions(body).steered(), use)
                  : use;
            });
  }

  Optional<Code> observe() {
    return body.place(body.ownership::canRead).map(place -> Code.of("see(&$);", place));
  }

  private Code discard() {
    Type type = body.someType();
    boolean mustUse = Declaration.RESULT.declares(type);
    String form = mustUse ? "eat($);" : body.dice.oneOf("let _ = pass($);", "pass($);", "see(&$);");
    return Code.of(form, body.value(type));
  }

  private Optional<Code> exchange() {
    Ownership ownership = body.ownership;
    return body.place(ownership::canChange)
        .flatMap(
            left ->
                body.place(
                        left.type(), other -> !other.overlaps(left) && ownership.canChange(other))
                    .map(right -> exchange(left, right)));
  }

  private Code exchange(Place left, Place right) {
    boolean canMove = body.ownership.canUse(left) && body.ownership.canUse(right);
    body.ownership.change(left);
    body.ownership.change(right);
    return canMove && body.dice.percent(60)
        ? Code.of("($, $) = ($, $);", left, right, right, left)
        : Code.of("mem::swap(&mut $, &mut $);", left, right);
  }
}
