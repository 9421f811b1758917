package ail.building;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Split C beside other code in one link. */
class SplitLinkTest {
  private static final String LIBRARY =
      """
      use store;
      export fn %s(n: i32) -> i32 { store::add(n) }
      """;

  private static final String STORE =
      """
      static var TOTAL: i32 = %d;
      pub fn add(n: i32) -> i32 {
          var all: Vec<i32> = Vec::new();
          all.push(n);
          unsafe { TOTAL += all[0]; TOTAL }
      }
      """;

  private static final String MAIN =
      """
      #include <stdio.h>
      #include "left.h"
      #include "right.h"
      int store_add(void) { return 7; }
      int main(void) {
          left(1);
          right(2);
          printf("%d %d %d\\n", (int)left(0), (int)right(0), store_add());
          return right(INT32_MAX);
      }
      """;

  private Workspace project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws IOException {
    project = new Workspace(folder);
    project.assumeInstalled("gcc", "clang", "nm");
  }

  @Test
  void twoLibrariesWithTheSameNamesKeepApart() throws IOException {
    project.output("mkdir left right");
    project.write("left/lib.ail", LIBRARY.formatted("left"));
    project.write("left/store.ail", STORE.formatted(100));
    project.write("right/lib.ail", LIBRARY.formatted("right"));
    project.write("right/store.ail", STORE.formatted(200));
    project.write("main.c", MAIN);
    String script =
        """
        for side in left right; do
            ail emit --lib $side/lib.ail --split $side/c --header $side.h --heap-size 1K -g
        done
        for cc in 'gcc -flto' clang; do
            $cc -std=c99 $STRICT -Wmissing-prototypes -c left/c/*.c
            $cc -std=c99 $STRICT main.c left/c/*.c right/c/*.c -o both
            ./both 2>&1 || echo "status $?"
        done
        nm -g --defined-only *.o | awk 'NF == 3 && $3 !~ /^[Aa]il_[0-9a-f]+_/ { print $3 }'
        """;
    String run = "101 202 7\nstore.ail:5: trap: integer overflow\nstatus 101\n";
    assertThat(project.output(script)).isEqualTo(run + run + "left\n");
  }
}
