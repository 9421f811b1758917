package ail.types;

import ail.resolve.SourceModule;
import ail.resolve.Target;
import ail.source.Code;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.TypeExpr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Builds {@link Declarations}: first a def for each item, then the types written in them. */
final class DeclarationReader {
  private final Declarations declarations;
  private final Diagnostics diagnostics;

  private final List<AdtDef> adts;
  private final List<TraitDef> traits = new ArrayList<>();
  private final List<ImplDef> impls;
  private final List<Item.Alias> aliases = new ArrayList<>();

  DeclarationReader(Declarations declarations, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    this.adts = declarations.declaredTypes;
    this.impls = declarations.implBlocks;
  }

  Declarations read() {
    for (SourceModule module : declarations.program().modules()) {
      module.items().forEach(item -> declare(item, module));
    }
    traits.forEach(this::readParents);
    traits.forEach(this::readTraitBounds);
    aliases.forEach(types(Optional.empty())::aliased);
    adts.forEach(this::readVariants);
    impls.forEach(this::readHead);
    declarations.ownFunctions().forEach(this::readSignature);
    new EndlessTypes(diagnostics).check(adts);
    Destructors destructors = new Destructors(diagnostics);
    for (ImplDef impl : impls) {
      if (!impl.isBroken()) {
        declarations.impls().add(impl);
        destructors.register(impl);
      }
    }
    for (AdtDef def : adts) {
      if (def.layout().packed()) {
        markInPacked(def.ownType());
      }
    }
    return declarations;
  }

  private void declare(Item item, SourceModule module) {
    switch (item) {
      case Item.TypeDef type -> {
        AdtDef def = new AdtDef(type, module, parametersOf(type.generics()));
        declarations.adts.put(type, def);
        adts.add(def);
        noteLang(type, type.name());
      }
      case Item.Alias alias -> {
        parametersOf(alias.generics());
        aliases.add(alias);
      }
      case Item.Function function -> {
        declareMember(function, module, Optional.empty());
        noteLang(function, function.name());
      }
      case Item.Constant constant -> declareMember(constant, module, Optional.empty());
      case Item.Trait trait -> declareTrait(trait, module);
      case Item.Impl impl -> {
        ImplDef def = new ImplDef(impl, module, parametersOf(impl.generics()));
        impls.add(def);
        if (impl.membersCanWait()) {
          def.deferMembers(() -> declareMembers(def));
        } else {
          declareMembers(def);
        }
      }
      case Item.Extern block -> {
        for (Item member : block.members()) {
          declareForeign(member, block, module);
        }
      }
      case Item.Use ignored -> {}
      case Item.Test test -> {
        Name title =
            new Name(
                test.title(),
                new Span(test.span().file(), test.span().start(), test.body().span().start()));
        TypeExpr nothing = new TypeExpr.Tuple(List.of(), title.span());
        Item.Function syntax =
            FnDef.nullary(test.header(), false, title, nothing, Optional.of(test.body()));
        add(test, syntax, FnDef.Role.TEST, module, Optional.empty());
      }
    }
  }

  private void declareMembers(ImplDef impl) {
    declarations.program().resolve(impl.syntax());
    for (Item member : impl.syntax().members()) {
      impl.add(declareMember(member, impl.module(), Optional.of(impl)));
    }
  }

  private void noteLang(Item item, Name name) {
    Lang.of(item.header(), name).ifPresent(lang -> declarations.langItems.put(lang, item));
  }

  private void declareTrait(Item.Trait trait, SourceModule module) {
    List<Type.Param> parameters = new ArrayList<>(parametersOf(trait.generics()));
    parameters.addFirst(new Type.Param("Self", Optional.empty()));
    TraitDef def = new TraitDef(trait, List.copyOf(parameters));
    declarations.traits.put(trait, def);
    traits.add(def);
    noteLang(trait, trait.name());
    for (Item.Function method : trait.methods()) {
      FnDef function = declareMember(method, module, Optional.of(def));
      def.add(function);
      declarations
          .traitMethods
          .computeIfAbsent(function.name(), n -> new ArrayList<>())
          .add(function);
    }
  }

  private FnDef declareMember(Item item, SourceModule module, Optional<FnDef.Owner> owner) {
    if (!(item instanceof Item.Constant constant)) {
      return add(item, (Item.Function) item, FnDef.Role.FUNCTION, module, owner);
    }
    FnDef.Role role =
        switch (constant.storage()) {
          case CONST -> FnDef.Role.CONSTANT;
          case STATIC -> FnDef.Role.STATIC;
          case STATIC_VAR -> FnDef.Role.MUTABLE_STATIC;
        };
    return add(
        item,
        FnDef.nullary(constant.header(), true, constant.name(), constant.type(), constant.value()),
        role,
        module,
        owner);
  }

  private void declareForeign(Item member, Item.Extern block, SourceModule module) {
    declare(member, module);
    if (member instanceof Item.TypeDef) {
      declarations.adt(member).setBlock(block);
      return;
    }
    FnDef def = declarations.function(member);
    def.setBlock(block);
    if (def.isStatic() && def.hasBody()) {
      diagnostics.error(Code.SYNTAX, def.span(), "a static that C defines takes no value here");
    } else if (def.isConstant() && !def.isStatic() && def.isForeign() && def.header().isEmpty()) {
      diagnostics.error(
          Code.SYNTAX, def.span(), "a constant needs a value, or a header that gives one");
    }
  }

