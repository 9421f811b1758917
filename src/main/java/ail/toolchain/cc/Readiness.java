package ail.toolchain.cc;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.image.Image;
import ail.toolchain.target.Target;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds out whether this machine has what it takes to build and run programs for a target. */
public final class Readiness {
  private Readiness() {}

  /** What is wrong, if anything. It builds a program, since a compiler may lack its libraries. */
  public static Optional<String> obstacle(Target target, Map<String, String> environment) {
    try (Scratch scratch = Scratch.create(environment)) {
      CCompiler compiler = new CCompilerSearch(environment).find(target, Optional.empty());
      Image.emulatorOf(target, environment);
      compiler.checkWorks(
          new CFlags(List.of(), /* sanitize= */ false, /* debug= */ false), scratch);
      return Optional.empty();
    } catch (EnvironmentFault fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }
}
