package ail.resolve;

import ail.source.Diagnostics;
import ail.syntax.Generic;
import ail.syntax.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Visits the declarations of one module or block, giving each the scope that it is in. */
final class ItemWalker {
  /** What an impl or trait gives to its members. */
  private record Owner(List<Generic> generics, boolean hasSelfType, boolean isForeign) {
    static final Owner MODULE = new Owner(List.of(), false, false);
    static final Owner EXTERN = new Owner(List.of(), false, true);
  }

  private final ScopeWalker scopes;
  private final PathResolver paths;
  private final Optional<Locals> around;
  private final Meanings meanings;
  private final Diagnostics diagnostics;
  private final Attributes attributes;

  ItemWalker(
      ScopeWalker scopes,
      PathResolver paths,
      Optional<Locals> around,
      Meanings meanings,
      Diagnostics diagnostics) {
    this.scopes = scopes;
    this.around = around;
    this.paths = paths;
    this.meanings = meanings;
    this.diagnostics = diagnostics;
    this.attributes = new Attributes(paths.scope().isLibrary(), diagnostics);
  }

  void item(Item item) {
    item(item, Owner.MODULE);
  }

  private void item(Item item, Owner owner) {
    attributes.check(item, owner.isForeign());
    switch (item) {
      case Item.Use use -> {}
      case Item.Function function when canWait(function) ->
          meanings.defer(function, () -> function(function, owner));
      case Item.Function function -> function(function, owner);
      case Item.TypeDef type -> typeDef(type);
      case Item.Alias alias -> enter(owner, alias.generics(), false).type(alias.type());
      case Item.Constant constant -> {
        BodyWalker walker = enter(owner, List.of(), false);
        walker.type(constant.type());
        constant.value().ifPresent(walker::expression);
      }
      case Item.Impl impl -> {
        BodyWalker walker = enter(owner, impl.generics(), true);
        impl.trait().ifPresent(walker::trait);
        walker.type(impl.type());
        if (impl.membersCanWait()) {
          meanings.defer(impl, () -> members(impl.members(), impl.generics()));
        } else {
          members(impl.members(), impl.generics());
        }
      }
      case Item.Trait trait -> {
        trait.parents().forEach(enter(owner, trait.generics(), true)::trait);
        members(trait.methods(), trait.generics());
      }
      case Item.Extern block -> block.members().forEach(member -> item(member, Owner.EXTERN));
      case Item.Test test -> enter(owner, List.of(), false).expression(test.body());
    }
  }

  /**
   * Declaring a function needs the types of its constant parameters. A {@code std::} path may load
   * a module, and it is too late for that once declarations are read.
   */
  private static boolean canWait(Item.Function function) {
    for (Generic generic : function.generics()) {
      if (generic.constType().isPresent()) {
        return false;
      }
    }
    return function.definition().canWait();
  }

  /** Resolves an item's generic parameters, and gives a walker that has them in scope. */
  private BodyWalker enter(Owner owner, List<Generic> generics, boolean declaresSelf) {
    List<Generic> inScope = new ArrayList<>(owner.generics());
    inScope.addAll(generics);
    Locals locals = new Locals(inScope, declaresSelf || owner.hasSelfType(), around);
    BodyWalker walker = new BodyWalker(scopes, paths, locals, meanings, diagnostics);
    if (inScope.size() > 1) {
      UniqueNames names = new UniqueNames("the generic parameter", diagnostics);
      inScope.forEach(generic -> names.add(generic.name()));
    }
    for (Generic generic : generics) {
      generic.bounds().forEach(walker::trait);
      generic.constType().ifPresent(walker::type);
    }
    return walker;
  }

  private void function(Item.Function function, Owner owner) {
    int faultsBefore = faultCount();
    BodyWalker walker = enter(owner, function.generics(), false);
    walker.type(function.result());
    walker.parameters(function.parameters());
    function.body().ifPresent(walker::expression);
    if (faultCount() > faultsBefore) {
      meanings.addFaulty(function);
    }
  }

  private int faultCount() {
    return diagnostics.errorCount() + meanings.unknownCount();
  }

  private void typeDef(Item.TypeDef type) {
    BodyWalker walker = enter(Owner.MODULE, type.generics(), true);
    UniqueNames variantNames = new UniqueNames("the variant", diagnostics);
    for (Item.Variant variant : type.variants()) {
      attributes.check(variant);
      variantNames.add(variant.name());
      variant.discriminant().ifPresent(walker::expression);
      UniqueNames fieldNames = new UniqueNames("the field", diagnostics);
      for (Item.Field field : variant.fields()) {
        attributes.check(field);
        fieldNames.add(field.name());
        walker.type(field.type());
      }
    }
  }

  private void members(List<? extends Item> members, List<Generic> generics) {
    UniqueNames names = new UniqueNames("the member", diagnostics);
    UniqueNames destructors = new UniqueNames("the destructor", diagnostics);
    for (Item member : members) {
      boolean isDestructor =
          member instanceof Item.Function function
              && function.modifiers().contains(Item.Modifier.DESTRUCTOR);
      (isDestructor ? destructors : names).add(Items.nameOf(member).orElseThrow());
      item(member, new Owner(generics, true, false));
    }
  }
}
