package ail.ide;

import ail.resolve.Items;
import ail.resolve.Referent;
import ail.resolve.Resolution;
import ail.resolve.SourceModule;
import ail.resolve.Target;
import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.Pattern;
import ail.syntax.TypeExpr;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeVar;
import ail.types.Variable;
import ail.types.infer.BodyChecker;
import ail.types.infer.BodyWatcher;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers what the resolver and the type checker make of each name in one module. */
final class Occurrences implements BodyWatcher {
  private record Key(Span span, Span declaration) {}

  private final SourceModule module;
  private final Model model;
  private final Map<Key, Occurrence> found = new LinkedHashMap<>();
  private final IdentityHashMap<Pattern.Binding, Variable> variables = new IdentityHashMap<>();
  private final Map<Name, FnRef> calls = new HashMap<>();

  private Occurrences(SourceModule module, Model model) {
    this.module = module;
    this.model = model;
  }

  static List<Occurrence> in(SourceModule module, Model model) {
    Occurrences occurrences = new Occurrences(module, model);
    occurrences.gather();
    return occurrences.found.values().stream()
        .sorted(Comparator.comparingInt(it -> it.span().start()))
        .toList();
  }

  private void gather() {
    for (FnDef function : model.functionsOf(module)) {
      addFunction(function.syntax().name(), function);
      if (function.hasBody()) {
        BodyChecker.watch(function, model.declarations(), this);
      }
    }
    calls.forEach((name, call) -> addFunction(name, dispatched(call)));
    variables.keySet().forEach(binding -> addVariable(binding.name(), binding));
    List.copyOf(model.program().paths()).forEach(this::addPath);
    model.passed().forEach(passed -> add(passed.name(), passed.referent()));
    for (Symbol symbol : Outline.byName(module).values()) {
      add(new Name(symbol.name(), symbol.place()), Optional.of(symbol));
    }
  }

  @Override
  public void binding(Pattern.Binding binding, Variable variable) {
    variables.put(binding, variable);
  }

  @Override
  public void function(Name name, FnRef function) {
    calls.putIfAbsent(name, function);
  }

  @Override
  public void constructor(Name name, Type.Adt type, AdtDef.Variant variant) {
    // A struct may be named by an alias, and the resolver knows which.
    if (!type.def().isStruct()) {
      add(name, model.symbolOf(type.def(), variant));
    }
  }

  @Override
  public void field(Name name, Type.Adt owner, AdtDef.Variant variant, int index) {
    add(name, model.symbolOf(owner.def(), variant, variant.fields().get(index)));
  }

  /** The impl's own method, where the types say which impl. */
  private FnDef dispatched(FnRef call) {
    FnRef resolved = call.map(Type::resolved);
    boolean isKnown =
        resolved.arguments().stream()
            .noneMatch(type -> type.mentions(it -> it.isError() || it instanceof TypeVar));
    return isKnown ? model.declarations().impls().dispatch(resolved).def() : call.def();
  }

  private void addPath(Path path) {
    if (!path.span().file().equals(module.file())) {
      return;
    }
    Resolution meaning = model.program().meaning(path);
    Name name = path.segments().get(meaning.length() - 1).name();
    switch (meaning.target()) {
      case Target.Variable(Pattern.Binding binding) -> addVariable(name, binding);
      case Target.SelfType() -> add(name, selfAt(name.span()));
      // The expected type decides, and so the type checker tells.
      case Target.Variant variant -> {}
      default -> add(name, meaning.target());
    }
  }

  /** The type or trait that {@code Self} means at a place. */
  private Optional<Symbol> selfAt(Span place) {
    Optional<Item> around =
        module.items().stream()
            .filter(item -> !(item instanceof Item.Function) && item.span().contains(place))
            .max(Comparator.comparingInt(item -> item.span().start()));
    if (around.orElse(null) instanceof Item.Impl impl) {
      return impl.type() instanceof TypeExpr.Named named
          ? model.symbolOf(model.program().meaning(named.path()).target(), named.path().text())
          : Optional.empty();
    }
    return around.flatMap(Items::nameOf).flatMap(name -> model.symbolAt(name.span()));
  }

  private void addVariable(Name name, Pattern.Binding binding) {
    Name declared = model.program().declaration(binding).name();
    Variable variable = variables.get(binding);
    // The checker skips some patterns of a body that has errors.
    Symbol symbol =
        variable == null
            ? Symbol.leaf(Symbol.Kind.VARIABLE, declared.text(), declared.span(), declared.text())
            : Symbol.of(declared, variable);
    add(name, symbol, Optional.empty(), Optional.ofNullable(variable).map(Variable::type));
  }

  private void addFunction(Name name, FnDef function) {
    if (isHere(name)) {
      Optional<Symbol> implemented = function.implemented().flatMap(model::symbolOf);
      model.symbolOf(function).ifPresent(it -> add(name, it, implemented, Optional.empty()));
    }
  }

  private void add(Name name, Referent referent) {
    if (isHere(name)) {
      add(name, model.symbolOf(referent, name.text()));
    }
  }

  private void add(Name name, Optional<Symbol> symbol) {
    symbol.ifPresent(it -> add(name, it, Optional.empty(), Optional.empty()));
  }

  private void add(Name name, Symbol symbol, Optional<Symbol> implemented, Optional<Type> type) {
    if (isHere(name)) {
      found.putIfAbsent(
          new Key(name.span(), symbol.place()),
          new Occurrence(name.span(), symbol, implemented, type));
    }
  }

  private boolean isHere(Name name) {
    return name.span().file().equals(module.file()) && Outline.isWritten(name);
  }
}
