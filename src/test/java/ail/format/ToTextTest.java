package ail.format;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.DeepStack;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToTextTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Optional<String> convert(String tree) {
    return DeepStack.get(() -> Formatter.toText(Formats.file(tree), diagnostics));
  }

  private Optional<String> convertTerm(String term) {
    return convert("(module m (const C (type T) (body " + term + ")))")
        .map(text -> text.replace("pub const C: T = ", "").strip().replaceAll("\\s+", " "));
  }

  private List<String> messages() {
    return diagnostics.sorted().stream().map(Diagnostic::message).toList();
  }

  @Test
  void itemsAndCommentsComeOutInOrder() {
    String tree =
        """
        ;; The file.
        (module m
          (import std/env) (import geo) ; shapes
          (data Opt (vars a)
            (ctor No) ; nothing
            (ctor Yes a))
          ;/ Not a doc comment.
          (fn run ; on the name
            (type (forall (vars a) (fn-type (params (borrow-mut (con Opt a))) (ret (own (con Unit))) (effects IO))))
            (params _)
            (body
              (let x (app geo/area 1 ; width
                                   2)
                ; Show it.
                (do io/print_str x))))) ; done
        """;

    assertThat(convert(tree))
        .contains(
            """
            // The file.

            use std::env;
            use geo; // shapes

            pub data Opt<a> {
                No, // nothing
                Yes(a),
            }

            // / Not a doc comment.
            pub fn run<a>(_: &mut Opt<a>) { // on the name
                let x = geo::area(
                    1, // width
                    2,
                );
                // Show it.
                print(x) // done
            }
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '~',
      value = {
        "(app - (app - a b) (app - c -1)) @ a - b - (c - -1);",
        "(app eq (app lt a b) (app not (app or c d))) @ (a < b) == !(c || d);",
        "(app + (if a 1 2) 0x1f) @ (if a { 1 } else { 2 }) + 0x1f;",
        "(app (lam (params x) (body x)) (clone -7)) @ (|x| x)((-7).clone());",
        "(app fold + 1.e3 env/var) @ fold(|left, right| left + right, 1.0e3, env::var);",
        "(if a b (if c d e)) @ if a { b } else if c { d } else { e };",
        "(match x (case (pat-lit \"a\\n\") 1)) @ match x { \"a\\n\" => 1, };",
        "(let print 1 (do io/print_str x)) @ { let print = 1; std::prelude::print(x) };",
        "(seq (app drop x) (app empty? type x')) @ { drop_(x); empty_p(type_, x_prime) };"
      })
  void aTermKeepsItsMeaning(String term, String text) {
    assertThat(convertTerm(term)).contains(text);
  }

  @Test
  void aNameThatChangesIsPointedOutOnce() {
    assertThat(convertTerm("(app set-all! set-all!)")).contains("set_all_x(set_all_x);");
    assertThat(messages()).containsExactly("`set-all!` becomes `set_all_x` in the text notation");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "(app a_b a-b) @ `a_b` and `a-b` would both be `a_b`",
        "(let N 1 N) @ `N` would not be a variable",
        "(match x (case (pat-ctor nil) 1)) @ the pattern `nil` would be a variable"
      })
  void whatTextCannotSayIsRefused(String term, String problem) {
    assertThat(convertTerm(term)).isEmpty();
    assertThat(messages()).containsExactly(problem + " in the text notation");
  }

  @Test
  void aResultOfTheModulesOwnUnitIsWritten() {
    String tree =
        """
        (module m
          (fn f (type (fn-type (params) (ret (own (con Unit))))) (params) (body U))
          (data Unit (ctor U)))
        """;

    assertThat(convert(tree).orElseThrow()).contains("fn f() -> Unit {");
  }

  @Test
  void aModuleIsNotRenamed() {
    assertThat(convert("(module m (import my-lib))")).isEmpty();
    assertThat(messages()).containsExactly("`my-lib` cannot name a module in the text notation");
  }

  @Test
  void aTermTooDeepForTextIsRefused() {
    int depth = Limits.NESTING + 10;

    assertThat(convertTerm("(app f ".repeat(depth) + "0" + ")".repeat(depth))).isEmpty();
    assertThat(messages()).singleElement().asString().contains("is past a limit");
  }
}
