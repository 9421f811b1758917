package ail.toolchain.image;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/** Writes bytes in the Intel hex format, which flashing tools read. */
final class IntelHex {
  private static final int LINE_BYTES = 16;
  private static final int FRAME_BYTES = 5;
  private static final int DATA = 0;
  private static final int END = 1;
  private static final int UPPER_ADDRESS = 4;

  private IntelHex() {}

  static String of(long start, byte[] bytes) {
    StringBuilder text = new StringBuilder();
    long upper = 0;
    int at = 0;
    while (at < bytes.length) {
      long address = start + at;
      if (address >> Short.SIZE != upper) {
        upper = address >> Short.SIZE;
        byte[] half = ByteBuffer.allocate(Short.BYTES).putShort((short) upper).array();
        text.append(line(UPPER_ADDRESS, 0, half));
      }
      // An aligned line never crosses into the next 64K.
      int length = Math.min(bytes.length - at, LINE_BYTES - (int) (address % LINE_BYTES));
      text.append(line(DATA, address, Arrays.copyOfRange(bytes, at, at + length)));
      at += length;
    }
    return text.append(line(END, 0, new byte[0])).toString();
  }

  private static String line(int type, long address, byte[] data) {
    ByteBuffer line = ByteBuffer.allocate(FRAME_BYTES + data.length);
    line.put((byte) data.length).putShort((short) address).put((byte) type).put(data);
    int sum = 0;
    for (byte each : line.array()) {
      sum += each;
    }
    line.put((byte) -sum);
    return ":" + HexFormat.of().withUpperCase().formatHex(line.array()) + "\n";
  }
}
