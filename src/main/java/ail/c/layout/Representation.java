package ail.c.layout;

import ail.mir.FnKey;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.Layout;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** How values of a type look in C, where that is not simply a struct with the same fields. */
public final class Representation {
  private final Set<Type> shared = new HashSet<>();

  public Representation(Program program) {
    for (FnKey key : program.exports()) {
      key.def().parameterTypes().forEach(this::share);
      share(key.def().result());
    }
  }

  private void share(Type type) {
    if (shared.add(type)) {
      type.parts().forEach(this::share);
      TypeFacts.ownedParts(type).forEach(this::share);
    }
  }

  /**
   * The type that stands for this one: the field of a transparent struct, or a nullable pointer.
   */
  public static Optional<Type> standIn(Type type) {
    return type instanceof Type.Adt adt && adt.def().layout().transparent()
        ? Optional.of(type.fieldTypes(0).getFirst())
        : type.niche();
  }

  /** Whether the header of another library may well declare the same type. */
  public static boolean isCommon(Type type) {
    return !type.mentions(it -> it instanceof Type.Adt adt && !adt.def().module().isLibrary());
  }

  public static Type innermost(Type type) {
    return standIn(type).map(Representation::innermost).orElse(type);
  }

  public static Optional<AdtDef.Foreign> foreign(Type type) {
    return type instanceof Type.Adt adt ? adt.def().foreign() : Optional.empty();
  }

  /** Whether a field is a bare C array, as C code expects, and not a struct that holds one. */
  public boolean isBareArray(Type owner, Type field) {
    if (!(owner instanceof Type.Adt adt
        && adt.def().isStruct()
        && field instanceof Type.Array array)) {
      return false;
    }
    Layout layout = adt.def().layout();
    boolean ofBytes = array.element() instanceof Type.Int it && it.bits() == Byte.SIZE;
    // Only the compiler's own member access copes with items that are not aligned.
    return (layout.likeC() || foreign(owner).isPresent() || shared.contains(owner))
        && !layout.transparent()
        && (ofBytes || !adt.def().isInPacked());
  }
}