  private FnDef add(
      Item item,
      Item.Function syntax,
      FnDef.Role role,
      SourceModule module,
      Optional<FnDef.Owner> owner) {
    FnDef def = new FnDef(syntax, role, module, owner, parametersOf(syntax.generics()));
    declarations.functions.put(item, def);
    if (module.isLibrary()) {
      def.deferSignature(() -> readSignature(def));
      declarations.libraryFunctions.add(def);
    } else {
      declarations.ownFunctions.add(def);
    }
    return def;
  }

  private List<Type.Param> parametersOf(List<Generic> generics) {
    List<Type.Param> parameters = new ArrayList<>();
    for (Generic generic : generics) {
      Optional<Type.Int> constType = generic.constType().map(this::constParameterType);
      Type.Param parameter = new Type.Param(generic.name().text(), constType);
      declarations.parameters.put(generic, parameter);
      parameters.add(parameter);
    }
    return List.copyOf(parameters);
  }

  private Type.Int constParameterType(TypeExpr written) {
    if (written instanceof TypeExpr.Named named
        && declarations.program().meaning(named.path()).target() instanceof Target.Primitive found
        && TypeReader.primitive(found.name()) instanceof Type.Int type) {
      return type;
    }
    diagnostics.error(
        Code.BAD_TYPE,
        written.span(),
        "a constant parameter needs an integer type such as `usize`");
    return Type.Int.USIZE;
  }

  private TypeReader types(Optional<Type> self) {
    return new TypeReader(declarations, diagnostics, self, Optional.empty());
  }

  private void readParents(TraitDef trait) {
    TypeReader types = types(Optional.of(trait.selfType()));
    for (Path parent : trait.syntax().parents()) {
      Optional<TraitRef> bound = types.bound(parent, trait.selfType());
      if (bound.isPresent() && descendsFrom(bound.get().trait(), trait, new HashSet<>())) {
        diagnostics.error(Code.BAD_IMPL, parent.span(), "`" + trait + "` requires itself");
      } else {
        bound.ifPresent(trait.parents()::add);
      }
    }
  }

  private static boolean descendsFrom(TraitDef trait, TraitDef ancestor, Set<TraitDef> seen) {
    return trait.equals(ancestor)
        || (seen.add(trait)
            && trait.parents().stream().anyMatch(it -> descendsFrom(it.trait(), ancestor, seen)));
  }

  private void readTraitBounds(TraitDef trait) {
    trait.selfType().addBound(new TraitRef(trait, List.copyOf(trait.parameters())));
    readBounds(trait.syntax().generics(), types(Optional.of(trait.selfType())));
  }

  private void readBounds(List<Generic> generics, TypeReader types) {
    for (Generic generic : generics) {
      Type.Param parameter = declarations.parameter(generic);
      generic.bounds().forEach(path -> types.bound(path, parameter).ifPresent(parameter::addBound));
    }
  }

  private void readVariants(AdtDef def) {
    TypeReader types = types(Optional.of(def.ownType()));
    readBounds(def.syntax().generics(), types);
    List<AdtDef.Variant> variants = new ArrayList<>();
    BigInteger next = BigInteger.ZERO;
    for (Item.Variant variant : def.syntax().variants()) {
      List<AdtDef.Field> fields = new ArrayList<>();
      for (Item.Field field : variant.fields()) {
        boolean isPublic = field.header().isPublic() || !def.isStruct();
        Type type = types.read(field.type());
        fields.add(new AdtDef.Field(field.name().text(), type, isPublic, field.type().span()));
      }
      BigInteger value =
          variant.discriminant().flatMap(types.constants()::discriminant).orElse(next);
      String name = variant.name().text();
      variants.add(
          new AdtDef.Variant(
              name, variants.size(), variant.namedFields(), List.copyOf(fields), value));
      next = value.add(BigInteger.ONE);
    }
    def.setVariants(variants);
  }

  private void readHead(ImplDef impl) {
    Type self = types(Optional.empty()).readUnsized(impl.syntax().type());
    TypeReader types = types(Optional.of(self));
    readBounds(impl.syntax().generics(), types);
    Optional<TraitRef> trait = impl.syntax().trait().flatMap(path -> types.bound(path, self));
    impl.setHead(self, trait);
  }

  private void readSignature(FnDef function) {
    TypeReader types = types(function.owner().map(FnDef.Owner::selfType));
    Item.Function syntax = function.syntax();
    declarations.program().resolve(syntax);
    readBounds(syntax.generics(), types);
    List<Type> parameters = new ArrayList<>();
    for (Item.Parameter parameter : syntax.parameters()) {
      parameters.add(types.read(parameter.type()));
    }
    function.setSignature(parameters, types.read(syntax.result()));
    boolean mayLackBody =
        function.builtin().isPresent()
            || function.isForeign()
            || function.isConstant()
            || function.declaringTrait().isPresent();
    if (!function.hasBody() && !mayLackBody) {
      diagnostics.error(Code.SYNTAX, function.span(), "`" + function.name() + "` needs a body");
    }
  }

  private static void markInPacked(Type type) {
    if (type instanceof Type.Adt adt) {
      adt.def().setInPacked();
    }
    if (TypeFacts.isCopy(type) || (type instanceof Type.Adt adt && adt.def().layout().packed())) {
      TypeFacts.ownedParts(type).forEach(DeclarationReader::markInPacked);
    }
  }
}
