package ail.toolchain.cc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that the words of a C compiler's command name, so that no output takes one. */
public final class NamedFiles {
  /** Options that may have their file joined on, and the mark of a file of more options. */
  private static final Pattern JOINED = Pattern.compile("^(-T|-include|-imacros|@)");

  private NamedFiles() {}

  /** Those that exist, whether named alone, joined to an option, or as a library. */
  public static List<Path> in(List<String> words) {
    List<String> names = new ArrayList<>();
    for (String word : words) {
      names.add(word);
      if (word.startsWith("-") || word.startsWith("@")) {
        // As in `-Wl,-T,board.ld` and `-Wl,--script=board.ld`.
        Pattern.compile("[,=]")
            .splitAsStream(word)
            .forEach(part -> names.add(JOINED.matcher(part).replaceFirst("")));
      }
    }
    for (String folder : valuesOf("-L", words)) {
      for (String library : valuesOf("-l", words)) {
        Stream.of(".a", ".so").forEach(kind -> names.add(folder + "/lib" + library + kind));
      }
    }
    return names.stream().distinct().map(Path::of).filter(Files::isRegularFile).toList();
  }

  private static List<String> valuesOf(String option, List<String> words) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (i > 0 && words.get(i - 1).equals(option)) {
        values.add(words.get(i));
      } else if (words.get(i).startsWith(option) && !words.get(i).equals(option)) {
        values.add(words.get(i).substring(option.length()));
      }
    }
    return values;
  }
}
