package ail.generate;

import ail.generate.GeneratedProgram.Unit;
import ail.generate.Signature.Mode;
import ail.generate.Signature.Parameter;
import ail.generate.Type.Simple;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes one function, and the calls that exercise it. */
final class Functions {
  private static final int RECURSIONS = 3;

  private enum Shape {
    PLAIN,
    /** Calls itself with a smaller depth. */
    COUNTDOWN,
    /** Takes its first argument apart, and calls itself on a part. */
    STRUCTURAL
  }

  private final Program program;
  private final Dice dice;
  private final String name;
  private final boolean isGeneric;
  private final List<Parameter> parameters = new ArrayList<>();

  Functions(Program program) {
    this.program = program;
    dice = program.dice;
    name = "fun" + program.functions.size();
    isGeneric = dice.percent(18);
  }

  Unit write() {
    program.startFunction();
    Shape shape =
        dice.<Shape>menu("shape")
            .add(10, () -> Shape.PLAIN)
            .add(1, () -> Shape.COUNTDOWN)
            .add(2, () -> Shape.STRUCTURAL)
            .choose();
    Optional<Type> result = result();
    if (shape == Shape.COUNTDOWN) {
      parameters.add(new Parameter(Mode.DEPTH, Type.Int.U8));
    } else if (shape == Shape.STRUCTURAL) {
      Type type = isGeneric ? Declaration.LIST.with(Simple.GENERIC) : program.types.recursive();
      parameters.add(new Parameter(Mode.OWNED, type));
      result = dice.percent(75) ? Optional.of(type) : result;
    }
    for (int count = dice.between(shape == Shape.STRUCTURAL ? 0 : 1, 3); count > 0; count--) {
      Mode mode =
          dice.pick(
              List.of(Mode.OWNED, Mode.OWNED, Mode.OWNED, Mode.OWNED, Mode.SHARED, Mode.EXCLUSIVE));
      Type type = type();
      // A `&fn` is no borrow of a place, so it cannot be treated as one.
      parameters.add(new Parameter(type instanceof Type.Fn ? Mode.OWNED : mode, type));
    }
    Body body = new Body(program, new Budget(0), isGeneric, result);
    Code definition = definition(body, shape);
    Signature signature = new Signature(name, isGeneric, parameters, result, body.budget.cost());
    Code calls = new Trials(program, signature).write();
    program.functions.add(signature);
    return new Unit(name, definition, calls);
  }

  private Type type() {
    return isGeneric && dice.percent(65) ? program.types.generic() : program.types.any();
  }

  private Optional<Type> result() {
    return dice.<Optional<Type>>menu("result")
        .add(2, Optional::empty)
        .add(5, () -> Optional.of(type()))
        .add(2, () -> Optional.of(Declaration.OPTION.with(type())))
        .add(2, () -> Optional.of(Declaration.RESULT.with(type(), program.types.small())))
        .choose();
  }

  private Code definition(Body body, Shape shape) {
    List<Code> declared = new ArrayList<>(List.of(Code.of("k: u32")));
    for (Parameter parameter : parameters) {
      boolean isSubject = shape != Shape.PLAIN && declared.size() == 1;
      declared.add(isSubject ? Code.of("subject: $", parameter.type()) : declare(body, parameter));
    }
    Code block =
        switch (shape) {
          case PLAIN -> plain(body);
          case COUNTDOWN ->
              body.budget.repeated(
                  RECURSIONS, () -> new Recursions(body, name, parameters).countdown());
          case STRUCTURAL ->
              body.budget.repeated(
                  RECURSIONS, () -> new Recursions(body, name, parameters).structural());
        };
    String arrow = body.jumps.result().map(type -> " -> " + type).orElse("");
    return Code.of(
        "fn $$($)$ $", name, isGeneric ? "<T: Make>" : "", Code.join(", ", declared), arrow, block);
  }

  private Code declare(Body body, Parameter parameter) {
    String variable = program.name("p");
    Type type = parameter.type();
    if (parameter.mode() == Mode.OWNED) {
      boolean isVar = dice.percent(60);
      body.ownership.declare(variable, type, isVar ? Access.VAR : Access.LET);
      return Code.of("$$: $", isVar ? "var " : "", variable, type);
    }
    boolean isExclusive = parameter.mode() == Mode.EXCLUSIVE;
    body.ownership.declare(
        "(*" + variable + ")", type, isExclusive ? Access.EXCLUSIVE : Access.SHARED);
    return Code.of("$: $$", variable, isExclusive ? "&mut " : "&", type);
  }

  private Code plain(Body body) {
    Statements statements = new Statements(body);
    List<Code> lines = new ArrayList<>();
    for (int count = dice.between(1, 2); count > 0; count--) {
      body.budget.refuel(1);
      lines.add(Code.statement(statements.let(type())));
    }
    for (int count = dice.between(1, 3); count > 0; count--) {
      body.budget.refuel(dice.between(5, 14));
      lines.add(statements.any());
    }
    statements.observe().map(Code::statement).ifPresent(lines::add);
    body.budget.refuel(3);
    body.jumps.result().map(body::value).ifPresent(lines::add);
    return Code.block(lines);
  }
}
