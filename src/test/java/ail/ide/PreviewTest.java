package ail.ide;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A preview must say what the whole check goes on to say. */
class PreviewTest {
  private static final Path MAIN = Workspace.NOWHERE.resolve("main.ail");
  private static final String PROGRAM =
      """
      struct Pair { left: Str }
      impl Pair { fn get(&self) -> &Str { "fixed" } }
      const WIDTH: usize = width();
      fn width() -> usize { 2 }
      fn pick(a: &Str) -> &Str { drop a; "fixed" }
      fn relay(a: &Str) -> &Str { pick(a) }
      fn take(text: Str) { drop text; }
      fn by_function(text: Str) { let kept = relay(&text); take(text); println(kept); }
      fn by_method(pair: Pair) { let kept = pair.get(); drop pair; println(kept); }
      fn by_constant() { let _both: [u8; WIDTH] = [1, 2]; }
      fn warns() { let unused = 1; }
      fn main() { println("start"); }
      #[derive(Show)] copy struct Inner { n: Int }
      fn made() -> (Inner, u8) { (Inner { n: 1 }, 2) }
      fn by_type() { let both = made(); let _other = both; println(both.0); }
      """
          + "// Only a large program is previewed.\n".repeat(600);

  private final Workspace workspace = new Workspace(Arguments::checkOptions);

  @BeforeEach
  void open() {
    workspace.put(MAIN, PROGRAM);
    assertThat(check()).containsExactly("unused-variable 11");
  }

  private List<String> check() {
    Workspace.Report report = workspace.check(() -> false).orElseThrow();
    assertThat(report.troubles()).isEmpty();
    return report.byRoot().values().stream()
        .flatMap(List::stream)
        .map(it -> it.code().id() + " " + it.span().line())
        .toList();
  }

  /** Makes an edit and undoes it. Gives the codes of the errors in between. */
  private List<String> errorsAfter(String old, String replacement, boolean isPreviewed) {
    assertThat(PROGRAM).contains(old);
    workspace.put(MAIN, PROGRAM.replace(old, replacement));
    List<String> first = check();
    assertThat(workspace.finishCheck(() -> false)).isEqualTo(isPreviewed);
    assertThat(check()).isEqualTo(first);
    workspace.put(MAIN, PROGRAM);
    assertThat(check()).containsExactly("unused-variable 11");
    return first.stream()
        .map(it -> it.split(" ", -1)[0])
        .filter(it -> !it.startsWith("unused"))
        .toList();
  }

  @Test
  void anEditToABodyOrBetweenItemsIsPreviewed() {
    assertThat(errorsAfter("{ drop text; }", "{ drop text; drop text; }", true))
        .containsExactly("use-after-move");
    assertThat(errorsAfter("struct Pair", "// New.\n\nstruct Pair", true)).isEmpty();
  }

  @Test
  void callersAreCheckedWhenASignatureOrAMeaningChanges() {
    assertThat(errorsAfter("take(text: Str)", "take(text: u8)", true)).contains("type-mismatch");
    assertThat(errorsAfter("fn take", "fn give", true)).containsExactly("unknown-name");
    assertThat(errorsAfter("fn main", "fn println() {}\nfn main", true)).contains("wrong-arity");
  }

  @Test
  void aNewBorrowReachesTheCallersOfCallers() {
    assertThat(errorsAfter("drop a; \"fixed\"", "a", true)).containsExactly("borrow-conflict");
  }

  @Test
  void aChangeOfATypeReachesCodeThatNeverNamesIt() {
    assertThat(errorsAfter("copy struct Inner", "struct Inner", true)).contains("use-after-move");
    assertThat(errorsAfter("#[derive(Show)]", "", true)).containsExactly("missing-impl");
    assertThat(errorsAfter("{ \"fixed\" }", "{ &self.left }", true))
        .containsExactly("borrow-conflict");
  }

  @Test
  void whatNamesCannotFollowIsCheckedWhole() {
    assertThat(errorsAfter("{ 2 }", "{ 3 }", false)).containsExactly("type-mismatch");
  }

  @Test
  void anErrorOfTheWholeProgramComesAfterThePreviewAndThenStays() {
    String impure = PROGRAM.replace("fn main", "pure fn noisy() { println(\"a\"); }\nfn main");
    workspace.put(MAIN, impure);
    assertThat(check()).containsExactly("unused-variable 11");
    assertThat(workspace.finishCheck(() -> true)).isFalse();
    assertThat(workspace.finishCheck(() -> false)).isTrue();
    assertThat(check()).contains("impure 12");
    workspace.put(MAIN, impure + "// More.");
    assertThat(check()).contains("impure 12");
  }
}
