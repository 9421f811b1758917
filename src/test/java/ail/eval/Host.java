package ail.eval;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import ail.types.Builtin;
import ail.types.FnRef;
import ail.types.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The world of a program that the oracle runs: arguments, the standard streams, and those of the
 * runtime's functions that need no more. Text is held with a character for each byte.
 */
final class Host extends World {
  private static final long MOST_VALUES = 1L << 25;
  private static final int DEEPEST_CALLS = 1_100_000;
  private static final Value NULL = new Value.Address(BigInteger.ZERO);

  /** The program has asked to end. */
  static final class Exit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int status;

    Exit(int status) {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
      this.status = status;
    }
  }

  private final Oracle.Setting setting;
  private final StringBuilder stdout = new StringBuilder();
  private final StringBuilder stderr = new StringBuilder();
  private final StringBuilder both = new StringBuilder();
  private String unread;

  Host(Oracle.Setting setting) {
    this.setting = setting;
    this.unread = bytesOf(setting.stdin());
  }

  static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private static String textOf(StringBuilder bytes) {
    return new String(bytes.toString().getBytes(ISO_8859_1), UTF_8);
  }

  String stdout() {
    return textOf(stdout);
  }

  String stderr() {
    return textOf(stderr);
  }

  String both() {
    return textOf(both);
  }

  @Override
  Budget budget() {
    return new Budget(setting.steps(), MOST_VALUES, DEEPEST_CALLS);
  }

  @Override
  boolean isRunning() {
    return true;
  }

  @Override
  void writeStderr(String bytes) {
    stderr.append(bytes);
    both.append(bytes);
  }

  private void writeStdout(String bytes) {
    stdout.append(bytes);
    both.append(bytes);
  }

  @Override
  Value perform(Builtin builtin, List<Value> arguments, Memory memory) {
    switch (builtin) {
      case ARGUMENT_COUNT -> {
        return Value.Int.of(setting.arguments().size() + 1);
      }
      case ARGUMENT -> {
        int index = count(arguments.getFirst());
        return memory.text(index == 0 ? "program" : bytesOf(setting.arguments().get(index - 1)));
      }
      case READ_VOLATILE -> {
        return memory.copy(Memory.read(Memory.slotOf(arguments.getFirst())));
      }
      case WRITE_VOLATILE -> Memory.write(Memory.slotOf(arguments.getFirst()), arguments.get(1));
      default -> writeStdout(firstText(arguments));
    }
    return memory.unit();
  }

  @Override
  Value callForeign(FnRef callee, List<Value> arguments, Memory memory) {
    return switch (callee.def().isLibrary() ? callee.def().name() : "") {
      case "ail_end" -> throw new Exit(((Value.Int) arguments.getFirst()).value().intValue());
      case "ail_mask", "ail_unmask", "ail_wait" -> memory.unit();
      case "ail_try_enlarge" -> tryEnlarge(arguments, memory);
      case "ail_stdin" -> NULL;
      case "ail_file_peek" -> peek(arguments, memory);
      case "ail_file_consume" -> {
        unread = unread.substring(Math.min(unread.length(), count(arguments.get(1))));
        yield memory.unit();
      }
      case "ail_find_byte" -> findByte((Value.Run) arguments.getFirst(), arguments.get(1));
      case "ail_try_stdout" -> succeeding(() -> writeStdout(firstText(arguments)));
      case "ail_try_stderr" -> succeeding(() -> writeStderr(firstText(arguments)));
      case "ail_flush_stdout" -> succeeding(() -> {});
      case "ail_is_terminal" -> new Value.Bool(false);
      default -> super.callForeign(callee, arguments, memory);
    };
  }

  /** The library asks only to choose how to sort, so the sum of the fields is near enough. */
  @Override
  long sizeOfAggregate(Type type, Machine machine) {
    if (machine.blamed != null && machine.blamed.equals(machine.reached)) {
      return super.sizeOfAggregate(type, machine);
    }
    if (type.isBoxed() || !(type instanceof Type.Tuple || type instanceof Type.Adt)) {
      return Builtins.sizeOf(Type.Int.USIZE, machine);
    }
    int variants = type instanceof Type.Adt adt ? adt.def().variants().size() : 1;
    return IntStream.range(0, variants)
        .mapToObj(type::fieldTypes)
        .mapToLong(fields -> fields.stream().mapToLong(it -> Builtins.sizeOf(it, machine)).sum())
        .reduce(1, Math::max);
  }

  private static Value succeeding(Runnable action) {
    action.run();
    return Value.Int.of(0);
  }

  private static int count(Value number) {
    return ((Value.Int) number).count();
  }

  private static String firstText(List<Value> arguments) {
    return Memory.text((Value.Run) arguments.getFirst());
  }

  private static Value tryEnlarge(List<Value> arguments, Memory memory) {
    Value.Int wanted = (Value.Int) arguments.get(2);
    if (Memory.isTooMuch(wanted)) {
      return NULL;
    }
    return count(arguments.get(1)) == 0
        ? memory.block(wanted)
        : memory.enlarge(Memory.slotOf(arguments.getFirst()).store(), wanted);
  }

  private Value peek(List<Value> arguments, Memory memory) {
    Memory.write(Memory.slotOf(arguments.get(1)), Value.Int.of(unread.length()));
    Memory.write(Memory.slotOf(arguments.get(2)), Value.Int.of(0));
    return new Value.Slot(memory.text(unread).store(), 0);
  }

  private static Value findByte(Value.Run bytes, Value wanted) {
    int at = Memory.text(bytes).indexOf(count(wanted));
    return Value.Int.of(at < 0 ? bytes.length() : at);
  }
}
