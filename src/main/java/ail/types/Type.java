package ail.types;

import ail.source.CompilerBug;
import ail.source.Platform;
import ail.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type, or a constant that is a generic argument. */
public sealed interface Type
    permits Type.Int,
        Type.Real,
        Type.Basic,
        Type.Tuple,
        Type.Array,
        Type.Slice,
        Type.Adt,
        Type.Ref,
        Type.Pointer,
        Type.Fn,
        Type.ForeignFn,
        Type.Const,
        Type.Arithmetic,
        Type.Param,
        TypeVar {
  static Type unit() {
    return Tuple.EMPTY;
  }

  /** The types written directly inside this one. */
  default List<Type> parts() {
    return switch (this) {
      case Tuple tuple -> tuple.elements();
      case Adt adt -> adt.arguments();
      case Array array -> List.of(array.element(), array.length());
      case Slice slice -> List.of(slice.element());
      case Ref ref -> List.of(ref.target());
      case Pointer pointer -> List.of(pointer.target());
      case Arithmetic sum -> List.of(sum.left(), sum.right());
      case Fn fn -> Stream.concat(fn.parameters().stream(), Stream.of(fn.result())).toList();
      case ForeignFn pointer -> pointer.asBorrow().parts();
      default -> List.of();
    };
  }

  /** This type with each of its {@link #parts} replaced. */
  default Type map(UnaryOperator<Type> change) {
    return switch (this) {
      case Tuple tuple -> tuple.elements().isEmpty() ? this : new Tuple(all(parts(), change));
      case Adt adt -> adt.arguments().isEmpty() ? this : new Adt(adt.def(), all(parts(), change));
      case Array array -> new Array(change.apply(array.element()), change.apply(array.length()));
      case Slice slice -> new Slice(change.apply(slice.element()));
      case Ref ref -> new Ref(ref.mutable(), change.apply(ref.target()));
      case Pointer pointer -> new Pointer(pointer.mutable(), change.apply(pointer.target()));
      case Fn fn -> new Fn(fn.kind(), all(fn.parameters(), change), change.apply(fn.result()));
      case ForeignFn fn -> new ForeignFn(all(fn.parameters(), change), change.apply(fn.result()));
      case Arithmetic sum ->
          Arithmetic.of(sum.operator(), change.apply(sum.left()), change.apply(sum.right()));
      default -> this;
    };
  }

  static List<Type> all(List<Type> types, UnaryOperator<Type> change) {
    Type[] changed = new Type[types.size()];
    for (int i = 0; i < changed.length; i++) {
      changed[i] = change.apply(types.get(i));
    }
    return List.of(changed);
  }

  /** What an inference variable has become, looking only at the outermost layer. */
  default Type head() {
    return this instanceof TypeVar variable ? variable.outcome() : this;
  }

  /** Whether it is of a kind that never has parts. A variable counts, whatever it has become. */
  default boolean isLeaf() {
    return this instanceof Int || this instanceof Basic || this instanceof TypeVar;
  }

  /** This type with every decided inference variable replaced. */
  default Type resolved() {
    Type head = head();
    return head.isLeaf() || TypeList.areFixed(head.parts()) ? head : head.map(Type::resolved);
  }

  /** Whether this type, or one written anywhere inside it, passes a test. */
  default boolean mentions(Predicate<Type> test) {
    Type head = head();
    if (test.test(head)) {
      return true;
    }
    if (head.isLeaf()) {
      return false;
    }
    List<Type> parts = head.parts();
    for (int i = 0, count = parts.size(); i < count; i++) {
      if (parts.get(i).mentions(test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a generic parameter is written anywhere in it. */
  default boolean isGeneric() {
    return mentions(Param.class::isInstance);
  }

  default boolean is(Lang item) {
    return head() instanceof Adt adt && adt.def().is(item);
  }

  default boolean isUnit() {
    return head() instanceof Tuple tuple && tuple.elements().isEmpty();
  }

  default boolean isNever() {
    return head() == Basic.NEVER;
  }

  default boolean isError() {
    return head() == Basic.ERROR;
  }

  default boolean isInteger() {
    return head() instanceof Int || isNumberOf(TypeVar.Domain.INTEGER, Lang.INTEGER);
  }

  default boolean isReal() {
    return head() instanceof Real || isNumberOf(TypeVar.Domain.REAL, Lang.REAL);
  }

  private boolean isNumberOf(TypeVar.Domain domain, Lang bound) {
    return (head() instanceof TypeVar variable && variable.domain() == domain)
        || (head() instanceof Param param && param.isBoundBy(bound));
  }

  /** A number, {@code bool} or raw pointer: what C compares by itself. */
  default boolean isScalar() {
    return isInteger() || isReal() || head() == Basic.BOOL || head() instanceof Pointer;
  }

  /** {@code &T}, {@code &mut T}, {@code &fn} or {@code &mut fn}. */
  default boolean isBorrow() {
    return head() instanceof Ref || (head() instanceof Fn fn && fn.kind() != Fn.Kind.OWNED);
  }

  default boolean isExclusiveBorrow() {
    return (head() instanceof Ref ref && ref.mutable())
        || (head() instanceof Fn fn && fn.kind() == Fn.Kind.EXCLUSIVE);
  }

  /** Whether values of this type are pointers to heap cells. */
  default boolean isBoxed() {
    return head() instanceof Adt adt && adt.def().isBoxed();
  }

  /** Whether a borrow is a pointer and a length. */
  default boolean isSliceBorrow() {
    return head() instanceof Ref ref
        && (ref.target().head() instanceof Slice || (!ref.mutable() && ref.target().is(Lang.STR)));
  }

  /**
   * For an {@code Option} of one pointer that is never null, that pointer: {@code None} is null.
   */
  default Optional<Type> niche() {
    return Optional.of(head())
        .filter(type -> type.is(Lang.OPTION))
        .map(type -> type.parts().getFirst())
        .filter(it -> it instanceof ForeignFn || (it instanceof Ref && !it.isSliceBorrow()));
  }

  /** What a borrow or pointer leads to. A borrowed function leads to an owned one. */
  default Type referent() {
    return switch (head()) {
      case Ref ref -> ref.target();
      case Pointer pointer -> pointer.target();
      case Fn fn -> fn.as(Fn.Kind.OWNED);
      default -> throw new CompilerBug("cannot follow a " + this);
    };
  }

  /** What a borrow leads to, and any other type as it is. */
  default Type unborrowed() {
    return isBorrow() ? referent() : this;
  }

  /** The element type of whatever can be indexed. */
  default Optional<Type> elementType() {
    if (head() instanceof Array || head() instanceof Slice || is(Lang.VEC)) {
      return Optional.of(head().parts().getFirst());
    }
    return is(Lang.STR) ? Optional.of(Int.U8) : Optional.empty();
  }

  /** The types of the fields of a tuple, or of one variant of a declared type. */
  default List<Type> fieldTypes(int variant) {
    if (head() instanceof Adt adt) {
      return adt.substitution().apply(adt.def().variants().get(variant).fieldTypes());
    }
    return head().parts();
  }

  default Type fieldType(int variant, int index) {
    if (head() instanceof Adt adt) {
      return adt.substitution().apply(adt.def().field(variant, index).type());
    }
    return head().parts().get(index);
  }

  /** An integer type. One whose width depends on the target is checked at its widest. */
  enum Int implements Type {
    I8(8, 8, true),
    I16(16, 16, true),
    I32(32, 32, true),
    I64(64, 64, true),
    ISIZE(16, 64, true),
    U8(8, 8, false),
    U16(16, 16, false),
    U32(32, 32, false),
    U64(64, 64, false),
    USIZE(16, 64, false),
    /** Signed on some targets only. */
    C_CHAR(8, 8, true),
    C_INT(16, 32, true),
    C_UINT(16, 32, false),
    C_LONG(32, 64, true),
    C_ULONG(32, 64, false),
    C_LONGLONG(64, 64, true),
    C_ULONGLONG(64, 64, false);

    private final int leastBits;
    private final int bits;
    private final boolean signed;

    Int(int leastBits, int bits, boolean signed) {
      this.leastBits = leastBits;
      this.bits = bits;
      this.signed = signed;
    }

    /** The type with exactly this width. */
    public static Int of(int bits, boolean signed) {
      return switch (bits) {
        case 8 -> signed ? I8 : U8;
        case 16 -> signed ? I16 : U16;
        case 32 -> signed ? I32 : U32;
        case 64 -> signed ? I64 : U64;
        default -> throw new CompilerBug("no integer type has " + bits + " bits");
      };
    }

    /** The type with the same range as this one has on a target. */
    public Int on(Platform.Widths widths) {
      return switch (this) {
        case ISIZE, USIZE -> of(widths.ofPointer(), signed);
        case C_INT, C_UINT -> of(widths.ofInt(), signed);
        case C_LONG, C_ULONG -> of(widths.ofLong(), signed);
        case C_CHAR -> of(bits, widths.signedChar());
        default -> this;
      };
    }

    public int leastBits() {
      return leastBits;
    }

    /** Whether its range is the same on every target. */
    public boolean isFixed() {
      return leastBits == bits && this != C_CHAR;
    }

    /** Whether it is one of C's own, such as {@code c_int}. */
    public boolean isOfC() {
      return compareTo(C_CHAR) >= 0;
    }

    public int bits() {
      return bits;
    }

    public boolean isSigned() {
      return signed;
    }

    public boolean isPointerSized() {
      return this == ISIZE || this == USIZE;
    }

    public BigInteger min() {
      return signed ? BigInteger.ONE.shiftLeft(bits - 1).negate() : BigInteger.ZERO;
    }

    public BigInteger max() {
      return BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits).subtract(BigInteger.ONE);
    }

    public boolean holds(BigInteger value) {
      return signed ? value.bitLength() < bits : value.signum() >= 0 && value.bitLength() <= bits;
    }

    /** The value of this type that has the same low bits. */
    public BigInteger wrap(BigInteger value) {
      int unused = Long.SIZE - bits;
      long low = value.longValue() << unused;
      if (signed) {
        return BigInteger.valueOf(low >> unused);
      }
      BigInteger unsigned = BigInteger.valueOf(low >>> unused);
      return unsigned.signum() < 0 ? unsigned.add(BigInteger.ONE.shiftLeft(Long.SIZE)) : unsigned;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A float type. */
  enum Real implements Type {
    F32,
    F64;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The other types without parts. {@code ERROR} agrees with everything, to stop cascades. */
  enum Basic implements Type {
    BOOL("bool"),
    NEVER("!"),
    ERROR("_");

    private final String spelling;

    Basic(String spelling) {
      this.spelling = spelling;
    }

    @Override
    public String toString() {
      return spelling;
    }
  }

  /** {@code (A, B)}. */
  record Tuple(List<Type> elements) implements Type {
    private static final Tuple EMPTY = new Tuple(List.of());

    public Tuple {
      elements = TypeList.of(elements);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Tuple it && TypeList.of(elements).isSame(TypeList.of(it.elements));
    }

    @Override
    public int hashCode() {
      return TypeList.of(elements).digest();
    }

    @Override
    public String toString() {
      return "(" + listed(elements) + (elements.size() == 1 ? ",)" : ")");
    }
  }

  /** {@code [T; N]}. */
  record Array(Type element, Type length) implements Type {
    @Override
    public String toString() {
      return "[" + element + "; " + length + "]";
    }
  }

  /** {@code [T]}, which exists only behind a borrow. */
  record Slice(Type element) implements Type {
    @Override
    public String toString() {
      return "[" + element + "]";
    }
  }

  /** An instance of a {@code struct}, {@code enum} or {@code data}. */
  record Adt(AdtDef def, List<Type> arguments) implements Type {
    public Adt {
      arguments = TypeList.of(arguments);
    }

    public Substitution substitution() {
      return new Substitution(def.parameters(), arguments);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Adt it
          && def.equals(it.def)
          && TypeList.of(arguments).isSame(TypeList.of(it.arguments));
    }

    @Override
    public int hashCode() {
      return def.hashCode() + TypeList.of(arguments).digest();
    }

    @Override
    public String toString() {
      return def.name() + (arguments.isEmpty() ? "" : "<" + listed(arguments) + ">");
    }
  }

  /** {@code &T} or {@code &mut T}. */
  record Ref(boolean mutable, Type target) implements Type {
    @Override
    public String toString() {
      return (mutable ? "&mut " : "&") + target;
    }
  }

  /** {@code *const T} or {@code *mut T}. */
  record Pointer(boolean mutable, Type target) implements Type {
    @Override
    public String toString() {
      return (mutable ? "*mut " : "*const ") + target;
    }
  }

  /** {@code fn(A) -> B}, {@code &fn(A) -> B} or {@code &mut fn(A) -> B}. */
  record Fn(Kind kind, List<Type> parameters, Type result) implements Type {
    /** How a function value holds its captures. */
    public enum Kind {
      OWNED,
      SHARED,
      EXCLUSIVE
    }

    public Fn as(Kind other) {
      return new Fn(other, parameters, result);
    }

    @Override
    public String toString() {
      String borrow = kind == Kind.OWNED ? "" : kind == Kind.SHARED ? "&" : "&mut ";
      return borrow + "fn(" + listed(parameters) + ")" + (result.isUnit() ? "" : " -> " + result);
    }
  }

  /** {@code extern fn(A) -> B}: a C function pointer that is not null. */
  record ForeignFn(List<Type> parameters, Type result) implements Type {
    public Fn asBorrow() {
      return new Fn(Fn.Kind.SHARED, parameters, result);
    }

    @Override
    public String toString() {
      return "extern " + asBorrow().as(Fn.Kind.OWNED);
    }
  }

  /** A constant generic argument, such as the length of an array. */
  record Const(BigInteger value) implements Type {
    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** Arithmetic on constant parameters, which becomes a {@link Const} once they are known. */
  record Arithmetic(Operator operator, Type left, Type right) implements Type {
    public static Type of(Operator operator, Type left, Type right) {
      if (left.head() instanceof Const a && right.head() instanceof Const b) {
        Optional<BigInteger> value = IntegerMath.exact(operator, a.value(), b.value());
        if (value.isPresent()) {
          return new Const(value.get());
        }
      }
      return new Arithmetic(operator, left, right);
    }

    @Override
    public String toString() {
      return "{" + left + " " + operator.symbol() + " " + right + "}";
    }
  }

  /** A generic parameter. Its bounds include those that they imply. */
  final class Param implements Type {
    private final String name;
    private final Optional<Int> constType;
    private final List<TraitRef> written = new ArrayList<>();
    private final List<TraitRef> bounds = new ArrayList<>();

    Param(String name, Optional<Int> constType) {
      this.name = name;
      this.constType = constType;
    }

    public Optional<Int> constType() {
      return constType;
    }

    public List<TraitRef> bounds() {
      return Collections.unmodifiableList(bounds);
    }

    /** The bounds as written. An argument that meets these meets the rest too. */
    List<TraitRef> writtenBounds() {
      return written;
    }

    void addBound(TraitRef bound) {
      written.add(bound);
      imply(bound);
    }

    private void imply(TraitRef bound) {
      if (!bounds.contains(bound)) {
        bounds.add(bound);
        bound.parents().forEach(this::imply);
      }
    }

    public boolean isBoundBy(Lang trait) {
      for (TraitRef bound : bounds) {
        if (bound.trait().is(trait)) {
          return true;
        }
      }
      return false;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static String listed(List<Type> types) {
    return types.stream().map(Type::toString).collect(Collectors.joining(", "));
  }
}
