package ail.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A struct, enum or data type, whose fields may use {@link #PARAMETERS} and {@link #SELF}.
 *
 * @param cases the first does not hold {@link #SELF}
 */
record Declaration(
    String keyword, String name, int parameters, boolean hasDestructor, List<Variant> cases) {
  static final Type A = placeholder("A");
  static final Type B = placeholder("B");
  static final Type SELF = placeholder("Self");
  private static final List<Type> PARAMETERS = List.of(A, B);

  static final Declaration OPTION =
      new Declaration("copy enum", "Option", 1, false, List.of(of("None"), of("Some", A)));
  static final Declaration RESULT =
      new Declaration("copy enum", "Result", 2, false, List.of(of("Err", B), of("Ok", A)));
  static final Declaration LIST =
      new Declaration("data", "List", 1, false, List.of(of("Nil"), of("Cons", A, SELF)));
  static final Declaration BOX = new Declaration("data", "Box", 1, false, List.of(of("Boxed", A)));

  private static Type placeholder(String name) {
    return new Type.Simple(name, false, name);
  }

  private static Variant of(String name, Type... fields) {
    return new Variant(name, name, false, List.of(fields));
  }

  Type.Named with(Type... arguments) {
    return new Type.Named(this, List.of(arguments));
  }

  boolean declares(Type type) {
    return type instanceof Type.Named named && named.declaration().name.equals(name);
  }

  boolean isStruct() {
    return keyword.endsWith("struct");
  }

  boolean isClone() {
    return cases.stream().flatMap(each -> each.fields().stream()).allMatch(Type::isClone);
  }

  List<Variant> variantsOf(Type.Named type) {
    Map<Type, Type> actual = new HashMap<>(Map.of(SELF, type));
    for (int index = 0; index < parameters; index++) {
      actual.put(PARAMETERS.get(index), type.arguments().get(index));
    }
    String path = parameters == 0 ? name : name + "::<" + Type.list(type.arguments()) + ">";
    List<Variant> variants = new ArrayList<>();
    for (Variant each : cases) {
      String constructor = isStruct() ? path : path + "::" + each.name();
      List<Type> fields = Type.replaceAll(each.fields(), actual);
      variants.add(new Variant(each.name(), constructor, each.hasNames(), fields));
    }
    return variants;
  }

  /** The declaration, with its checksum and its destructor. */
  Support source() {
    Type.Named self = new Type.Named(this, PARAMETERS.subList(0, parameters));
    List<Code> declared = new ArrayList<>();
    List<Code> sums = new ArrayList<>();
    for (Variant variant : self.variants()) {
      List<Code> types = variant.fields().stream().map(field -> Code.of("$", field)).toList();
      declared.add(variant.write(isStruct() ? "" : variant.name(), types));
      sums.add(sumOf(variant, sums.size()));
    }
    String body = Code.join(", ", declared).text().strip();
    String bounds = parameters == 0 ? "" : "<" + Type.list(self.arguments()) + ": Sum>";
    List<String> lines = new ArrayList<>();
    if (isClone() && (keyword.equals("struct") || keyword.equals("enum"))) {
      lines.add("#[derive(Clone)]");
    }
    String form = !isStruct() ? "%s %s { %s }" : body.startsWith("(") ? "%s %s%s;" : "%s %s %s";
    lines.add(form.formatted(keyword, self, body));
    lines.add("impl%s Sum for %s {".formatted(bounds, self));
    lines.add(
        "    fn sum(&self) -> u32 { match self { %s } }".formatted(Code.join(", ", sums).text()));
    lines.add("}");
    if (hasDestructor) {
      lines.add(
          "impl %s { drop(&mut self) { print(\"%s \"); see(&*self); } }".formatted(name, name));
    }
    return new Support(name, String.join("\n", lines));
  }

  private static Code sumOf(Variant variant, int tag) {
    List<Code> binders = new ArrayList<>();
    Code sum = Code.of("$", tag);
    for (int index = 0; index < variant.fields().size(); index++) {
      binders.add(Code.of("x$", index));
      sum = Code.of("mix($, x$.sum())", sum, index);
    }
    return Code.of("$ => $", variant.write(variant.name(), binders), sum);
  }
}
