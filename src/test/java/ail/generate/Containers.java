package ail.generate;

import ail.generate.Type.Simple;
import java.util.List;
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

  /** Binds parts of an array or a vector through a slice pattern. */
  Optional<Code> sliced() {
    return body.place(
            place -> place.type() instanceof Type.Sequence && body.ownership.canRead(place))
        .map(
            place -> {
              boolean writes = body.ownership.canChange(place) && body.dice.percent(60);
              return body.lending(
                  place,
                  writes,
                  () -> body.perhaps(() -> body.ownership.scoped(() -> sliced(place, writes))));
            });
  }

  private Code sliced(Place place, boolean writes) {
    Type element = place.type().arguments().getFirst();
    String form = body.dice.oneOf("[$, .., $]", "[$, $, ..]", "[.., $, $]");
    List<String> names = List.of(body.program.name("x"), body.program.name("x"));
    for (String name : names) {
      String text = writes || !element.isCopy() ? "(*" + name + ")" : name;
      body.ownership.declare(
          text, element, writes ? Variable.Access.EXCLUSIVE : Variable.Access.SHARED);
    }
    Code pattern = Code.of(form, names.getFirst(), names.getLast());
    return Code.of(
        "if let $ = $$[..] $",
        pattern,
        writes ? "&mut " : "&",
        place,
        body.block(Optional.empty()));
  }

  /** A chain of iterator adapters that may stop with elements left in it. */
  Code streamed(Type element) {
    Code source = body.value(new Type.Vec(element));
    String adapter =
        body.dice.oneOf(
            "",
            ".rev()",
            ".skip(1)",
            ".take(2)",
            ".filter(|each| each.sum() % 3 != 0)",
            ".map(|each| pass(each))");
    return Code.of(
        "$.into_iter()$.$.unwrap_or($)",
        source,
        adapter,
        body.dice.oneOf("next()", "last()", "nth(1)"),
        body.value(element));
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
