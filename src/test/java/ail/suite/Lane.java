package ail.suite;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.Readiness;
import ail.toolchain.target.Target;
import ail.toolchain.target.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One way in which {@code make check-targets} builds the whole suite, and its counts so far. */
final class Lane {
  static final String TCC = "tcc";

  private static final String SPLIT = "split";
  private static final String ROW = "%-12s%7s%7s%9s  %s";

  /** With less flash than this, little would fit unless it is optimised. */
  private static final long ROOMY_FLASH = 1 << 20;

  private final String name;
  private final Target target;
  private final Optional<String> cc;
  private final List<String> moreOptions;
  private final Map<String, Integer> leftOut = new TreeMap<>();
  private int passed;
  private int failed;

  private Lane(String name, Target target, Optional<String> cc, List<String> moreOptions) {
    this.name = name;
    this.target = target;
    this.cc = cc;
    this.moreOptions = moreOptions;
  }

  static Lane of(String targetName) throws EnvironmentFault {
    return new Lane(targetName, Targets.find(targetName), Optional.empty(), List.of());
  }

  static List<Lane> all() throws EnvironmentFault {
    List<Lane> lanes = new ArrayList<>();
    for (String name : Targets.names()) {
      lanes.add(of(name));
    }
    Target host = Targets.byDefault();
    lanes.add(new Lane(TCC, host, Optional.of(TCC), List.of("--cfg=" + TCC)));
    lanes.add(
        new Lane("no-builtins", host, Optional.empty(), List.of("--cflags=-DAIL_BUILTINS=0")));
    lanes.add(split(host));
    return lanes;
  }

  /** Builds from the files of {@code ail emit --split}. */
  static Lane split(Target target, String... moreOptions) {
    return new Lane(SPLIT, target, Optional.empty(), List.of(moreOptions));
  }

  boolean isSplit() {
    return name.equals(SPLIT);
  }

  String name() {
    return name;
  }

  Target target() {
    return target;
  }

  /** Optimising takes most of the C compiler's time, so it is kept for where it matters. */
  List<String> buildOptions(TestFile test) {
    List<String> options = new ArrayList<>(List.of("--target", target.name()));
    cc.ifPresent(command -> options.add("--cc=" + command));
    options.add("--cflags=" + Build.WARNINGS);
    boolean isRoomy =
        target.board().stream().allMatch(board -> board.flash().size() >= ROOMY_FLASH);
    if (isRoomy && !test.namesItsTargets()) {
      options.add("--cflags=-O0");
    }
    options.addAll(moreOptions);
    return options;
  }

  /** Why this machine cannot run the lane, if it cannot. */
  Optional<String> obstacle() {
    try {
      new CCompilerSearch(System.getenv()).find(target, cc);
    } catch (EnvironmentFault absent) {
      return Optional.of(String.valueOf(absent.getMessage()));
    }
    return Readiness.obstacle(target, System.getenv());
  }

  synchronized void pass(int count) {
    passed += count;
  }

  synchronized void fail() {
    failed++;
  }

  synchronized void leaveOut(String need) {
    leftOut.merge(need, 1, Integer::sum);
  }

  static String heading() {
    return String.format(ROW, "target", "passed", "failed", "left out", "for want of");
  }

  synchronized String row() {
    int total = leftOut.values().stream().mapToInt(Integer::intValue).sum();
    String needs =
        leftOut.entrySet().stream()
            .map(entry -> entry.getKey() + " " + entry.getValue())
            .collect(Collectors.joining(", "));
    return String.format(ROW, name, passed, failed, total, needs).stripTrailing();
  }
}
