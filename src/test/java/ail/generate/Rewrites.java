package ail.generate;

import ail.generate.GeneratedProgram.Unit;
import ail.generate.Type.Simple;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a {@code data} type of its own, and a function that takes its trees apart and builds them
 * again, much as they were. That is what packed values and reused cells have to get right.
 */
final class Rewrites {
  private final Program program;
  private final Dice dice;
  private final String name;
  private final Type.Named tree;
  private final List<Variant> makers = new ArrayList<>();

  Rewrites(Program program, int number) {
    this.program = program;
    this.dice = program.dice;
    this.name = "rewrite" + number;
    this.tree = declare("Tree" + number).with();
  }

  private Declaration declare(String typeName) {
    List<Variant> cases = new ArrayList<>();
    if (dice.percent(15)) {
      return withFlags(typeName);
    }
    int leaves = dice.between(1, 3);
    int count = leaves + dice.between(1, 3);
    for (int index = 0; index < count; index++) {
      List<Type> fields;
      if (index < leaves) {
        fields = dice.percent(50) ? List.of() : List.of(field());
      } else {
        fields = index > leaves && dice.percent(60) ? cases.getLast().fields() : nodeFields();
      }
      String label = typeName + (char) ('a' + index);
      cases.add(new Variant(label, label, !fields.isEmpty() && dice.percent(15), fields));
    }
    return new Declaration("data", typeName, 0, false, cases);
  }

  /** A cell whose flags can share a word with its count. */
  private Declaration withFlags(String typeName) {
    List<Type> fields = new ArrayList<>(List.of(Declaration.SELF, Type.Int.U32));
    for (Type more : List.of(Simple.BOOL, dice.pick(List.of(Simple.BOOL, Declaration.SELF)))) {
      fields.add(dice.below(fields.size() + 1), more);
    }
    Variant leaf = new Variant(typeName + "a", typeName + "a", false, List.of());
    Variant node = new Variant(typeName + "b", typeName + "b", false, fields);
    return new Declaration("data", typeName, 0, false, List.of(leaf, node));
  }

  private List<Type> nodeFields() {
    List<Type> fields = new ArrayList<>(Stream.generate(this::field).limit(dice.below(3)).toList());
    for (int links = dice.between(1, 2); links > 0; links--) {
      fields.add(dice.below(fields.size() + 1), Declaration.SELF);
    }
    return fields;
  }

  private Type field() {
    return dice.percent(75)
        ? dice.pick(Type.Int.ALL)
        : dice.pick(List.of(Simple.BOOL, Simple.STR, Simple.TOKEN));
  }

  private List<Variant> nodes() {
    return tree.variants().stream().filter(it -> it.fields().contains(tree)).toList();
  }

  Unit write() {
    program.startFunction();
    boolean isShared = dice.percent(50);
    List<Code> items = new ArrayList<>();
    items.add(new Code.Text(tree.declaration().source().text()));
    items.add(grower(isShared));
    for (int count = dice.below(3); count > 0; count--) {
      items.add(maker());
    }
    items.add(rewriter());
    int depth = program.size.smallChip() ? 2 : 4;
    Code grown = Code.of("let tree = $_grow(k, $);", name, depth);
    Code use =
        Code.of(isShared ? "see(&$(k, tree.clone()));\nsee(&tree);" : "see(&$(k, tree));", name);
    Code calls =
        Code.of(
            "for round in 0..8u32 {\nlet k = mix(round, $);\n$\n$\n}", dice.below(999), grown, use);
    return new Unit(name, Code.join("\n\n", items), Code.statement(calls));
  }

  private Code grower(boolean sharesParts) {
    List<Code> arms = new ArrayList<>();
    List<Variant> choices = new ArrayList<>(tree.variants());
    choices.addAll(nodes());
    for (Variant variant : choices) {
      List<Code> fields = new ArrayList<>();
      for (Type field : variant.fields()) {
        fields.add(field.equals(tree) ? subtree(sharesParts) : varied(field));
      }
      arms.add(Code.of("$ => $,\n", arms.size(), variant.write(variant.name(), fields)));
    }
    Code part = sharesParts ? Code.of("let part = $_grow(!k, depth / 2);\n", name) : Code.nothing();
    return Code.of(
        "fn $_grow(seed: u32, depth: u8) -> $ {\nif depth == 0 { return $; }\n"
            + "let k = seed *% 2654435761 +% 1;\n$match (k >> 9) % $ {\n$_ => unreachable(),\n}\n}",
        name, tree, tree.leaf(1), part, arms.size(), Code.join("", arms));
  }

  private Code subtree(boolean sharesParts) {
    return sharesParts && dice.percent(30)
        ? Code.of("part.clone()")
        : Code.of("$_grow(k ^ $, depth - 1)", name, dice.below(999));
  }

  /** A value with any bits, which a packed field must keep. */
  private Code varied(Type field) {
    if (field instanceof Type.Int) {
      return Code.of("(k *% $) as i32 as $", dice.between(1, 999), field);
    }
    return field.equals(Simple.BOOL)
        ? Code.of("k & 4096 == 0")
        : Code.of("$", field.leaf(program.ids(1)));
  }

  /**
   * A function that is called in the place of a constructor, and may rearrange what it is given.
   */
  private Code maker() {
    Variant variant = dice.pick(nodes());
    Rebuilding scope = new Rebuilding(program, tree, makers, "");
    List<Code> parameters = new ArrayList<>();
    String subject = "";
    for (Type field : variant.fields()) {
      String parameter = scope.bind(field, parameters.size());
      subject = field.equals(tree) ? parameter : subject;
      parameters.add(Code.of("$: $", parameter, field));
    }
    Function<Variant, Code> arm =
        dice.percent(75) ? matched -> scope.rotation(matched, variant) : scope::anyArm;
    Code body = scope.match(subject, arm, () -> scope.construct(variant, 1));
    String maker = name + "_make" + makers.size();
    makers.add(new Variant(maker, maker, false, variant.fields()));
    return Code.of("fn $(k: u32, $) -> $ {\n$\n}", maker, Code.join(", ", parameters), tree, body);
  }

  private Code rewriter() {
    Rebuilding scope = new Rebuilding(program, tree, makers, name);
    Code body = scope.match("tree", scope::anyArm, () -> Code.of("tree"));
    return Code.of("fn $(k: u32, tree: $) -> $ {\n$\n}", name, tree, tree, body);
  }
}
