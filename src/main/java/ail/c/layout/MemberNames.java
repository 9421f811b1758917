package ail.c.layout;

import ail.c.spelling.Names;
import ail.mir.Expr;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the names that a program's structs and unions use, which no macro may take. */
public final class MemberNames {
  private final Set<AdtDef> seen = new HashSet<>();
  private final Deque<AdtDef> pending = new ArrayDeque<>();
  private final Set<String> names = new HashSet<>();

  private MemberNames() {}

  public static Set<String> in(Program program) {
    MemberNames search = new MemberNames();
    program.functions().values().forEach(it -> it.body().forEachExpr(search::note));
    program.functions().values().forEach(it -> it.parameters().forEach(p -> search.note(p.type())));
    while (!search.pending.isEmpty()) {
      search.collect(search.pending.remove());
    }
    return search.names;
  }

  private void note(Expr expr) {
    note(expr.type());
    if (expr instanceof Expr.Access access) {
      note(access.place().root().type());
    }
  }

  private void note(Type type) {
    if (type instanceof Type.Adt adt && seen.add(adt.def())) {
      pending.add(adt.def());
    }
    type.parts().forEach(this::note);
  }

  private void collect(AdtDef def) {
    add(def.variants().stream().map(AdtDef.Variant::name).toList());
    for (AdtDef.Variant variant : def.variants()) {
      add(variant.fields().stream().map(AdtDef.Field::name).toList());
      variant.fields().forEach(field -> note(field.type()));
    }
  }

  /** A foreign struct keeps the names as they are written. */
  private void add(List<String> written) {
    names.addAll(written);
    names.addAll(Names.members(written));
  }
}
