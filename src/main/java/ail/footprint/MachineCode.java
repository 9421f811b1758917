package ail.footprint;

import ail.toolchain.image.Elf;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The instructions of a linked image, and their names. */
final class MachineCode {
  private static final Pattern LINE = Pattern.compile(" *([0-9a-f]+):\\t(\\S*)\\s*(.*)");

  /** Of several names for one place, a function's own says the most. */
  private static final Comparator<Elf.Symbol> BEST_FIRST =
      Comparator.comparing(Elf.Symbol::isWeak)
          .thenComparing(Comparator.comparingLong(Elf.Symbol::size).reversed())
          .thenComparing(Elf.Symbol::name);

  private final Elf elf;
  private final NavigableMap<Long, Instruction> instructions = new TreeMap<>();
  private final NavigableMap<Long, List<Elf.Symbol>> byAddress = new TreeMap<>();
  private final Map<String, List<Elf.Symbol>> byName = new HashMap<>();

  MachineCode(Elf elf, String disassembly) {
    this.elf = elf;
    for (String line : disassembly.lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (parts.matches()) {
        long address = Long.parseUnsignedLong(parts.group(1), 16);
        instructions.put(address, Instruction.of(address, parts.group(2), parts.group(3)));
      }
    }
    for (Elf.Symbol symbol : elf.symbols().stream().sorted(BEST_FIRST).toList()) {
      if (symbol.isCode()) {
        byAddress.computeIfAbsent(symbol.address(), unused -> new ArrayList<>()).add(symbol);
        byName.computeIfAbsent(symbol.name(), unused -> new ArrayList<>()).add(symbol);
      }
    }
  }

  Elf elf() {
    return elf;
  }

  Collection<Instruction> all() {
    return instructions.values();
  }

  Optional<Instruction> at(long address) {
    return Optional.ofNullable(instructions.get(address));
  }

  Optional<Instruction> after(Instruction instruction) {
    return Optional.ofNullable(instructions.higherEntry(instruction.address()))
        .map(Map.Entry::getValue);
  }

  /** Some of the instructions before one, the nearest first. */
  List<Instruction> before(Instruction instruction, int count) {
    return instructions.headMap(instruction.address(), false).descendingMap().values().stream()
        .limit(count)
        .toList();
  }

  Collection<Instruction> of(Elf.Symbol function) {
    return instructions.subMap(function.address(), function.address() + function.size()).values();
  }

  List<Elf.Symbol> symbolsAt(long address) {
    return byAddress.getOrDefault(address, List.of());
  }

  /** Static functions of different files may share a name. */
  List<Elf.Symbol> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /** The nearest function of known size that an address is in. */
  Optional<Elf.Symbol> functionAround(long address) {
    return byAddress.headMap(address, true).descendingMap().values().stream()
        .flatMap(List::stream)
        .filter(symbol -> symbol.contains(address))
        .findFirst();
  }

  /** A symbol, with an offset unless the address is its own. */
  String nameOf(long address) {
    Map.Entry<Long, List<Elf.Symbol>> nearest = byAddress.floorEntry(address);
    if (nearest == null) {
      return "0x" + Long.toHexString(address);
    }
    long offset = address - nearest.getKey();
    String name = nearest.getValue().getFirst().name();
    return offset == 0 ? name : name + "+0x" + Long.toHexString(offset);
  }
}
