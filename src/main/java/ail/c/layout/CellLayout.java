package ail.c.layout;

import static java.util.Objects.requireNonNull;

import ail.c.model.CType;
import ail.c.spelling.Names;
import ail.mir.CellShape;
import ail.mono.Packing;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * How the values of one {@code data} type are laid out. A value is a pointer to a cell that is as
 * large as its own variant needs. The first variant with no fields is the null pointer, and any
 * other is a static cell. Cells have a tag only if there is more than one kind of them, and a count
 * only if the program clones the type. A packed type moves the tag and small payloads into the
 * pointer, on the targets that {@code crt/words.c} chooses.
 */
public final class CellLayout {
  /** The macro that says whether the target packs values. */
  public static final String PACKED = "AIL_PACKED";

  /** A count that has given up this many bits still reaches a thousand million. */
  private static final int MOST_FLAG_BITS = 2;

  private final Type.Adt type;
  private final Program program;
  private final List<Integer> boxed = new ArrayList<>();
  private final Map<Integer, String> cellNames = new HashMap<>();
  private final Map<Integer, Integer> firstAlike = new HashMap<>();
  private final Map<Integer, Integer> flagBits = new HashMap<>();
  private final Optional<Integer> nullVariant;
  private final String headName;
  private final String targetName;
  private final String headMember;
  private final String countMember;

  CellLayout(Type.Adt type, String name, Program program, Names names) {
    this.type = type;
    this.program = program;
    Names members = new Names();
    Map<CellShape.Fields, Integer> shapes = new HashMap<>();
    List<AdtDef.Variant> variants = type.def().variants();
    for (AdtDef.Variant variant : variants) {
      if (!variant.fields().isEmpty()) {
        int index = variant.index();
        boxed.add(index);
        cellNames.put(index, names.fresh(name + "_" + variant.name() + "_cell"));
        variant.fieldNames().forEach(members::fresh);
        CellShape.Fields fields = new CellShape(type, index).fields();
        firstAlike.put(index, shapes.computeIfAbsent(fields, unused -> index));
      }
    }
    this.nullVariant =
        variants.stream()
            .filter(it -> it.fields().isEmpty())
            .findFirst()
            .map(AdtDef.Variant::index);
    this.headName = isTagged() ? names.fresh(name + "_head") : cellName(boxed.getFirst());
    this.targetName = isPacked() ? names.fresh(name + "_word") : headName;
    this.headMember = members.fresh("head");
    this.countMember = members.fresh("holders");
    if (isCounted() && !isTagged()) {
      chooseFlags(boxed.getFirst());
    }
  }

  /** Flags move into the count's word if that is all that makes a cell take eight more bytes. */
  private void chooseFlags(int variant) {
    List<Type> fields = type.fieldTypes(variant);
    int others = Integer.SIZE;
    for (int index = 0; index < fields.size(); index++) {
      OptionalInt bits = program.packing().bitsOfFlag(type, variant, index);
      if (bits.isPresent()) {
        flagBits.put(index, bits.getAsInt());
      } else {
        others += width(fields.get(index));
      }
    }
    if (others % Long.SIZE != 0 || countBits() < Integer.SIZE - MOST_FLAG_BITS) {
      flagBits.clear();
    }
  }

  /** The width of a field that shares a word with the count. */
  public Optional<Integer> flagBits(int index) {
    return Optional.ofNullable(flagBits.get(index));
  }

  public boolean hasFlags() {
    return !flagBits.isEmpty();
  }

  public int countBits() {
    return Integer.SIZE - flagBits.values().stream().mapToInt(Integer::intValue).sum();
  }

  public boolean isCounted() {
    return program.counted().contains(type);
  }

  public boolean isTagged() {
    return Packing.needsTag(type);
  }

  public boolean isPacked() {
    return program.packing().packs(type);
  }

  public boolean packsPayload(int variant) {
    return program.packing().packsPayload(type, variant);
  }

  /** Whether a value of a packed type has no cell when it is this variant. */
  public boolean isAllInWord(int variant) {
    return packsPayload(variant) || type.fieldTypes(variant).isEmpty();
  }

  /** A packed type's null variant comes first, and the variants that have cells come last. */
  public List<Integer> inOrderOfTags() {
    return IntStream.range(0, type.def().variants().size())
        .boxed()
        .sorted(
            Comparator.comparing((Integer it) -> !type.fieldTypes(it).isEmpty())
                .thenComparing(it -> !isAllInWord(it)))
        .toList();
  }

  public Optional<Integer> nullVariant() {
    return nullVariant;
  }

  public List<Integer> boxedVariants() {
    return boxed;
  }

  /** Variants with the same fields share the struct of the first of them. */
  public int firstAlike(int variant) {
    return requireNonNull(firstAlike.get(variant));
  }

  /** What all cells start with, or the only kind of cell. */
  public String headName() {
    return headName;
  }

  /** The struct that a value points at. That of a packed type is never defined. */
  String targetName() {
    return targetName;
  }

  public String headMember() {
    return headMember;
  }

  public String countMember() {
    return countMember;
  }

  String cellName(int variant) {
    return requireNonNull(cellNames.get(variant));
  }

  public CType cellType(int variant) {
    return new CType.TypeName(cellName(variant));
  }

  /** Narrow fields go beside the head or the count, which wastes the least on padding. */
  List<Integer> fieldOrder(int variant) {
    List<Type> fields = type.fieldTypes(variant);
    int direction = isTagged() ? 1 : -1;
    return IntStream.range(0, fields.size())
        .boxed()
        .sorted(
            Comparator.comparingInt((Integer i) -> direction * width(fields.get(i)))
                .thenComparing(flagBits::containsKey))
        .toList();
  }

  private static int width(Type field) {
    if (field instanceof Type.Int integer) {
      return integer.bits();
    }
    if (field.equals(Type.Basic.BOOL) || CTypes.isPlainEnum(field) || CTypes.isNothing(field)) {
      return Byte.SIZE;
    }
    return field.equals(Type.Real.F32) ? Float.SIZE : Long.SIZE;
  }
}
