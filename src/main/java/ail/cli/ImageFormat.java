package ail.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.image.Firmware;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** The forms in which {@code ail build} writes a program. */
enum ImageFormat {
  /** Whatever the linker wrote. */
  LINKED,
  INTEL_HEX,
  RAW;

  /** The name of the output chooses, on a target that has flash. */
  static ImageFormat of(Path output, Target target) {
    if (target.board().isEmpty()) {
      return LINKED;
    }
    return switch (FilenameUtils.getExtension(output.toString()).toLowerCase(Locale.ROOT)) {
      case "hex" -> INTEL_HEX;
      case "bin" -> RAW;
      default -> LINKED;
    };
  }

  byte[] convert(Path linked, Target target) throws IOException, EnvironmentFault {
    if (this == LINKED) {
      return Files.readAllBytes(linked);
    }
    Firmware firmware = Firmware.read(linked, target.board().orElseThrow());
    return this == RAW ? firmware.binary() : firmware.intelHex().getBytes(US_ASCII);
  }
}
