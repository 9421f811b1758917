package ail;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayersTest {
  /** A package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "source",
          "syntax",
          "format",
          "resolve",
          "types",
          "mir",
          "lower",
          "ownership",
          "mono",
          "eval",
          "cleanup",
          "effects",
          "opt",
          "verify",
          "c",
          "driver",
          "report",
          "toolchain",
          "outline",
          "footprint",
          "prose",
          "audit",
          "ide",
          "testing",
          "lsp",
          "cli");

  private static final JavaClasses COMPILER =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("ail");

  static List<List<String>> orders() {
    return List.of(
        LAYERS,
        List.of("c.model", "c.spelling", "c.render", "c.runtime", "c.layout", "c.prepare"),
        List.of("toolchain.target", "toolchain.image", "toolchain.cc"));
  }

  @ParameterizedTest
  @MethodSource("orders")
  void importsRunOneWay(List<String> order) {
    for (int index = 0; index + 1 < order.size(); index++) {
      noClasses()
          .that()
          .resideInAnyPackage(packagesOf(order.subList(index, index + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packagesOf(order.subList(index + 1, order.size())))
          .check(COMPILER);
    }
  }

  @Test
  void everyClassIsInALayer() {
    classes().should().resideInAnyPackage(packagesOf(LAYERS)).check(COMPILER);
  }

  @Test
  void everyPackageIsCheckedForNulls() {
    List<String> unmarked =
        COMPILER.stream()
            .filter(each -> !each.getPackage().isAnnotatedWith(NullMarked.class))
            .map(JavaClass::getPackageName)
            .distinct()
            .toList();
    assertThat(unmarked).isEmpty();
  }

  private static String[] packagesOf(List<String> layers) {
    return layers.stream().map(layer -> "ail." + layer + "..").toArray(String[]::new);
  }
}
