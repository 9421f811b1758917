package ail.toolchain.image;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads from an ELF executable what it puts where in memory, and under which names. */
public final class Elf {
  private static final int MAGIC = 0x7F454C46;
  private static final int CLASS_AT = 4;
  private static final int CLASS_64 = 2;
  private static final int ORDER_AT = 5;
  private static final int ORDER_BIG = 2;
  private static final int MACHINE_AT = 18;
  private static final int ENTRY_AT = 24;
  private static final int SEGMENT_LOAD = 1;
  private static final int SECTION_NO_BITS = 8;
  private static final int SECTION_SYMBOLS = 2;
  private static final int SECTION_WRITABLE = 1;
  private static final int SECTION_ALLOCATED = 2;
  private static final int SECTION_EXECUTABLE = 4;
  private static final int SECTION_ABSOLUTE = 0xFFF1;
  private static final int SYMBOL_OBJECT = 1;
  private static final int SYMBOL_FUNCTION = 2;
  private static final int SYMBOL_WEAK = 2;

  public static final int MACHINE_ARM = 40;
  public static final int MACHINE_AVR = 83;
  public static final int MACHINE_RISCV = 243;

  /**
   * A section that takes memory.
   *
   * @param address where it is while the program runs
   * @param storedAt where its content is stored
   * @param content empty if it starts as zeros
   */
  public record Section(
      long address, long size, long storedAt, ByteBuffer content, boolean isWritable) {
    public boolean contains(long place) {
      return place >= address && place - address < size;
    }

    public static long totalSize(List<Section> sections) {
      return sections.stream().mapToLong(Section::size).sum();
    }
  }

  /**
   * A name for a place in memory.
   *
   * @param size zero for a mere label
   * @param isCode true for a function, and for a label among the instructions
   */
  public record Symbol(String name, long address, long size, boolean isCode, boolean isWeak) {
    public boolean contains(long place) {
      return place >= address && place < address + size;
    }
  }

  private record Header(int type, long flags, long address, long offset, long size, int link) {}

  private record Segment(long offset, long size, long storedAt) {}

  private final ByteBuffer file;

  /** The bytes of an address. The two classes of ELF differ mostly in this. */
  private final int word;

  private final List<Section> sections;
  private final List<Symbol> symbols;

  private Elf(byte[] bytes) {
    ByteOrder order = bytes[ORDER_AT] == ORDER_BIG ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    this.file = ByteBuffer.wrap(bytes).order(order);
    this.word = bytes[CLASS_AT] == CLASS_64 ? Long.BYTES : Integer.BYTES;
    List<Header> headers = table(/* index= */ 1).stream().map(this::headerAt).toList();
    this.sections = readSections(headers);
    this.symbols = readSymbols(headers);
  }

  /** Gives nothing for a file of another format. */
  public static Optional<Elf> read(Path image) throws EnvironmentFault {
    try {
      byte[] bytes = Files.readAllBytes(image);
      boolean isElf = ByteBuffer.wrap(bytes).getInt(0) == MAGIC;
      return isElf ? Optional.of(new Elf(bytes)) : Optional.empty();
    } catch (IndexOutOfBoundsException | IllegalArgumentException damaged) {
      throw new EnvironmentFault("the C compiler wrote a damaged ELF file");
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read what the C compiler wrote", cause);
    }
  }

  public int machine() {
    return Short.toUnsignedInt(file.getShort(MACHINE_AT));
  }

  /** What the file says of the processor's variant; each machine has its own meanings. */
  public int machineFlags() {
    return file.getInt(ENTRY_AT + 3 * word);
  }

  /** The address of the first instruction to run. */
  public long entry() {
    return codeAddress(wordAt(ENTRY_AT));
  }

  public List<Section> sections() {
    return sections;
  }

  public List<Symbol> symbols() {
    return symbols;
  }

  /** On Arm, the lowest bit only says that the code is Thumb. */
  private long codeAddress(long value) {
    return machine() == MACHINE_ARM ? value & ~1L : value;
  }

  private Header headerAt(int start) {
    int fields = start + 2 * Integer.BYTES;
    return new Header(
        file.getInt(start + Integer.BYTES),
        wordAt(fields),
        wordAt(fields + word),
        wordAt(fields + 2 * word),
        wordAt(fields + 3 * word),
        file.getInt(fields + 4 * word));
  }

