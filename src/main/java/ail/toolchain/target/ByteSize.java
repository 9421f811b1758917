package ail.toolchain.target;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A count of bytes or an address as people write it: 512, 16K, 4M or 0x2000. */
public final class ByteSize {
  private static final long K = 1024;
  private static final long M = K * K;
  private static final Pattern DECIMAL = Pattern.compile("(\\d{1,12})([kKmM]?)");
  private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](\\p{XDigit}{1,15})");

  private ByteSize() {}

  public static OptionalLong parse(String text) {
    Matcher hexadecimal = HEXADECIMAL.matcher(text);
    if (hexadecimal.matches()) {
      return OptionalLong.of(Long.parseLong(hexadecimal.group(1), 16));
    }
    Matcher decimal = DECIMAL.matcher(text);
    if (!decimal.matches()) {
      return OptionalLong.empty();
    }
    long unit =
        switch (decimal.group(2)) {
          case "k", "K" -> K;
          case "m", "M" -> M;
          default -> 1;
        };
    return OptionalLong.of(Long.parseLong(decimal.group(1)) * unit);
  }

  public static String show(long bytes) {
    if (bytes == 0 || bytes % K != 0) {
      return bytes + " bytes";
    }
    return bytes % M == 0 ? bytes / M + "M" : bytes / K + "K";
  }
}
