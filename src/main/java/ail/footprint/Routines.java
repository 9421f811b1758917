package ail.footprint;

import ail.toolchain.image.Elf;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The routines of an image, each read when it is first asked for, and how they relate to the C. */
final class Routines {
  final MachineCode code;
  final Processor processor;
  private final CompilerNotes notes;
  private final SourceCalls source;
  private final Map<String, String> handlerNames;
  private final Map<Long, Routine> read = new HashMap<>();

  /** The map gives the name in the C of each handler's symbol. */
  Routines(
      MachineCode code,
      Processor processor,
      CompilerNotes notes,
      SourceCalls source,
      Map<String, String> handlerNames) {
    this.code = code;
    this.processor = processor;
    this.notes = notes;
    this.source = source;
    this.handlerNames = handlerNames;
  }

  Routine at(long address) {
    return read.computeIfAbsent(address, this::read);
  }

  private Routine read(long address) {
    return compiledAt(address)
        .map(it -> CompiledFunction.read(this, it, notes.usageOf(it.name()).orElseThrow()))
        .orElseGet(() -> AssemblyWalk.from(this, address));
  }

  /** The functions of the generated C that a routine leads to, itself included. */
  List<Elf.Symbol> oursFrom(long start) {
    Set<Long> reached = new LinkedHashSet<>(List.of(start));
    Deque<Long> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      for (Routine.Call call : at(pending.remove()).calls()) {
        if (reached.add(call.target())) {
          pending.add(call.target());
        }
      }
    }
    return reached.stream().filter(this::isOurs).flatMap(it -> compiledAt(it).stream()).toList();
  }

  /** Whether a function starts here whose frame the C compiler has reported. */
  boolean isCompiled(long address) {
    return compiledAt(address).isPresent();
  }

  private Optional<Elf.Symbol> compiledAt(long address) {
    return code.symbolsAt(address).stream()
        .filter(symbol -> symbol.size() > 0 && notes.usageOf(symbol.name()).isPresent())
        .findFirst();
  }

  /** The functions of the C whose work the code at an address may do. */
  Set<String> sourcesAt(long address) {
    Set<String> names = new TreeSet<>();
    for (Elf.Symbol symbol : code.symbolsAt(address)) {
      for (String name : notes.sourcesOf(symbol.name())) {
        names.add(handlerNames.getOrDefault(name, name));
      }
    }
    return names;
  }

  /** Whether the code at an address is from the generated C, and not from a port or a library. */
  boolean isOurs(long address) {
    return code.symbolsAt(address).stream().anyMatch(symbol -> notes.isGenerated(symbol.name()));
  }

  /** Where a function's calls through pointers may lead; nothing if we know of no such call. */
  Optional<List<Long>> pointerTargetsOf(long address) {
    return source.pointerTargetsWithin(sourcesAt(address)).map(this::addressesOf);
  }

  /** A function that has no symbol was inlined everywhere, so no pointer leads to it. */
  private List<Long> addressesOf(Set<String> functions) {
    return functions.stream()
        .flatMap(name -> notes.sourcesOf(name).stream())
        .flatMap(name -> code.named(name).stream())
        .map(Elf.Symbol::address)
        .distinct()
        .toList();
  }
}
