package ail.generate;

import ail.generate.Type.Simple;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The types of one program: few enough that its values often fit one another's places. */
final class Types {
  private final Dice dice;
  private final int maxBulk;
  private final List<Type> scalars = new ArrayList<>(List.of(Simple.BOOL));
  private final List<Type> compounds = new ArrayList<>();
  private final List<Declaration> declared =
      new ArrayList<>(List.of(Declaration.LIST, Declaration.BOX));
  private final List<Type> floats;

  Types(Dice dice, Size size) {
    this.dice = dice;
    maxBulk = size.smallChip() ? 5 : 7;
    floats = size.smallChip() ? List.of(Simple.F32) : List.of(Simple.F32, Simple.F64);
    for (int count = 0; count < 4; count++) {
      scalars.add(dice.pick(Type.Int.ALL));
    }
    if (dice.percent(30)) {
      scalars.add(dice.pick(floats));
    }
    int wanted = size.smallChip() ? 8 : 12;
    while (compounds.size() < wanted) {
      Type type = compound();
      if (type.bulk() <= maxBulk) {
        compounds.add(type);
      }
    }
  }

  List<Support> declarations() {
    return declared.stream().map(Declaration::source).toList();
  }

  Type floating() {
    return dice.pick(floats);
  }

  Type any() {
    return dice.percent(25) ? dice.pick(scalars) : owner();
  }

  /** Mostly a type that is moved. */
  Type owner() {
    return dice.<Type>menu("owner")
        .add(3, () -> Simple.TOKEN)
        .add(1, () -> Simple.STR)
        .add(10, () -> dice.pick(compounds))
        .choose();
  }

  Type recursive() {
    List<Type> known =
        compounds.stream()
            .filter(type -> type.variants().stream().anyMatch(each -> each.fields().contains(type)))
            .toList();
    return dice.recent(known).orElseGet(() -> Declaration.LIST.with(small()));
  }

  Type small() {
    return Stream.generate(this::part).filter(type -> type.bulk() <= 3).findFirst().orElseThrow();
  }

  /** A type that implements {@code Make}. */
  Type makeable() {
    Type base = dice.pick(List.of(Simple.TOKEN, Simple.TOKEN, Simple.STR, Type.Int.I16));
    return dice.percent(60)
        ? base
        : dice.pick(
            List.of(
                Declaration.OPTION.with(base),
                Declaration.LIST.with(base),
                new Type.Tuple(List.of(base, Simple.TOKEN))));
  }

  /** A type that is built on the parameter of a generic function. */
  Type generic() {
    return dice.<Type>menu("generic")
        .add(5, () -> Simple.GENERIC)
        .add(2, () -> Declaration.OPTION.with(Simple.GENERIC))
        .add(2, () -> Declaration.LIST.with(Simple.GENERIC))
        .add(1, () -> new Type.Vec(Simple.GENERIC))
        .add(2, () -> new Type.Tuple(List.of(Simple.GENERIC, Simple.TOKEN)))
        .add(2, () -> instance(Simple.GENERIC))
        .choose();
  }

  private Type instance(Type argument) {
    return dice.pick(declared.stream().filter(each -> each.parameters() == 1).toList())
        .with(argument);
  }

  private Type part() {
    return dice.<Type>menu("part")
        .add(7, () -> Simple.TOKEN)
        .add(3, () -> Simple.STR)
        .add(2, () -> dice.pick(scalars))
        .attempt(6, () -> dice.recent(compounds))
        .choose();
  }

  private Type compound() {
    return dice.<Type>menu("compound")
        .add(3, () -> new Type.Tuple(parts(dice.between(2, 3), this::part)))
        .add(3, () -> Declaration.OPTION.with(part()))
        .add(1, () -> Declaration.RESULT.with(part(), small()))
        .add(2, () -> new Type.Array(part(), dice.between(2, 3)))
        .add(3, () -> new Type.Vec(part()))
        .add(3, () -> Declaration.LIST.with(part()))
        .add(1, () -> instance(part()))
        .add(2, () -> new Type.Fn(small(), small()))
        .add(5, () -> declare("struct"))
        .add(4, () -> declare("enum"))
        .add(3, () -> declare("data"))
        .add(1, () -> declare(dice.oneOf("copy struct", "copy enum")))
        .choose();
  }

  private static List<Type> parts(int count, Supplier<Type> part) {
    return Stream.generate(part).limit(count).toList();
  }

  private Type declare(String keyword) {
    boolean isCopy = keyword.startsWith("copy");
    boolean isData = keyword.equals("data");
    boolean isStruct = keyword.endsWith("struct");
    boolean isGeneric = !isCopy && dice.percent(25);
    // Cells that hold no destructor are shared and freed early, so they need their own share.
    boolean isMemoryOnly = isData && dice.percent(50);
    Supplier<Type> field = () -> isCopy ? dice.pick(scalars) : isMemoryOnly ? memoryOnly() : part();
    String name = (isStruct ? "S" : isData ? "D" : "E") + declared.size();
    List<Variant> cases = new ArrayList<>();
    int count = isStruct ? 1 : dice.between(2, 3);
    for (int index = 0; index < count; index++) {
      int least = isStruct ? 2 : Math.min(index, 1);
      List<Type> fields = new ArrayList<>(parts(dice.between(least, isData ? 2 : 3), field));
      if (isGeneric && index == count - 1) {
        fields.set(0, Declaration.A);
      }
      for (int links = isData && index > 0 ? dice.between(1, 2) : 0; links > 0; links--) {
        fields.add(dice.below(fields.size() + 1), Declaration.SELF);
      }
      String label = isStruct ? name : name + (char) ('a' + index);
      cases.add(
          new Variant(label, label, !fields.isEmpty() && dice.percent(isStruct ? 75 : 25), fields));
    }
    boolean hasDestructor = !isCopy && !isData && !isGeneric && dice.percent(25);
    Declaration declaration =
        new Declaration(keyword, name, isGeneric ? 1 : 0, hasDestructor, cases);
    Type type = isGeneric ? declaration.with(field.get()) : declaration.with();
    if (type.bulk() <= maxBulk) {
      declared.add(declaration);
    }
    return type;
  }

  private Type memoryOnly() {
    return dice.percent(50) ? Simple.STR : dice.pick(scalars);
  }
}
