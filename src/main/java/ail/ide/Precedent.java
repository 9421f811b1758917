package ail.ide;

import ail.driver.Pipeline;
import ail.ownership.Summary;
import ail.resolve.SourceModule;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Header;
import ail.syntax.Item;
import ail.types.FnDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What was found of each function in an earlier version of a program. It holds no diagnostics and
 * no part of that version: a function of which there was anything to say is simply checked again.
 *
 * @param frame the text of every declaration, but for free functions and the bodies of methods
 */
record Precedent(List<String> frame, Map<Slot, Finding> findings) {
  /** Which function, in a way that outlasts edits. The count tells those of one name apart. */
  record Slot(String module, String name, boolean isFree, int count) {}

  /**
   * One function as it was.
   *
   * @param isClean whether it passed every stage of its own, without so much as a warning
   * @param wasRun whether a type or a pattern needed a constant that runs it
   */
  record Finding(String head, String text, Summary summary, boolean isClean, boolean wasRun) {
    static Finding of(FnDef def, Optional<Summary> summary, Set<Span> faulty, boolean wasRun) {
      Span extent = Model.extentOf(def);
      boolean isClean = summary.isPresent() && faulty.stream().noneMatch(extent::contains);
      return new Finding(
          headOf(def), extent.text(), summary.orElse(Summary.NOTHING), isClean, wasRun);
    }
  }

  /** Once every function has been checked. */
  static Precedent of(Model model) {
    Pipeline pipeline = model.pipeline();
    Set<Span> faulty = placesOf(model.diagnostics());
    Map<Slot, Finding> findings = new HashMap<>();
    slotsOf(model)
        .forEach(
            (def, slot) ->
                findings.put(
                    slot,
                    Finding.of(def, pipeline.summaryOf(def), faulty, pipeline.ranEarly(def))));
    return new Precedent(frameOf(model), findings);
  }

  static Set<Span> placesOf(List<Diagnostic> diagnostics) {
    Set<Span> places = new HashSet<>();
    for (Diagnostic diagnostic : diagnostics) {
      places.add(diagnostic.span());
      diagnostic.related().forEach(label -> places.add(label.span()));
    }
    return places;
  }

  /** The program's own functions that have bodies, in the order of the source. */
  static Map<FnDef, Slot> slotsOf(Model model) {
    Map<FnDef, Slot> slots = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (FnDef def : model.bodies()) {
      boolean isFree = def.owner().isEmpty() && !def.isConstant();
      int count = counts.merge(def.moduleName() + " " + isFree + " " + def.name(), 1, Integer::sum);
      slots.put(def, new Slot(def.moduleName(), def.name(), isFree, count));
    }
    return slots;
  }

  static List<String> frameOf(Model model) {
    List<String> frame = new ArrayList<>();
    for (SourceModule module : model.program().modules()) {
      frame.add(module.file().path());
      if (!module.isLibrary()) {
        module.items().stream()
            .filter(
                item ->
                    !(item instanceof Item.Function function && function.definition().hasBody()))
            .filter(item -> !(item instanceof Item.Test))
            .forEach(item -> describe(item, frame));
      }
    }
    return frame;
  }

  private static void describe(Item item, List<String> frame) {
    frame.add(textOf(item.header()));
    switch (item) {
      case Item.Function function -> frame.add(function.signature().text());
      case Item.Impl impl -> describe(item, impl.members(), frame);
      case Item.Trait trait -> describe(item, trait.methods(), frame);
      case Item.Use use -> {
        use.path().forEach(name -> frame.add(name.text()));
        frame.add(use.alias().text());
      }
      default -> frame.add(item.span().text());
    }
  }

  private static void describe(Item owner, List<? extends Item> members, List<String> frame) {
    Span whole = owner.span();
    int end = members.isEmpty() ? whole.end() : members.getFirst().span().start();
    frame.add(whole.file().text().substring(whole.start(), end));
    for (Item member : members) {
      describe(member, frame);
      frame.add(String.valueOf(member instanceof Item.Function it && it.definition().hasBody()));
    }
  }

  /** All that a caller sees of a function. */
  static String headOf(FnDef def) {
    return textOf(def.syntax().header()) + def.signature().text();
  }

  private static String textOf(Header header) {
    StringBuilder text = new StringBuilder(header.isPublic() ? "pub " : "");
    header.attributes().forEach(attribute -> text.append(attribute.span().text()).append(' '));
    return text.toString();
  }
}
