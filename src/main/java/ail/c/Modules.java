package ail.c;

import ail.c.spelling.Names;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.source.SourceFile;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.ImplDef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Says which file of a split program defines each function and static, and who may see it. */
final class Modules {
  private final SourceFile root;
  private final Set<SourceFile> all;
  private final Map<SourceFile, List<FnKey>> declared;
  private final Optional<String> libraryMark;

  Modules(Program program, SplitPlan plan) {
    this.root = plan.root();
    this.all = new HashSet<>(plan.modules());
    this.declared =
        program.marked(def -> true).stream()
            .collect(Collectors.groupingBy(key -> homeOf(key.def())));
    this.libraryMark =
        program.entry().isPresent() ? Optional.empty() : Optional.of(markOf(program, root));
  }

  /** Two libraries in one link may have one name, but cannot both give C the same function. */
  private static String markOf(Program library, SourceFile root) {
    return Names.digest(
        library.marked(def -> def.isExported() || def.isInterrupt()).stream()
            .map(key -> key.def().cName())
            .findFirst()
            .orElse(root.name()));
  }

  /**
   * Whether each file that uses this has a private copy. The C compiler can inline a copy, and a
   * new instance changes only the file that wants it.
   */
  static boolean isCopied(FnDef def) {
    if (def.isStatic()) {
      return def.isLibrary() && StaticWriter.isReadOnly(def);
    }
    return def.isLibrary() || def.isConstant() || def.has("inline") || !def.generics().isEmpty();
  }

  /** Whether other modules may come to use this, which should then leave its own file as it is. */
  static boolean isOffered(FnKey key) {
    FnDef def = key.def();
    boolean isOfTrait =
        def.owner().orElse(null) instanceof ImplDef impl && impl.trait().isPresent();
    return !key.isClosure()
        && (def.syntax().header().isPublic() || isOfTrait || def.isDestructor());
  }

  /** The library has no file, so the root stands in for it. */
  SourceFile homeOf(FnDef def) {
    return def.isLibrary() ? root : def.module().file();
  }

  List<FnKey> declaredIn(SourceFile module) {
    return declared.getOrDefault(module, List.of());
  }

  boolean isRoot(SourceFile module) {
    return module.equals(root);
  }

  boolean contains(SourceFile source) {
    return all.contains(source);
  }

  /** What tells this library's external names from those of another. A program needs none. */
  Optional<String> libraryMark() {
    return libraryMark;
  }

  /** The start of each name that other files may see. {@link Names} gives it to nothing else. */
  String prefix() {
    return "Ail_" + libraryMark.map(mark -> mark + "_").orElse("");
  }

  /** Numbering the types of one name would make each depend on which is used first. */
  String qualifierOf(AdtDef type) {
    return type.module().isLibrary() || isRoot(type.module().file())
        ? ""
        : type.module().name().replace("::", "_") + "_";
  }
}
