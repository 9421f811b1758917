package ail.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes the patterns of one function of {@link Rewrites}, and new trees from their binders. */
final class Rebuilding {
  /** A variable that has not been moved, and the field that its value came from. */
  private record Part(String name, Type type, int position, boolean isSmaller) {}

  private final Program program;
  private final Dice dice;
  private final Type.Named tree;
  private final List<Variant> makers;
  private final String recursion;
  private List<Part> parts = new ArrayList<>();

  /** Takes the function's own name if it may call itself, and otherwise an empty one. */
  Rebuilding(Program program, Type.Named tree, List<Variant> makers, String recursion) {
    this.program = program;
    this.dice = program.dice;
    this.tree = tree;
    this.makers = makers;
    this.recursion = recursion;
  }

  String bind(Type type, int position) {
    String name = program.name("x");
    parts.add(new Part(name, type, position, !recursion.isEmpty()));
    return name;
  }

  /** Takes what writes an arm, given the variant that its pattern is for. */
  Code match(String subject, Function<Variant, Code> arm, Supplier<Code> otherwise) {
    List<Part> outer = parts;
    List<Code> arms = new ArrayList<>();
    for (int count = dice.between(2, 4); count > 0; count--) {
      parts = new ArrayList<>(outer);
      parts.removeIf(part -> part.name().equals(subject));
      Variant variant = dice.recent(tree.variants()).orElseThrow();
      Code pattern = pattern(variant, 30);
      Code guard = dice.percent(25) ? Code.of(" if $", condition()) : Code.nothing();
      arms.add(Code.statement(Code.of("$$ => $", pattern, guard, arm.apply(variant))));
    }
    parts = outer;
    return Code.of("match $ {\n$_ => $,\n}", subject, Code.join("", arms), otherwise.get());
  }

  private Code pattern(Variant variant, int nesting) {
    List<Code> fields = new ArrayList<>();
    for (Type field : variant.fields()) {
      if (field.equals(tree) && dice.percent(nesting)) {
        fields.add(pattern(dice.recent(tree.variants()).orElseThrow(), nesting / 3));
      } else {
        fields.add(Code.of("$", dice.percent(8) ? "_" : bind(field, fields.size())));
      }
    }
    return variant.write(variant.name(), fields);
  }

  private Code condition() {
    return Code.of("k & $ == 0", 1 << dice.below(3));
  }

  Code anyArm(Variant matched) {
    List<Code> lines = new ArrayList<>();
    for (int count = dice.percent(60) ? 0 : dice.between(1, 2); count > 0; count--) {
      statement().map(Code::statement).ifPresent(lines::add);
    }
    lines.add(dice.percent(60) ? construct(likeOf(matched), 2) : tree(0, 2));
    return Code.block(lines);
  }

  private Variant likeOf(Variant matched) {
    return dice.recent(makers.stream().filter(it -> it.fields().equals(matched.fields())).toList())
        .filter(maker -> dice.percent(70))
        .orElse(matched);
  }

  /** Builds one more cell than the pattern took apart, as a rotation does. */
  Code rotation(Variant matched, Variant outer) {
    String name = program.name("v");
    Code inner = construct(matched, 1);
    parts.add(new Part(name, tree, outer.fields().lastIndexOf(tree), false));
    return Code.of("{\nlet $ = $;\n$\n}", name, inner, construct(likeOf(outer), 1));
  }

  private Optional<Code> statement() {
    return dice.<Code>menu("rebuilding statement")
        .attempt(4, this::rebinding)
        .add(1, () -> Code.of("if $ { return $; }", condition(), tree.leaf(program.ids(1))))
        .add(1, () -> Code.of("for _ in 0..2 { if $ { $; } }", condition(), exit()))
        .add(1, this::search)
        .tryAll();
  }

  private Code search() {
    return Code.of(
        "'search: for _ in 0..2 {\nfor _ in 0..2 { if $ { $ 'search; } }\n$;\n}",
        condition(),
        dice.oneOf("break", "continue"),
        exit());
  }

  private String exit() {
    return dice.oneOf("break", "continue", "return " + tree.leaf(program.ids(1)));
  }

  /** Moves a part to a variable that some paths change, so that its cell no longer holds it. */
  private Optional<Code> rebinding() {
    if (parts.isEmpty()) {
      return Optional.empty();
    }
    Part old = parts.remove(dice.below(parts.size()));
    String name = program.name("v");
    String other = old.type().leaf(program.ids(1));
    parts.add(new Part(name, old.type(), old.position(), false));
    Code change =
        Code.of(
            dice.oneOf("$ = $;", "*pass(&mut $) = $;", "for _ in 0..1 { $ = $; }"), name, other);
    return Optional.of(Code.of("var $ = $;\nif $ { $ }", name, old.name(), condition(), change));
  }

  Code construct(Variant variant, int depth) {
    List<Code> fields = new ArrayList<>();
    for (Type field : variant.fields()) {
      int position = fields.size();
      fields.add(field.equals(tree) ? link(position, depth - 1) : plain(field, position));
    }
    return makers.contains(variant)
        ? Code.of("$(k, $)", variant.name(), Code.join(", ", fields))
        : Code.of("($)", variant.write(variant.name(), fields));
  }

  private Code link(int position, int depth) {
    return depth > 0 && dice.percent(30) ? tree(position, depth) : part(position);
  }

  private Code tree(int position, int depth) {
    return dice.<Code>menu("rebuilt tree")
        .add(1, () -> part(position))
        .add(3, () -> construct(dice.recent(tree.variants()).orElseThrow(), depth))
        .attempt(5, () -> dice.recent(makers).map(maker -> construct(maker, depth)))
        .add(depth > 1 ? 2 : 0, () -> choice(position, depth))
        .choose();
  }

  private Code choice(int position, int depth) {
    List<Part> before = List.copyOf(parts);
    Code first = tree(position, depth - 1);
    List<Part> left = parts;
    parts = new ArrayList<>(before);
    Code second = tree(position, depth - 1);
    parts.retainAll(left);
    return Code.of("if $ { $ } else { $ }", condition(), first, second);
  }

  private Code part(int position) {
    return take(tree, position)
        .map(
            part ->
                part.isSmaller() && dice.percent(60)
                    ? Code.of("$(k / 2 ^ $, $)", recursion, dice.below(8), part.name())
                    : Code.of("$", part.name()))
        .orElseGet(() -> Code.of("$", tree.leaf(program.ids(1))));
  }

  private Code plain(Type type, int position) {
    return take(type, position)
        .map(part -> Code.of(type.isCopy() && dice.percent(15) ? "!$" : "$", part.name()))
        .orElseGet(() -> Code.of("$", type.leaf(program.ids(1))));
  }

  /** Mostly a part that came from the same position. */
  private Optional<Part> take(Type type, int position) {
    List<Part> fitting = parts.stream().filter(part -> part.type().equals(type)).toList();
    Stream<Part> unmoved = fitting.stream().filter(part -> part.position() == position);
    Optional<Part> taken =
        dice.recent(unmoved.toList())
            .filter(part -> dice.percent(85))
            .or(() -> dice.recent(fitting));
    taken.filter(part -> !type.isCopy()).ifPresent(parts::remove);
    return taken;
  }
}
