package ail.c.layout;

import ail.c.spelling.Names;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names of types, of their tags and of their cells. C takes structs in two files for one type
 * only if they are declared alike, so all the files of a program share these.
 */
public final class TypeNames {
  public final Names names;
  private final Program program;
  private final Function<AdtDef, String> qualifier;
  private final Map<Type, String> spellings = new HashMap<>();
  private final Map<Type, List<String>> tags = new HashMap<>();
  private final Map<Type, CellLayout> layouts = new HashMap<>();
  private final Map<Type, String> closureCells = new HashMap<>();
  private final Set<Type> overlays = new HashSet<>();

  /** The qualifier gives what goes before the name that a type was declared with. */
  public TypeNames(Program program, Names names, Function<AdtDef, String> qualifier) {
    this.program = program;
    this.names = names;
    this.qualifier = qualifier;
  }

  /** Gives a type the name that it has elsewhere. */
  public void settle(Type type, String name) {
    names.reserve(name);
    spellings.put(type, name);
  }

  /** A type as part of a name. For a type that the C declares, this is its name. */
  public String spelling(Type type) {
    String name = spellings.get(type);
    if (name == null) {
      name = choose(type);
      spellings.put(type, name);
    }
    return name;
  }

  private String choose(Type type) {
    if (type instanceof Type.Const || (type.isScalar() && !(type instanceof Type.Pointer))) {
      return type.toString();
    }
    return type instanceof Type.Adt adt && adt.def().foreign().isPresent()
        ? adt.def().name()
        : names.freshType(wish(type));
  }

  private String wish(Type type) {
    String head =
        switch (type) {
          case Type.Adt adt -> headOf(adt.def());
          case Type.Tuple tuple -> tuple.isUnit() ? "Unit" : "Tuple";
          case Type.Array ignored -> "Array";
          case Type.Slice ignored -> "Items";
          case Type.Ref(boolean mutable, Type.Slice ignored) -> mutable ? "MutSlice" : "Slice";
          case Type.Ref ref -> ref.mutable() ? "Mut" : "Ref";
          case Type.Pointer raw -> raw.mutable() ? "MutPtr" : "Ptr";
          case Type.Fn fn -> fn.isBorrow() ? "RefFn" : "Fn";
          case Type.ForeignFn ignored -> "CFn";
          default -> "Never";
        };
    List<Type> parts =
        type instanceof Type.Ref(boolean ignored, Type.Slice slice) ? slice.parts() : type.parts();
    return Stream.concat(Stream.of(head), parts.stream().map(this::spelling))
        .collect(Collectors.joining("_"));
  }

  private String headOf(AdtDef def) {
    return Names.capitalised(qualifier.apply(def) + def.name());
  }

  /**
   * The instances of a generic enum share their tags, but for one that is packed in its own way.
   */
  List<String> tagsOf(Type.Adt type) {
    boolean hasOwn = type.arguments().isEmpty() || program.packing().packs(type);
    String prefix = (hasOwn ? spelling(type) : headOf(type.def())) + "_";
    String suffix = type.isBoxed() ? "_" + CTypes.TAG : "";
    return tags.computeIfAbsent(
        hasOwn ? type : type.def().ownType(),
        unused ->
            type.def().variants().stream()
                .map(each -> names.fresh(prefix + each.name() + suffix))
                .toList());
  }

  CellLayout layout(Type.Adt type) {
    String name = spelling(type);
    return layouts.computeIfAbsent(type, unused -> new CellLayout(type, name, program, names));
  }

  /** The struct in which an owned closure keeps a tuple of captures. */
  public String closureCell(Type captures) {
    return closureCells.computeIfAbsent(captures, it -> names.fresh(spelling(it) + "_cell"));
  }

  /** Notes that the struct of an array type is laid over a bare C array, and so may alias one. */
  void noteOverlay(Type array) {
    overlays.add(array);
  }

  boolean isOverlay(Type type) {
    return overlays.contains(type);
  }
}
