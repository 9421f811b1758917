package ail.types;

import static java.util.Objects.requireNonNull;

import ail.resolve.ResolvedProgram;
import ail.source.CompilerBug;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Generic;
import ail.syntax.Item;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that a program declares, with its types. Bodies are checked against this. */
public final class Declarations {
  private final ResolvedProgram program;
  private final Impls impls = new Impls();
  private final TypeFacts facts = new TypeFacts();

  final IdentityHashMap<Item, AdtDef> adts = new IdentityHashMap<>();
  final IdentityHashMap<Item, TraitDef> traits = new IdentityHashMap<>();
  final IdentityHashMap<Item, FnDef> functions = new IdentityHashMap<>();
  final IdentityHashMap<Generic, Type.Param> parameters = new IdentityHashMap<>();
  final IdentityHashMap<Item, Type> aliases = new IdentityHashMap<>();
  final Map<Lang, Item> langItems = new EnumMap<>(Lang.class);
  final Map<String, List<FnDef>> traitMethods = new HashMap<>();
  final List<FnDef> ownFunctions = new ArrayList<>();
  final List<FnDef> libraryFunctions = new ArrayList<>();
  final List<AdtDef> declaredTypes = new ArrayList<>();
  final List<ImplDef> implBlocks = new ArrayList<>();

  private final TypeConstants typeConstants;

  private Declarations(ResolvedProgram program, TypeConstants typeConstants) {
    this.program = program;
    this.typeConstants = typeConstants;
  }

  /** Reads every declaration, given the constants that earlier readings worked out. */
  public static Declarations collect(
      ResolvedProgram program, Diagnostics diagnostics, IdentityHashMap<Expr, BigInteger> known) {
    TypeConstants constants = new TypeConstants(program, diagnostics, known);
    return new DeclarationReader(new Declarations(program, constants), diagnostics).read();
  }

  public TypeConstants typeConstants() {
    return typeConstants;
  }

  public ResolvedProgram program() {
    return program;
  }

  public Impls impls() {
    return impls;
  }

  public TypeFacts facts() {
    return facts;
  }

  /** The functions, methods and constants outside the library, in the order of the source. */
  public List<FnDef> ownFunctions() {
    return Collections.unmodifiableList(ownFunctions);
  }

  /** Those and all the library's, which this has to finish reading. */
  public List<FnDef> functions() {
    implBlocks.forEach(ImplDef::members);
    return Stream.concat(ownFunctions.stream(), libraryFunctions.stream()).toList();
  }

  /** The structs, enums and {@code data} types, in the order of the source. */
  public List<AdtDef> declaredTypes() {
    return Collections.unmodifiableList(declaredTypes);
  }

  public List<ImplDef> implBlocks() {
    return Collections.unmodifiableList(implBlocks);
  }

  /** The {@code main} of the root module. */
  public Optional<FnDef> main() {
    return program.root().items().stream()
        .filter(item -> item instanceof Item.Function fn && fn.name().text().equals("main"))
        .filter(item -> !isInsideAnother(item))
        .findFirst()
        .map(this::function);
  }

  private boolean isInsideAnother(Item item) {
    Span inner = item.span();
    return program.root().items().stream()
        .map(Item::span)
        .anyMatch(outer -> outer.start() < inner.start() && outer.contains(inner));
  }

  public AdtDef adt(Item item) {
    return requireNonNull(adts.get(item));
  }

  private AdtDef adt(Lang item) {
    return adt(langItem(item));
  }

  public Type.Adt instance(Lang item, Type... arguments) {
    return new Type.Adt(adt(item), List.of(arguments));
  }

  public TraitDef trait(Item item) {
    return requireNonNull(traits.get(item));
  }

  public TraitDef trait(Lang item) {
    return trait(langItem(item));
  }

  public FnDef function(Item item) {
    return requireNonNull(functions.get(item));
  }

  public FnRef function(Lang item, Type... arguments) {
    return new FnRef(function(langItem(item)), List.of(arguments));
  }

  /** A method of a library trait, for {@code Self} and then the trait's other arguments. */
  public FnRef method(Lang trait, String name, Type... arguments) {
    return new FnRef(trait(trait).method(name).orElseThrow(), List.of(arguments));
  }

  public Type.Param parameter(Generic generic) {
    return requireNonNull(parameters.get(generic));
  }

  /** The methods of this name that any trait declares. */
  public List<FnDef> traitMethods(String name) {
    return traitMethods.getOrDefault(name, List.of());
  }

  public Set<String> traitMethodNames() {
    return Collections.unmodifiableSet(traitMethods.keySet());
  }

  private Item langItem(Lang item) {
    Item found = langItems.get(item);
    if (found == null) {
      throw new CompilerBug("the library has no #[lang] item " + item.itemName());
    }
    return found;
  }

  /** Whether the library, as it is configured, has an item. */
  public boolean has(Lang item) {
    return langItems.containsKey(item);
  }
}
