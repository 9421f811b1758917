package ail.c.prepare;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives a function with a large result a pointer to write it through, if some caller has a place.
 */
final class ResultPointers extends Rewriter {
  private final Program program;
  private final InPlace rules;
  private final Set<FnKey> chosen = new HashSet<>();
  private Optional<Local> pointer = Optional.empty();

  ResultPointers(Program program, InPlace rules) {
    this.program = program;
    this.rules = rules;
  }

  Program apply() {
    for (Function caller : program.functions().values()) {
      caller
          .body()
          .forEach(
              statement ->
                  placedCall(statement)
                      .map(call -> FnKey.of(call.callee()))
                      .ifPresent(chosen::add));
    }
    program.clones().values().forEach(clone -> chosen.remove(FnKey.of(clone)));
    chosen.removeIf(
        key -> !program.functions().containsKey(key) || !couldTakeOne(program.function(key)));
    return chosen.isEmpty() ? program : program.map(this::change);
  }

  private Optional<Expr.Call> placedCall(Stmt statement) {
    return statement instanceof Stmt.Assign assign
            && assign.value() instanceof Expr.Call call
            && rules.isLarge(call.type())
            && rules.isApart(assign)
        ? Optional.of(call)
        : Optional.empty();
  }

  private boolean couldTakeOne(Function function) {
    FnDef def = function.key().def();
    return !function.key().isClosure()
        && !def.isConstant()
        && !program.roots().contains(function.key())
        && !function.repeats();
  }

  private Function change(Function function) {
    if (!chosen.contains(function.key())) {
      pointer = Optional.empty();
      return function(function);
    }
    Local result = function.result();
    Type type = new Type.Ref(true, result.type());
    int id = function.localCount();
    Local added = Local.of(id, "result", type, Local.Kind.PARAMETER, result.span());
    pointer = Optional.of(added);
    List<Local> parameters =
        Stream.concat(Stream.of(added), function.parameters().stream()).toList();
    Local nothing = Local.of(id + 1, "nothing", Type.unit(), Local.Kind.RESULT, result.span());
    return new Function(
        function.key(),
        parameters,
        Optional.empty(),
        nothing,
        block(function.body()),
        id + 2,
        function.span());
  }

  @Override
  protected Place place(Place place) {
    boolean isResult = place instanceof Place.Var(Local local) && local.kind() == Local.Kind.RESULT;
    return isResult && pointer.isPresent()
        ? Place.Follow.of(pointer.get().place())
        : super.place(place);
  }

  @Override
  protected Stmt.Simple simple(Stmt.Simple old) {
    Stmt.Simple statement = super.simple(old);
    if (placedCall(old).isPresent()
        && statement
            instanceof Stmt.Assign(Place target, Expr.Call call, boolean ignored, Span span)
        && chosen.contains(FnKey.of(call.callee()))) {
      Expr place = new Expr.Borrow(target, new Type.Ref(true, target.type()), span);
      List<Expr> arguments = Stream.concat(Stream.of(place), call.arguments().stream()).toList();
      return new Stmt.Eval(
          new Expr.Call(call.callee(), arguments, false, Type.unit(), call.span()), span);
    }
    return statement;
  }
}
