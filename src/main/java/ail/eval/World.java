package ail.eval;

import ail.source.Limits;
import ail.types.Builtin;
import ail.types.FnRef;
import ail.types.Type;
import java.util.List;

/**
 * What lies outside an evaluation. That of a constant has nothing; a running program's has more.
 */
class World {
  static final World COMPILE_TIME = new World();

  /** How far an evaluation may go. */
  record Budget(long steps, long values, int callDepth) {}

  Budget budget() {
    return new Budget(Limits.CONSTANT_STEPS, Limits.CONSTANT_VALUES, Limits.CONSTANT_CALL_DEPTH);
  }

  /** Whether this is a program's run, which has statics that change and has its borrows watched. */
  boolean isRunning() {
    return false;
  }

  /** What an assertion says before it traps is of no use to a constant. */
  void writeStderr(String bytes) {}

  /** Does any other built-in input or output. */
  Value perform(Builtin builtin, List<Value> arguments, Memory memory) {
    throw Stop.cannot("does input or output");
  }

  Value callForeign(FnRef callee, List<Value> arguments, Memory memory) {
    return MathFunctions.call(callee, arguments);
  }

  /** The size of a type that is neither a number nor an array. */
  long sizeOfAggregate(Type type, Machine machine) {
    throw Stop.cannot("asks how the C compiler lays out `" + type + "`");
  }
}
