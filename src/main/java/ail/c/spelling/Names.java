package ail.c.spelling;

import ail.types.rules.CLibrary;
import ail.types.rules.CWords;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/** Hands out C identifiers that stay as close to the source's as C and its headers allow. */
public final class Names {
  /** C99 need not tell apart two names that agree this far. */
  private static final int LONGEST = 63;

  /** What standard headers and common compilers define. */
  private static final Set<String> TAKEN =
      CWords.setOf(
          """
          main errno stdin stdout stderr linux unix sun i386 mips sparc vector pixel signgam
          va_list va_start va_end va_arg va_copy offsetof math_errhandling L_tmpnam P_tmpdir
          aligned_alloc quick_exit at_quick_exit posix_memalign on_exit open_memstream explicit_bzero
          fd_set u_char u_short u_int u_long uint ushort ulong timezone daylight tzname environ optarg
          optind opterr optopt clock_gettime clock_settime clock_getres clock_nanosleep
          clock_getcpuclockid timer_create timer_delete timer_gettime timer_settime timer_getoverrun
          timespec_get st_atime st_mtime st_ctime d_fileno L_ctermid SE SM SP XH XL YH YL ZH ZL
          """);

  private static final List<String> TAKEN_ENDINGS = List.of("_t", "_r", "_l", "_unlocked");

  private static final List<String> TAKEN_STARTS =
      List.of("sa_", "si_", "sigev_", "pthread_", "posix_");

  private final Optional<Names> outer;
  private final Kind kind;
  private final Set<String> used = new HashSet<>();
  private final Set<String> usedInSomeFile = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Whose names these are. */
  private enum Kind {
    PLAIN,
    ALL_FILES,
    ONE_FILE
  }

  public Names() {
    this(Optional.empty(), Kind.PLAIN);
  }

  private Names(Optional<Names> outer, Kind kind) {
    this.outer = outer;
    this.kind = kind;
  }

  /** The names that all the files of a split program share. */
  public static Names shared() {
    return new Names(Optional.empty(), Kind.ALL_FILES);
  }

  /** The names that one of those files keeps to itself, and that no later shared one repeats. */
  public Names ofOneFile() {
    return new Names(Optional.of(this), Kind.ONE_FILE);
  }

  /** The names of one function, which hide none of the file's. */
  public Names inner() {
    return new Names(Optional.of(this), Kind.PLAIN);
  }

  public String fresh(String wish) {
    return freshAfter("", wish);
  }

  /** A name with a prefix that is taken as it is. */
  public String freshAfter(String prefix, String wish) {
    String base = shortened(prefix + legal(shortened(wish)));
    String name = base;
    while (isUsed(name) || usedInSomeFile.contains(name)) {
      String number = "_" + (counts.merge(base, 1, Integer::sum) + 1);
      name = cut(base, LONGEST - number.length()) + number;
    }
    used.add(name);
    if (kind == Kind.ONE_FILE) {
      outer.orElseThrow().usedInSomeFile.add(name);
    }
    return name;
  }

  /** Among shared names, numbering those that start alike would tie each to all the others. */
  private String shortened(String name) {
    if (kind != Kind.ALL_FILES || name.length() <= LONGEST) {
      return cut(name, LONGEST);
    }
    String ending = "_" + digest(name);
    return cut(name, LONGEST - ending.length()) + ending;
  }

  public static String cut(String name, int length) {
    return name.substring(0, Math.min(name.length(), length));
  }

  /** Eight hexadecimal digits that stand for a text. */
  public static String digest(String text) {
    CRC32 sum = new CRC32();
    sum.update(text.getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  public static String capitalised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Keeps a name that C code outside the file has settled. */
  public void reserve(String name) {
    used.add(name);
  }

  /** A name for a type, which has no module before it, and so could be one of the C library's. */
  public String freshType(String wish) {
    return fresh(CLibrary.has(wish) ? wish + "_" : wish);
  }

  /** A name for a variable. Only the file's own names start with a capital. */
  public String freshLocal(String wish) {
    return fresh(Character.isUpperCase(wish.charAt(0)) ? "v_" + wish : wish);
  }

  private boolean isUsed(String name) {
    return used.contains(name) || (outer.isPresent() && outer.get().isUsed(name));
  }

  /** Distinct legal names for the members of one struct. */
  public static List<String> members(List<String> names) {
    Names own = new Names();
    return names.stream()
        .map(name -> Character.isDigit(name.charAt(0)) ? "_" + name : own.fresh(name))
        .toList();
  }

  private static String legal(String wish) {
    StringBuilder name = new StringBuilder();
    wish.chars()
        .forEach(c -> name.append(c < 128 && Character.isLetterOrDigit(c) ? (char) c : '_'));
    String text = name.toString();
    if (!Character.isLetter(text.charAt(0)) || text.toLowerCase(Locale.ROOT).startsWith("ail_")) {
      text = "v" + (text.startsWith("_") ? "" : "_") + text;
    }
    boolean likeMacro = text.length() > 2 && text.equals(text.toUpperCase(Locale.ROOT));
    boolean taken =
        likeMacro
            || CWords.isKeyword(text)
            || CLibrary.isFloatTwin(text)
            || TAKEN.contains(text)
            || TAKEN_ENDINGS.stream().anyMatch(text::endsWith)
            || TAKEN_STARTS.stream().anyMatch(text::startsWith);
    return taken ? text + "_" : text;
  }
}
