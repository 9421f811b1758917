package ail.types;

import ail.syntax.Item;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A declared trait. Its first parameter is {@code Self}. */
public final class TraitDef implements FnDef.Owner {
  private final Item.Trait syntax;
  private final List<Type.Param> parameters;
  private final Optional<Lang> lang;
  private final List<TraitRef> parents = new ArrayList<>();
  private final Map<String, FnDef> methods = new LinkedHashMap<>();

  TraitDef(Item.Trait syntax, List<Type.Param> parameters) {
    this.syntax = syntax;
    this.parameters = parameters;
    this.lang = Lang.of(syntax.header(), syntax.name());
  }

  Item.Trait syntax() {
    return syntax;
  }

  @Override
  public List<Type.Param> parameters() {
    return parameters;
  }

  @Override
  public Type.Param selfType() {
    return parameters.getFirst();
  }

  public boolean is(Lang item) {
    return lang.isPresent() && lang.get() == item;
  }

  /** Whether the compiler alone says which types implement it. */
  public boolean isClosed() {
    return is(Lang.COPY) || is(Lang.INTEGER) || is(Lang.REAL);
  }

  List<TraitRef> parents() {
    return parents;
  }

  public Optional<FnDef> method(String name) {
    return Optional.ofNullable(methods.get(name));
  }

  public Collection<FnDef> methods() {
    return Collections.unmodifiableCollection(methods.values());
  }

  void add(FnDef method) {
    methods.putIfAbsent(method.name(), method);
  }

  @Override
  public String toString() {
    return syntax.name().text();
  }
}
