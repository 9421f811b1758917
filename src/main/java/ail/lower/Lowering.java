package ail.lower;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Lowers one function or closure. Its parts share the state that is kept here. */
public final class Lowering {
  final Declarations declarations;
  final TypeFacts facts;
  final Diagnostics diagnostics;
  final Builder builder;
  final Sequence sequence;
  final Places places;
  final Values values;
  final Control control;
  final Conditions conditions;
  final Loops loops;
  final Assignments assignments;
  final Binders binders;
  final Matches matches;
  final Lets lets;
  final Closures closures;
  final FnRef function;
  private final Map<Integer, Function> finished;
  private final Local result;

  private Lowering(
      Declarations declarations,
      Diagnostics diagnostics,
      FnRef function,
      Map<Integer, Function> finished,
      Term.Body body) {
    this.declarations = declarations;
    this.facts = declarations.facts();
    this.diagnostics = diagnostics;
    this.function = function;
    this.finished = finished;
    Span span = body.code().span();
    this.builder = new Builder(span);
    this.result = builder.create("result", body.result().resolved(), Local.Kind.RESULT, span);
    this.sequence = new Sequence(builder, facts);
    this.places = new Places(this);
    this.values = new Values(this);
    this.control = new Control(this);
    this.conditions = new Conditions(this);
    this.loops = new Loops(this);
    this.assignments = new Assignments(this);
    this.binders = new Binders(this);
    this.matches = new Matches(this);
    this.lets = new Lets(this);
    this.closures = new Closures(this);
  }

  /** The IR of a function, followed by that of its closures in the order of their numbers. */
  public static List<Function> lower(
      FnDef def, Term.Body body, Declarations declarations, Diagnostics diagnostics) {
    FnRef function = def.ownInstance();
    Map<Integer, Function> finished = new TreeMap<>();
    new Lowering(declarations, diagnostics, function, finished, body)
        .finish(body, Optional.empty(), def.signature());
    return List.copyOf(finished.values());
  }

  Local result() {
    return result;
  }

  Lowering forClosure(Term.Body body) {
    return new Lowering(declarations, diagnostics, function, finished, body);
  }

  /** Lowers the body. A closure takes the next free number, after those inside it. */
  Function finish(Term.Body body, Optional<Function.Captures> closure, Span span) {
    List<Local> parameters = new ArrayList<>();
    for (Variable parameter : body.parameters()) {
      parameters.add(builder.declare(places.bind(parameter, Local.Kind.PARAMETER)));
    }
    if (function.def().isConstant() && closure.isEmpty()) {
      places.extend(body.code(), builder.endless(span));
    }
    control.into(Destination.RESULT, body.code());
    Stmt.Block block = builder.close();
    FnKey key = new FnKey(function, closure.isPresent() ? finished.size() + 1 : 0);
    Function lowered =
        new Function(key, parameters, closure, result, block, builder.localCount(), span);
    Function settled = Closures.weakenCaptures(binders.settle(lowered));
    Unborrowable.check(settled, diagnostics);
    finished.put(key.closure(), settled);
    return settled;
  }

  FnRef callee(FnRef callee) {
    return declarations.impls().dispatch(callee.map(Type::resolved));
  }

  Expr call(FnRef callee, Span span, Expr... arguments) {
    FnRef target = callee(callee);
    return new Expr.Call(target, List.of(arguments), false, target.result(), span);
  }
}
