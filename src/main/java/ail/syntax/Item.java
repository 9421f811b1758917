package ail.syntax;

import ail.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A declaration as it was written. Later stages key on items by identity. */
public sealed interface Item {
  Header header();

  Span span();

  /**
   * One imported name; {@code use a::{b, c as d};} is two of these.
   *
   * @param alias the name that it has here, which is the last of the path unless renamed; for
   *     {@code use a::*;} it is the star
   */
  record Use(Header header, List<Name> path, Name alias, Span span) implements Item {
    public boolean isGlob() {
      return alias.text().equals("*");
    }
  }

  /**
   * A function, method or destructor. A receiver is a first parameter named {@code self} whose type
   * is {@code Self}, {@code &Self} or {@code &mut Self}; a result that is not written is {@code
   * ()}.
   *
   * @param signature the text up to the body
   */
  record Function(
      Header header,
      Set<Modifier> modifiers,
      Name name,
      List<Generic> generics,
      List<Parameter> parameters,
      TypeExpr result,
      Span signature,
      Definition definition,
      Span span)
      implements Item {
    /** Absent after a {@code ;}. */
    public Optional<Expr> body() {
      return definition.body();
    }
  }

  /** What may be said of a {@link Function}. */
  enum Modifier {
    PURE,
    UNSAFE,
    EXPORT,
    /** Its parameters end with {@code ...}. */
    VARIADIC,
    /** {@code drop(&mut self)}, whose name is {@code drop}. */
    DESTRUCTOR
  }

  /** A parameter of a function or closure. */
  record Parameter(Pattern pattern, TypeExpr type) {}

  /** A {@code struct}, {@code enum} or {@code data}. A struct has one variant, of its own name. */
  record TypeDef(
      Header header,
      Kind kind,
      boolean copy,
      Name name,
      List<Generic> generics,
      List<Variant> variants,
      Span span)
      implements Item {}

  /** The keyword of a {@link TypeDef}. */
  enum Kind {
    STRUCT,
    ENUM,
    DATA
  }

  /** A variant. Positional fields are named by their index, from {@code 0}. */
  record Variant(
      Header header,
      Name name,
      boolean namedFields,
      List<Field> fields,
      Optional<Expr> discriminant) {}

  /** A field of a {@link Variant}. */
  record Field(Header header, Name name, TypeExpr type) {}

  /** {@code type Name<T> = …;}. */
  record Alias(Header header, Name name, List<Generic> generics, TypeExpr type, Span span)
      implements Item {}

  /** A {@code const}, {@code static} or {@code static var}. Only a foreign one has no value. */
  record Constant(
      Header header, Storage storage, Name name, TypeExpr type, Optional<Expr> value, Span span)
      implements Item {}

  /** The keyword of a {@link Constant}. */
  enum Storage {
    CONST,
    STATIC,
    STATIC_VAR
  }

  /** {@code impl<T> Trait for Type { … }}. Members are functions and constants. */
  record Impl(
      Header header,
      List<Generic> generics,
      Optional<Path> trait,
      TypeExpr type,
      List<Item> members,
      Span span)
      implements Item {
    public boolean membersCanWait() {
      return members instanceof WaitingMembers;
    }
  }

  /** {@code trait Name<T>: Parent { … }}. */
  record Trait(
      Header header,
      Name name,
      List<Generic> generics,
      List<Path> parents,
      List<Function> methods,
      Span span)
      implements Item {}

  /** {@code extern "header.h" { … }}, whose members belong to the module. */
  record Extern(Header header, Optional<String> include, List<Item> members, Span span)
      implements Item {}

  /** {@code test "title" { … }}. */
  record Test(Header header, String title, Expr.Block body, Span span) implements Item {}
}
