package ail.c.runtime;

import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.spelling.Scalars;
import ail.types.Type;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The names of the runtime that one program asks for. */
public final class RuntimeLibrary {
  private static final List<String> TAKE_HEAP =
      List.of("ail_allocate", "ail_reallocate", "ail_reuse", "ail_try_enlarge");

  private static final List<String> USE_FILES =
      List.of("ail_file_open", "ail_inspect", "ail_directory_open");

  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> includes = new TreeSet<>(List.of("stdbool.h", "stddef.h", "stdint.h"));

  /** Brings in a name that the runtime defines. */
  public CExpr use(String name) {
    names.add(name);
    return CExpr.word(name);
  }

  public void include(String header) {
    includes.add(header);
  }

  public boolean uses(String name) {
    return names.contains(name);
  }

  public CType type(String name) {
    use(name);
    return new CType.TypeName(name);
  }

  public CExpr call(String name, CExpr... arguments) {
    return use(name).call(arguments);
  }

  /** Calls the helper for an operation on one number type, such as {@code ail_add_i32}. */
  public CExpr call(String operation, Type type, CExpr... arguments) {
    return call("ail_" + operation + "_" + Scalars.suffix(type), arguments);
  }

  public boolean takesHeap() {
    return TAKE_HEAP.stream().anyMatch(names::contains);
  }

  public boolean usesFiles() {
    return USE_FILES.stream().anyMatch(names::contains);
  }

  /** The C that defines the names so far, given what the runtime's {@code when} lines may ask. */
  public RuntimeText text(Set<String> settings, Sharing sharing) {
    Set<String> all = new HashSet<>(settings);
    all.addAll(sharing.settings());
    if (takesHeap()) {
      all.add("heap");
    }
    if (usesFiles()) {
      all.add("files");
    }
    return new RuntimeText(names, includes, Pieces.under(all, sharing));
  }
}
