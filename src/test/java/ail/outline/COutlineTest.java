package ail.outline;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class COutlineTest {
  private static COutline outline(String c) {
    return new COutline(c.lines().toList());
  }

  private static Definition definition(COutline outline, String name) {
    return requireNonNull(outline.definitions().get(name), name);
  }

  @Test
  void aFunctionIsNamedWhateverComesBeforeIt() {
    COutline outline =
        outline(
            """
            AIL_END_RECYCLING

            AIL_SECTION(".boot") static void
            BOOT(void (*next)(void)) { next(); }
            AIL_INTERRUPT(Timer_Handler) {
                BOOT(0);
            }
            """);

    assertThat(outline.definitions()).containsOnlyKeys("BOOT", "Timer_Handler");
    assertThat(outline.lineOf("BOOT")).contains(3);
    assertThat(definition(outline, "Timer_Handler").uses()).map(Use::name).containsExactly("BOOT");
  }

  @Test
  void bracesNeedNotBalanceAcrossConditions() {
    COutline outline =
        outline(
            """
            static void opens(void) {
            #if A
                if (a()) {
            #else
                if (b()) {
            #endif
                }
            }
            static void closes(void) {
                if (c()) {
            #if A
                }
            #else
                }
            #endif
                last();
            }
            """);

    assertThat(definition(outline, "opens").lastLine()).isEqualTo(8);
    assertThat(definition(outline, "opens").uses()).map(Use::name).contains("a", "b");
    assertThat(definition(outline, "closes").uses()).map(Use::name).contains("c", "last");
  }

  @Test
  void alternativesAreOneDefinition() {
    COutline outline =
        outline(
            """
            #if A
            #  define put(x) \\
                fast(x)
            #else
            static void put(int x) { slow("}", x); /* unused(); */ }
            #endif
            """);

    assertThat(definition(outline, "put").uses())
        .filteredOn(Use::isCall)
        .map(Use::name)
        .containsExactly("fast", "slow");
  }

  @Test
  void membersAreApartFromOtherNames() {
    Definition f = definition(outline("void f(void) { cell->release = drop; value.call(); }"), "f");

    assertThat(f.uses()).map(Use::name).containsExactly("cell", "drop", "value");
    assertThat(f.members()).filteredOn(Use::isCall).map(Use::name).containsExactly("call");
    assertThat(f.members().getFirst().stored()).contains("drop");
  }
}
