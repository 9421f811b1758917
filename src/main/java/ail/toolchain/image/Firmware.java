package ail.toolchain.image;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.target.ByteSize;
import ail.toolchain.target.Target;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A bare-metal image, seen as what it takes of its board's flash and RAM. */
public final class Firmware {
  private static final byte ERASED = (byte) 0xFF;

  private final Target.Board board;
  private final List<Elf.Section> inFlash;
  private final List<Elf.Section> inRam;

  public Firmware(Elf elf, Target.Board board) {
    List<Elf.Section> sections = elf.sections();
    this.board = board;
    this.inFlash =
        sections.stream()
            .filter(each -> each.content().hasRemaining())
            .filter(each -> board.flash().contains(each.storedAt()))
            .toList();
    this.inRam = sections.stream().filter(each -> board.ram().contains(each.address())).toList();
  }

  public static Firmware read(Path image, Target.Board board) throws EnvironmentFault {
    Optional<Elf> elf = Elf.read(image);
    if (elf.isEmpty()) {
      throw new EnvironmentFault("the C compiler wrote an image that is not an ELF file");
    }
    return new Firmware(elf.get(), board);
  }

  public List<Elf.Section> inFlash() {
    return inFlash;
  }

  public List<Elf.Section> inRam() {
    return inRam;
  }

  /** Code, constants and the first values of statics. */
  public long flashUsed() {
    return Elf.Section.totalSize(inFlash);
  }

  /** Statics and the heap, but not the stack. */
  public long ramUsed() {
    return Elf.Section.totalSize(inRam);
  }

  public boolean fits() {
    return flashUsed() <= board.flash().size() && ramUsed() + board.stack() <= board.ram().size();
  }

  public String usage() {
    String flash = "flash: " + flashUsed() + " bytes of " + ByteSize.show(board.flash().size());
    String ram = "RAM: " + ramUsed() + " bytes of " + ByteSize.show(board.ram().size());
    return flash + "; " + ram + ", and the stack has the rest";
  }

  /** The content of flash from its start to the end of the image. */
  public byte[] binary() {
    long start = board.flash().start();
    long end =
        inFlash.stream().mapToLong(each -> each.storedAt() + each.size()).max().orElse(start);
    byte[] flash = new byte[Math.toIntExact(end - start)];
    Arrays.fill(flash, ERASED);
    for (Elf.Section section : inFlash) {
      section.content().get(0, flash, (int) (section.storedAt() - start), (int) section.size());
    }
    return flash;
  }

  public String intelHex() {
    return IntelHex.of(board.flash().start(), binary());
  }
}
