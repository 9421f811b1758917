package ail.c.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import ail.suite.Executable;
import ail.suite.Executable.Cc;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixed heap under seeded random use, against a map of which bytes are taken. */
class ArenaTest {
  private static final String PROGRAM =
      """
      #include <stdio.h>
      #define CHECK(test) if (!(test)) { printf("line %d\\n", __LINE__); return 1; }
      static struct { uint8_t *start; size_t size; } blocks[64];
      static bool taken[AIL_GRAINS + 2u];
      static uint32_t seed = 1u;

      static size_t below(size_t limit) {
          seed = seed * 1664525u + 1013904223u;
          return (seed >> 8) % limit;
      }

      static bool mark(size_t slot, bool value) {
          size_t at = (size_t)((ail_grain *)(void *)blocks[slot].start - ail_heap.grains);
          for (size_t i = at; i < at + ail_grains(blocks[slot].size); i++) {
              if (i == 0u || i > AIL_GRAINS || taken[i] == value) { return false; }
              taken[i] = value;
          }
          return true;
      }

      static bool has_room(size_t size) {
          size_t run = 0u;
          for (size_t i = 1u; i <= AIL_GRAINS && run < ail_grains(size); i++) {
              run = taken[i] ? 0u : run + 1u;
          }
          return run >= ail_grains(size);
      }

      int main(void) {
          for (int step = 0; step < 20000; step++) {
              size_t slot = below(64u);
              size_t old = blocks[slot].size;
              size_t size = old + 1u + below(below(2u) == 0u ? 24u : AIL_HEAP_SIZE / 8u);
              uint8_t *block = blocks[slot].start;
              if (old != 0u) { CHECK(mark(slot, false)) }
              if (old != 0u && below(2u) == 0u) {
                  ail_give_back(block, old);
                  blocks[slot].size = 0u;
                  continue;
              }
              block = old == 0u ? ail_try_take(size) : ail_try_grow(block, old, size);
              CHECK((block != NULL) == has_room(size))
              if (block != NULL) {
                  for (size_t i = 0u; i < old; i++) { CHECK(block[i] == (uint8_t)(slot + i)) }
                  for (size_t i = old; i < size; i++) { block[i] = (uint8_t)(slot + i); }
                  blocks[slot].start = block;
                  blocks[slot].size = size;
              }
              if (blocks[slot].size != 0u) { CHECK(mark(slot, true)) }
          }
          for (size_t slot = 0u; slot < 64u; slot++) {
              if (blocks[slot].size != 0u) { ail_give_back(blocks[slot].start, blocks[slot].size); }
          }
          CHECK(ail_try_take(AIL_HEAP_SIZE) != NULL)
          puts("whole again");
          return 0;
      }
      """;

  @ParameterizedTest
  @ValueSource(ints = {512, 4096, 524288})
  void givesABlockWheneverAGapIsLargeEnough(int bytes) throws IOException, EnvironmentFault {
    RuntimeLibrary runtime = new RuntimeLibrary();
    runtime.use("ail_try_grow");
    String c = RuntimeSource.of(runtime, Set.of("program", "fixed-heap")) + PROGRAM;
    try (Executable program = Executable.build(Cc.GCC, c, "-DAIL_HEAP_SIZE=" + bytes + "u")) {
      assertThat(program.run(List.of()).stdout()).isEqualTo("whole again\n");
    }
  }
}
