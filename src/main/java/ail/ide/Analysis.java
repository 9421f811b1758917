package ail.ide;

import ail.driver.Options;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.toolchain.EnvironmentFault;
import ail.types.FnDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One program at one time. Each stage runs when a question first needs it. */
final class Analysis {
  /** A program with fewer characters is checked whole about as soon as it could be previewed. */
  private static final int SMALLEST_PREVIEWED = 20_000;

  private final Options options;
  private final Snapshot files;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Optional<Model> whole;
  private Optional<Precedent> precedent;
  private Optional<Trouble> trouble = Optional.empty();
  private Optional<Model> salvaged = Optional.empty();
  private Optional<List<Diagnostic>> previewed = Optional.empty();
  private Optional<List<Diagnostic>> verdict = Optional.empty();

  Analysis(Options options, Texts texts) {
    this(options, new Snapshot(texts), Optional.empty());
  }

  private Analysis(Options options, Snapshot files, Optional<Precedent> precedent) {
    this.options = options;
    this.files = files;
    this.precedent = precedent;
    this.whole = guarded(() -> Model.resolve(options, files, diagnostics));
  }

  /** The same program as it is now, with the benefit of what was found of this version. */
  Analysis next(Options now, Texts texts) {
    return new Analysis(now, files.next(texts), precedent.filter(it -> now.equals(options)));
  }

  /** Does the work of an edit and discards it. False if this program is too small to need that. */
  boolean rehearse(Texts texts, BooleanSupplier isInterrupted) {
    if (precedent.isEmpty()
        || whole.filter(model -> model.size() >= SMALLEST_PREVIEWED).isEmpty()) {
      return false;
    }
    new Analysis(options, new Snapshot(texts), precedent).diagnostics(isInterrupted);
    return true;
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

  /** The diagnostics that can be had soonest; empty if it was interrupted. */
  Optional<List<Diagnostic>> diagnostics(BooleanSupplier isInterrupted) {
    if (verdict.isEmpty() && previewed.isEmpty()) {
      previewed = guarded(() -> preview(isInterrupted));
    }
    if (previewed.isEmpty()) {
      finish(isInterrupted);
    }
    return verdict.or(() -> previewed);
  }

  private Optional<List<Diagnostic>> preview(BooleanSupplier isInterrupted) {
    Optional<Preview.Outcome> outcome =
        whole
            .filter(model -> model.size() >= SMALLEST_PREVIEWED)
            .flatMap(
                model -> precedent.flatMap(earlier -> Preview.of(model, earlier, isInterrupted)));
    if (outcome.isPresent()) {
      precedent =
          outcome.filter(it -> !isCutShort(it.diagnostics())).map(Preview.Outcome::precedent);
    }
    return outcome.map(Preview.Outcome::diagnostics);
  }

  /** Past the limit on diagnostics, a function may have some that are not listed. */
  private static boolean isCutShort(List<Diagnostic> found) {
    return found.size() > Limits.DIAGNOSTICS;
  }

  /** Whether the diagnostics are all that {@code ail check} would give. */
  boolean isFinished() {
    return verdict.isPresent();
  }

  /** Runs every check, unless it is interrupted. It can then be called again. */
  void finish(BooleanSupplier isInterrupted) {
    if (verdict.isPresent()) {
      return;
    }
    boolean wasInterrupted =
        guarded(() -> whole.map(model -> !judge(model, isInterrupted))).orElse(false);
    if (!wasInterrupted) {
      verdict = Optional.of(diagnostics.sorted());
    }
  }

  private boolean judge(Model model, BooleanSupplier isInterrupted) {
    for (FnDef function : model.bodies()) {
      if (isInterrupted.getAsBoolean()) {
        return false;
      }
      model.pipeline().check(function);
    }
    Precedent found = Precedent.of(model);
    boolean wasRefused = diagnostics.hasErrors();
    model.judge(options);
    // A preview would hide the errors that only the last stages find, and they would flicker.
    boolean canPreview = wasRefused == diagnostics.hasErrors() && !isCutShort(diagnostics.sorted());
    precedent = canPreview ? Optional.of(found) : Optional.empty();
    return true;
  }

  Optional<Trouble> trouble() {
    return trouble;
  }

  /** The program to put questions to; if it has syntax errors, what can be salvaged of it. */
  Optional<Model> model() {
    if (whole.isEmpty() && salvaged.isEmpty()) {
      salvaged = guarded(() -> Model.resolve(options, files.salvaged(), new Diagnostics()));
    }
    return whole.or(() -> salvaged);
  }

  private interface Stage<T> {
    Optional<T> run() throws IOException;
  }

  /** One version of a text may defeat the compiler, and the next be fine. */
  private <T> Optional<T> guarded(Stage<T> stage) {
    try {
      return stage.run();
    } catch (IOException cause) {
      String message = EnvironmentFault.cannot("read `" + root() + "`", cause).getMessage();
      trouble = Optional.of(new Trouble(root(), String.valueOf(message)));
    } catch (RuntimeException | Error failure) {
      trouble = Optional.of(new Trouble(root(), Trouble.describe(failure)));
    }
    return Optional.empty();
  }
}
