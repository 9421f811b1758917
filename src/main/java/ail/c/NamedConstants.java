package ail.c;

import ail.c.layout.MemberNames;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mono.Constant;
import ail.mono.Program;
import ail.syntax.Literal;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.ImplDef;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds which of the user's constants a number stands for, so that the C can name it too. */
final class NamedConstants {
  private final Program program;
  private final Map<String, List<FnRef>> byName = new HashMap<>();
  private final Set<String> members;

  NamedConstants(Program program) {
    this.program = program;
    for (FnKey key : program.marked(NamedConstants::canBeNamed)) {
      byName.computeIfAbsent(key.def().name(), unused -> new ArrayList<>()).add(key.function());
    }
    this.members = byName.isEmpty() ? Set.of() : MemberNames.in(program);
  }

  private static boolean canBeNamed(FnDef def) {
    return def.isConstant() && !def.isStatic() && !def.isLibrary() && def.generics().isEmpty();
  }

  /** The one constant of this value that the source may have named where the number stands. */
  Optional<FnRef> meantBy(Expr.Const use) {
    if (byName.isEmpty()) {
      return Optional.empty();
    }
    List<String> path = List.of(use.span().text().split("::", -1));
    List<FnRef> meant =
        byName.getOrDefault(path.getLast(), List.of()).stream()
            .filter(it -> it.result().equals(use.type()) && mayBeNamedBy(path, it.def()))
            .filter(it -> valueOf(it).equals(use.asInteger()))
            .toList();
    return meant.size() == 1 ? Optional.of(meant.getFirst()) : Optional.empty();
  }

  /** A macro would replace a member of the same name. */
  boolean suitsAMacro(String name) {
    return !members.contains(name);
  }

  Optional<BigInteger> valueOf(FnRef constant) {
    return program.constants().get(constant) instanceof Constant.Plain(Literal.Int it, Type ignored)
        ? Optional.of(it.value())
        : Optional.empty();
  }

  private static boolean mayBeNamedBy(List<String> path, FnDef constant) {
    if (path.size() == 1) {
      return constant.owner().filter(ImplDef.class::isInstance).isEmpty();
    }
    String qualifier = path.get(path.size() - 2);
    String home =
        constant.owner().map(it -> it.selfType().toString()).orElse(constant.moduleName());
    return qualifier.equals("Self")
        ? constant.owner().isPresent()
        : ("::" + home).endsWith("::" + qualifier);
  }
}
