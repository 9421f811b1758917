package ail.footprint;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What one build of a program takes. Sizes are in bytes, and names are those of the C. The
 * components of these records are fields of the audit's JSON, which {@code docs/auditing.md} lists.
 *
 * @param compiler the C compiler's name and version
 * @param flags what it was given, with no temporary paths
 * @param stacks one for each entry point and each interrupt handler
 * @param total the deepest entry point together with the handlers that may interrupt it
 */
public record Footprint(
    String compiler,
    List<String> flags,
    long flash,
    long ram,
    List<Symbol> symbols,
    List<Stack> stacks,
    Stack total) {

  /** A function or an object in the image. An inlined function is part of its callers. */
  public record Symbol(String name, boolean isFunction, long flash, long ram) {}

  /** One step of a call chain, or what the processor itself pushes for an interrupt. */
  public record Frame(String name, long bytes) {}

  /**
   * The most stack that something can use. It has a bound or a reason, never both.
   *
   * @param chain the calls that reach the bound, or that lead to what has none
   */
  public record Stack(
      String entry,
      boolean isHandler,
      OptionalLong bound,
      Optional<String> reason,
      List<Frame> chain) {}

  /** The function of the C behind a symbol. GCC names a copy as in {@code parse.constprop.0}. */
  public static String cNameOf(String symbol) {
    int dot = symbol.indexOf('.');
    return dot < 0 ? symbol : symbol.substring(0, dot);
  }
}
