package ail.toolchain.target;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The keys of a target description. */
enum Key {
  SUMMARY,
  EXTENDS,
  POINTER_BITS,
  INT_BITS,
  LONG_BITS,
  CHAR,
  FEATURES,
  CFG,
  INTERRUPTS,
  COMPILER,
  CPU_FLAGS,
  FLAGS,
  GCC_FLAGS,
  LIBRARIES,
  SOURCES,
  LINKER_SCRIPT,
  FLASH_START,
  FLASH,
  RAM_START,
  RAM,
  STACK,
  HEAP,
  EMULATOR,
  EMULATOR_FLAGS,
  CONSOLE,
  PACKAGES;

  static Optional<Key> spelled(String text) {
    return Arrays.stream(values()).filter(key -> key.spelling().equals(text)).findFirst();
  }

  String spelling() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
