package ail.audit;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.prose.Prose;
import ail.source.Words;
import ail.types.Builtin;
import ail.types.FnDef;
import ail.types.FnRef;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the uses of a {@code Reg}, and the volatile accesses that the user makes directly. */
final class Registers {
  private static final String REGISTER_MODULE = "std::mmio";
  private static final String POINTER_MODULE = "std::ptr";

  private final Subject subject;
  private final Function function;
  private final Addresses addresses;

  private Registers(Subject subject, Function function) {
    this.subject = subject;
    this.function = function;
    this.addresses = new Addresses(subject.program, function);
  }

  static List<Report.Entry> entries(Subject subject) {
    List<Report.Entry> entries = new ArrayList<>();
    for (Function function : subject.functions()) {
      Registers search = new Registers(subject, function);
      subject.forEachExpr(
          function,
          (expr, cLines) -> {
            if (expr instanceof Expr.Call call && search.isCandidate(call.callee().def())) {
              search.add(call, cLines, entries);
            }
          });
    }
    return entries;
  }

  /** The library's other volatile accesses are to ordinary memory, as in atomics. */
  private boolean isCandidate(FnDef callee) {
    FnDef caller = function.key().def();
    if (isIn(REGISTER_MODULE, callee)) {
      return !isIn(REGISTER_MODULE, caller);
    }
    return !caller.isLibrary() && (isIn(POINTER_MODULE, callee) || callee.builtin().isPresent());
  }

  static boolean makesRegister(FnDef def) {
    return isIn(REGISTER_MODULE, def) && def.name().equals("at");
  }

  private static boolean isIn(String module, FnDef def) {
    return def.isLibrary() && def.moduleName().equals(module);
  }

  private void add(Expr.Call call, List<Integer> cLines, List<Report.Entry> entries) {
    Set<Builtin> reached = EnumSet.noneOf(Builtin.class);
    addBuiltins(call.callee(), reached, new HashSet<>());
    List<String> accesses = new ArrayList<>();
    if (reached.contains(Builtin.READ_VOLATILE)) {
      accesses.add("read");
    }
    if (reached.contains(Builtin.WRITE_VOLATILE)) {
      accesses.add("write");
    }
    if (accesses.isEmpty()) {
      return;
    }
    Expr register = call.arguments().getFirst();
    entries.add(
        subject.entry(
            Words.series(accesses, "and"),
            Prose.excerpt(register.span()),
            addresses.of(register).map(address -> "0x" + address.toString(16)).orElse(null),
            function.key(),
            call.span(),
            cLines,
            List.of()));
  }

  private void addBuiltins(FnRef callee, Set<Builtin> reached, Set<FnRef> seen) {
    callee.def().builtin().ifPresent(reached::add);
    Function body = subject.program.functions().get(FnKey.of(callee));
    if (body != null && callee.def().isLibrary() && seen.add(callee)) {
      body.body()
          .forEachExpr(
              expr -> {
                if (expr instanceof Expr.Call call) {
                  addBuiltins(call.callee(), reached, seen);
                }
              });
    }
  }
}
