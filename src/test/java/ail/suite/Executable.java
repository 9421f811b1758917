package ail.suite;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CFlags;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** C that was built under the suite's warning flags, for tests that make their own. */
public final class Executable implements AutoCloseable {
  /** The C compilers that the suite uses. */
  public enum Cc {
    GCC,
    CLANG
  }

  private final Scratch scratch;
  private final Path file;

  private Executable(Scratch scratch, Path file) {
    this.scratch = scratch;
    this.file = file;
  }

  /** Fails the test on any warning, and skips it if the compiler is absent. */
  public static Executable build(Cc cc, String c, String... moreFlags)
      throws IOException, EnvironmentFault {
    Build build = cc == Cc.GCC ? Build.GCC : Build.CLANG;
    assumeTrue(build.obstacle().isEmpty(), () -> build.obstacle().orElseThrow());
    List<String> flags = new ArrayList<>(List.of(Build.WARNINGS.split(" ", -1)));
    flags.addAll(List.of(moreFlags));
    CFlags cFlags = new CFlags(flags, /* sanitize= */ false, /* debug= */ false);
    Scratch scratch = Scratch.create(System.getenv());
    CCompiler.Result built = build.findCompiler().attempt(c, "test", cFlags, scratch);
    if (!built.succeeded()) {
      scratch.close();
      throw new Mismatch("the C does not compile:\n" + RunCheck.quote(built.output()));
    }
    return new Executable(scratch, built.executable());
  }

  public Run run(List<String> arguments) throws IOException {
    return Run.of(file, arguments, "", /* mayLeak= */ false);
  }

  @Override
  public void close() {
    scratch.close();
  }
}
