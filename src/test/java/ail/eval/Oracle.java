package ail.eval;

import static java.util.Objects.requireNonNull;

import ail.c.CSettings;
import ail.driver.DeepStack;
import ail.driver.Options;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.source.Span;
import ail.testing.Ledger;
import ail.types.FnDef;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * Says what a program must do, by running it on the evaluator of constants. That follows ownership
 * as it goes, so it shares nothing with {@code cleanup}, {@code opt} or {@code c}.
 */
public final class Oracle {
  /**
   * What a run is given.
   *
   * @param arguments without the program's name
   * @param steps after this many the oracle gives up
   */
  public record Setting(Options options, List<String> arguments, String stdin, long steps) {}

  /** Enough for a million calls, since one under a constructor does not become a loop here. */
  private static final long STACK_BYTES = 4L << 30;

  private final Program program;
  private final CSettings settings;
  private final Host host;
  private final Machine machine;

  private Oracle(Program program, Setting setting) {
    this.program = program;
    this.host = new Host(setting);
    this.settings = setting.options().settings();
    Widths widths = new Widths(setting.options().platform().widths());
    this.machine = new Machine(program, widths, new HashMap<>(), host);
  }

  /** Runs {@code main} of a program that has not been through cleanup. */
  public static Verdict runMain(Program program, Setting setting) {
    Oracle oracle = new Oracle(program, setting);
    return DeepStack.get(() -> oracle.judge(oracle::runEntry), STACK_BYTES);
  }

  /** Runs the test at this position. */
  public static Verdict runTest(Program program, int position, Setting setting) {
    Oracle oracle = new Oracle(program, setting);
    return DeepStack.get(() -> oracle.judge(() -> oracle.runBlock(position)), STACK_BYTES);
  }

  private int runEntry() {
    Program.Main main = (Program.Main) program.entry().orElseThrow();
    Value result = call(main.function());
    Value status = main.exitStatus().map(convert -> call(convert, result)).orElse(result);
    return status instanceof Value.Int number ? number.value().intValue() : 0;
  }

  private int runBlock(int position) {
    call(((Program.Tests) program.entry().orElseThrow()).all().get(position));
    return 0;
  }

  private Value call(FnKey function, Value... arguments) {
    return machine.run(function, List.of(arguments), Optional.empty());
  }

  private Verdict judge(IntSupplier work) {
    if (settings.heapSize().isPresent()) {
      return new Verdict.Foreign("how soon a fixed heap is full depends on how C lays values out");
    }
    try {
      return finished(handlingTraps(work));
    } catch (Host.Exit exit) {
      return finished(exit.status);
    } catch (Stop stop) {
      String reason = stop.getMessage() + (machine.blamed == null ? "" : ", near " + site());
      return switch (stop.kind) {
        case TRAP -> trapped(stop);
        case MISUSE -> new Verdict.Misuse(reason);
        case LIMIT -> new Verdict.TooLong(reason);
        case REFUSAL, MISSING -> new Verdict.Foreign(reason);
      };
    }
  }

  private int handlingTraps(IntSupplier work) {
    try {
      return work.getAsInt();
    } catch (Stop stop) {
      List<FnKey> handlers = program.marked(FnDef::isPanicHandler);
      if (stop.kind == Stop.Kind.TRAP && !handlers.isEmpty()) {
        Span site = requireNonNull(machine.blamed);
        call(handlers.getFirst(), machine.memory.box(panicInfo(stop, site), false));
        machine.blamed = site;
      }
      throw stop;
    }
  }

  private Value panicInfo(Stop trap, Span site) {
    Value.Store info = machine.memory.allocate(0, 3, false);
    boolean full = settings.trapInfo() == CSettings.TrapInfo.FULL;
    info.slots[0] = machine.memory.text(full ? Host.bytesOf(trap.trapCause()) : "");
    info.slots[1] = machine.memory.text(full ? Host.bytesOf(site.file().name()) : "");
    info.slots[2] = Value.Int.of(settings.trapInfo() == CSettings.TrapInfo.NONE ? 0 : site.line());
    return info;
  }

  private String site() {
    Span site = requireNonNull(machine.blamed);
    return site.file().name() + ":" + site.line();
  }

  private Verdict trapped(Stop trap) {
    String report =
        switch (settings.trapInfo()) {
          case FULL -> site() + ": trap: " + trap.trapCause();
          case LINE -> "line " + requireNonNull(machine.blamed).line() + ": trap";
          case NONE -> "trap";
        };
    host.writeStderr(Host.bytesOf(report + "\n"));
    return ran(Verdict.TRAP_STATUS, Optional.empty());
  }

  private Verdict finished(int status) {
    Ledger ledger = new Ledger(machine.memory.allocations, machine.memory.frees);
    return ran(status & 0xff, Optional.of(ledger));
  }

  private Verdict.Ran ran(int status, Optional<Ledger> ledger) {
    return new Verdict.Ran(
        status, host.stdout(), host.stderr(), host.both(), ledger, machine.lifetimes.hasShared);
  }
}
