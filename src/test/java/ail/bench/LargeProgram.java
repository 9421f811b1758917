package ail.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.STGroupFile;

/**
 * Writes one large program in Ail, Rust or Nim, to time their compilers. Each unit of it has a
 * struct, an enum, and functions of random steps that move values on some of their paths. The
 * checksum passes through every function and starts from the count of arguments, so none folds.
 */
final class LargeProgram {
  private static final long SEED = 1;
  private static final int FUNCTIONS_IN_A_GROUP = 24;
  private static final int DEEPEST_NESTING = 2;
  private static final List<String> WORDS = List.of("bolt", "washer", "bracket", "hinge", "spring");
  private static final List<String> FIELDS = List.of("price", "stock", "shelf", "batch");
  private static final List<String> STEPS =
      List.of(
          "moveOrBorrow",
          "moveAndRefill",
          "moveAndReturn",
          "matchEvent",
          "matchOption",
          "keepSome",
          "rename",
          "countDown");

  /** Between them these use all of a unit, which leaves a compiler no dead code to warn of. */
  private static final List<String> FIRST_STEPS =
      List.of("moveOrBorrow", "matchEvent", "matchOption");

  private final STGroup templates;
  private final Random random = new Random(SEED);
  private final List<ST> units = new ArrayList<>();
  private final List<ST> calls = new ArrayList<>();
  private int locals;

  private LargeProgram(Language language) {
    String file = language.name().toLowerCase(Locale.ROOT) + ".stg";
    templates = new STGroupFile(LargeProgram.class.getResource(file));
  }

  /** The program whose units come to at least so many lines in Ail. */
  static String text(Language language, int lines) {
    LargeProgram inAil = new LargeProgram(Language.AIL);
    LargeProgram program = new LargeProgram(language);
    for (long written = 0; written < lines; ) {
      written += inAil.addUnit().render().lines().count();
      program.addUnit();
    }
    return program.whole().render();
  }

  private ST whole() {
    List<ST> groups = new ArrayList<>();
    ST program = template("program").add("units", units);
    for (int first = 0; first < calls.size(); first += FUNCTIONS_IN_A_GROUP) {
      String name = "group" + groups.size();
      int end = Math.min(first + FUNCTIONS_IN_A_GROUP, calls.size());
      groups.add(function(name, calls.subList(first, end)));
      program.add("calls", call(name));
    }
    return program.add("groups", groups);
  }

  private ST addUnit() {
    ST unit = withConstants(template("unit")).add("u", units.size());
    unit.add("fields", FIELDS.subList(0, random.nextInt(1, FIELDS.size() + 1)));
    units.add(unit);
    for (String firstStep : FIRST_STEPS) {
      String name = "work" + calls.size();
      unit.add("functions", function(name, steps(firstStep)));
      calls.add(call(name));
    }
    return unit;
  }

  private ST function(String name, List<ST> steps) {
    return template("function").add("name", name).add("steps", steps);
  }

  private ST call(String name) {
    return template("call").add("name", name);
  }

  private List<ST> steps(String firstStep) {
    locals = 0;
    List<ST> steps = new ArrayList<>(List.of(simpleStep(firstStep, units.size() - 1)));
    for (int left = random.nextInt(6); left > 0; left--) {
      steps.add(step(0));
    }
    Collections.shuffle(steps, random);
    return steps;
  }

  private ST step(int depth) {
    int kind = random.nextInt(STEPS.size() + (depth < DEEPEST_NESTING ? 2 : 0));
    if (kind < STEPS.size()) {
      return simpleStep(STEPS.get(kind), someUnit());
    }
    if (kind == STEPS.size()) {
      return template("repeat").add("n", locals++).add("a", small()).add("body", step(depth + 1));
    }
    return template("branch")
        .add("a", small())
        .add("first", step(depth + 1))
        .add("second", step(depth + 1));
  }

  private ST simpleStep(String name, int unit) {
    return withConstants(template(name)).add("u", unit).add("n", locals++);
  }

  /** Mostly the unit that is being written, and otherwise any before it. */
  private int someUnit() {
    return random.nextInt(4) == 0 ? random.nextInt(units.size()) : units.size() - 1;
  }

  private ST withConstants(ST piece) {
    return piece
        .add("a", small())
        .add("b", random.nextInt(20, 1000))
        .add("word", WORDS.get(random.nextInt(WORDS.size())));
  }

  private int small() {
    return random.nextInt(4, 10);
  }

  private ST template(String name) {
    return templates.getInstanceOf(name);
  }
}
