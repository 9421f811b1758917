package ail.mono;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Builtin;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Substitution;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the instances that some functions need, one for each list of generic arguments. */
public final class Instances {
  /** Gives the checked IR of a generic function and then of its closures. */
  public interface Bodies {
    List<Function> of(FnDef function);
  }

  private final Declarations declarations;
  private final Bodies bodies;
  private final Clones clones;
  private final InstanceRules rules;
  private final Growth growth;
  private final Map<FnKey, Function> functions = new LinkedHashMap<>();
  private final Set<FnRef> requested = new HashSet<>();
  private final Set<Type> destroyed = new HashSet<>();
  private final Deque<Need> pending = new ArrayDeque<>();
  private Optional<Need> current = Optional.empty();

  private Instances(Declarations declarations, Diagnostics diagnostics, Bodies bodies) {
    this.declarations = declarations;
    this.bodies = bodies;
    this.growth = new Growth(diagnostics);
    this.clones = new Clones(declarations);
    this.rules =
        new InstanceRules(declarations.facts(), declarations.program().platform(), diagnostics);
  }

  /** Instantiates some functions, what the entry needs besides, and all that those need. */
  public static Program collect(
      Declarations declarations,
      List<FnRef> roots,
      Optional<Program.Entry> entry,
      Bodies bodies,
      Diagnostics diagnostics) {
    Instances instances = new Instances(declarations, diagnostics, bodies);
    if (entry.isPresent() && entry.get() instanceof Program.Main main) {
      main.exitStatus().ifPresent(key -> instances.need(key.function(), key.def().span()));
    }
    roots.reversed().forEach(root -> instances.need(root, root.def().span()));
    int errorsBefore = diagnostics.errorCount();
    while (!instances.pending.isEmpty() && diagnostics.errorCount() == errorsBefore) {
      instances.instantiate(instances.pending.pop());
    }
    Clones clones = instances.clones;
    return new Program(
        instances.functions,
        entry,
        clones.counted(),
        Packing.NONE,
        clones.ofFields(),
        Map.of(),
        Map.of(),
        declarations.function(Lang.SLICE_LEN).def(),
        declarations.facts());
  }

  private void need(FnRef function, Span span) {
    if (function.def().builtin().isPresent()) {
      function.arguments().forEach(type -> rules.requireSized(type, blame(span)));
    } else if (!function.def().isForeign()
        && !waitsForArguments(function)
        && requested.add(function)) {
      pending.push(new Need(function, span, current));
    }
  }

  private static boolean waitsForArguments(FnRef function) {
    return function.def().declaringTrait().isPresent() && function.isGeneric();
  }

  private Span blame(Span span) {
    return current.isPresent() ? current.get().blame(span) : span;
  }

  private void instantiate(Need need) {
    current = Optional.of(need);
    FnRef function = need.function();
    FnDef def = function.def();
    if (!growth.hasRoomFor(need)) {
      return;
    }
    if (clones.isStructural(function)) {
      add(function, clones.write(function));
      return;
    }
    if (!growth.isBounded(need) || (def.isAnonymous() && !rules.standsAlone(def, bodies.of(def)))) {
      return;
    }
    rules.checkBounds(function, need::blame);
    Program.handedToC(def).forEach(type -> needDestructors(type, need.span()));
    bodies.of(def).forEach(body -> add(function, body));
  }

  private void add(FnRef function, Function generic) {
    Function instance = new Instantiation(function).function(generic);
    growth.count(instance);
    functions.put(instance.key(), instance);
  }

  private void needDestructors(Type type, Span span) {
    if (!rules.hasOverflowed() && declarations.facts().needsDrop(type) && destroyed.add(type)) {
      Program.destructorOf(type).ifPresent(destructor -> need(destructor, span));
      TypeFacts.ownedParts(type).forEach(part -> needDestructors(part, span));
    }
  }

  /** Fills the arguments of one instance into generic IR, and notes what that needs in turn. */
  private final class Instantiation extends Rewriter {
    private final Substitution arguments;
    private final IdentityHashMap<Type, Type> types = new IdentityHashMap<>();

    Instantiation(FnRef function) {
      this.arguments = function.substitution();
    }

    @Override
    protected Type type(Type type) {
      return arguments.parameters().isEmpty()
          ? type
          : types.computeIfAbsent(type, arguments::apply);
    }

    @Override
    protected Local local(Local generic) {
      Local local = arguments.parameters().isEmpty() ? generic : super.local(generic);
      if (local.global().isPresent()) {
        need(local.global().get(), local.span());
      }
      return local;
    }

    @Override
    protected FnRef callee(FnRef generic) {
      return declarations.impls().dispatch(super.callee(generic));
    }

    @Override
    protected Stmt.Block block(Stmt.Block generic) {
      Stmt.Block block = super.block(generic);
      block.locals().forEach(local -> holds(local.type(), local.span()));
      return block;
    }

    /** Code for `f32` must not mention `f64`, which some targets lack. */
    @Override
    protected void statement(Stmt generic, List<Stmt> out) {
      if (generic instanceof Stmt.Branch(List<Stmt.Arm> arms, Span ignored)
          && arms.size() == 2
          && arms.getFirst().test().orElseThrow() instanceof Expr.Call test
          && answer(test).isPresent()) {
        out.add(block((answer(test).orElseThrow() ? arms.getFirst() : arms.getLast()).body()));
      } else {
        super.statement(generic, out);
      }
    }

    /** The answer of a question about a type, where that picks the one branch to keep. */
    private Optional<Boolean> answer(Expr.Call test) {
      Builtin builtin = test.callee().def().builtin().orElse(null);
      if (builtin != Builtin.IS_F32 && builtin != Builtin.HOLDS_CELL) {
        return Optional.empty();
      }
      Type asked = type(test.callee().arguments().getFirst());
      return Optional.of(
          builtin == Builtin.IS_F32 ? asked.equals(Type.Real.F32) : TypeFacts.holdsCell(asked));
    }

    @Override
    protected Stmt.Simple simple(Stmt.Simple generic) {
      Stmt.Simple statement = super.simple(generic);
      if (statement instanceof Stmt.Assign assign && assign.replaces()) {
        holds(assign.target().type(), assign.span());
      }
      return statement;
    }

    private void holds(Type type, Span span) {
      rules.requireSized(type, blame(span));
      needDestructors(type, span);
    }

    @Override
    protected Expr expr(Expr generic) {
      Expr expr = super.expr(generic);
      Span span = expr.span();
      rules.check(expr, () -> blame(span));
      switch (expr) {
        case Expr.ConstParam(Type.Const constant, Type type, Span ignored) -> {
          return Expr.integer(constant.value(), type, span);
        }
        case Expr.Call call -> {
          FnRef callee = clones.route(call.callee(), other -> need(other, span));
          need(callee, span);
          return new Expr.Call(callee, call.arguments(), call.lateReceiver(), call.type(), span);
        }
        case Expr.Closure closure ->
            closure.captures().ifPresent(tuple -> holds(tuple.type(), span));
        default -> {}
      }
      return expr;
    }
  }
}
