package ail.ide;

import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.types.Variable;
import java.util.List;
import java.util.Optional;

/**
 * Something that is declared.
 *
 * @param place where its name is written
 * @param extent the whole declaration
 * @param signature the declaration as it is shown to the user
 */
public record Symbol(
    Kind kind,
    String name,
    Span place,
    Span extent,
    String signature,
    List<String> doc,
    List<Symbol> children,
    Optional<Item> item) {

  /** What sort of thing a name stands for. */
  public enum Kind {
    VARIABLE,
    FIELD,
    METHOD,
    VARIANT,
    FUNCTION,
    CONSTANT,
    STRUCT,
    ENUM,
    ALIAS,
    TRAIT,
    GENERIC,
    MODULE,
    KEYWORD,
    IMPL,
    TEST
  }

  static Symbol leaf(Kind kind, String name, Span place, String signature) {
    return new Symbol(kind, name, place, place, signature, List.of(), List.of(), Optional.empty());
  }

  static Symbol of(Name name, Variable variable) {
    String signature =
        (variable.isMutable() ? "var " : "") + name.text() + ": " + variable.type().resolved();
    return leaf(Kind.VARIABLE, name.text(), name.span(), signature);
  }

  Optional<Symbol> child(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).findFirst();
  }

  /** Its members, but for positional fields. */
  public List<Symbol> namedChildren() {
    return children.stream().filter(child -> child.place.start() < child.place.end()).toList();
  }
}
