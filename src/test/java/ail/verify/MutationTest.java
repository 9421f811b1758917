package ail.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ail.driver.Owners;
import ail.driver.Sample;
import ail.driver.Sample.LiveFlags;
import ail.mir.Function;
import ail.mir.Printer;
import ail.mono.Program;
import ail.source.CompilerBug;
import ail.verify.Mutator.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The verifier rejects exactly those single mistakes that change what some path destroys. */
class MutationTest {
  private static final String FUNCTIONS =
      """
      fn straight(a: Port) { let b = open(); let c = a; drop b; work(); }
      fn conditional(p: Port, c: bool) { if c { take(p); } work(); }
      fn nested(xs: List, p: Port, c: bool, d: bool) {
          if c { eat(xs); } else if d { take(p); eat(xs); }
          work();
      }
      fn reassigned(c: bool) { var p = open(); if c { take(p); } p = open(); work(); }
      fn initialised_later(c: bool) { let p: Port; if c { p = open(); } work(); }
      fn short_circuit(p: Port, c: bool) { if c && accept(p) { work(); } }
      fn partly_moved(both: Ports, c: bool) { if c { take(both.left); } work(); }
      fn moved_in_parts(both: Ports) { take(both.left); take(both.right); }
      fn one_list_left(both: Lists) { eat(both.left); work(); }
      fn half_built() -> Option<Ports> { Some(Ports { left: open(), right: attempt()? }) }
      fn matched(slot: Slot, c: bool) {
          match slot { Full(p) => { if c { take(p); } work(); } Empty => {} }
      }
      fn looping(var kept: Port, c: bool, d: bool) {
          while c {
              let p = open();
              if d { kept = p; continue; }
              if c { take(kept); break; }
          }
      }
      fn through_borrow(p: &mut Port) { *p = open(); }
      fn tail(xs: List, n: Int) -> Int { if n == 0 { eat(xs); 0 } else { tail(Nil, n - 1) } }
      fn endless(xs: List) -> Int { endless(xs) }
      """;

  @TestFactory
  List<DynamicTest> everySingleMistake() {
    List<String> names =
        Pattern.compile("fn (\\w+)").matcher(FUNCTIONS).results().map(it -> it.group(1)).toList();
    List<DynamicTest> tests = new ArrayList<>();
    for (LiveFlags flags : LiveFlags.values()) {
      Program program = Owners.sample(FUNCTIONS).program(flags);
      for (Mistake mistake : Mistake.values()) {
        tests.add(dynamicTest(mistake + ", " + flags, () -> judge(program, names, mistake)));
      }
    }
    return tests;
  }

  private static void judge(Program program, List<String> names, Mistake mistake) {
    int rejections = 0;
    for (String name : names) {
      Function original = Sample.function(program, name);
      List<List<String>> intended = Walk.behaviour(original);
      for (Function mutant : Mutator.mutants(original, mistake)) {
        boolean rejected = isRejected(mutant, program);
        assertThat(rejected)
            .as("whether verify rejects%n%s", Printer.print(mutant))
            .isEqualTo(!Walk.behaviour(mutant).equals(intended));
        rejections += rejected ? 1 : 0;
      }
    }
    assertThat(rejections)
        .as("mutants that behave differently")
        .isGreaterThanOrEqualTo(names.size());
  }

  private static boolean isRejected(Function function, Program program) {
    try {
      Verifier.verify(function, program.facts());
      return false;
    } catch (CompilerBug rejection) {
      return true;
    }
  }
}
