package ail.cli;

import ail.c.CSettings;
import ail.driver.Options;
import ail.effects.Restrictions;
import ail.source.Platform;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.target.ByteSize;
import ail.toolchain.target.CfgSetting;
import ail.toolchain.target.Target;
import ail.toolchain.target.Targets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Reads the flags that decide what the compiler makes of a program.
 *
 * @param folder what the paths of {@code -I} and {@code --target} are relative to
 */
record OptionReader(Command command, MatchedWords given, Path folder) {
  Target target() throws EnvironmentFault {
    Optional<String> chosen = given.last(Flag.TARGET);
    return chosen.isPresent() ? Targets.find(chosen.get(), folder) : Targets.byDefault();
  }

  Options options(Path root, Target target) throws EnvironmentFault {
    List<Path> includes = MatchedWords.paths(given.all(Flag.INCLUDE));
    return new Options(
        root,
        includes.stream().map(folder::resolve).toList(),
        withCfg(target.platform()),
        restrictions(),
        given.choice(Flag.LIVE_FLAGS).equals("all"),
        settings(target.platform()),
        goal());
  }

  private Restrictions restrictions() throws EnvironmentFault {
    return new Restrictions(
        given.isChosen(Flag.ALLOC, "none"), given.isChosen(Flag.DENY, "recursion"));
  }

  private CSettings settings(Platform platform) throws EnvironmentFault {
    // The optimiser refuses nothing.
    boolean optimise = command != Command.CHECK && given.choice(Flag.OPT).equals("full");
    String trapInfo = given.choice(Flag.TRAP_INFO).toUpperCase(Locale.ROOT);
    return new CSettings(
        optimise, CSettings.TrapInfo.valueOf(trapInfo), heapSize(platform), given.has(Flag.DEBUG));
  }

  private Platform withCfg(Platform platform) throws EnvironmentFault {
    Platform result = platform;
    for (String setting : given.all(Flag.CFG)) {
      if (!CfgSetting.isValid(setting)) {
        throw new EnvironmentFault("--cfg must be " + CfgSetting.FORM + ", not `" + setting + "`");
      }
      result = result.with(setting);
    }
    return result;
  }

  private OptionalLong heapSize(Platform platform) throws EnvironmentFault {
    Optional<String> size = given.last(Flag.HEAP_SIZE);
    if (size.isEmpty()) {
      return OptionalLong.empty();
    }
    long bytes = ByteSize.parse(size.get()).orElse(0);
    if (bytes == 0) {
      throw new EnvironmentFault(
          "--heap-size must be a size above zero such as 512, 16K or 4M, not `" + size.get() + "`");
    }
    // No C object may fill half of the address space, nor on 64-bit machines a static one 2 GB.
    long limit = 1L << (Math.min(platform.widths().ofPointer(), Integer.SIZE) - 1);
    if (bytes >= limit) {
      String bound = ByteSize.show(limit) + " on `" + platform.name() + "`";
      throw new EnvironmentFault("--heap-size must be less than " + bound);
    }
    return OptionalLong.of(bytes);
  }

  private Options.Goal goal() {
    if (command == Command.TEST) {
      return Options.Goal.TESTS;
    }
    return given.has(Flag.LIB) ? Options.Goal.LIBRARY : Options.Goal.PROGRAM;
  }

  static void requireSearchPath(Options options) throws EnvironmentFault {
    for (Path each : options.searchPath()) {
      if (!Files.isDirectory(each)) {
        throw new EnvironmentFault("-I names `" + each + "`, which is not a folder");
      }
    }
  }
}
