package ail.footprint;

import ail.c.Listing;
import ail.c.model.CDecl;
import ail.types.FnDef;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The C names of the functions at which a program's code can be entered. */
final class Entries {
  static final String MAIN = "main";

  private Entries() {}

  /** {@code main}, and what C may call. */
  static List<String> called(Listing listing) {
    Set<String> names = new LinkedHashSet<>();
    if (!listing.unit().isLibrary()) {
      names.add(MAIN);
    }
    names.addAll(exported(listing));
    names.addAll(kept(listing));
    return List.copyOf(names);
  }

  /** The functions that are entries only for being {@code #[used]}. */
  static List<String> kept(Listing listing) {
    return listing.program().marked(Entries::isOnlyKept).stream()
        .map(key -> listing.functions().getOrDefault(key, key.def().cName()))
        .toList();
  }

  private static boolean isOnlyKept(FnDef def) {
    return def.isEntry()
        && !def.isStatic()
        && !def.isExported()
        && !def.isInterrupt()
        && !def.isPanicHandler();
  }

  /** The exported functions, with those that let C destroy a value. */
  static List<String> exported(Listing listing) {
    return listing.unit().program().stream()
        .filter(CDecl.Definition.class::isInstance)
        .map(definition -> ((CDecl.Definition) definition).signature())
        .filter(signature -> !signature.isStatic())
        .map(signature -> signature.result().name())
        .toList();
  }

  static List<String> handlers(Listing listing) {
    return listing.program().interrupts().stream().map(key -> key.def().cName()).toList();
  }
}
