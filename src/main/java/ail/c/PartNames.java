package ail.c;

import ail.c.spelling.Names;
import ail.source.SourceFile;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Names the files of a split program, so that they suit any file system, shell and build tool. */
final class PartNames {
  static final String RUNTIME = "ail-runtime.c";

  /** With this much, the first line of a part is never broken. */
  private static final int LONGEST_STEM = 48;

  private PartNames() {}

  /** {@code net/tcp.ail} gets {@code net.tcp.c}. */
  static Map<SourceFile, String> of(List<SourceFile> modules) {
    // Of two that would get one name, it goes to the one that is spelt so.
    Comparator<SourceFile> order =
        Comparator.comparing((SourceFile it) -> !it.name().equals(stemOf(it) + ".ail"))
            .thenComparing(SourceFile::name);
    Set<String> taken = new HashSet<>(Set.of(RUNTIME));
    Map<SourceFile, String> names = new LinkedHashMap<>();
    for (SourceFile module : modules.stream().sorted(order).toList()) {
      String stem = stemOf(module);
      while (stem.length() > LONGEST_STEM || !taken.add(stem + ".c")) {
        String digest = "-" + Names.digest(module.name() + stem);
        stem = Names.cut(stem, LONGEST_STEM - digest.length()) + digest;
      }
      names.put(module, stem + ".c");
    }
    return names;
  }

  private static String stemOf(SourceFile module) {
    return module
        .name()
        .replaceFirst("(?<=.)\\.ail$", "")
        .toLowerCase(Locale.ROOT)
        .replace('/', '.')
        .replaceAll("^[.-]|[^a-z0-9_.-]", "_");
  }
}
