package ail.c;

import ail.c.layout.CTypes;
import ail.c.layout.Representation;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CType;
import ail.c.spelling.Scalars;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mono.Constant;
import ail.syntax.Literal;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Uses what C defines. Whatever a header declares is not declared again, so it may be a macro. */
final class Imports {
  private final CFile file;
  private final CTypes types;
  private final Map<String, CDecl> declarations = new TreeMap<>();

  Imports(CFile file) {
    this.file = file;
    this.types = file.types;
  }

  /** Those of the names that have no header. */
  Collection<CDecl> declarations() {
    return declarations.values();
  }

  CExpr call(Expr.Call call, List<CExpr> values) {
    FnDef function = call.callee().def();
    Type result = function.result();
    if (function.isConstant()) {
      boolean convertible =
          result.isScalar() || Representation.innermost(result) instanceof Type.ForeignFn;
      return convertible ? name(function).cast(types.of(result)) : name(function);
    }
    boolean mayBeMacro = function.header().isPresent() && !function.isLibrary();
    List<CExpr> arguments = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Expr argument = call.arguments().get(i);
      Type type = argument.type();
      CExpr value = file.boundary.outwards(values.get(i), type);
      if (argument instanceof Expr.Const && type.isInteger()) {
        // Neither a macro nor `...` converts, and a bare literal would be an `int`.
        boolean isBare =
            type != Type.Int.C_INT && (mayBeMacro || i >= function.parameterTypes().size());
        arguments.add(isBare ? value.cast(types.of(type)) : value);
      } else if (i >= function.parameterTypes().size()) {
        arguments.add(value);
      } else if (file.boundary.outside(type) instanceof CType.PointerTo pointer && isVague(type)) {
        arguments.add(value.cast(new CType.PointerTo(C.VOID, pointer.constant())));
      } else {
        arguments.add(value);
      }
      if (type.isSliceBorrow()) {
        arguments.add(values.get(i).member(CTypes.LENGTH));
      }
    }
    CExpr made = name(function).call(arguments);
    boolean isCast =
        result instanceof Type.Pointer
            ? isVague(result)
            : mayBeMacro && result.isScalar() && result != Type.Int.C_INT;
    return file.enumChecks.checked(
        isCast ? made.cast(types.of(result)) : made, result, call.span());
  }

  /**
   * Whether a pointer leads to a type that C has several spellings of, or none. It then crosses as
   * {@code void *}. The C compiler checks every other pointer against the header.
   */
  private static boolean isVague(Type type) {
    Type shown = Representation.innermost(type);
    if (shown instanceof Type.Ref || shown instanceof Type.Pointer) {
      return isVague(shown.referent());
    }
    if (shown instanceof Type.Array || shown instanceof Type.Slice) {
      return isVague(shown.elementType().orElseThrow());
    }
    return Representation.foreign(shown).isEmpty() && !(shown instanceof Type.Int it && it.isOfC());
  }

  /** A static, as an lvalue. */
  CExpr object(FnDef object) {
    Type type = object.result();
    return type instanceof Type.Array
        ? new CExpr.Overlay(types.overlay(type), name(object))
        : name(object);
  }

  private CExpr name(FnDef def) {
    Optional<String> header = def.header();
    if (def.isLibrary()) {
      header.ifPresent(file.runtime::include);
      return header.isPresent() ? CExpr.word(def.name()) : file.runtime.use(def.name());
    }
    header.ifPresentOrElse(types::include, () -> declarations.put(def.cName(), declaration(def)));
    return CExpr.word(def.cName());
  }

  private CDecl declaration(FnDef def) {
    return def.isStatic()
        ? new CDecl.External(false, types.bare(def.result(), def.cName()))
        : file.boundary.signature(def, file.names.inner());
  }

  /** Makes the build fail where a header disagrees with the value that a constant was given. */
  List<CDecl> assertions() {
    List<CDecl> all = new ArrayList<>();
    for (FnKey key : file.marked(def -> def.isConstant() && def.header().isPresent())) {
      if (file.program.constants().get(key.function())
          instanceof Constant.Plain(Literal.Int number, Type.Int type)) {
        CExpr value = Scalars.integer(number.value(), type, false);
        CExpr agrees = new CExpr.Parenthesised(name(key.def())).binary(COperator.EQUAL, value);
        all.add(
            new CDecl.Assertion(file.names.fresh("Header_agrees_on_" + key.def().name()), agrees));
      }
    }
    return all;
  }
}
