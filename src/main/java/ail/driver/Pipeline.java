package ail.driver;

import static java.util.Objects.requireNonNull;

import ail.cleanup.Cleanup;
import ail.effects.EffectRules;
import ail.eval.Constants;
import ail.eval.Overrun;
import ail.eval.Shapes;
import ail.eval.Widths;
import ail.lower.Lowering;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Entries;
import ail.mono.Instances;
import ail.mono.Program;
import ail.opt.Optimiser;
import ail.ownership.BorrowFacts;
import ail.ownership.Ownership;
import ail.ownership.Summary;
import ail.resolve.ResolvedProgram;
import ail.source.Diagnostics;
import ail.syntax.Expr;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Shape;
import ail.types.infer.BodyChecker;
import ail.types.rules.DeclarationRules;
import ail.verify.Verifier;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Calls the stages in order. The library's functions go through them only as they are needed. */
public final class Pipeline {
  private final Diagnostics diagnostics;
  private final Map<FnDef, List<Function>> lowered = new HashMap<>();
  private final Set<FnDef> ranEarly = new HashSet<>();
  private final Widths widths;
  private final Overrun overrun = new Overrun();
  private Declarations declarations;
  private final Ownership ownership;
  private Optional<Program> checked = Optional.empty();

  /** Reads the declarations, again and again while that settles more of the constants in types. */
  public Pipeline(ResolvedProgram resolved, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.widths = new Widths(resolved.platform().widths());
    IdentityHashMap<Expr, BigInteger> constants = new IdentityHashMap<>();
    Runnable forgetLaterReports = diagnostics.checkpoint();
    do {
      forgetLaterReports.run();
      lowered.clear();
      declarations = Declarations.collect(resolved, diagnostics, constants);
      DeclarationRules.check(declarations, diagnostics);
    } while (declarations.typeConstants().connect(this::evaluateEarly));
    this.ownership = new Ownership(declarations, diagnostics, this::lower);
  }

  public Declarations declarations() {
    return declarations;
  }

  /** A function that a constant inside it needs has no body yet, and the constant then fails. */
  private List<Function> lower(FnDef function) {
    if (lowered.putIfAbsent(function, List.of()) == null) {
      BodyChecker.check(function, declarations, diagnostics)
          .ifPresent(
              body ->
                  lowered.put(function, Lowering.lower(function, body, declarations, diagnostics)));
    }
    return requireNonNull(lowered.get(function));
  }

  /** Takes one constant through the stages on its own, in the middle of type checking. */
  private Optional<Shape> evaluateEarly(FnRef constant) {
    int errorsBefore = diagnostics.errorCount();
    // The library's declarations are all read, so those would tie every program to its target.
    Widths asked = constant.def().isLibrary() ? widths.afresh() : widths;
    Ownership own = new Ownership(declarations, diagnostics, this::lower);
    Program program =
        Instances.collect(
            declarations, List.of(constant), Optional.empty(), own::check, diagnostics);
    program.functions().keySet().forEach(key -> ranEarly.add(key.def()));
    return diagnostics.errorCount() > errorsBefore
        ? Optional.empty()
        : new Constants(program, asked, overrun, diagnostics).valueOf(constant).flatMap(Shapes::of);
  }

  /** Takes one function through typing, lowering and ownership analysis. */
  public List<Function> check(FnDef function) {
    return ownership.check(function);
  }

  /** A check of functions apart from this one's, which takes the summaries of others as given. */
  public Ownership assuming(Map<FnDef, Summary> assumed, Diagnostics ofOwnership) {
    return new Ownership(declarations, ofOwnership, this::lower, assumed);
  }

  public Optional<Summary> summaryOf(FnDef function) {
    return ownership.summaryOf(function);
  }

  /** Whether a type or a pattern has needed a constant that may run a function. */
  public boolean ranEarly(FnDef function) {
    return ranEarly.contains(function);
  }

  public Optional<BorrowFacts> borrowFacts(FnKey function) {
    return ownership.factsOf(function);
  }

  /** The program as it was before cleanup, once {@link #run} has got that far. */
  Optional<Program> checked() {
    return checked;
  }

  /** The verified program; absent if there were errors. */
  public Optional<Program> run(Options options) {
    return fold(options)
        .flatMap(program -> unlessRefused(() -> finish(program, options)))
        .filter(program -> !diagnostics.hasErrors());
  }

  /** Runs only the stages that can refuse this program, and gives it as it is before cleanup. */
  public Optional<Program> judge(Options options) {
    Optional<Program> folded = fold(options).filter(program -> !diagnostics.hasErrors());
    folded.ifPresent(program -> checkEffects(cleanedForEffects(program, options), options));
    return folded.filter(program -> !diagnostics.hasErrors());
  }

  private Optional<Program> fold(Options options) {
    List<FnDef> own = declarations.ownFunctions().stream().filter(FnDef::hasBody).toList();
    own.forEach(this::check);
    Optional<Program.Entry> entry =
        options.goal() == Options.Goal.TESTS
            ? Optional.of(
                new Program.Tests(
                    own.stream()
                        .filter(FnDef::isTest)
                        .map(def -> FnKey.of(def.ownInstance()))
                        .toList()))
            : options.goal() == Options.Goal.PROGRAM
                ? Entries.find(declarations, diagnostics)
                : Optional.empty();
    // A generic function is its own instance if it is pure, so that the promise is always checked.
    List<FnRef> roots =
        own.stream()
            .filter(def -> def.generics().isEmpty() || def.isPure())
            .map(FnDef::ownInstance)
            .toList();
    return unlessRefused(
            () -> Instances.collect(declarations, roots, entry, this::check, diagnostics))
        .flatMap(
            program ->
                unlessRefused(() -> new Constants(program, widths, overrun, diagnostics).fold()));
  }

  private Optional<Program> unlessRefused(Supplier<Program> stage) {
    return diagnostics.hasErrors() ? Optional.empty() : Optional.of(stage.get());
  }

  private static Program cleanedForEffects(Program folded, Options options) {
    return EffectRules.relevantPart(
        folded,
        options.restrictions(),
        options.platform(),
        function -> Cleanup.runOnInstance(function, folded, options.flagEveryOwner()));
  }

  /** Effects are checked once cleanup has made calls of the drops. */
  private void checkEffects(Program cleaned, Options options) {
    EffectRules.check(cleaned, options.restrictions(), options.platform(), diagnostics);
  }

  private Program finish(Program folded, Options options) {
    checked = Optional.of(folded);
    Program cleaned = Cleanup.run(folded, options.flagEveryOwner());
    checkEffects(cleaned, options);
    Program program = options.settings().optimise() ? Optimiser.run(cleaned) : cleaned;
    program.functions().values().forEach(function -> Verifier.verify(function, program.facts()));
    return program;
  }
}
