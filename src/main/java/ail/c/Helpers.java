package ail.c;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.spelling.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The small functions and static objects that the compiler writes for a program's types. */
final class Helpers {
  private record Key(String job, Object subject) {}

  private final Names names;
  private final Map<Key, String> known = new HashMap<>();
  private final Map<String, CDecl.Definition> definitions = new TreeMap<>();
  private final Map<String, CDecl> statics = new LinkedHashMap<>();

  Helpers(Names names) {
    this.names = names;
  }

  /** The function that does a job for a subject; it is written the first time that it is named. */
  CExpr function(
      String job,
      Object subject,
      String wish,
      java.util.function.Function<String, CDecl.Definition> writer) {
    return named(new Key(job, subject), wish, name -> definitions.put(name, writer.apply(name)));
  }

  CExpr object(
      String job, Object subject, String wish, java.util.function.Function<String, CDecl> writer) {
    return named(new Key(job, subject), wish, name -> statics.put(name, writer.apply(name)));
  }

  /** An object whose name has been handed out already. */
  CExpr objectNamed(String name, Supplier<CDecl> writer) {
    if (!statics.containsKey(name)) {
      statics.put(name, writer.get());
    }
    return CExpr.word(name);
  }

  private CExpr named(Key key, String wish, Consumer<String> write) {
    String name = known.get(key);
    if (name == null) {
      name = names.fresh(wish);
      known.put(key, name);
      write.accept(name);
    }
    return CExpr.word(name);
  }

  Collection<CDecl.Definition> definitions() {
    return definitions.values();
  }

  Collection<CDecl> statics() {
    return statics.values();
  }
}
