package ail.generate;

import ail.generate.Type.Simple;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes uses of arrays and of the library's owners. */
record Containers(Body body) {
  Optional<Code> change() {
    return body.place(place -> isContainer(place.type()) && body.ownership.canChange(place))
        .map(
            place -> {
              body.ownership.change(place);
              // A receiver is only shared while the arguments are evaluated.
              return body.lending(place, false, () -> change(place));
            });
  }

  private static boolean isContainer(Type type) {
    return type instanceof Type.Sequence
        || type.equals(Simple.STR)
        || Declaration.OPTION.declares(type);
  }

  private Code change(Place place) {
    Dice dice = body.dice;
    return switch (place.type()) {
      case Type.Array array ->
          dice.percent(80)
              ? Code.of(
                  "$[$] = $;", place, steeredIndex(array.length()), body.value(array.element()))
              : Code.of(dice.oneOf("$.swap(0, 1);", "$.reverse();"), place);
      case Type.Vec vec -> changeVec(place, vec.element());
      case Type.Named option ->
          Code.of(
              dice.oneOf("$.replace($);", "$.insert($);", "$.get_or_insert($);"),
              place,
              body.value(option.arguments().getFirst()));
      default ->
          Code.of(dice.oneOf("$.push('z');", "$.push_str(\"yz\");", "$.truncate(1);"), place);
    };
  }

  private Code changeVec(Place place, Type element) {
    Dice dice = body.dice;
    return dice.<Code>menu("vec")
        .add(6, () -> Code.of("$.push($);", place, body.value(element)))
        .add(2, () -> Code.of("$.insert($.len() / 2, $);", place, place, body.value(element)))
        .add(
            3,
            () ->
                Code.of(
                    "if !$.is_empty() { $[0] = $; }",
                    place,
                    place,
                    body.perhaps(() -> body.value(element))))
        .add(
            2,
            () ->
                Code.of(
                    "if !$.is_empty() { eat($.$(0)); }",
                    place,
                    place,
                    dice.oneOf("remove", "swap_remove")))
        .add(
            3,
            () ->
                Code.of(
                    dice.oneOf(
                        "$.pop();",
                        "$.truncate(1);",
                        "$.clear();",
                        "$.reverse();",
                        "$.drain(..).next();",
                        "$.retain(|each| each.sum() % 2 == 0);"),
                    place))
        .choose();
  }

  private Code steeredIndex(int length) {
    return Code.of("($ % $) as usize", new Conditions(body).bits(), length);
  }

  private Code index(int length) {
    return body.dice.percent(50)
        ? steeredIndex(length)
        : Code.of("($ % $) as usize", body.value(Type.Int.U8), length);
  }

  /** A value that is read or taken out of a container. */
  Optional<Code> extracted(Type type) {
    Ownership ownership = body.ownership;
    Type optional = Declaration.OPTION.with(type);
    return body.dice
        .<Code>menu("extracted")
        .attempt(type.isClone() ? 3 : 0, () -> arrayOf(type, ownership::canRead).map(this::element))
        .attempt(3, () -> arrayOf(type, ownership::canChange).map(this::replacedElement))
        .attempt(3, () -> taken(new Type.Vec(type), "pop", type))
        .attempt(3, () -> taken(optional, "take", type))
        .tryAll();
  }

  private Optional<Place> arrayOf(Type element, Predicate<Place> allowed) {
    return body.place(
        place ->
            place.type() instanceof Type.Array array
                && array.element().equals(element)
                && allowed.test(place));
  }

  private Code element(Place place) {
    Type.Array array = (Type.Array) place.type();
    String form = array.element().isCopy() ? "pass($[$])" : "$[$].clone()";
    return body.lending(place, false, () -> Code.of(form, place, index(array.length())));
  }

  private Code replacedElement(Place place) {
    Type.Array array = (Type.Array) place.type();
    return body.lending(
        place,
        true,
        () ->
            Code.of(
                "mem::replace(&mut $[$], $)",
                place,
                index(array.length()),
                body.value(array.element())));
  }

  private Optional<Code> taken(Type container, String method, Type type) {
    return body.place(container, body.ownership::canChange)
        .map(
            place -> {
              body.ownership.change(place);
              return Code.of("$.$().unwrap_or($)", place, method, body.value(type));
            });
  }
}
