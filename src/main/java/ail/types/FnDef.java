package ail.types;

import ail.resolve.SourceModule;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.syntax.Attribute;
import ail.syntax.Definition;
import ail.syntax.Expr;
import ail.syntax.Header;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Pattern;
import ail.syntax.TypeExpr;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A function, method or destructor; or a constant, which is a function of no arguments. */
public final class FnDef {
  /** What a function is a member of. */
  public sealed interface Owner permits ImplDef, TraitDef, Within {
    List<Type.Param> parameters();

    Type selfType();
  }

  /** The type that {@code Self} means in a constant that is written inside a type. */
  record Within(Type selfType) implements Owner {
    @Override
    public List<Type.Param> parameters() {
      return List.of();
    }
  }

  /** What was declared. */
  enum Role {
    FUNCTION,
    TEST,
    CONSTANT,
    /** An array length, a generic argument or a discriminant. */
    ANONYMOUS,
    STATIC,
    MUTABLE_STATIC
  }

  private final Item.Function syntax;
  private final Role role;
  private Optional<Item.Extern> block = Optional.empty();
  private final SourceModule module;
  private final Optional<Owner> owner;
  private final List<Type.Param> generics;
  private final Optional<Builtin> builtin;
  private List<Type> parameterTypes = List.of();
  private Type result = Type.Basic.ERROR;
  private final Deferred unreadSignature = new Deferred();

  FnDef(
      Item.Function syntax,
      Role role,
      SourceModule module,
      Optional<Owner> owner,
      List<Type.Param> ownGenerics) {
    this.syntax = syntax;
    this.role = role;
    this.module = module;
    this.owner = owner;
    List<Type.Param> inherited = owner.map(Owner::parameters).orElse(List.of());
    this.generics =
        ownGenerics.isEmpty()
            ? inherited
            : Stream.concat(inherited.stream(), ownGenerics.stream()).toList();
    this.builtin =
        module.isLibrary() && has("builtin")
            ? Optional.of(Builtin.named(text("builtin").orElse(name())))
            : Optional.empty();
  }

  /** The syntax of a function of no arguments. */
  static Item.Function nullary(
      Header header, boolean pure, Name name, TypeExpr type, Optional<Expr> value) {
    Set<Item.Modifier> modifiers = pure ? Set.of(Item.Modifier.PURE) : Set.of();
    return new Item.Function(
        header,
        modifiers,
        name,
        List.of(),
        List.of(),
        type,
        name.span().to(type.span()),
        Definition.of(value),
        name.span());
  }

  static FnDef anonymous(Expr value, Type type, SourceModule module, Optional<Type> self) {
    Span span = value.span();
    Header header = new Header(List.of(), List.of(), false);
    Item.Function syntax =
        nullary(
            header,
            true,
            new Name("constant", span),
            new TypeExpr.Inferred(span),
            Optional.of(value));
    FnDef def = new FnDef(syntax, Role.ANONYMOUS, module, self.map(Within::new), List.of());
    def.setSignature(List.of(), type);
    return def;
  }

  public Item.Function syntax() {
    return syntax;
  }

  public String name() {
    return syntax.name().text();
  }

  public Span span() {
    return syntax.name().span();
  }

  public Span signature() {
    return syntax.signature();
  }

  public List<String> doc() {
    return syntax.header().doc();
  }

  public SourceModule module() {
    return module;
  }

  public String moduleName() {
    return module.name();
  }

  public boolean isLibrary() {
    return module.isLibrary();
  }

  public Optional<Owner> owner() {
    return owner;
  }

  /** The trait that declares this method, if calls of it still have to find an impl. */
  public Optional<TraitDef> declaringTrait() {
    return owner.orElse(null) instanceof TraitDef trait ? Optional.of(trait) : Optional.empty();
  }

  /** The trait that the impl around this method is of. */
  public Optional<TraitRef> implementedTrait() {
    return owner.orElse(null) instanceof ImplDef impl ? impl.trait() : Optional.empty();
  }

  /** That trait's declaration of this method. */
  public Optional<FnDef> implemented() {
    return implementedTrait().flatMap(trait -> trait.trait().method(name()));
  }

  /** The parameters of the owner, then its own. */
  public List<Type.Param> generics() {
    unreadSignature.finish();
    return generics;
  }

  public List<Type.Param> ownGenerics() {
    int count = syntax.generics().size();
    return count == 0 ? List.of() : generics().subList(generics.size() - count, generics.size());
  }

  public List<Type> parameterTypes() {
    unreadSignature.finish();
    return parameterTypes;
  }

  public Type result() {
    unreadSignature.finish();
    return result;
  }

  /** Leaves the signature and the bounds to be read when they are first asked for. */
  void deferSignature(Runnable reader) {
    unreadSignature.set(reader);
  }

  void setSignature(List<Type> parameters, Type resultType) {
    parameterTypes = List.copyOf(parameters);
    result = resultType;
  }

