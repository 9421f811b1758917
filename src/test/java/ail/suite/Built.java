package ail.suite;

import ail.c.CPart;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.CFlags;
import ail.toolchain.image.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A program that was built as a command line asks, with the ledger on. */
public record Built(Image image, List<String> arguments) {
  /** The C of a build was refused, or was too big for its target. */
  public static final class Unbuildable extends Mismatch {
    private static final long serialVersionUID = 1L;

    public final boolean isTooBig;

    Unbuildable(String message, boolean isTooBig) {
      super(message);
      this.isTooBig = isTooBig;
    }
  }

  public static Built of(Request.Compile request, Compilation compilation, Scratch scratch)
      throws IOException, EnvironmentFault {
    return of(request, compilation, compilation.c(), scratch);
  }

  static Built of(Request.Compile request, Compilation compilation, String c, Scratch scratch)
      throws IOException, EnvironmentFault {
    return of(request, c, request.cFlagsFor(compilation, /* ledger= */ true), scratch);
  }

  /** From the files of {@code ail emit --split}. */
  public static Built inParts(Request.Compile request, Compilation compilation, Scratch scratch)
      throws IOException, EnvironmentFault {
    List<CPart> parts = compilation.split();
    Path folder = Files.createTempDirectory(scratch.folder(), "parts");
    List<String> others = new ArrayList<>();
    for (CPart part : parts.subList(1, parts.size())) {
      others.add(Files.writeString(folder.resolve(part.name()), part.text()).toString());
    }
    CFlags flags = request.cFlagsFor(compilation, /* ledger= */ true);
    return of(request, parts.getFirst().text(), flags.with(others), scratch);
  }

  private static Built of(Request.Compile request, String c, CFlags flags, Scratch scratch)
      throws IOException, EnvironmentFault {
    CCompiler compiler = new CCompilerSearch(System.getenv()).find(request.target(), request.cc());
    CCompiler.Result built = compiler.attempt(c, "test", flags, scratch);
    try {
      compiler.checkFits(built);
    } catch (EnvironmentFault tooBig) {
      String detail = RunCheck.quote(tooBig.toolOutput());
      throw new Unbuildable("it does not fit:\n" + detail, /* isTooBig= */ true);
    }
    if (!built.succeeded()) {
      String detail = RunCheck.quote(built.output());
      throw new Unbuildable("the C does not compile:\n" + detail, /* isTooBig= */ false);
    }
    Image image = Image.of(built.executable(), request.target(), System.getenv());
    return new Built(image, request.programArguments());
  }

  /** Runs {@code main}, which may leak only if it is to trap. */
  public Run run(String stdin, boolean mayLeak) throws IOException {
    return Run.of(image, arguments, stdin, mayLeak, Map.of());
  }
}
