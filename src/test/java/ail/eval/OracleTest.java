package ail.eval;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives the oracle programs that ownership analysis would refuse, and has never seen. */
class OracleTest {
  private static final String DECLARATIONS =
      """
      struct Token { id: i32 }
      impl Token { drop(&mut self) { println(self.id); } }
      struct Pair { a: Token, b: Token }
      struct Watch { of: &Token }
      impl Watch { drop(&mut self) { println(self.of.id); } }
      fn token() -> Token { Token { id: 1 } }
      fn pair() -> Pair { Pair { a: token(), b: token() } }
      fn eat<T>(value: T) {}
      fn both(first: &mut Token, second: &Token) { first.id += second.id; }
      fn dangling() -> &Token { let own = token(); &own }
      """;

  private static Verdict run(String body) {
    Sample sample = Sample.of(DECLARATIONS + "fn main() { " + body + " }");
    Oracle.Setting setting =
        new Oracle.Setting(Sample.options(Path.of(Sample.FILE_NAME)), List.of(), "", 100_000);
    return Oracle.runMain(sample.unchecked(), setting);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          let t = token(); eat(t); eat(t);                                        # holds no value
          let t: Token; println(t.id);                                            # holds no value
          let p = pair(); eat(p.a); eat(p);                                       # a part of it was moved
          let p = pair(); eat(p.a); eat(&p);                                      # a part of it was moved
          let t = token(); let r = &t; let u = t; println(r.id);                  # has ended
          var t = token(); let r = &t; t = token(); println(r.id);                # has ended
          var t = token(); let r = &t.id; t.id = 2; println(*r);                  # has ended
          var t = token(); let r = &mut t; println(t.id); r.id = 2;               # has ended
          var t = token(); let r = &mut t; let s = &*r; r.id = 2; println(s.id);  # has ended
          var t = token(); both(&mut t, &t);                                      # has ended
          println(dangling().id);                                                 # has ended
          let w: Watch; let t = token(); w = Watch { of: &t };                    # has ended
          var v = Vec::from([1]); let r = &v[0]; v.push(2); println(*r);          # has ended
          var a = [pair()]; let r = &a[..1][0].a; a[0].a.id = 2; eat(r.id);       # has ended
          var o = Some(token()); if let Some(t) = o { o = None; println(t.id); }  # has ended
          let v = Vec::from([1]); let p = v.as_ptr(); drop v; unsafe { eat(*p); } # was freed
          """)
  void stopsOnAMisuse(String body, String reason) {
    assertThat(run(body))
        .isInstanceOfSatisfying(
            Verdict.Misuse.class, misuse -> assertThat(misuse.reason()).contains(reason));
  }

  @Test
  void letsDifferentFieldsBeBorrowedAtOnce() {
    assertThat(run("var p = pair(); both(&mut p.a, &p.b);"))
        .isInstanceOfSatisfying(
            Verdict.Ran.class, ran -> assertThat(ran.stdout()).isEqualTo("1\n2\n"));
  }

  @Test
  void countsALeak() {
    assertThat(run("mem::forget(Vec::from([1]));"))
        .isInstanceOfSatisfying(Verdict.Ran.class, ran -> assertThat(ran.leaks()).isTrue());
  }

  @Test
  void givesUpOnAnEndlessLoop() {
    assertThat(run("loop {}")).isInstanceOf(Verdict.TooLong.class);
  }
}
