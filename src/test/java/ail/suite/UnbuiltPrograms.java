package ail.suite;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The test programs as far as the verifier, with no C compiler: quick enough to run per mutant. */
@Tag(CheckMain.MUTATION)
class UnbuiltPrograms {
  /** Texts with {@code |} between them, one of which a program must have in its path. */
  private static final String CHOSEN_PROPERTY = "ail.programs";

  @TestFactory
  Stream<DynamicTest> programs() throws IOException {
    List<String> chosen = List.of(System.getProperty(CHOSEN_PROPERTY, "").split("\\|"));
    return Programs.matching(chosen).stream()
        .map(path -> dynamicTest(path.toString(), () -> verify(TestFile.read(path))));
  }

  private static void verify(TestFile test) throws IOException, EnvironmentFault {
    TestProgram program = new TestProgram(test, Compiler::compile);
    Compilation checked =
        program.compile(program.request(program.commands().getFirst(), test.homeOptions()));
    new DiagnosticCheck(program.filesOf(checked), checked.diagnostics()).verify();
  }
}
