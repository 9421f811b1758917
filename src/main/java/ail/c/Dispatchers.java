package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.spelling.CText;
import ail.mir.FnKey;
import ail.types.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls function values. Where the file has few closures of a type, a call names them, and the C
 * compiler can inline them.
 */
final class Dispatchers {
  private static final int MOST_NAMED = 4;
  private static final CExpr SELF = CExpr.word("self");

  private final CFile file;
  private final Map<Type.Fn, String> wanted = new LinkedHashMap<>();

  Dispatchers(CFile file) {
    this.file = file;
  }

  CExpr call(CExpr callee, Type.Fn type, List<CExpr> arguments) {
    file.types.of(type);
    if (!file.settings.optimise()) {
      return direct(callee.member(CTypes.CODE), callee, arguments);
    }
    String name =
        wanted.computeIfAbsent(
            type.as(Type.Fn.Kind.OWNED), it -> file.names.fresh(file.types.spelling(it) + "_call"));
    return CExpr.word(name).call(Stream.concat(Stream.of(callee), arguments.stream()).toList());
  }

  private static CExpr direct(CExpr code, CExpr value, List<CExpr> arguments) {
    return code.call(
        Stream.concat(Stream.of(value.member(CTypes.CAPTURES)), arguments.stream()).toList());
  }

  /** The helpers that calls have named, given every function that the file holds. */
  List<CDecl.Definition> definitions(List<FnKey> functions) {
    Map<Type.Fn, List<FnKey>> closures =
        functions.stream()
            .filter(FnKey::isClosure)
            .collect(
                Collectors.groupingBy(
                    key ->
                        file.program
                            .function(key)
                            .closure()
                            .orElseThrow()
                            .type()
                            .as(Type.Fn.Kind.OWNED)));
    return wanted.entrySet().stream()
        .map(
            it -> define(it.getValue(), it.getKey(), closures.getOrDefault(it.getKey(), List.of())))
        .toList();
  }

  private CDecl.Definition define(String name, Type.Fn type, List<FnKey> closures) {
    List<CDecl.Variable> parameters =
        new ArrayList<>(List.of(new CDecl.Variable(file.types.of(type), "self")));
    List<CExpr> arguments = new ArrayList<>();
    for (Type parameter : type.parameters()) {
      String argument = "argument" + parameters.size();
      parameters.add(new CDecl.Variable(file.types.of(parameter), argument));
      arguments.add(CExpr.word(argument));
    }
    CExpr held = SELF.member(CTypes.CODE);
    List<CExpr> callees =
        new ArrayList<>(
            closures.size() > MOST_NAMED
                ? List.of()
                : closures.stream().map(file::function).toList());
    // Another file, or C code that calls an export, could bring a function of its own.
    if (callees.isEmpty() || file.portion instanceof Portion.OneModule || file.shared.hasExports) {
      callees.add(held);
    }
    List<List<CStmt>> bodies =
        callees.stream()
            .map(it -> List.of(CTypes.handingBack(direct(it, SELF, arguments), type.result())))
            .toList();
    List<CStmt.Clause> clauses =
        IntStream.range(0, callees.size() - 1)
            .mapToObj(
                i -> new CStmt.Clause(held.binary(COperator.EQUAL, callees.get(i)), bodies.get(i)))
            .toList();
    List<CStmt> body =
        clauses.isEmpty() ? bodies.getLast() : List.of(new CStmt.If(clauses, bodies.getLast()));
    String naming = callees.contains(held) ? "" : " Each one in the program is named here.";
    return CDecl.helper(
        CText.comment("Calls a " + type + "." + naming),
        new CDecl.Variable(file.types.result(type.result()), name),
        parameters,
        body);
  }
}
