package ail.c.model;

import java.util.List;

/** A declaration at the top level of a C file, or a member of one. */
public sealed interface CDecl {
  /** A member of a struct or union. */
  sealed interface Member {
    /** Whether {@code const} before its type would be said of what it points at. */
    default boolean holdsPointers() {
      return (this instanceof Variable it && it.isPointer())
          || (this instanceof ArrayMember array && array.element().isPointer());
    }

    default boolean isArray() {
      return this instanceof ArrayMember;
    }

    default boolean isConditional() {
      return this instanceof Unless;
    }
  }

  /** A parameter, member or variable. */
  record Variable(CType type, String name) implements Member {
    public boolean isPointer() {
      return type instanceof CType.PointerTo;
    }
  }

  /** A member that is an array. */
  record ArrayMember(Variable element, String length) implements Member {}

  /** A member that points at a function. */
  record FunctionMember(Variable result, List<CType> parameters) implements Member {}

  /** A struct or union with no type name of its own. */
  record Nested(boolean union, List<Member> members, String name) implements Member {}

  /** Makes a struct's tag a type name, ahead of its definition. */
  record Forward(String name) implements CDecl {}

  /** {@code typedef}. */
  record Typedef(List<String> comment, Member variable) implements CDecl {}

  /** The definition of a struct. */
  record Struct(List<String> comment, List<CExpr> attributes, String name, List<Member> members)
      implements CDecl {
    public Struct(List<String> comment, String name, List<Member> members) {
      this(comment, List.of(), name, members);
    }
  }

  /** A struct with no padding. */
  record Packed(Struct struct) implements CDecl {}

  /** A member with a comment above it. */
  record Remarked(List<String> comment, Member member) implements Member {}

  /** A member with a macro after it that may make it a bit-field. */
  record Bits(Member member, CExpr width) implements Member {}

  /** A member that is left out where a macro is true. */
  record Unless(CExpr test, Member member) implements Member {}

  /** A declaration with a comment above it. */
  record Documented(List<String> comment, CDecl declaration) implements CDecl {}

  /** Declarations that are skipped if a macro says that another header has made them. */
  record Once(String guard, List<CDecl> declarations) implements CDecl {}

  /** A typedef that is legal only if a constant test holds. */
  record Assertion(String name, CExpr test) implements CDecl {}

  /** An object that is defined elsewhere. */
  record External(boolean constant, Member variable) implements CDecl {}

  /** An interrupt handler, whose head a macro writes. */
  record Handler(CExpr head, List<CStmt> body) implements CDecl {}

  /** An {@code enum} with no name. */
  record Constants(List<Enumerator> all) implements CDecl {
    /** Constants numbered from zero. */
    public static Constants of(List<String> names) {
      return new Constants(
          names.stream().map(name -> new Enumerator(List.of(), name, List.of())).toList());
    }
  }

  /** One of some {@link Constants}, with at most one value. */
  record Enumerator(List<String> comment, String name, List<CExpr> value) {}

  /** {@code #define}. */
  record Define(String name, CExpr value) implements CDecl {}

  /** An {@code #include} of each of some standard headers. */
  record Includes(List<String> headers) implements CDecl {}

  /** {@code #if} and {@code #else}. */
  record Conditional(CExpr test, List<CDecl> then, List<CDecl> otherwise) implements CDecl {}

  /** {@code #line}, with at most one name of a file. */
  record Line(int number, List<CExpr> file) {}

  /** A piece of the runtime. */
  record Text(String text) implements CDecl {}

  /** An object with static storage. */
  record Static(boolean constant, Member variable, CExpr value, Placement placement)
      implements CDecl {
    public Static(boolean constant, Member variable, CExpr value) {
      this(constant, variable, value, new Placement(false, List.of()));
    }

    /** The same, for other files to see. */
    public Static external() {
      return new Static(constant, variable, value, new Placement(true, placement.attributes()));
    }
  }

  /** Whether other files see an object, and the macros that say where it goes. */
  record Placement(boolean external, List<CExpr> attributes) {}

  /** The head of a function; on its own, its prototype. */
  record Signature(
      Variable result,
      List<Variable> parameters,
      boolean variadic,
      Linkage linkage,
      List<CExpr> attributes)
      implements CDecl {
    public Signature(Variable result, List<Variable> parameters, Linkage linkage) {
      this(result, parameters, false, linkage, List.of());
    }

    /** The same, with these macros before it. */
    public Signature with(List<CExpr> macros) {
      return new Signature(result, parameters, variadic, linkage, macros);
    }

    public boolean isStatic() {
      return linkage != Linkage.EXTERNAL;
    }

    public boolean isInline() {
      return linkage == Linkage.INLINE;
    }
  }

  /** Who can call a function. */
  enum Linkage {
    EXTERNAL,
    INTERNAL,
    INLINE
  }

  /** The definition of a function. */
  record Definition(List<String> comment, Signature signature, List<CStmt> body) implements CDecl {
    /** The same, for other files to call. */
    public Definition external() {
      Signature head = new Signature(signature.result(), signature.parameters(), Linkage.EXTERNAL);
      return new Definition(comment, head.with(signature.attributes()), body);
    }
  }

  /** C's {@code main}. */
  record Main(boolean takesArguments, List<CStmt> body) implements CDecl {}

  /** A whole file. */
  record Unit(
      String source,
      boolean isLibrary,
      List<String> features,
      Includes includes,
      List<String> headers,
      List<CDecl> runtime,
      List<CDecl> forwards,
      List<CDecl> types,
      List<CDecl> prototypes,
      List<CDecl> support,
      List<CDecl> library,
      boolean needsLegend,
      List<CDecl> program) {
    /** A file that has nothing but some of the runtime. */
    public static Unit ofRuntime(
        String source,
        boolean isLibrary,
        List<String> features,
        Includes includes,
        List<CDecl> runtime) {
      List<CDecl> none = List.of();
      return new Unit(
          source, isLibrary, features, includes, List.of(), runtime, none, none, none, none, none,
          false, none);
    }
  }

  /** One of the files of a split program. */
  record Part(String firstLine, Unit unit) {}

  /** The header of a library. */
  record HeaderFile(
      String source,
      String guard,
      Includes includes,
      List<String> headers,
      List<CDecl> declarations) {}

  static Definition helper(
      String comment, Variable result, List<Variable> parameters, List<CStmt> body) {
    return new Definition(
        List.of(comment), new Signature(result, parameters, Linkage.INLINE), body);
  }
}
