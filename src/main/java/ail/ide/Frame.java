package ail.ide;

import ail.resolve.Items;
import ail.resolve.ResolvedProgram;
import ail.resolve.SourceModule;
import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.TypeExpr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The declarations of a program as text, without the bodies of functions. Two versions are compared
 * by their words: code that handles a type names it, or names something whose declaration does.
 */
record Frame(Set<Entry> entries, Set<String> imports) {
  /**
   * One declaration.
   *
   * @param within the module, and the head of any impl or trait that it is a member of
   * @param names the words by which other code may depend on it
   */
  record Entry(String within, String text, List<String> names) {}

  static Frame of(ResolvedProgram program) {
    Frame frame = new Frame(new HashSet<>(), new HashSet<>());
    for (SourceModule module : program.modules()) {
      if (!module.isLibrary()) {
        module.items().forEach(item -> frame.add(item, module.name(), List.of()));
      }
    }
    return frame;
  }

  private void add(Item item, String within, List<String> ownerNames) {
    List<String> names = new ArrayList<>(ownerNames);
    Items.nameOf(item).ifPresent(name -> names.add(name.text()));
    String text = textOf(item);
    switch (item) {
      case Item.Use use -> {
        imports.add(within + " " + text + " " + use.alias().text());
        names.add(use.alias().text());
      }
      case Item.TypeDef type -> type.variants().forEach(it -> names.add(it.name().text()));
      case Item.Extern block -> block.members().forEach(it -> add(it, within + text, List.of()));
      case Item.Trait trait -> trait.methods().forEach(it -> add(it, within + text, names));
      case Item.Impl impl -> {
        List<String> selfNames = namesOf(impl);
        names.addAll(impl.trait().isPresent() ? selfNames : List.of());
        for (Item member : impl.members()) {
          add(member, within + text, isCalledUnnamed(member, impl) ? selfNames : List.of());
        }
      }
      default -> {}
    }
    entries.add(new Entry(within, text, List.copyOf(names)));
  }

  /** An operator, a loop, an f-string or the end of a scope may call it. */
  private static boolean isCalledUnnamed(Item member, Item.Impl impl) {
    return impl.trait().isPresent()
        || (member instanceof Item.Function function
            && function.modifiers().contains(Item.Modifier.DESTRUCTOR));
  }

  /** The type's name. Code may handle a number or a tuple without any, so then the trait's. */
  private static List<String> namesOf(Item.Impl impl) {
    Optional<Path> type =
        impl.type() instanceof TypeExpr.Named named ? Optional.of(named.path()) : Optional.empty();
    return type.map(Frame::lastName)
        .filter(Name::isUpperCase)
        .or(() -> impl.trait().map(Frame::lastName))
        .map(name -> List.of(name.text()))
        .orElse(List.of());
  }

  private static Name lastName(Path path) {
    return path.segments().getLast().name();
  }

  /** All of a declaration but its body or members. */
  static String textOf(Item item) {
    StringBuilder text = new StringBuilder(item.header().isPublic() ? " pub " : " ");
    item.header().attributes().forEach(it -> text.append(it.span().text()).append(' '));
    switch (item) {
      case Item.Function function ->
          text.append(function.signature().text())
              .append(function.definition().hasBody() ? "" : ";");
      case Item.Use use -> use.path().forEach(name -> text.append(name.text()).append(' '));
      case Item.Impl impl when Outline.isDerived(impl) -> text.append(namesOf(impl));
      case Item.Impl impl -> text.append(headOf(impl));
      case Item.Trait trait -> text.append(headOf(trait));
      case Item.Extern block -> text.append(block.include());
      case Item.Test test -> {}
      default -> text.append(item.span().text());
    }
    return text.toString();
  }

  private static String headOf(Item item) {
    Span whole = item.span();
    int brace = whole.file().text().indexOf('{', whole.start());
    return new Span(whole.file(), whole.start(), brace < 0 ? whole.end() : brace).text();
  }

  /** The names of what is new, gone or different, and of all whose declarations lead to those. */
  Set<String> namesChangedSince(Frame earlier) {
    Deque<String> pending = new ArrayDeque<>();
    entries.stream()
        .filter(it -> !earlier.entries.contains(it))
        .forEach(it -> pending.addAll(it.names()));
    earlier.entries.stream()
        .filter(it -> !entries.contains(it))
        .forEach(it -> pending.addAll(it.names()));
    return spread(pending);
  }

  /** Some names, and those of all the declarations that lead to them. */
  Set<String> spread(Collection<String> seeds) {
    Set<String> names = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(seeds);
    Map<String, List<Entry>> mentions = new HashMap<>();
    for (Entry entry : seeds.isEmpty() ? Set.<Entry>of() : entries) {
      for (String word : wordsOf(entry.text())) {
        mentions.computeIfAbsent(word, unused -> new ArrayList<>()).add(entry);
      }
    }
    while (!pending.isEmpty()) {
      String name = pending.pop();
      if (names.add(name)) {
        mentions.getOrDefault(name, List.of()).forEach(entry -> pending.addAll(entry.names()));
      }
    }
    return names;
  }

  /** Those in comments and strings too, which only makes for more checking. */
  static List<String> wordsOf(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || !isWordPart(text.charAt(at))) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }

  static boolean isWordPart(char each) {
    return each == '_' || Character.isLetterOrDigit(each);
  }
}
