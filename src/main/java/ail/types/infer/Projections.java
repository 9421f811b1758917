package ail.types.infer;

import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lets the library's collections stand where built-in ones do. Indexing one calls its {@code
 * index}, and taking it as a slice its {@code as_slice}; where the place is written, their twins
 * are called.
 */
final class Projections {
  private static final Map<String, String> WRITERS =
      Map.of("index", "index_mut", "as_slice", "as_mut_slice");

  private final BodyChecker body;

  Projections(BodyChecker body) {
    this.body = body;
  }

  private Optional<FnDef> find(Type type, String name) {
    return type.head() instanceof Type.Adt adt && adt.def().module().isLibrary()
        ? body.members.inherent(type, name).stream().findFirst()
        : Optional.empty();
  }

  /** All the elements of a collection, or the text of a fixed string; any other place as it is. */
  Term contents(Term place) {
    Type type = place.type();
    if (type.head() instanceof Type.Array || type.is(Lang.VEC)) {
      Type slice = new Type.Slice(type.elementType().orElseThrow());
      return new Term.Run(place, Optional.empty(), Optional.empty(), false, slice, place.span());
    }
    Optional<FnDef> reader =
        type.is(Lang.STR)
            ? Optional.empty()
            : find(type, "as_slice").or(() -> find(type, "as_str"));
    return reader.map(it -> project(place, it, Optional.empty(), place.span())).orElse(place);
  }

  Optional<Term> index(Term base, Expr index, Span span) {
    return find(base.type(), "index")
        .map(reader -> project(base, reader, Optional.of(index), span));
  }

  private FnRef instance(FnDef method, Term base, Span span) {
    return body.members.instantiate(
        method,
        Optional.of(base.type()),
        new Path.Segment(new Name(method.name(), span), List.of()));
  }

  private Term project(Term base, FnDef method, Optional<Expr> index, Span span) {
    FnRef reader = instance(method, base, span);
    List<Term> rest =
        index.map(it -> body.check(it, reader.parameterTypes().getLast())).stream().toList();
    Term place = call(reader, Term.shared(base), rest, span);
    Optional<FnDef> twin = find(base.type(), WRITERS.getOrDefault(method.name(), ""));
    if (twin.isPresent()) {
      body.variables.whenWritten(place, () -> projectToWrite(base, twin.get(), rest, span));
    }
    return place;
  }

  private Term projectToWrite(Term base, FnDef method, List<Term> rest, Span span) {
    return call(instance(method, base, span), body.variables.borrowExclusively(base), rest, span);
  }

  private static Term call(FnRef method, Term receiver, List<Term> rest, Span span) {
    List<Term> arguments = Stream.concat(Stream.of(receiver), rest.stream()).toList();
    return Term.follow(
        new Term.Call(
            method, arguments, receiver.type().isExclusiveBorrow(), method.result(), span));
  }
}
