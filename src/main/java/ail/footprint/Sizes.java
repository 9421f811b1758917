package ail.footprint;

import ail.footprint.Footprint.Symbol;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.image.Elf;
import ail.toolchain.image.Firmware;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The memory that an image takes. Under an operating system, flash is what is loaded from the file,
 * and RAM is what can be written to.
 *
 * @param symbols the largest first
 */
record Sizes(long flash, long ram, List<Symbol> symbols) {
  private static final Comparator<Elf.Symbol> BY_PLACE =
      Comparator.comparingLong(Elf.Symbol::address)
          .thenComparing(Comparator.comparingLong(Elf.Symbol::size).reversed())
          .thenComparing(Elf.Symbol::isWeak)
          .thenComparing(Elf.Symbol::name);

  /** Of an image that is not ELF, only the size of the file is known. */
  static Sizes of(Path image, Optional<Elf> elf, Target target) throws EnvironmentFault {
    if (elf.isEmpty()) {
      try {
        return new Sizes(Files.size(image), 0, List.of());
      } catch (IOException cause) {
        throw EnvironmentFault.cannot("read what the C compiler wrote", cause);
      }
    }
    if (target.board().isPresent()) {
      Firmware firmware = new Firmware(elf.get(), target.board().get());
      return of(elf.get(), firmware.inFlash(), firmware.inRam());
    }
    List<Elf.Section> all = elf.get().sections();
    return of(
        elf.get(),
        all.stream().filter(section -> section.content().hasRemaining()).toList(),
        all.stream().filter(Elf.Section::isWritable).toList());
  }

  private static Sizes of(Elf elf, List<Elf.Section> inFlash, List<Elf.Section> inRam) {
    List<Symbol> symbols = new ArrayList<>();
    long counted = 0;
    for (Elf.Symbol symbol : elf.symbols().stream().sorted(BY_PLACE).toList()) {
      // Helpers in assembly have several names and overlap, and each byte is to count once.
      long end = symbol.address() + symbol.size();
      long bytes = end - Math.max(counted, symbol.address());
      if (bytes > 0) {
        counted = end;
        long flash = isIn(inFlash, symbol) ? bytes : 0;
        long ram = isIn(inRam, symbol) ? bytes : 0;
        symbols.add(new Symbol(symbol.name(), symbol.isCode(), flash, ram));
      }
    }
    symbols.sort(Comparator.comparingLong(symbol -> -Math.max(symbol.flash(), symbol.ram())));
    return new Sizes(
        Elf.Section.totalSize(inFlash), Elf.Section.totalSize(inRam), List.copyOf(symbols));
  }

  private static boolean isIn(List<Elf.Section> sections, Elf.Symbol symbol) {
    return sections.stream().anyMatch(section -> section.contains(symbol.address()));
  }
}
