package ail.generate;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The type of a generated value. None holds a borrow: {@link Variable} stands for those. */
sealed interface Type {
  /** A simple expression of the type that uses no variable, and gives its owners this id. */
  String leaf(int id);

  /** The types that are written inside this one. */
  default List<Type> arguments() {
    return List.of();
  }

  default Type replace(Map<Type, Type> actual) {
    return actual.getOrDefault(this, this);
  }

  /** The ways to build and to match a value; none if the type has no such syntax. */
  default List<Variant> variants() {
    return List.of();
  }

  default boolean isCopy() {
    return false;
  }

  default boolean isClone() {
    return arguments().stream().allMatch(Type::isClone);
  }

  default boolean hasDestructor() {
    return false;
  }

  /** Whether the fields are places of their own. */
  default boolean hasFields() {
    return false;
  }

  default boolean mentions(Type other) {
    return equals(other) || arguments().stream().anyMatch(each -> each.mentions(other));
  }

  /** Whether the checker must take it that a value holds borrows, as a closure may. */
  default boolean hidesWhatItHolds() {
    return hidesWhatItHolds(new HashSet<>());
  }

  private boolean hidesWhatItHolds(Set<Type> seen) {
    if (this instanceof Fn || equals(Simple.GENERIC)) {
      return true;
    }
    Stream<Type> fields = variants().stream().flatMap(variant -> variant.fields().stream());
    return seen.add(this)
        && Stream.concat(arguments().stream(), fields)
            .anyMatch(part -> part.hidesWhatItHolds(seen));
  }

  /** About how many scalars a value has. */
  default int bulk() {
    return 1;
  }

  static List<Type> replaceAll(List<Type> types, Map<Type, Type> actual) {
    return types.stream().map(type -> type.replace(actual)).toList();
  }

  static String list(List<Type> types) {
    return types.stream().map(Type::toString).collect(Collectors.joining(", "));
  }

  record Simple(String name, boolean isCopy, String sample) implements Type {
    static final Type BOOL = new Simple("bool", true, "false");
    static final Type F32 = new Simple("f32", true, "1.5f32");
    static final Type F64 = new Simple("f64", true, "1.5f64");
    static final Type STR = new Simple("Str", false, "text(\"s\")");
    static final Type TOKEN = new Simple("Token", false, "token($)");

    /** The parameter of a generic function, whose bound is {@code Make}. */
    static final Type GENERIC = new Simple("T", false, "T::make($)");

    @Override
    public String leaf(int id) {
      return sample.replace("$", Integer.toString(id));
    }

    @Override
    public String toString() {
      return name;
    }
  }

  record Int(int bits, boolean signed) implements Type {
    static final Int U8 = new Int(8, false);
    static final Int I16 = new Int(16, true);
    static final Int U32 = new Int(32, false);

    static final List<Int> ALL =
        Stream.of(8, 16, 32, 64)
            .flatMap(bits -> Stream.of(new Int(bits, true), new Int(bits, false)))
            .toList();

    BigInteger min() {
      return signed ? BigInteger.ONE.shiftLeft(bits - 1).negate() : BigInteger.ZERO;
    }

    BigInteger max() {
      return BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits).subtract(BigInteger.ONE);
    }

    /** The literal of the nearest value that fits. */
    String literal(BigInteger value) {
      BigInteger fitted = value.max(min()).min(max());
      return fitted.signum() < 0 ? "(" + fitted + this + ")" : fitted + toString();
    }

    @Override
    public String leaf(int id) {
      return literal(BigInteger.valueOf(id % 100));
    }

    @Override
    public boolean isCopy() {
      return true;
    }

    @Override
    public String toString() {
      return (signed ? "i" : "u") + bits;
    }
  }

  record Tuple(List<Type> arguments) implements Type {
    @Override
    public String leaf(int id) {
      return variants().getFirst().leaf(id);
    }

    @Override
    public Type replace(Map<Type, Type> actual) {
      return new Tuple(replaceAll(arguments, actual));
    }

    @Override
    public List<Variant> variants() {
      return List.of(new Variant("", "", false, arguments));
    }

    @Override
    public boolean isCopy() {
      return arguments.stream().allMatch(Type::isCopy);
    }

    @Override
    public boolean hasFields() {
      return true;
    }

    @Override
    public int bulk() {
      return arguments.stream().mapToInt(Type::bulk).sum();
    }

    @Override
    public String toString() {
      return "(" + list(arguments) + ")";
    }
  }

  sealed interface Sequence extends Type {
    Type element();

    @Override
    default List<Type> arguments() {
      return List.of(element());
    }
  }

  record Array(Type element, int length) implements Sequence {
    @Override
    public String leaf(int id) {
      return IntStream.range(0, length)
          .mapToObj(index -> element.leaf(id + index * element.bulk()))
          .collect(Collectors.joining(", ", "[", "]"));
    }

    @Override
    public Type replace(Map<Type, Type> actual) {
      return new Array(element.replace(actual), length);
    }

    @Override
    public boolean isCopy() {
      return element.isCopy();
    }

    @Override
    public int bulk() {
      return length * element.bulk();
    }

    @Override
    public String toString() {
      return "[" + element + "; " + length + "]";
    }
  }

  record Vec(Type element) implements Sequence {
    @Override
    public String leaf(int id) {
      return "Vec::<" + element + ">::from([" + element.leaf(id) + "])";
    }

    @Override
    public Type replace(Map<Type, Type> actual) {
      return new Vec(element.replace(actual));
    }

    @Override
    public int bulk() {
      return 1 + element.bulk();
    }

    @Override
    public String toString() {
      return "Vec<" + element + ">";
    }
  }

  /** A function value. Like a generated function, it first takes the bits that steer it. */
  record Fn(Type parameter, Type result) implements Type {
    @Override
    public String leaf(int id) {
      return "pass::<%s>(|_k, _a| %s)".formatted(this, result.leaf(id));
    }

    @Override
    public List<Type> arguments() {
      return List.of(parameter, result);
    }

    @Override
    public Type replace(Map<Type, Type> actual) {
      return new Fn(parameter.replace(actual), result.replace(actual));
    }

    @Override
    public boolean isClone() {
      return false;
    }

    @Override
    public int bulk() {
      return 1 + result.bulk();
    }

    @Override
    public String toString() {
      return "fn(u32, " + parameter + ") -> " + result;
    }
  }

  record Named(Declaration declaration, List<Type> arguments) implements Type {
    @Override
    public String leaf(int id) {
      return variants().getFirst().leaf(id);
    }

    @Override
    public Type replace(Map<Type, Type> actual) {
      return new Named(declaration, replaceAll(arguments, actual));
    }

    @Override
    public List<Variant> variants() {
      return declaration.variantsOf(this);
    }

    @Override
    public boolean isCopy() {
      return declaration.keyword().startsWith("copy") && arguments.stream().allMatch(Type::isCopy);
    }

    @Override
    public boolean isClone() {
      return declaration.isClone() && Type.super.isClone();
    }

    @Override
    public boolean hasDestructor() {
      return declaration.hasDestructor();
    }

    @Override
    public boolean hasFields() {
      return declaration.isStruct();
    }

    @Override
    public int bulk() {
      int largest = 0;
      for (Variant variant : variants()) {
        int sum = variant.fields().stream().mapToInt(each -> equals(each) ? 1 : each.bulk()).sum();
        largest = Math.max(largest, sum);
      }
      return largest + (hasFields() ? 0 : 1);
    }

    @Override
    public String toString() {
      return declaration.name() + (arguments.isEmpty() ? "" : "<" + list(arguments) + ">");
    }
  }
}
