package ail.driver;

import static org.assertj.core.api.Assertions.assertThat;

import ail.scaling.Lines;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Limits;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs on either side of the limits. {@code DepthTest} has those of the text parser. */
class LimitsTest {
  private static final String WRAPPERS = "struct A<T>(T); struct B<T>(T);\n";

  /** A shape of program, a size that compiles, and one that is refused with some words. */
  record Edge(String name, IntFunction<String> source, int allowed, int refused, String words) {
    @Override
    public String toString() {
      return name;
    }
  }

  @TempDir Path folder;

  private Compilation compile(String source) throws IOException {
    return Sample.compile(Files.writeString(folder.resolve("a.ail"), source));
  }

  private static String main(String body) {
    return "fn main() {\n" + body + "}\n";
  }

  private static String tree(String term) {
    return "(module a (fn main (type (fn-type (params) (ret (own (con Unit))) (effects IO)))"
        + " (params) (body (do io/print_str %s))))".formatted(term);
  }

  private static String fanOut(int levels, String filler) {
    return WRAPPERS
        + Lines.of(
            levels, "fn g#<T>(x: T) { " + filler + " if true { g$(A(x)); } else { g$(B(x)); } }")
        + "fn g%d<T>(_x: T) {}\n".formatted(levels)
        + main("g0(1);");
  }

  static Stream<Edge> edges() {
    int frame = main("").length();
    return Stream.of(
        new Edge(
            "a file",
            size -> main(" ".repeat(size - frame)),
            Limits.FILE_BYTES,
            Limits.FILE_BYTES + 1,
            "bytes"),
        new Edge("tokens", size -> main("1;".repeat(size / 2)), 100, Limits.FILE_TOKENS, "tokens"),
        new Edge(
            "a name",
            size -> main("let " + "_".repeat(size) + " = 1;"),
            Limits.NAME_LENGTH,
            Limits.NAME_LENGTH + 1,
            "characters"),
        new Edge(
            "branches in the tree notation",
            size -> tree("(if true ".repeat(size) + "\"a\"" + " \"b\")".repeat(size)),
            Limits.TREE_NESTING + 1,
            Limits.TREE_NESTING + 2,
            "nested"),
        new Edge(
            "a tuple that doubles",
            size -> main("let t0 = 1;" + Lines.of(size, "let t$ = (t#, t#);")),
            11,
            12,
            "parts"),
        new Edge(
            "an alias that doubles",
            size -> "type T0 = Int;" + Lines.of(size, "type T$ = (T#, T#);") + main(""),
            11,
            12,
            "parts"),
        new Edge(
            "an argument that doubles",
            size -> "struct S0<T>(T);" + Lines.of(size, "struct S$<T>(S#<(T, T)>);") + main(""),
            10,
            60,
            "parts"),
        new Edge(
            "a call that doubles its argument",
            size ->
                Lines.of(size, "fn g#<T: Copy>(x: T) { g$((x, x)); }")
                    + "fn g%d<T>(_x: T) {}".formatted(size)
                    + main("g0(1);"),
            11,
            12,
            "parts"),
        new Edge(
            "an inferred type that deepens",
            size -> main("let t0 = true;" + Lines.of(size - 1, "let t$ = Some(t#);")),
            Limits.TYPE_DEPTH,
            Limits.TYPE_DEPTH + 1,
            "levels deep"),
        new Edge(
            "a struct that doubles",
            size ->
                "struct T0(u8);"
                    + Lines.of(size, "struct T$(T#, T#);")
                    + main("let _none: Option<T%d> = None;".formatted(size)),
            28,
            29,
            "values"),
        new Edge(
            "nested arrays",
            size -> main("let _grid = [[0u8; 16384]; %d];".formatted(size)),
            16_384,
            16_385,
            "values"),
        new Edge(
            "types that fan out",
            size ->
                WRAPPERS
                    + "struct S0<T>(T);"
                    + Lines.of(size, "struct S$<T>(S#<A<T>>, S#<B<T>>);")
                    + main(""),
            8,
            60,
            "different types"),
        new Edge("instances that fan out", size -> fanOut(size, ""), 6, 60, "instances of generic"),
        new Edge(
            "large instances that fan out",
            size -> fanOut(size, "var _n = 0;" + "_n += 1;".repeat(100)),
            3,
            60,
            "statements and expressions"));
  }

  @ParameterizedTest
  @MethodSource("edges")
  void compilesUpToALimitAndRefusesPastIt(Edge edge) throws IOException {
    Compilation allowed = compile(edge.source().apply(edge.allowed()));
    assertThat(allowed.diagnostics()).noneMatch(Diagnostic::isError);
    assertThat(allowed.c()).contains("main(");
    assertThat(compile(edge.source().apply(edge.refused())).diagnostics())
        .filteredOn(Diagnostic::isError)
        .isNotEmpty()
        .allMatch(error -> error.code() == Code.LIMIT && error.message().contains(edge.words()));
  }

  /** Following every route through these would take 2 to the 60th steps. */
  @Test
  void diamondsOfTraitsAreFollowedOnce() throws IOException {
    String source =
        """
        trait A0 {} trait B0 {} %s
        struct W<T>(T);
        impl A0 for Int {} impl<T: A0 + B0> A0 for W<T> {}
        impl B0 for Int {} impl<T: A0 + B0> B0 for W<T> {}
        struct Bounded<T: A0>(T);
        fn take(_value: Option<Bounded<%2$s>>) {}
        fn need<T: A0>() {}
        fn main() { need::<%2$s>(); }
        """
            .formatted(
                Lines.of(60, "trait A$: A# + B# {} trait B$: A# + B# {}"),
                "W<".repeat(60) + "Int" + ">".repeat(60));
    assertThat(compile(source).diagnostics()).isEmpty();
  }

  @Test
  void aFloodOfErrorsIsCutShort() throws IOException {
    List<Diagnostic> errors = compile(main("x;".repeat(2 * Limits.DIAGNOSTICS))).diagnostics();
    assertThat(errors).hasSize(Limits.DIAGNOSTICS + 1);
    assertThat(errors.getLast().message()).endsWith("errors, and the rest are not shown");
  }

  @Test
  void manyOwnersAndManyPathsGiveLinearC() throws IOException {
    IntFunction<String> source =
        size ->
            "fn take(text: Str) { drop text; } fn next(k: Int) -> Int { k }\n"
                + "fn f(k: Int) -> Int {\n"
                + Lines.of(size, "let s# = f\"{k}\";")
                + Lines.of(size, "if k == -$ { return next(k); }")
                + "match k {\n%s_ => {} }\n0 }\n".formatted(Lines.of(size, "# => take(s#),"))
                + main("f(1);");
    int small = compile(source.apply(100)).c().length();
    assertThat(compile(source.apply(200)).c().length()).isLessThan(2 * small);
  }

  @Test
  void theManualListsEveryLimitInOrder() throws IOException, IllegalAccessException {
    List<String> limits = new ArrayList<>();
    for (Field limit : Limits.class.getFields()) {
      limits.add(String.format(Locale.ROOT, "%,d", limit.getLong(null)));
    }
    List<String> listed =
        Files.readAllLines(Path.of("docs/language.md")).stream()
            .dropWhile(line -> !line.equals("| what | at most |"))
            .skip(2)
            .takeWhile(line -> line.startsWith("|"))
            .map(row -> row.replaceAll(".*\\| (\\S+) \\|", "$1"))
            .toList();
    assertThat(listed).isEqualTo(limits);
  }
}
