package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.spelling.CText;
import ail.source.Span;
import ail.types.AdtDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Traps where C hands over an enum whose value is none of its variants. */
final class EnumChecks {
  private static final CExpr VALUE = CExpr.word("value");

  private final CFile file;
  private final CTypes types;

  EnumChecks(CFile file) {
    this.file = file;
    this.types = file.types;
  }

  /** Checks a value, and whatever of it C may have filled in. */
  List<CStmt> of(CExpr value, Type type, Span span) {
    return isChecked(type) ? check(value, type, file.sites.of(span)) : List.of();
  }

  /** The same value, once it has been checked. */
  CExpr checked(CExpr value, Type type, Span span) {
    if (!isChecked(type)) {
      return value;
    }
    return file.helpers
        .function(
            "checked",
            type,
            types.spelling(type) + "_checked",
            name -> {
              List<CStmt> body = new ArrayList<>(check(VALUE, type, Sites.GIVEN));
              body.add(CStmt.returning(VALUE));
              return helper(new CDecl.Variable(types.of(type), name), types.of(type), body);
            })
        .call(value, file.sites.of(span));
  }

  private static CDecl.Definition helper(CDecl.Variable head, CType value, List<CStmt> body) {
    return CDecl.helper(
        "Checks the enums in a value that came from C.",
        head,
        List.of(new CDecl.Variable(value, "value"), Sites.PARAMETER),
        body);
  }

  private static boolean isChecked(Type type) {
    return reachesEnum(type, new HashSet<>());
  }

  private static boolean reachesEnum(Type type, Set<Type> seen) {
    return seen.add(type)
        && (hasTag(type) || filledByC(type).stream().anyMatch(it -> reachesEnum(it, seen)));
  }

  private static boolean hasTag(Type type) {
    return type instanceof Type.Adt adt
        && !adt.def().isStruct()
        && !adt.isBoxed()
        && type.niche().isEmpty();
  }

  /** A private field is Ail's alone to write, so it needs no check on each call. */
  private static boolean isOpen(Type type, int field) {
    return !(type instanceof Type.Adt adt)
        || adt.def().layout().likeC()
        || adt.def().foreign().isPresent()
        || adt.def().variants().getFirst().fields().get(field).isPublic();
  }

  private static List<Type> filledByC(Type type) {
    if (type instanceof Type.Ref ref) {
      return List.of(ref.target());
    }
    if (type instanceof Type.Tuple || (type instanceof Type.Adt adt && adt.def().isStruct())) {
      List<Type> fields = type.fieldTypes(0);
      return IntStream.range(0, fields.size())
          .filter(i -> isOpen(type, i))
          .mapToObj(fields::get)
          .toList();
    }
    return type.isBoxed() ? List.of() : TypeFacts.ownedParts(type);
  }

  private List<CStmt> check(CExpr value, Type type, CExpr at) {
    if (!isChecked(type)) {
      return List.of();
    }
    if (type instanceof Type.Ref ref && !type.isSliceBorrow()) {
      return check(value.dereference(), ref.target(), at);
    }
    CExpr function =
        file.helpers.function(
            "check",
            type,
            types.spelling(type) + "_check",
            name ->
                helper(
                    new CDecl.Variable(C.VOID, name),
                    isPassedWhole(type) ? types.of(type) : types.of(type).constPointer(),
                    parts(isPassedWhole(type) ? VALUE : VALUE.dereference(), type)));
    return List.of(function.call(isPassedWhole(type) ? value : value.address(), at).statement());
  }

  private static boolean isPassedWhole(Type type) {
    return CTypes.isPlainEnum(type) || type.isSliceBorrow();
  }

  private List<CStmt> parts(CExpr value, Type type) {
    if (type.niche().isPresent()) {
      return List.of(
          CStmt.when(value.isNull().not(), check(value, type.niche().get(), Sites.GIVEN)));
    }
    if (hasTag(type)) {
      return variants(value, (Type.Adt) type);
    }
    Type all = type.isSliceBorrow() ? type.referent() : type;
    if (all instanceof Type.Array || all instanceof Type.Slice) {
      CExpr index = CExpr.word("i");
      CExpr item = CTypes.start(value, all).element(index);
      return List.of(
          CStmt.counting(
              "i",
              CTypes.length(value, all),
              check(item, all.elementType().orElseThrow(), Sites.GIVEN)));
    }
    return fields(value, type, 0);
  }

  private List<CStmt> fields(CExpr value, Type type, int variant) {
    List<CStmt> checks = new ArrayList<>();
    List<Type> fields = type.fieldTypes(variant);
    for (int i = 0; i < fields.size(); i++) {
      if (hasTag(type) || isOpen(type, i)) {
        checks.addAll(field(types.field(value, type, variant, i), fields.get(i), type));
      }
    }
    return checks;
  }

  /** A field of a packed struct is copied first, as it may not be aligned. */
  private List<CStmt> field(CExpr value, Type type, Type owner) {
    if (!isChecked(type) || !(owner instanceof Type.Adt adt && adt.def().layout().packed())) {
      return check(value, type, Sites.GIVEN);
    }
    List<CStmt> body = new ArrayList<>(check(CExpr.word("field"), type, Sites.GIVEN));
    body.addFirst(CStmt.declare(types.of(type), "field", value));
    return List.of(new CStmt.Scope(body));
  }

  private List<CStmt> variants(CExpr value, Type.Adt type) {
    List<CExpr> bare = new ArrayList<>();
    List<CStmt.Case> cases = new ArrayList<>();
    for (AdtDef.Variant variant : type.def().variants()) {
      List<CStmt> body = new ArrayList<>(fields(value, type, variant.index()));
      CExpr tag = types.tag(type, variant.index());
      if (body.isEmpty()) {
        bare.add(tag);
      } else {
        body.add(new CStmt.Break());
        cases.add(new CStmt.Case(List.of(tag), body));
      }
    }
    if (!bare.isEmpty()) {
      cases.add(new CStmt.Case(bare, List.of(new CStmt.Break())));
    }
    CExpr cause = CText.utf8("C gave a value that is no `" + type + "`");
    cases.add(
        new CStmt.Case(
            List.of(), List.of(file.runtime.call("ail_fail", cause, Sites.GIVEN).statement())));
    return List.of(
        new CStmt.Switch(CTypes.isPlainEnum(type) ? value : value.member(CTypes.TAG), cases));
  }
}
