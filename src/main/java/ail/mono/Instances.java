package ail.mono;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Substitution;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.TypeSize;
import java.util.ArrayDeque;
import java.util.ArrayList;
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

  /** A need for an instance, and the need that it arose from. */
  private record Need(FnRef function, Span span, Optional<Need> cause) {}

  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final Bodies bodies;
  private final Clones clones;
  private final InstanceRules rules;
  private final Map<FnKey, Function> functions = new LinkedHashMap<>();
  private final Set<FnRef> requested = new HashSet<>();
  private final Set<Type> destroyed = new HashSet<>();
  private final Deque<Need> pending = new ArrayDeque<>();
  private Optional<Need> current = Optional.empty();
  private int genericInstances;
  private int genericNodes;

  private Instances(Declarations declarations, Diagnostics diagnostics, Bodies bodies) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    this.bodies = bodies;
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

  /** The nearest place in the user's own code that leads to the current instance. */
  private Span blame(Span span) {
    Span blamed = span;
    for (Optional<Need> at = current;
        at.isPresent() && at.get().function().def().isLibrary();
        at = at.get().cause()) {
      blamed = at.get().span();
    }
    return blamed;
  }

  private void instantiate(Need need) {
    current = Optional.of(need);
    FnRef function = need.function();
    genericInstances += function.arguments().isEmpty() ? 0 : 1;
    if (genericInstances > Limits.INSTANCES) {
      refuseBreadth(need, Limits.INSTANCES + " instances of generic functions");
    } else if (genericNodes > Limits.INSTANCE_NODES) {
      refuseBreadth(need, Limits.INSTANCE_NODES + " statements and expressions in its instances");
    } else if (clones.isStructural(function)) {
      add(new Instantiation(function).function(clones.write(function)));
    } else if (isOvergrown(need)) {
      diagnostics.report(refusalOfGrowth(need));
    } else if (function.def().isAnonymous() && usesParameter(function.def())) {
      diagnostics.report(
          Diagnostic.error(
                  Code.BAD_CONSTANT,
                  function.def().span(),
                  "this may not depend on a generic parameter")
              .hint("in a type, a constant parameter stands alone or with binary operators"));
    } else {
      rules.checkBounds(function, () -> blame(need.span()));
      Program.handedToC(function.def()).forEach(type -> needDestructors(type, need.span()));
      bodies.of(function.def()).forEach(body -> add(new Instantiation(function).function(body)));
    }
  }

  /** A constant in a type is worked out once, before any generic around it has arguments. */
  private boolean usesParameter(FnDef constant) {
    List<Type> written = new ArrayList<>();
    Rewriter search =
        new Rewriter() {
          @Override
          protected Type type(Type type) {
            written.add(type);
            return type;
          }
        };
    bodies.of(constant).forEach(search::function);
    return written.stream().anyMatch(type -> type.isGeneric());
  }

  private void refuseBreadth(Need need, String limit) {
    diagnostics.report(
        Diagnostic.error(Code.LIMIT, blame(need.span()), "this takes the program past " + limit)
            .hint("look for generics that each use the next with several new arguments"));
  }

  private void add(Function function) {
    if (!function.key().function().arguments().isEmpty()) {
      function.body().forEach(statement -> genericNodes++);
      function.body().forEachExpr(expr -> genericNodes++);
    }
    functions.put(function.key(), function);
  }

  private static boolean isOvergrown(Need need) {
    return repeats(need) > Limits.INSTANTIATION_DEPTH
        || need.function().arguments().stream().anyMatch(TypeSize::isTooLarge);
  }

  private Diagnostic refusalOfGrowth(Need need) {
    Span span = blame(need.span());
    if (repeats(need) == 0) {
      return TypeSize.refusal(span);
    }
    String message = "`" + need.function().def() + "` needs ever more instances of itself";
    return Diagnostic.error(Code.ENDLESS_INSTANTIATION, span, message)
        .hint(
            "a recursive call must come back to generic arguments that it has had before, within "
                + Limits.INSTANTIATION_DEPTH
                + " instances");
  }

  /** How many instances of the same function lead to this one, through generic code alone. */
  private static int repeats(Need need) {
    if (need.function().arguments().isEmpty()) {
      return 0;
    }
    int repeats = 0;
    Optional<Need> at = need.cause();
    for (; at.isPresent() && !at.get().function().arguments().isEmpty(); at = at.get().cause()) {
      repeats += at.get().function().def().equals(need.function().def()) ? 1 : 0;
    }
    return repeats;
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
      List<Type> asked = test.callee().arguments();
      return test.callee()
          .def()
          .builtin()
          .flatMap(
              builtin ->
                  switch (builtin) {
                    case IS_F32 -> Optional.of(type(asked.getFirst()).equals(Type.Real.F32));
                    case HOLDS_CELL -> Optional.of(TypeFacts.holdsCell(type(asked.getFirst())));
                    default -> Optional.empty();
                  });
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
