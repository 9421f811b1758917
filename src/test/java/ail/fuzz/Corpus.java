package ail.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The test programs and examples, as sources to mutate. */
final class Corpus {
  /** Larger programs take longer, and a change to one is no more likely to find a fault. */
  private static final int LARGEST_SOURCE = 8_000;

  private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(//|;).*\\n");
  private static final Pattern NOT_PLAINLY_RUN =
      Pattern.compile("error\\[|unsafe|options:|target:");

  private final List<String> all = new ArrayList<>();
  private final List<String> inTreeNotation = new ArrayList<>();
  private final List<String> safeAndAccepted = new ArrayList<>();

  Corpus() throws IOException {
    for (String folder : List.of("test-suite", "examples")) {
      try (Stream<Path> paths = Files.walk(Path.of(folder))) {
        for (Path path : paths.filter(it -> it.toString().endsWith(".ail")).sorted().toList()) {
          if (Files.size(path) <= LARGEST_SOURCE) {
            add(new String(Files.readAllBytes(path), UTF_8));
          }
        }
      }
    }
  }

  private void add(String source) {
    String code = COMMENT.matcher(source).replaceAll("");
    all.add(code);
    if (code.stripLeading().startsWith("(")) {
      inTreeNotation.add(code);
    } else if (code.contains("fn main(") && !NOT_PLAINLY_RUN.matcher(source).find()) {
      safeAndAccepted.add(code);
    }
  }

  /** The tree notation has few programs, so it is given a share of its own. */
  String any(Random random) {
    return pick(random.nextInt(8) == 0 ? inTreeNotation : all, random);
  }

  String safeAndAccepted(Random random) {
    return pick(safeAndAccepted, random);
  }

  private static String pick(List<String> sources, Random random) {
    return sources.get(random.nextInt(sources.size()));
  }
}
