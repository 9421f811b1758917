package ail.ide;

import ail.driver.Options;
import ail.ide.Symbol.Kind;
import ail.resolve.Library;
import ail.resolve.ModuleFiles;
import ail.resolve.NameWatcher;
import ail.resolve.Referent;
import ail.resolve.Resolution;
import ail.resolve.Resolver;
import ail.resolve.SourceModule;
import ail.resolve.Target;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Keywords;
import ail.syntax.Name;
import ail.syntax.Pattern;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.Variable;
import ail.types.Visibility;
import ail.types.infer.BodyChecker;
import ail.types.infer.BodyWatcher;
import ail.types.infer.MemberSearch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the stages on a {@link Probe}, and gathers what they would have taken in its place. */
final class Completion implements NameWatcher, BodyWatcher {
  private final Probe probe;
  private final Map<String, Referent> inScope = new LinkedHashMap<>();
  private final IdentityHashMap<Pattern.Binding, Variable> variables = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Type> types = new IdentityHashMap<>();
  private final Map<Name, Type.Adt> builtTypes = new HashMap<>();
  private final Map<String, Proposal> proposals = new LinkedHashMap<>();
  private Optional<Type> qualifier = Optional.empty();
  private Optional<Expr> receiver = Optional.empty();
  private Optional<Expr.Struct> literal = Optional.empty();
  private boolean wasMet;

  private Completion(Probe probe) {
    this.probe = probe;
  }

  static List<Proposal> at(SourceFile file, int offset, Analysis analysis, Texts texts)
      throws IOException {
    List<Probe> probes = Probe.at(file, offset);
    Optional<String> attribute = probes.stream().findFirst().flatMap(Probe::attribute);
    if (attribute.isPresent()) {
      return AttributeWords.after(attribute.get());
    }
    Map<String, Proposal> proposals = new LinkedHashMap<>();
    for (Probe probe : probes) {
      Completion completion = new Completion(probe);
      Path path = Path.of(file.path());
      completion.run(path, analysis, texts.with(path, probe.file().text()));
      if (completion.wasMet) {
        proposals = completion.proposals;
        break;
      }
    }
    if (!probes.isEmpty() && !probes.getFirst().isMember()) {
      for (List<String> words : List.of(Keywords.reserved(), Keywords.CONTEXTUAL)) {
        for (String word : words) {
          proposals.putIfAbsent(word, Proposal.bare(word, Kind.KEYWORD));
        }
      }
    }
    return proposals.values().stream().filter(it -> !Probe.isMarked(it.name())).toList();
  }

  private void run(Path file, Analysis analysis, Texts texts) throws IOException {
    Options options = analysis.options();
    Diagnostics ignored = new Diagnostics();
    ModuleFiles files = analysis.files().next(texts).salvaged();
    Optional<Model> resolved =
        new Resolver(options.configured(), Library.bundled(), files, this)
            .resolve(options.root(), options.searchPath(), ignored)
            .map(program -> new Model(program, List.of(), ignored));
    Optional<SourceModule> module = resolved.flatMap(model -> model.module(file));
    if (module.isEmpty()) {
      return;
    }
    Model model = resolved.orElseThrow();
    Span cursor = new Span(module.get().file(), probe.start(), probe.start());
    Optional<FnDef> around = model.functionAround(cursor);
    if (around.isPresent()) {
      BodyChecker.watch(around.get(), model.declarations(), this);
      proposeMembers(around.get(), model);
    }
    proposeTraitMethods(model);
    inScope.forEach((name, referent) -> propose(of(name, referent, model)));
  }

  @Override
  public boolean asksAbout(Name name) {
    boolean isProbe = probe.isAt(name);
    wasMet |= isProbe;
    return isProbe;
  }

  @Override
  public void offer(String name, Referent referent) {
    inScope.putIfAbsent(name, referent);
  }

  @Override
  public void binding(Pattern.Binding binding, Variable variable) {
    wasMet |= probe.isAt(binding.name());
    variables.put(binding, variable);
  }

  @Override
  public void constructor(Name name, Type.Adt type, AdtDef.Variant variant) {
    builtTypes.put(name, type);
  }

