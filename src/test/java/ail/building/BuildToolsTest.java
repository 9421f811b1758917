package ail.building;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Outcome;
import ail.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes a project through the edits of a working day, with each tool, whole and split. */
@Execution(ExecutionMode.CONCURRENT)
class BuildToolsTest {
  private static final String PREFIX = "\"$(dirname \"$AIL\")/..\"";

  private static final String CMAKE_LISTS =
      """
      cmake_minimum_required(VERSION 3.20)
      project(shop C)
      find_package(Ail REQUIRED)
      add_compile_options(-pedantic -Wall -Wextra -Werror)
      ail_add_library(till "ail code/till.ail" ${MODE} HEADER till/api.h
          INCLUDE_DIRECTORIES vendor OPTIONS ${MORE})
      add_executable(shop main.c)
      target_link_libraries(shop PRIVATE till)
      """;

  private static final String MAKEFILE =
      """
      include ail.mk
      CFLAGS := -pedantic -Wall -Wextra -Werror
      $(call ail_library,till,code/till.ail,-I vendor $(MODE) $(MORE))
      build/shop: build/main.o $(till_OBJECTS)
      \t$(CC) -o $@ $^
      build/main.o: main.c $(till_HEADER)
      \t$(CC) -I$(till_DIR) -c -o $@ $<
      clean:
      \trm -rf build
      """;

  private static final String TILL =
      """
      use price;
      #[cfg(sale)]
      const OFF: i32 = 1;
      #[cfg(not(sale))]
      const OFF: i32 = 0;
      export fn till_total(count: i32) -> i32 { price::of(count) - OFF }
      """;

  private static final String MAIN =
      """
      #include <stdio.h>
      #include "%s"
      int main(void) { return printf("%%d\\n", (int)till_total(3)) < 0; }
      """;

  private Workspace project;

  @BeforeEach
  void writeTheModules(@TempDir Path folder) throws IOException {
    project = new Workspace(folder);
    project.assumeInstalled("cc", "make");
    project.output("mkdir code 'ail code' vendor");
    project.write("vendor/price.ail", "pub fn of(count: i32) -> i32 { count * 10 }\n");
  }

  @ParameterizedTest
  @CsvSource({"Ninja, ''", "Ninja, SPLIT", "Unix Makefiles, STATIC", "Unix Makefiles, SPLIT"})
  void cmakeFollowsEveryEdit(String generator, String mode) throws IOException {
    project.assumeInstalled("cmake", "ninja");
    project.write("CMakeLists.txt", CMAKE_LISTS);
    project.write("ail code/till.ail", TILL);
    project.write("main.c", MAIN.formatted("till/api.h"));
    project.output("cmake -B build -G '%s' -DMODE=%s".formatted(generator, mode));
    String build = "cmake --build build -j2";
    followEdits(build, mode.equals("SPLIT"));
    assertThat(totalAfter("cmake -B build -DMORE=--cfg=sale; " + build)).isEqualTo(59);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--split"})
  void makeFollowsEveryEdit(String mode) throws IOException {
    project.write("Makefile", MAKEFILE);
    project.write("code/till.ail", TILL);
    project.write("main.c", MAIN.formatted("till.h"));
    String make = "env -u AIL make -I %s/share/ail MODE=%s".formatted(PREFIX, mode);
    followEdits(make + " -j2", !mode.isEmpty());
    assertThat(project.run(make + " --question").status()).as("up to date").isZero();
    assertThat(totalAfter(make + " MORE=--cfg=sale clean build/shop")).isEqualTo(59);
    assertThat(project.output(make + " clean")).isEqualTo("rm -rf build\n");
  }

  private void followEdits(String build, boolean isSplit) throws IOException {
    assertThat(totalAfter(build)).isEqualTo(30);
    assertThat(writtenBy(build)).as("a second build").isEmpty();

    project.write("vendor/price.ail", "pub fn of(count: i32) -> i32 { count * true }\n");
    Outcome failed = project.run(build);
    assertThat(failed.status()).isNotZero();
    assertThat(failed.stdout() + failed.stderr()).contains("price.ail:1:");

    project.write("vendor/tax.ail", "pub fn on(sum: i32) -> i32 { sum + 1 }\n");
    project.write("vendor/price.ail", "use tax;\npub fn of(n: i32) -> i32 { tax::on(n * 10) }\n");
    assertThat(totalAfter(build)).as("a new module").isEqualTo(31);

    project.write("vendor/tax.ail", "pub fn on(sum: i32) -> i32 {\n    sum + 2\n}\n");
    List<String> objects = writtenBy(build).stream().filter(it -> it.endsWith(".o")).toList();
    assertThat(project.output("build/shop")).as("an edit of it").isEqualTo("32\n");
    if (isSplit) {
      assertThat(objects).singleElement().asString().contains("/tax.");
    }

    project.write("vendor/price.ail", "pub fn of(count: i32) -> i32 { count * 20 }\n");
    assertThat(totalAfter("rm vendor/tax.ail; " + build)).as("a module gone").isEqualTo(60);
    assertThat(writtenBy(build)).as("a build after that").isEmpty();
  }

  private int totalAfter(String build) throws IOException {
    return Integer.parseInt(project.output("(" + build + ") >&2; build/shop").strip());
  }

  private List<String> writtenBy(String build) throws IOException {
    return project.lines(
        "touch before; %s >&2; find build -newer before -name '*.[cho]' -o -newer before -name shop"
            .formatted(build));
  }

  @Test
  void aProgramIsBuiltFromAPrefixWithASpace() throws IOException {
    project.assumeInstalled("cmake");
    project.write(
        "code/root.ail", "use price;\nfn main() { println((price::of(1) as f64).cos()); }");
    project.write(
        "CMakeLists.txt",
        """
        cmake_minimum_required(VERSION 3.20)
        project(shop C)
        find_package(Ail REQUIRED)
        ail_add_executable(shop code/root.ail SPLIT TARGET host INCLUDE_DIRECTORIES vendor)
        """);
    project.write(
        "Makefile",
        """
        include my\\ prefix/share/ail/ail.mk
        $(call ail_program,shop,code/root.ail,-I vendor)
        shop: $(shop_OBJECTS)
        \t$(CC) -o $@ $^ -lm
        """);
    String script =
        """
        mkdir -p 'my prefix/bin' 'my prefix/share'
        cp -R %s/share/ail %<s/share/cmake 'my prefix/share'
        ln -s "$AIL" 'my prefix/bin/ail'
        unset AIL
        make > log
        cmake -B cmake -DCMAKE_PREFIX_PATH="$PWD/my prefix" >&2
        cmake --build cmake >&2
        ./shop; cmake/shop; cat log cmake/CMakeCache.txt | grep -c 'my prefix/bin/ail'
        rm 'my prefix/bin/ail'
        """
            .formatted(PREFIX);
    assertThat(project.lines(script))
        .containsExactly("-0.8390715290764524", "-0.8390715290764524", "2");
  }
}
