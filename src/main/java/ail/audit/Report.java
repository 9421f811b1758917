package ail.audit;

import ail.footprint.Footprint;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit shows. The components of these records are the fields of the JSON, which {@code
 * docs/auditing.md} describes. Lines and columns count from 1, and indexes into lists from 0.
 */
public record Report(
    int format,
    Build build,
    List<Source> files,
    CFile c,
    List<Function> functions,
    Inventories inventories,
    @Nullable Memory memory,
    @Nullable String unmeasured) {
  /** Goes up when a field is removed or changes its meaning, and not when one is added. */
  public static final int FORMAT = 1;

  /** How the C was made. */
  public record Build(String ail, String root, String target, List<String> options) {}

  /** A module. */
  public record Source(String path, boolean library, String sha256, List<String> lines) {}

  /** A line of one of the {@link #files}. */
  public record Line(int file, int line) {}

  /** Says that a line of the C was written for a line of the source. */
  public record Link(int cLine, int file, int line) {}

  /** The C, as {@code ail emit} writes it. */
  public record CFile(String name, String sha256, List<String> lines, List<Link> links) {}

  /** A function or closure that the C holds; generic code has one for each instance. */
  public record Function(
      String name,
      String cName,
      boolean library,
      Line at,
      int firstCLine,
      int lastCLine,
      List<String> borrows,
      List<Condition> conditions,
      List<Value> values) {}

  /** What leads into an arm or a loop, and the index of the condition around that. */
  public record Condition(@Nullable Integer parent, String text, Line at) {}

  /**
   * A parameter, variable or temporary.
   *
   * @param owner whether it has anything to destroy
   * @param flags the C names of its live flags
   */
  public record Value(
      String name,
      @Nullable String cName,
      String type,
      String role,
      boolean owner,
      List<String> flags,
      Line at,
      List<Mention> mentions,
      List<Event> events) {}

  /** Where the source has the name of a value. The column counts code points. */
  public record Mention(int file, int line, int column) {}

  /** Something that happens to a value, under the innermost of some conditions. */
  public record Event(
      EventKind kind, String text, Line at, List<Integer> cLines, @Nullable Integer condition) {}

  /** In JSON these are in lower case, with hyphens. */
  public enum EventKind {
    MADE,
    ASSIGNED,
    MOVED,
    /** Consumed by a pattern, which hands on its parts. */
    OPENED,
    /** An arm of a branch consumes it, and reaches the join. */
    CONSUMED,
    DESTROYED,
    /** A guarded drop whose flag is never set there. */
    NEVER_DESTROYED,
    FLAG_SET,
    FLAG_CLEARED,
    /** A jump out of its scope. */
    EXIT
  }

  /** What an auditor looks for. */
  public record Inventories(
      List<Entry> unsafe,
      List<Entry> foreignCalls,
      List<Entry> registers,
      List<Entry> allocations,
      List<Entry> traps,
      List<Entry> recursion,
      List<Entry> indirectCalls,
      List<Entry> handlerStatics) {}

  /**
   * One item of an inventory.
   *
   * @param kind what the inventory is grouped by
   * @param function the name of the function or constant that it is in
   * @param library whether that is part of the standard library
   */
  public record Entry(
      String kind,
      String subject,
      @Nullable String detail,
      String function,
      boolean library,
      Line at,
      List<Integer> cLines,
      List<Related> related) {}

  /** Another place that explains an entry. */
  public record Related(String name, Line at, List<Integer> cLines) {}

  /**
   * What the built program takes. In the JSON it is the footprint, with a line of the C beside the
   * name of each symbol and frame.
   *
   * @param cLines where the C defines those that it does
   */
  public record Memory(Footprint footprint, Map<String, Integer> cLines) {}
}
