package ail.toolchain.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.source.SourceReader;
import ail.source.Words;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.ShellWords;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The keys and values of a target's file, over those of the file that it extends. */
final class Description {
  private static final String OWN_FOLDER = "{here}";

  /**
   * A value, and the file that gave it.
   *
   * @param folder what its paths are relative to
   */
  private record Entry(String text, String origin, Path folder) {}

  private final String origin;
  private final Map<Key, Entry> entries = new EnumMap<>(Key.class);
  private final List<Path> files = new ArrayList<>();

  private Description(String origin) {
    this.origin = origin;
  }

  /** Reads the bundled target of that name, or else the file at that path. */
  static Description read(String nameOrPath, Path base) throws EnvironmentFault {
    Description description = new Description(nameOrPath);
    description.add(nameOrPath, base);
    return description;
  }

  /** Takes from a file each key that has no value yet. */
  private void add(String nameOrPath, Path base) throws EnvironmentFault {
    Optional<Entry> parent;
    if (Targets.names().contains(nameOrPath)) {
      byte[] content = Bundled.read("targets/" + nameOrPath + ".properties").orElseThrow();
      parent = addKeys(parse(content, nameOrPath), nameOrPath, base);
    } else {
      Path file = resolve(base, nameOrPath);
      Properties properties = parse(contentOf(file), file.toString());
      parent = addKeys(properties, file.toString(), file.resolveSibling(""));
    }
    if (parent.isPresent()) {
      add(parent.get().text(), parent.get().folder());
    }
  }

  /** Returns what the file extends. */
  private Optional<Entry> addKeys(Properties properties, String source, Path folder)
      throws EnvironmentFault {
    for (String name : new TreeSet<>(properties.stringPropertyNames())) {
      Key key = Key.spelled(name).orElseThrow(() -> unknownKey(source, name));
      entries.putIfAbsent(key, new Entry(properties.getProperty(name).strip(), source, folder));
    }
    return Optional.ofNullable(entries.remove(Key.EXTENDS));
  }

  private byte[] contentOf(Path file) throws EnvironmentFault {
    if (!Files.isRegularFile(file)) {
      String names = String.join(", ", Targets.names());
      throw new EnvironmentFault(
          "unknown target `" + file + "`: name a description file, or one of " + names);
    }
    try {
      for (Path earlier : files) {
        if (Files.isSameFile(earlier, file)) {
          throw fault(file.toString(), "it extends itself");
        }
      }
      files.add(file);
      return Files.readAllBytes(file);
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + file + "`", cause);
    }
  }

  private static Properties parse(byte[] content, String source) throws EnvironmentFault {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
      Properties properties = new Properties();
      properties.load(new StringReader(SourceReader.withoutByteOrderMark(text)));
      return properties;
    } catch (CharacterCodingException malformed) {
      throw fault(source, "it is not valid UTF-8");
    } catch (IOException | IllegalArgumentException malformed) {
      throw fault(source, "a backslash and `u` must be followed by four hex digits");
    }
  }

  /** The user's files that were read. */
  List<Path> files() {
    return List.copyOf(files);
  }

  /** An empty value takes back an inherited one. */
  boolean has(Key key) {
    Entry entry = entries.get(key);
    return entry != null && !entry.text().isEmpty();
  }

  String text(Key key) throws EnvironmentFault {
    return entry(key).text();
  }

  /** The value split as a shell would, or nothing if the key is absent. */
  List<String> words(Key key) throws EnvironmentFault {
    if (!has(key)) {
      return List.of();
    }
    List<String> split;
    try {
      split = ShellWords.split(text(key));
    } catch (EnvironmentFault unclosed) {
      throw badValue(key, "has a quote that is not closed");
    }
    String folder = entry(key).folder().toAbsolutePath().toString();
    for (String word : split) {
      if (word.startsWith(Bundled.PREFIX) && Bundled.portFile(word).isEmpty()) {
        throw badValue(key, "names `" + word + "`, which does not come with Ail");
      }
    }
    return split.stream().map(word -> word.replace(OWN_FOLDER, folder)).toList();
  }

  /** Words that name files, with those of the user's made absolute. */
  List<String> paths(Key key) throws EnvironmentFault {
    List<String> paths = new ArrayList<>();
    for (String word : words(key)) {
      boolean isBundled = word.startsWith(Bundled.PREFIX);
      paths.add(isBundled ? word : existingFile(key, word).toString());
    }
    return List.copyOf(paths);
  }

  /** Words whose first is a program: on the PATH, or relative to the file if it has a slash. */
  List<String> command(Key key) throws EnvironmentFault {
    List<String> words = new ArrayList<>(words(key));
    if (!words.isEmpty() && words.getFirst().contains("/")) {
      words.set(0, resolve(entry(key).folder(), words.getFirst()).toAbsolutePath().toString());
    }
    return List.copyOf(words);
  }

  long size(Key key) throws EnvironmentFault {
    return ByteSize.parse(text(key))
        .orElseThrow(() -> badValue(key, "must be a number such as 512, 16K, 4M or 0x2000"));
  }

  String choice(Key key, List<String> choices) throws EnvironmentFault {
    if (!choices.contains(text(key))) {
      throw badValue(key, "must be " + Words.alternatives(choices));
    }
    return text(key);
  }

  EnvironmentFault badValue(Key key, String complaint) {
    Entry entry = entries.get(key);
    return fault(entry == null ? origin : entry.origin(), "`" + key.spelling() + "` " + complaint);
  }

  private Path existingFile(Key key, String word) throws EnvironmentFault {
    Path file = resolve(entry(key).folder(), word);
    if (!Files.isRegularFile(file)) {
      throw badValue(key, "names `" + file + "`, which is not a file");
    }
    files.add(file);
    return file.toAbsolutePath();
  }

  private Entry entry(Key key) throws EnvironmentFault {
    Entry entry = entries.get(key);
    if (entry == null || entry.text().isEmpty()) {
      throw badValue(key, "is missing");
    }
    return entry;
  }

  private static Path resolve(Path folder, String path) throws EnvironmentFault {
    try {
      return folder.resolve(path);
    } catch (InvalidPathException invalid) {
      throw EnvironmentFault.notAPath(path, invalid);
    }
  }

  private static EnvironmentFault unknownKey(String source, String name) {
    String known = Arrays.stream(Key.values()).map(Key::spelling).collect(Collectors.joining(", "));
    return fault(source, "unknown key `" + name + "`; the keys are " + known);
  }

  private static EnvironmentFault fault(String source, String complaint) {
    return new EnvironmentFault("in the target description `" + source + "`: " + complaint);
  }
}
