package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.spelling.CText;
import ail.c.spelling.Names;
import ail.mir.FnKey;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Writes what C can reach: exported functions and statics, handlers, and the drops of C's values.
 */
final class Exports {
  private final CFile file;
  private final CTypes types;
  private final Map<Type, String> drops;

  Exports(CFile file) {
    this.file = file;
    this.types = file.types;
    this.drops = file.shared.exportedDrops;
  }

  /** The function with which C destroys a value of a type. */
  Optional<String> dropOf(Type type) {
    return Optional.ofNullable(drops.get(type));
  }

  Set<Type> dropped() {
    return drops.keySet();
  }

  CDecl.Signature dropSignature(Type type) {
    return new CDecl.Signature(
        new CDecl.Variable(C.VOID, dropOf(type).orElseThrow()),
        List.of(new CDecl.Variable(types.of(type).pointer(), "value")),
        CDecl.Linkage.EXTERNAL);
  }

  /** The functions, in the order of the source. Naming the rest adds them to the file. */
  List<CDecl> definitions() {
    List<CDecl> all = new ArrayList<>();
    for (FnKey key : file.marked(FnDef::isEntry)) {
      FnDef def = key.def();
      if (def.isStatic()) {
        file.statics.object(key.function());
      } else if (def.isInterrupt()) {
        CExpr head = file.runtime.call("AIL_INTERRUPT", CExpr.word(def.cName()));
        all.add(new CDecl.Handler(head, List.of(call(key, List.of()).statement())));
      } else if (def.isExported()) {
        all.add(export(key));
      } else if (!def.isPanicHandler()) {
        file.function(key);
      }
    }
    if (file.portion.isRoot()) {
      dropped().forEach(type -> all.add(drop(type)));
    }
    return all;
  }

  private CDecl drop(Type type) {
    CStmt destroy = file.drops.destroy(CExpr.word("value").dereference(), type);
    return new CDecl.Definition(
        List.of("Lets C destroy a value."), dropSignature(type), List.of(destroy));
  }

  private CExpr call(FnKey key, List<CExpr> arguments) {
    List<CExpr> all = new ArrayList<>(arguments);
    if (key.def().tracksCaller()) {
      all.add(file.sites.of(key.def().span()));
    }
    return file.function(key).call(all);
  }

  private CDecl.Definition export(FnKey key) {
    FnDef function = key.def();
    Names names = file.names.inner();
    CDecl.Signature signature = file.boundary.signature(function, names);
    Deque<CExpr> given = new ArrayDeque<>();
    signature.parameters().forEach(it -> given.add(CExpr.word(it.name())));
    List<CStmt> body = new ArrayList<>();
    List<CExpr> arguments = new ArrayList<>();
    for (Type type : function.parameterTypes()) {
      arguments.add(file.boundary.inwards(given, type));
      body.addAll(file.enumChecks.of(arguments.getLast(), type, function.span()));
    }
    Type type = function.result();
    CExpr result = call(key, arguments);
    if (type.isSliceBorrow()) {
      String name = names.freshLocal("result");
      body.add(CStmt.declare(types.of(type), name, result));
      result = CExpr.word(name);
      body.add(given.remove().dereference().assign(result.member(CTypes.LENGTH)));
    }
    body.add(CTypes.handingBack(file.boundary.outwards(result, type), type));
    return new CDecl.Definition(
        List.of(CText.comment("What C calls to reach " + function + ".")),
        signature.with(FunctionWriter.placement(function, file.runtime)),
        body);
  }

  /** What the runtime calls on a trap, if the program has a handler for that. */
  Optional<CDecl> panicHandler() {
    return file.marked(FnDef::isPanicHandler).stream().findFirst().map(this::panicHandler);
  }

  private CDecl panicHandler(FnKey handler) {
    Type info = handler.def().parameterTypes().getFirst().referent();
    List<CDecl.Variable> parameters = new ArrayList<>();
    for (Type field : info.fieldTypes(0)) {
      parameters.add(new CDecl.Variable(types.of(field), types.member(info, 0, parameters.size())));
    }
    CExpr[] fields = parameters.stream().map(it -> CExpr.word(it.name())).toArray(CExpr[]::new);
    CExpr argument = CExpr.compound(types.of(info), fields).address();
    // The runtime declares it.
    file.runtime.use("ail_offer_trap");
    CDecl.Linkage linkage =
        file.portion instanceof Portion.Whole ? CDecl.Linkage.INTERNAL : CDecl.Linkage.EXTERNAL;
    return new CDecl.Definition(
        List.of("What the runtime calls on a trap."),
        new CDecl.Signature(new CDecl.Variable(C.VOID, "ail_panic_handler"), parameters, linkage),
        List.of(call(handler, List.of(argument)).statement()));
  }
}
