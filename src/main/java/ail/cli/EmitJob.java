package ail.cli;

import ail.c.CPart;
import ail.driver.Compilation;
import ail.toolchain.DepFile;
import ail.toolchain.EnvironmentFault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * {@code ail emit}. Every product is made, and every destination checked, before any is written.
 */
final class EmitJob {
  private final Request.Compile request;
  private final Compilation compilation;
  private final Outputs outputs;
  private final List<Path> inputs;
  private final Map<Outputs.Sink, String> products = new LinkedHashMap<>();

  EmitJob(Request.Compile request, Compilation compilation, Outputs outputs, List<Path> inputs) {
    this.request = request;
    this.compilation = compilation;
    this.outputs = outputs;
    this.inputs = inputs;
  }

  void writeOneFile(Path output) throws EnvironmentFault {
    products.put(reserve(output), request.emitMir() ? compilation.mir() : compilation.c());
    List<Path> made = new ArrayList<>(List.of(output));
    if (request.header().isPresent()) {
      Path header = request.header().get();
      products.put(reserve(header), compilation.header(nameOf(header), /* isSplit= */ false));
      if (!Outputs.isStdout(header)) {
        made.add(header);
      }
    }
    if (request.depfile().isPresent()) {
      Outputs.Sink depfile = reserve(request.depfile().get());
      if (Outputs.isStdout(output)) {
        throw new EnvironmentFault("--depfile needs -o, to name the file that its rule is for");
      }
      products.put(depfile, DepFile.text(made, inputs));
    }
    Outputs.deliver(products);
  }

  /**
   * A file that is left alone stays older than its inputs. So the depfile's rule is for the depfile
   * itself, which is written each time, and last.
   */
  void writeParts(Path path) throws EnvironmentFault {
    List<CPart> parts = compilation.split();
    Optional<String> rule = ruleForItself();
    SplitFolder folder = SplitFolder.at(path);
    for (CPart part : parts) {
      products.put(outputs.reserveIfChanged(folder.placeFor(part)), part.text());
    }
    if (request.header().isPresent()) {
      Path header = request.header().get();
      products.put(
          outputs.reserveIfChanged(header),
          compilation.header(nameOf(header), /* isSplit= */ true));
    }
    products.put(outputs.removalOf(folder.oldParts()), "");
    if (rule.isPresent()) {
      products.put(reserve(request.depfile().orElseThrow()), rule.get());
    }
    Outputs.deliver(products);
  }

  private Optional<String> ruleForItself() throws EnvironmentFault {
    if (request.depfile().isEmpty()) {
      return Optional.empty();
    }
    Path depfile = request.depfile().get();
    if (Outputs.isStdout(depfile)) {
      throw new EnvironmentFault("with --split, --depfile needs a file: its rule is for that file");
    }
    return Optional.of(DepFile.text(List.of(depfile), inputs));
  }

  private Outputs.Sink reserve(Path path) throws EnvironmentFault {
    return outputs.reserve(path, /* executable= */ false);
  }

  private String nameOf(Path header) {
    return Outputs.isStdout(header) ? request.stem() + ".h" : header.toFile().getName();
  }
}
