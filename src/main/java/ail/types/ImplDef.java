package ail.types;

import ail.resolve.SourceModule;
import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An {@code impl} block. */
public final class ImplDef implements FnDef.Owner {
  private final Item.Impl syntax;
  private final SourceModule module;
  private final List<Type.Param> parameters;
  private final Map<String, FnDef> members = new LinkedHashMap<>();
  private Optional<Runnable> undeclaredMembers = Optional.empty();
  private Type selfType = Type.Basic.ERROR;
  private Optional<TraitRef> trait = Optional.empty();

  ImplDef(Item.Impl syntax, SourceModule module, List<Type.Param> parameters) {
    this.syntax = syntax;
    this.module = module;
    this.parameters = parameters;
  }

  Item.Impl syntax() {
    return syntax;
  }

  SourceModule module() {
    return module;
  }

  Span span() {
    return syntax.trait().map(Path::span).orElse(syntax.type().span());
  }

  @Override
  public List<Type.Param> parameters() {
    return parameters;
  }

  @Override
  public Type selfType() {
    return selfType;
  }

  public Optional<TraitRef> trait() {
    return trait;
  }

  void setHead(Type type, Optional<TraitRef> implemented) {
    selfType = type;
    trait = implemented;
  }

  /** The types that decide whether it applies: its own, then the trait's arguments. */
  List<Type> head() {
    return trait.map(TraitRef::arguments).orElse(List.of(selfType));
  }

  public boolean hasMembers() {
    return !members().isEmpty();
  }

  /** Leaves the members to be declared when they are first asked for. */
  void deferMembers(Runnable declarer) {
    undeclaredMembers = Optional.of(declarer);
  }

  Map<String, FnDef> members() {
    if (undeclaredMembers.isPresent()) {
      Runnable declarer = undeclaredMembers.get();
      undeclaredMembers = Optional.empty();
      declarer.run();
    }
    return members;
  }
}
