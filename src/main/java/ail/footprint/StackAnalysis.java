package ail.footprint;

import ail.c.Listing;
import ail.outline.COutline;
import ail.toolchain.image.Elf;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Bounds the stack of each way into a bare-metal image. */
final class StackAnalysis {
  private static final String INTERRUPT_FRAME = "(interrupt frame)";

  private final Listing listing;
  private final MachineCode code;
  private final Processor processor;
  private final SourceCalls source;
  private final Map<String, String> handlerNames = new LinkedHashMap<>();
  private final Routines routines;
  private final DeepestChains chains;

  /** The vectors are the names that the target has for handlers, in its order. */
  StackAnalysis(
      Listing listing,
      COutline outline,
      MachineCode code,
      Processor processor,
      CompilerNotes notes,
      List<String> vectors) {
    this.listing = listing;
    this.code = code;
    this.processor = processor;
    this.source = new SourceCalls(listing, outline);
    for (int index = 0; index < vectors.size(); index++) {
      handlerNames.put(processor.handlerSymbol(vectors.get(index), index), vectors.get(index));
    }
    this.routines = new Routines(code, processor, notes, source, handlerNames);
    this.chains = new DeepestChains(routines, new TrapGuard(routines, listing));
  }

  Stacks run() {
    Map<String, Depth> entries = new LinkedHashMap<>();
    for (String name : Entries.called(listing)) {
      // From a program, the linker drops what nothing calls.
      if (listing.unit().isLibrary() || name.equals(Entries.MAIN) || addressOf(name).isPresent()) {
        entries.put(name, ofEntry(name));
      }
    }
    Map<String, Depth> handlers = new LinkedHashMap<>();
    List<String> own = Entries.handlers(listing);
    handlerNames.forEach(
        (symbol, name) -> {
          // A port or the user's C may bring handlers too.
          if (own.contains(name) || code.named(symbol).stream().anyMatch(this::isRealHandler)) {
            handlers.put(name, interruptEntry().then(ofHandler(name, symbol)));
          }
        });
    return new Stacks(entries, handlers, processor.nestsInterrupts());
  }

  /** A slot that has no handler is a weak second name for the report of a fault. */
  private boolean isRealHandler(Elf.Symbol symbol) {
    return !symbol.isWeak() || code.symbolsAt(symbol.address()).size() == 1;
  }

  /** The stack of {@code main} starts with the reset, to count the code before and after it. */
  private Depth ofEntry(String name) {
    return name.equals(Entries.MAIN)
        ? intoForeignCode(name).orElseGet(() -> chains.from(code.elf().entry()))
        : ofFunction(name, name);
  }

  private Depth ofHandler(String name, String symbol) {
    Optional<Long> address = addressOf(symbol);
    if (address.isPresent() && !routines.isCompiled(address.get())) {
      return Depth.unbounded(Reasons.foreignHandler(name));
    }
    Depth depth = ofFunction(name, symbol);
    return address.flatMap(this::unmaskerFrom).map(depth::then).orElse(depth);
  }

  /** The port's own critical sections leave the mask as they found it, so only ours are read. */
  private Optional<Depth> unmaskerFrom(long handler) {
    return routines.oursFrom(handler).stream()
        .filter(function -> code.of(function).stream().anyMatch(processor::mayUnmask))
        .map(function -> Depth.unbounded(Reasons.unmasks(function.name())))
        .findFirst();
  }

  private Depth ofFunction(String name, String symbol) {
    return intoForeignCode(name)
        .or(() -> addressOf(symbol).map(chains::from))
        .orElseGet(() -> Depth.unbounded(Reasons.missing(symbol)));
  }

  private Optional<Depth> intoForeignCode(String function) {
    return source
        .foreignPathFrom(function)
        .map(
            path ->
                path.functions().stream()
                    .map(this::frameOf)
                    .reduce(Depth.NONE, Depth::then)
                    .then(Depth.unbounded(path.reason())));
  }

  /** A function that was inlined has no frame of its own. */
  private Depth frameOf(String function) {
    return Depth.of(function, addressOf(function).map(it -> routines.at(it).frame()).orElse(0L));
  }

  /** What is on the stack when a handler starts. */
  private Depth interruptEntry() {
    long pushed = processor.interruptFrameBytes();
    Depth entry = pushed == 0 ? Depth.NONE : Depth.of(INTERRUPT_FRAME, pushed);
    return entry.then(processor.interruptDispatcher().map(this::ofDispatcher).orElse(Depth.NONE));
  }

  private Depth ofDispatcher(String name) {
    boolean isKnown = addressOf(name).filter(routines::isCompiled).isPresent();
    return isKnown ? frameOf(name) : Depth.unbounded(Reasons.missing(name));
  }

  private Optional<Long> addressOf(String symbol) {
    return code.named(symbol).stream().map(Elf.Symbol::address).findFirst();
  }
}