  @Override
  public void expression(Expr expr, Type type) {
    types.put(expr, type);
    if (expr instanceof Expr.Field field && asksAbout(field.name())) {
      receiver = Optional.of(field.base());
    } else if (expr instanceof Expr.MethodCall call && asksAbout(call.method().name())) {
      receiver = Optional.of(call.receiver());
    } else if (expr instanceof Expr.Struct struct
        && struct.fields().stream().anyMatch(field -> asksAbout(field.name()))) {
      literal = Optional.of(struct);
    }
  }

  @Override
  public void missingMember(Name name, Type owner) {
    if (asksAbout(name)) {
      qualifier = Optional.of(owner);
    }
  }

  private void proposeMembers(FnDef within, Model model) {
    MemberSearch search = new MemberSearch(within, model.declarations());
    if (receiver.isPresent()) {
      Type type = types.getOrDefault(receiver.get(), Type.Basic.ERROR).resolved();
      proposeFields(type, within, model);
      search.methodsOf(type).forEach(method -> propose(method, model));
    } else if (qualifier.isPresent()) {
      Type type = qualifier.get().resolved();
      if (type instanceof Type.Adt adt && !adt.def().isStruct()) {
        adt.def().variants().forEach(variant -> propose(model.symbolOf(adt.def(), variant)));
      }
      search.membersOf(type).forEach(member -> propose(member, model));
    } else if (literal.isPresent()) {
      proposeFieldsLeftOut(literal.get(), model);
    }
  }

  private void proposeFields(Type type, FnDef within, Model model) {
    if (type instanceof Type.Ref ref) {
      proposeFields(ref.target(), within, model);
    } else if (type instanceof Type.Tuple tuple) {
      for (int index = 0; index < tuple.elements().size(); index++) {
        String signature = index + ": " + tuple.elements().get(index);
        propose(new Proposal(Integer.toString(index), Kind.FIELD, signature, List.of()));
      }
    } else if (type instanceof Type.Adt adt && adt.def().isStruct()) {
      AdtDef.Variant variant = adt.def().variants().getFirst();
      variant.fields().stream()
          .filter(
              it ->
                  it.isPublic() || Visibility.seesPrivateParts(within.module(), adt.def().module()))
          .forEach(field -> propose(model.symbolOf(adt.def(), variant, field)));
    }
  }

  private void proposeFieldsLeftOut(Expr.Struct struct, Model model) {
    Name name = struct.path().segments().getLast().name();
    Type.Adt type = builtTypes.get(name);
    if (type == null) {
      return;
    }
    AdtDef def = type.def();
    AdtDef.Variant variant = def.variant(name.text()).orElseGet(def.variants()::getFirst);
    List<String> given = struct.fields().stream().map(field -> field.name().text()).toList();
    variant.fields().stream()
        .filter(field -> !given.contains(field.name()))
        .forEach(field -> propose(model.symbolOf(def, variant, field)));
    inScope.clear();
  }

  /** As in {@code Show::show}, which is the one path whose qualifier is neither type nor module. */
  private void proposeTraitMethods(Model model) {
    for (ail.syntax.Path path : model.program().paths()) {
      Resolution meaning = model.program().meaning(path);
      if (meaning.target() instanceof Target.Declared(Item.Trait trait)
          && meaning.length() < path.segments().size()
          && asksAbout(path.segments().get(meaning.length()).name())) {
        trait.methods().forEach(method -> propose(model.symbolAt(method.name().span())));
      }
    }
  }

  private Proposal of(String name, Referent referent, Model model) {
    if (referent instanceof Target.Variable(Pattern.Binding binding)
        && variables.containsKey(binding)) {
      return Proposal.of(name, Symbol.of(binding.name(), variables.get(binding)));
    }
    Kind kind =
        switch (referent) {
          case Referent.Unread() -> Kind.MODULE;
          case Target.Variant variant -> Kind.VARIANT;
          case Target.Primitive primitive -> Kind.STRUCT;
          default -> Kind.VARIABLE;
        };
    return model
        .symbolOf(referent, name)
        .map(symbol -> Proposal.of(name, symbol))
        .orElse(Proposal.bare(name, kind));
  }

  private void propose(FnDef member, Model model) {
    propose(model.symbolOf(member));
  }

  private void propose(Optional<Symbol> symbol) {
    symbol.ifPresent(it -> propose(Proposal.of(it.name(), it)));
  }

  private void propose(Proposal proposal) {
    proposals.putIfAbsent(proposal.name(), proposal);
  }
}
