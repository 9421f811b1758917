package ail.toolchain.target;

import ail.source.Platform;
import ail.source.Resources;
import ail.toolchain.EnvironmentFault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Finds a target by its name or its file, and gives the description's values their meaning. */
public final class Targets {
  private static final List<String> NAMES =
      Resources.text("crt/targets/index")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();

  private static final String NATIVE = "native";
  private static final List<Key> BOARD_KEYS =
      List.of(Key.FLASH_START, Key.FLASH, Key.RAM_START, Key.RAM, Key.STACK, Key.HEAP);

  private final Description description;

  private Targets(Description description) {
    this.description = description;
  }

  /** The targets that come with Ail. */
  public static List<String> names() {
    return NAMES;
  }

  public static Target byDefault() throws EnvironmentFault {
    return find(NAMES.getFirst());
  }

  /** A target from a file is named as the file is, without its extension. */
  public static Target find(String nameOrPath) throws EnvironmentFault {
    return find(nameOrPath, Path.of(""));
  }

  /** The same, for a path that is relative to a folder. */
  public static Target find(String nameOrPath, Path folder) throws EnvironmentFault {
    Description description = Description.read(nameOrPath, folder);
    return new Targets(description).target(FilenameUtils.getBaseName(nameOrPath));
  }

  private Target target(String name) throws EnvironmentFault {
    Platform platform = platform(name);
    Target.Recipe recipe = recipe();
    List<Path> inputs = description.files();
    return new Target(
        description.has(Key.SUMMARY) ? description.text(Key.SUMMARY) : "",
        platform,
        recipe,
        board(),
        emulator(),
        console(),
        description.words(Key.PACKAGES),
        inputs);
  }

  private Platform platform(String name) throws EnvironmentFault {
    Platform.Widths widths = widths();
    Set<Platform.Feature> features = features();
    Set<String> cfg = new HashSet<>(Set.of("target=" + name));
    features.forEach(feature -> cfg.add("has=" + feature.id()));
    if (isBareMetal()) {
      cfg.add("bare_metal");
    }
    for (String setting : description.words(Key.CFG)) {
      if (!CfgSetting.isValid(setting)) {
        throw description.badValue(Key.CFG, "has `" + setting + "`, not " + CfgSetting.FORM);
      }
      cfg.add(setting);
    }
    List<String> interrupts = new ArrayList<>(vectors());
    interrupts.removeIf(Target.Board.RESERVED::equals);
    return new Platform(name, widths, features, List.copyOf(interrupts), Set.copyOf(cfg));
  }

  private Platform.Widths widths() throws EnvironmentFault {
    Platform.Widths here = NativeWidths.ofThisMachine();
    String signedness = description.choice(Key.CHAR, List.of("signed", "unsigned", NATIVE));
    return new Platform.Widths(
        bits(Key.POINTER_BITS, here.ofPointer()),
        bits(Key.INT_BITS, here.ofInt()),
        bits(Key.LONG_BITS, here.ofLong()),
        signedness.equals(NATIVE) ? here.signedChar() : signedness.equals("signed"));
  }

  private int bits(Key key, int nativeBits) throws EnvironmentFault {
    String chosen = description.choice(key, List.of("16", "32", "64", NATIVE));
    return chosen.equals(NATIVE) ? nativeBits : Integer.parseInt(chosen);
  }

  private Set<Platform.Feature> features() throws EnvironmentFault {
    List<Platform.Feature> all = List.of(Platform.Feature.values());
    List<String> ids = all.stream().map(Platform.Feature::id).toList();
    Set<Platform.Feature> features = new HashSet<>();
    for (String id : description.words(Key.FEATURES)) {
      if (!ids.contains(id)) {
        String known = String.join(", ", ids);
        throw description.badValue(Key.FEATURES, "has `" + id + "`, which is not one of " + known);
      }
      features.add(all.get(ids.indexOf(id)));
    }
    return Set.copyOf(features);
  }

  private List<String> vectors() throws EnvironmentFault {
    List<String> vectors = description.words(Key.INTERRUPTS);
    Set<String> seen = new HashSet<>();
    for (String name : vectors) {
      if (name.equals(Target.Board.RESERVED)) {
        continue;
      }
      if (!name.matches("[A-Za-z_]\\w*")) {
        throw description.badValue(Key.INTERRUPTS, "has `" + name + "`, which is not a C name");
      }
      if (!seen.add(name)) {
        throw description.badValue(Key.INTERRUPTS, "has `" + name + "` twice");
      }
    }
    return vectors;
  }

  private Target.Recipe recipe() throws EnvironmentFault {
    List<String> scripts = description.paths(Key.LINKER_SCRIPT);
    if (scripts.size() > 1) {
      throw description.badValue(Key.LINKER_SCRIPT, "must be one file; quote a path with spaces");
    }
    List<String> flags = new ArrayList<>(description.words(Key.CPU_FLAGS));
    flags.addAll(description.words(Key.FLAGS));
    return new Target.Recipe(
        description.command(Key.COMPILER),
        List.copyOf(flags),
        description.words(Key.GCC_FLAGS),
        description.paths(Key.SOURCES),
        scripts.stream().findFirst(),
        description.words(Key.LIBRARIES));
  }

  private boolean isBareMetal() {
    return BOARD_KEYS.stream().anyMatch(description::has);
  }

  private Optional<Target.Board> board() throws EnvironmentFault {
    if (!isBareMetal()) {
      return Optional.empty();
    }
    if (!description.has(Key.COMPILER)) {
      throw description.badValue(Key.COMPILER, "is missing");
    }
    return Optional.of(
        new Target.Board(
            new Target.Region(description.size(Key.FLASH_START), description.size(Key.FLASH)),
            new Target.Region(description.size(Key.RAM_START), description.size(Key.RAM)),
            description.size(Key.STACK),
            description.size(Key.HEAP),
            vectors()));
  }

  private List<String> emulator() throws EnvironmentFault {
    List<String> command = new ArrayList<>(description.command(Key.EMULATOR));
    if (!command.isEmpty()) {
      command.addAll(description.words(Key.EMULATOR_FLAGS));
    }
    return List.copyOf(command);
  }

  private Target.Console console() throws EnvironmentFault {
    if (!description.has(Key.CONSOLE)) {
      return Target.Console.DIRECT;
    }
    String chosen = description.choice(Key.CONSOLE, List.of("direct", "simavr"));
    return Target.Console.valueOf(chosen.toUpperCase(Locale.ROOT));
  }
}