  /** The name of a parameter, unless it is some other pattern. */
  public Optional<String> parameterName(int index) {
    return syntax.parameters().get(index).pattern() instanceof Pattern.Binding binding
        ? Optional.of(binding.name().text())
        : Optional.empty();
  }

  public boolean hasReceiver() {
    return !syntax.parameters().isEmpty() && parameterName(0).equals(Optional.of("self"));
  }

  public boolean hasBody() {
    return syntax.definition().hasBody();
  }

  public Optional<Builtin> builtin() {
    return builtin;
  }

  /** Whether it is a value that is worked out at compile time: a constant or a static. */
  public boolean isConstant() {
    return role == Role.CONSTANT || isAnonymous() || isStatic();
  }

  public boolean isAnonymous() {
    return role == Role.ANONYMOUS;
  }

  public boolean isStatic() {
    return role == Role.STATIC || isMutableStatic();
  }

  public boolean isMutableStatic() {
    return role == Role.MUTABLE_STATIC;
  }

  public boolean isTest() {
    return role == Role.TEST;
  }

  /** For a test that must trap, the text that the trap's message must hold. */
  public Optional<String> expectedTrap() {
    return syntax.header().attribute("should_panic").map(FnDef::firstTextIn);
  }

  private static String firstTextIn(Attribute attribute) {
    return Stream.concat(Stream.of(attribute), attribute.arguments().stream())
        .flatMap(each -> each.value().stream())
        .findFirst()
        .orElse("");
  }

  /**
   * Whether C defines it. A constant that is given a value is Ail's own, and C only confirms it.
   */
  public boolean isForeign() {
    return block.isPresent() && !hasBody();
  }

  /** The C header that declares it. */
  public Optional<String> header() {
    return block.flatMap(Item.Extern::include);
  }

  void setBlock(Item.Extern declaring) {
    block = Optional.of(declaring);
  }

  public boolean isVariadic() {
    return syntax.modifiers().contains(Item.Modifier.VARIADIC);
  }

  public boolean isExported() {
    return !isInterrupt()
        && (syntax.modifiers().contains(Item.Modifier.EXPORT) || has("export_name"));
  }

  public boolean isPanicHandler() {
    return has("panic_handler");
  }

  /** Whether something outside the program's own calls may use it. */
  public boolean isEntry() {
    return isExported() || isInterrupt() || isPanicHandler() || has("used");
  }

  public boolean isInterrupt() {
    return has("interrupt");
  }

  /** The name that C knows it by, if it is shared with C. */
  public String cName() {
    return text("export_name").or(() -> text("link_name")).orElse(name());
  }

  /** The text of an attribute such as {@code #[link_section = ".boot"]}. */
  public Optional<String> text(String attribute) {
    return syntax.header().attribute(attribute).flatMap(Attribute::value);
  }

  /** The function as its own body sees it. */
  public FnRef ownInstance() {
    return new FnRef(this, List.copyOf(generics()));
  }

  public boolean isPure() {
    return syntax.modifiers().contains(Item.Modifier.PURE);
  }

  public boolean isUnsafe() {
    return (isForeign() && !isConstant()) || syntax.modifiers().contains(Item.Modifier.UNSAFE);
  }

  public boolean isDestructor() {
    return syntax.modifiers().contains(Item.Modifier.DESTRUCTOR);
  }

  /** Whether a trap inside it names the line of its caller. */
  public boolean tracksCaller() {
    return has("track_caller");
  }

  public boolean has(String attribute) {
    return syntax.header().has(attribute);
  }

  /** The parameters that an attribute such as {@code #[borrows(self, key)]} lists. */
  public Optional<Set<Integer>> parametersIn(String attribute) {
    return syntax
        .header()
        .attribute(attribute)
        .map(found -> found.arguments().stream().map(each -> indexOf(each.name().text())))
        .map(indexes -> indexes.collect(Collectors.toSet()));
  }

  private int indexOf(String parameter) {
    for (int i = 0; i < syntax.parameters().size(); i++) {
      if (parameterName(i).equals(Optional.of(parameter))) {
        return i;
      }
    }
    throw new CompilerBug(this + " has no parameter " + parameter);
  }

  public boolean isVisibleFrom(SourceModule user) {
    return syntax.header().isPublic()
        || declaringTrait().filter(trait -> trait.syntax().header().isPublic()).isPresent()
        || implemented().isPresent()
        || Visibility.seesPrivateParts(user, module);
  }

  /** The name as messages show it, such as {@code Port::open}. */
  @Override
  public String toString() {
    if (owner.isEmpty()) {
      return name();
    }
    Object qualifier = owner.get() instanceof ImplDef impl ? impl.selfType() : owner.get();
    return (qualifier instanceof Type.Adt adt ? adt.def().name() : qualifier) + "::" + name();
  }
}
