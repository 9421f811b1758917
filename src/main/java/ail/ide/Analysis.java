package ail.ide;

import ail.driver.Options;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One program at one time. Each stage runs when a question first needs it. */
final class Analysis {
  private final Options options;
  private final Snapshot files;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Optional<Model> whole;
  private Optional<Trouble> trouble = Optional.empty();
  private @Nullable Optional<Model> salvaged;
  private @Nullable List<Diagnostic> verdict;

  Analysis(Options options, Snapshot files) {
    this.options = options;
    this.files = files;
    this.whole = guarded(() -> Model.resolve(options, files, diagnostics)).flatMap(it -> it);
  }

  Path root() {
    return options.root();
  }

  Options options() {
    return options;
  }

  Snapshot files() {
    return files;
  }

  /** Whether a file is one of the program's modules. */
  boolean reads(Path file) {
    return files.hasRead(file) || (whole.isEmpty() && model().isPresent() && files.hasRead(file));
  }

  /** What {@code ail check} would say. */
  List<Diagnostic> diagnostics() {
    if (verdict == null) {
      whole.ifPresent(
          model ->
              guarded(
                  () -> {
                    model.judge(options);
                    return model;
                  }));
      verdict = diagnostics.sorted();
    }
    return verdict;
  }

  Optional<Trouble> trouble() {
    return trouble;
  }

  /** The program to put questions to; if it has syntax errors, what can be salvaged of it. */
  Optional<Model> model() {
    if (whole.isPresent()) {
      // Questions take the stages further, which must not add to the verdict.
      diagnostics();
      return whole;
    }
    if (salvaged == null) {
      salvaged =
          guarded(() -> Model.resolve(options, files.salvaged(), new Diagnostics()))
              .flatMap(it -> it);
    }
    return salvaged;
  }

  private interface Stage<T> {
    T run() throws IOException;
  }

  /** One version of a text may defeat the compiler, and the next be fine. */
  private <T> Optional<T> guarded(Stage<T> stage) {
    try {
      return Optional.of(stage.run());
    } catch (IOException cause) {
      String message = EnvironmentFault.cannot("read `" + root() + "`", cause).getMessage();
      trouble = Optional.of(new Trouble(root(), String.valueOf(message)));
    } catch (RuntimeException | AssertionError | VirtualMachineError failure) {
      trouble = Optional.of(new Trouble(root(), Trouble.describe(failure)));
    }
    return Optional.empty();
  }
}
