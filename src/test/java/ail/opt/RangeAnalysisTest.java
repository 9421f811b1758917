package ail.opt;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.syntax.Operator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which checks go. Each line is a function, and those that end in {@code // stays} keep one. */
class RangeAnalysisTest {
  private static final String STAYS = "// stays";

  private static final String PRELUDE =
      """
      use std::ffi::{c_char, c_int};
      struct Bag { buf: [u8; 8], len: usize }
      impl Bag { fn is_full(&self) -> bool { self.len >= self.buf.len() } }
      struct Bumper { count: &mut usize }
      impl Bumper { drop(&mut self) { *self.count +%= 1; } }
      fn bump(n: &mut usize) -> bool { *n +%= 1; true }
      static var SHARED: usize = 0;
      extern "status.h" { struct status { level: u8 } }
      """;

  @Test
  void arithmetic() {
    assertVerdicts(
        """
        (a: u8, b: u8) -> u16 { a as u16 * b as u16 + 510 }
        (a: u8, b: u8) -> u16 { a as u16 * b as u16 + 511 } // stays
        (a: u32, b: u32) -> u32 { if a >= b { a - b } else { b - a - 1 } }
        (a: u32, b: u32) -> u32 { if a >= b { a - b - 1 } else { 0 } } // stays
        (a: i32, b: i32) -> i32 { if a >= b { a - b } else { 0 } } // stays
        (a: u8) -> u8 { (a & 15) * 17 }
        (a: u8) -> u8 { (a >> 4) + 241 } // stays
        (a: u8) -> u8 { if a != 255 { a + 1 } else { 0 } }
        (a: u8) -> u8 { if a < u8::MAX { a + 1 } else { 0 } }
        (a: u8) -> u8 { match a { '0'..='9' => a - '0', 'a'..='f' => a - 'a' + 10, _ => 0 } }
        (a: u32, b: u32) -> u32 { if b == 0 { 0 } else { a / b } }
        (a: i32, b: i32) -> i32 { if b == 0 { 0 } else { a / b } } // stays
        (a: i32, b: i32) -> i32 { if b > 0 { a % b } else { 0 } }
        (a: u32, n: u32) -> u32 { a << (n & 31) }
        (a: u32, n: u32) -> u32 { if n <= 32 { a >> n } else { 0 } } // stays
        (a: u32, n: i32) -> u32 { if n < 32 { a >> n } else { 0 } } // stays
        (a: i32) -> i32 { if a > 0 { -a } else { 0 } }
        (a: i32) -> i32 { if a < 0 { -a } else { 0 } } // stays
        (a: u8, b: u8) -> u8 { b + (if a > b { a - b } else { 1 }) } // stays
        """);
  }

  @Test
  void everyWidthThatATargetMayChoose() {
    assertVerdicts(
        """
        (a: u8) -> usize { a as usize * 257 }
        (a: u8) -> usize { a as usize * 258 } // stays
        (a: usize, n: usize) -> usize { a << (n & 15) }
        (a: usize, n: usize) -> usize { a << (n & 31) } // stays
        (xs: &[u8], ys: &[u8]) -> usize { xs.len() + ys.len() + 1 }
        (xs: &[u8]) -> usize { xs.len() * 3 } // stays
        (xs: &[u8], i: u32) -> u8 { if i < xs.len() as u32 { xs[i as usize] } else { 0 } }
        (xs: &[u8], i: u32) -> u32 { if (i as usize) < xs.len() { i + 1 } else { 0 } } // stays
        (xs: &[u8]) -> u32 { xs.len() as u32 + 1 } // stays
        (a: u8) -> c_int { a as c_int * 128 }
        (a: u8) -> c_int { a as c_int * 129 } // stays
        (a: c_char) -> c_char { if a > 0 && a < 100 { a - 1 } else { 0 } }
        """);
  }

  @Test
  void iteratorsThatBecomeCounts() {
    assertVerdicts(
        """
        (xs: &[u8]) { for (i, _) in xs.iter().enumerate() { println(xs[i]); } }
        (xs: &[u8]) { for (i, _) in xs.iter().enumerate() { println(xs[i + 1]); } } // stays
        (xs: &[u8]) { for (i, _) in xs.iter().enumerate().rev() { println(xs[i]); } }
        (xs: &[u8], ys: &[u8]) { for (i, _) in xs.iter().zip(ys).enumerate() { println(ys[i]); } }
        (xs: &mut [u8; 4]) { for (i, x) in xs.iter_mut().enumerate() { *x = 252 + i as u8; } }
        (xs: &mut [u8; 5]) { for (i, x) in xs.iter_mut().enumerate() { *x = 252 + i as u8; } } // stays
        (xs: &[u8; 4], ys: &[u8]) { for (i, _) in ys.iter().take(4).enumerate() { println(xs[i]); } }
        (xs: &[u8; 4], ys: &[u8]) { for (i, _) in ys.iter().take(5).enumerate() { println(xs[i]); } } // stays
        (xs: &[u8], n: usize) { for (i, _) in xs.iter().enumerate().skip(n) { println(xs[i]); } }
        (xs: &[u8]) { for pair in xs.chunks_exact(2) { println(pair[1]); } }
        (xs: &[u8]) { for pair in xs.chunks_exact(2) { println(pair[2]); } } // stays
        (xs: &[u8]) { for pair in xs.chunks(2) { println(pair[1]); } } // stays
        (xs: &[u8]) { for i in (1..xs.len()).rev() { println(xs[i] ^ xs[i - 1]); } }
        (xs: &[u8]) { for i in (0..xs.len()).rev() { println(xs[i - 1]); } } // stays
        """);
  }

  @Test
  void twoNumbersThatABranchChanges() {
    assertVerdicts(
        """
        (var a: u8, var b: u8, c: bool) -> u8 { assert(a < b); if c { a = b; b = 255; } b - a }
        (var a: u8, var b: u8, c: bool) -> u8 { assert(a < b); if c { a = b; b = 254; } b - a } // stays
        """);
  }

  @Test
  void indexesAndRuns() {
    assertVerdicts(
        """
        (xs: &[u8]) -> u8 { if xs.len() < 4 { return 0; } xs[3] }
        (xs: &[u8]) -> u8 { if xs.len() < 4 { return 0; } xs[4] } // stays
        (xs: &[u8], i: usize) -> u8 { assert(i < xs.len()); xs[i] }
        (xs: &Vec<u8>) -> u8 { if xs.is_empty() { 0 } else { xs[xs.len() - 1] } }
        (text: &Str, i: usize) -> bool { i < text.len() && text[i] == 'a' }
        (text: &Str, i: usize) -> bool { i >= text.len() || text[i] == 'a' }
        (text: &Str, i: usize) -> bool { i < text.len() || text[i] == 'a' } // stays
        (xs: &[u8; 256], i: u8) -> u8 { xs[i as usize] }
        (xs: &[u8; 255], i: u8) -> u8 { xs[i as usize] } // stays
        (xs: &[u8], i: usize) -> u8 { if xs.is_empty() { 0 } else { xs[i % xs.len()] } }
        (xs: &[u8], n: usize) -> &[u8] { &xs[..n.min(xs.len())] }
        (xs: &[u8], n: usize) -> &[u8] { &xs[..n.max(xs.len())] } // stays
        (xs: &[u8], n: usize) -> &[u8] { if n <= xs.len() { &xs[1..n] } else { xs } } // stays
        (xs: &[u8], i: usize) -> u8 { if i <= xs.len() && xs.len() - i > 2 { xs[i + 2] } else { 0 } }
        (bag: &mut Bag) { if !bag.is_full() { bag.buf[bag.len] = 1; bag.len += 1; } }
        (bag: &mut Bag) { if !bag.is_full() { bag.len += 1; bag.buf[bag.len] = 1; } } // stays
        """);
  }

  @Test
  void loops() {
    assertVerdicts(
        """
        (xs: &[u8]) { for i in 0..xs.len() { println(xs[i]); } }
        (xs: &[u8]) { for i in 0..=xs.len() { println(xs[i]); } } // stays
        (xs: &[u8; 4]) { for i in 1..=4usize { println(xs[i - 1]); } }
        (xs: &mut [u8]) { for i in 1..xs.len() { xs[i - 1] = xs[i]; } }
        (xs: &[u8], n: usize) { if n <= xs.len() { for i in 0..n { println(xs[i]); } } }
        (xs: &[u8]) { var i: usize = 0; while i + 1 < xs.len() { println(xs[i + 1]); i += 2; } }
        (xs: &[u8]) { var i = xs.len(); while i > 0 { i -= 1; println(xs[i]); } }
        (xs: &[u8]) { var i = xs.len(); while i > 0 { println(xs[i]); i -= 1; } } // stays
        (xs: &mut [u8]) { var n: usize = 0; for i in 0..xs.len() { if xs[i] > 0 { xs[n] = 1; n += 1; } } }
        (xs: &[u8; 4]) { var i: usize = 0; loop { println(xs[i]); i += 1; if i == 4 { i = 0; } } }
        (xs: &[u8; 4]) { var i: usize = 0; loop { println(xs[i]); i += 1; if i == 5 { i = 0; } } } // stays
        (xs: &mut Vec<u8>) { for i in 0..xs.len() { println(xs[i]); xs.clear(); } } // stays
        (var xs: &[u8]) { for i in 0..xs.len() { println(xs[i]); xs = b""; } } // stays
        """);
  }

  @Test
  void writesThatEndAFact() {
    assertVerdicts(
        """
        (xs: &[u8], var i: usize) { if i < xs.len() && bump(&mut i) { println(xs[i]); } } // stays
        (xs: &[u8], var i: usize) { if i < xs.len() { let p = &mut i; *p = 9; println(xs[i]); } } // stays
        (xs: &[u8], var i: usize) { if i < xs.len() { { let _b = Bumper { count: &mut i }; } println(xs[i]); } } // stays
        (xs: &[u8], var i: usize) { let p = &mut i as *mut usize; if i < xs.len() { unsafe { *p = 9; } println(xs[i]); } } // stays
        (xs: &[u8], p: *mut usize) { unsafe { if *p < xs.len() { println(xs[*p]); } } } // stays
        (xs: &[u8]) { unsafe { if SHARED < xs.len() { println(xs[SHARED]); } } } // stays
        (s: &status) -> u8 { if s.level < 9 { s.level + 1 } else { 0 } } // stays
        (bag: &Bag, poke: &fn()) { if bag.len < 8 { poke(); println(bag.buf[bag.len]); } } // stays
        """);
  }

  @Test
  void aPassedCheckServesLaterStatementsButNoSibling() {
    String source =
        """
        export fn later(xs: &[u8], i: usize) -> u8 { let first = xs[i]; first ^ xs[i] }
        export fn beside(xs: &[u8], i: usize) -> u8 { xs[i] ^ xs[i] }
        """;
    Program program = Sample.of(source).program(Sample.LiveFlags.NEEDED);
    assertThat(checks(Sample.function(program, "later"))).hasSize(1);
    assertThat(checks(Sample.function(program, "beside"))).hasSize(2);
  }

  private static void assertVerdicts(String table) {
    List<String> lines = table.lines().toList();
    String functions =
        IntStream.range(0, lines.size())
            .mapToObj(i -> "fn f" + i + lines.get(i) + "\n")
            .collect(Collectors.joining());
    Program program = Sample.of(PRELUDE + functions).program(Sample.LiveFlags.NEEDED);
    List<String> wrong =
        IntStream.range(0, lines.size())
            .filter(
                i ->
                    checks(Sample.function(program, "f" + i)).isEmpty()
                        == lines.get(i).endsWith(STAYS))
            .mapToObj(lines::get)
            .toList();
    assertThat(wrong).isEmpty();
  }

  /** Where each check that remains ends in the source. */
  private static Set<Integer> checks(Function function) {
    Set<Integer> ends = new TreeSet<>();
    function
        .body()
        .forEach(
            statement -> {
              if (statement instanceof Stmt.Assign assign) {
                addChecks(assign.target(), ends);
              }
            });
    function
        .body()
        .forEachExpr(
            expr -> {
              if (expr instanceof Expr.Access access) {
                addChecks(access.place(), ends);
              } else if (mayTrap(expr)) {
                ends.add(expr.span().end());
              }
            });
    return ends;
  }

  private static boolean mayTrap(Expr expr) {
    if (expr instanceof Expr.Binary binary && binary.type().isInteger()) {
      Operator operator = binary.operator();
      return binary.checked() && !operator.isBitwise() && !operator.isWrapping();
    }
    return expr instanceof Expr.Negate;
  }

  private static void addChecks(Place place, Set<Integer> ends) {
    for (Place.Step step : place.steps()) {
      if (step instanceof Place.Index index && index.checked()) {
        ends.add(index.span().end());
      } else if (step instanceof Place.Run run && run.checked() && !run.operands().isEmpty()) {
        ends.add(run.span().end());
      }
    }
  }
}
