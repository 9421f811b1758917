package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.spelling.Names;
import ail.mir.FnKey;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** How values cross to and from C. A slice is a pointer and a length, and an array a pointer. */
final class Boundary {
  private final CFile file;
  private final CTypes types;

  Boundary(CFile file) {
    this.file = file;
    this.types = file.types;
  }

  static boolean isArrayBorrow(Type type) {
    return type instanceof Type.Ref ref && ref.target() instanceof Type.Array;
  }

  /** The type that C gives or takes; for a slice, that of its pointer. */
  CType outside(Type type) {
    if (!type.isSliceBorrow() && !isArrayBorrow(type)) {
      return types.of(type);
    }
    Type element = type.referent().elementType().orElseThrow();
    return new CType.PointerTo(types.of(element), !type.isExclusiveBorrow());
  }

  /** The name of each parameter, with that of its length after each slice. */
  CDecl.Signature signature(FnDef function, Names names) {
    List<CDecl.Variable> parameters = new ArrayList<>();
    for (int i = 0; i < function.parameterTypes().size(); i++) {
      Type type = function.parameterTypes().get(i);
      String name = names.freshLocal(function.parameterName(i).orElse("argument"));
      parameters.add(new CDecl.Variable(outside(type), name));
      if (type.isSliceBorrow()) {
        parameters.add(new CDecl.Variable(C.SIZE, names.freshLocal(name + "_len")));
      }
    }
    Type result = function.result();
    if (result.isSliceBorrow()) {
      parameters.add(new CDecl.Variable(C.SIZE.pointer(), names.freshLocal("out_len")));
    }
    CType given = CTypes.isNothing(result) ? C.VOID : outside(result);
    return new CDecl.Signature(
        new CDecl.Variable(given, function.cName()),
        parameters,
        function.isVariadic(),
        CDecl.Linkage.EXTERNAL,
        List.of());
  }

  /** A value as C takes it; for a slice, its pointer. */
  CExpr outwards(CExpr value, Type type) {
    if (type.isSliceBorrow()) {
      return value.member(CTypes.POINTER);
    }
    return isArrayBorrow(type) ? value.arrow(CTypes.ITEMS) : value;
  }

  /** Takes what C gave for one parameter from the front of all that it gave. */
  CExpr inwards(Deque<CExpr> given, Type type) {
    if (type.isSliceBorrow()) {
      return CExpr.compound(types.of(type), given.remove(), given.remove());
    }
    return isArrayBorrow(type)
        ? given
            .remove()
            .cast(new CType.PointerTo(types.overlay(type.referent()), !type.isExclusiveBorrow()))
        : given.remove();
  }

  /** The C function pointer for a function value with no captures. */
  CExpr callback(FnKey closure, Type.ForeignFn type) {
    return file.helpers.function(
        "callback",
        closure,
        file.nameOf(closure).replaceFirst("closure(?=\\d+$)", "callback"),
        name -> {
          Span span = file.program.function(closure).span();
          List<CDecl.Variable> parameters = new ArrayList<>();
          List<CExpr> arguments = new ArrayList<>(List.of(C.NULL));
          List<CStmt> body = new ArrayList<>();
          for (Type parameter : type.parameters()) {
            String argument = "argument" + arguments.size();
            parameters.add(new CDecl.Variable(types.of(parameter), argument));
            arguments.add(CExpr.word(argument));
            body.addAll(file.enumChecks.of(CExpr.word(argument), parameter, span));
          }
          CExpr call = file.function(closure).call(arguments);
          body.add(CTypes.handingBack(call, type.result()));
          CDecl.Variable head = new CDecl.Variable(types.result(type.result()), name);
          return CDecl.helper("What C calls, through a function pointer.", head, parameters, body);
        });
  }
}