  private List<Section> readSections(List<Header> headers) {
    List<Segment> segments = segments();
    List<Section> found = new ArrayList<>();
    for (Header header : headers) {
      if ((header.flags() & SECTION_ALLOCATED) == 0 || header.size() == 0) {
        continue;
      }
      ByteBuffer content = header.type() == SECTION_NO_BITS ? file.slice(0, 0) : contentOf(header);
      long storedAt = storedAt(header.offset(), segments, header.address());
      boolean isWritable = (header.flags() & SECTION_WRITABLE) != 0;
      found.add(new Section(header.address(), header.size(), storedAt, content, isWritable));
    }
    return found;
  }

  private ByteBuffer contentOf(Header header) {
    return file.slice((int) header.offset(), (int) header.size());
  }

  private List<Symbol> readSymbols(List<Header> headers) {
    int entrySize = 2 * Integer.BYTES + 2 * word;
    List<Symbol> found = new ArrayList<>();
    for (Header table : headers) {
      if (table.type() == SECTION_SYMBOLS) {
        ByteBuffer names = contentOf(headers.get(table.link()));
        for (long at = 0; at < table.size(); at += entrySize) {
          symbolAt((int) (table.offset() + at), names, headers).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  /** Gives nothing for a name of a file, of a section or of something undefined. */
  private Optional<Symbol> symbolAt(int start, ByteBuffer names, List<Header> headers) {
    int valueAt = start + word;
    int infoAt = word == Long.BYTES ? start + Integer.BYTES : valueAt + 2 * word;
    int type = file.get(infoAt) & 0xF;
    int section = Short.toUnsignedInt(file.getShort(infoAt + 2));
    long flags = section < headers.size() ? headers.get(section).flags() : 0;
    String name = textAt(names, file.getInt(start));
    boolean isAddress = section == SECTION_ABSOLUTE || (flags & SECTION_ALLOCATED) != 0;
    // A name such as `$d` only tells a disassembler where data starts.
    if (type > SYMBOL_FUNCTION || !isAddress || name.startsWith("$")) {
      return Optional.empty();
    }
    long address = type == SYMBOL_FUNCTION ? codeAddress(wordAt(valueAt)) : wordAt(valueAt);
    boolean isCode = type != SYMBOL_OBJECT && (flags & SECTION_EXECUTABLE) != 0;
    boolean isWeak = file.get(infoAt) >> 4 == SYMBOL_WEAK;
    return Optional.of(new Symbol(name, address, wordAt(valueAt + word), isCode, isWeak));
  }

  private static String textAt(ByteBuffer texts, int start) {
    int end = start;
    while (texts.get(end) != 0) {
      end++;
    }
    return StandardCharsets.UTF_8.decode(texts.slice(start, end - start)).toString();
  }

  private static long storedAt(long offset, List<Segment> segments, long otherwise) {
    for (Segment segment : segments) {
      if (offset >= segment.offset() && offset < segment.offset() + segment.size()) {
        return segment.storedAt() + offset - segment.offset();
      }
    }
    return otherwise;
  }

  private List<Segment> segments() {
    List<Segment> segments = new ArrayList<>();
    for (int header : table(/* index= */ 0)) {
      if (file.getInt(header) == SEGMENT_LOAD) {
        long offset = wordAt(header + word);
        segments.add(new Segment(offset, wordAt(header + 4 * word), wordAt(header + 3 * word)));
      }
    }
    return segments;
  }

  /** The offsets of the entries of the program headers (0), or of the section headers (1). */
  private List<Integer> table(int index) {
    int start = (int) wordAt(ENTRY_AT + (1 + index) * word);
    int shapeAt = ENTRY_AT + 3 * word + Integer.BYTES + (1 + 2 * index) * Short.BYTES;
    int entrySize = Short.toUnsignedInt(file.getShort(shapeAt));
    int count = Short.toUnsignedInt(file.getShort(shapeAt + Short.BYTES));
    List<Integer> entries = new ArrayList<>();
    for (int entry = 0; entry < count; entry++) {
      entries.add(start + entry * entrySize);
    }
    return entries;
  }

  private long wordAt(int offset) {
    return word == Long.BYTES ? file.getLong(offset) : Integer.toUnsignedLong(file.getInt(offset));
  }
}
