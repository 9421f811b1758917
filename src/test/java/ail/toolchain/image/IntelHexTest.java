package ail.toolchain.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IntelHexTest {
  @Test
  void startsANewLineAndAnUpperAddressAtEach64K() {
    assertThat(IntelHex.of(0xFFFE, new byte[] {1, 2, 3}))
        .isEqualTo(":02FFFE000102FE\n:020000040001F9\n:0100000003FC\n:00000001FF\n");
  }
}
