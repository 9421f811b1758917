package ail.types;

import ail.resolve.SourceModule;
import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Path;
import java.util.Collection;
import java.util.Collections;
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
  private final Deferred undeclaredMembers = new Deferred();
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

  public SourceModule module() {
    return module;
  }

  public Span span() {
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
  public List<Type> head() {
    return trait.map(TraitRef::arguments).orElse(List.of(selfType));
  }

  /** Whether its head has an error, which has been reported. */
  public boolean isBroken() {
    for (Type type : head()) {
      if (type.mentions(Type::isError)) {
        return true;
      }
    }
    return trait.isPresent() != syntax.trait().isPresent();
  }

  /** Leaves the members to be declared when they are first asked for. */
  void deferMembers(Runnable declarer) {
    undeclaredMembers.set(declarer);
  }

  void add(FnDef member) {
    members.putIfAbsent(member.name(), member);
  }

  public Collection<FnDef> members() {
    undeclaredMembers.finish();
    return Collections.unmodifiableCollection(members.values());
  }

  public Optional<FnDef> member(String name) {
    undeclaredMembers.finish();
    return Optional.ofNullable(members.get(name));
  }
}
