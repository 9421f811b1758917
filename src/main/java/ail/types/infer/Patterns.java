package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Path;
import ail.syntax.Pattern;
import ail.types.AdtDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks patterns against the type that they match, and declares their variables. */
final class Patterns {
  private static final Shape ANY = new Shape.Any();

  private final BodyChecker body;
  private final ValuePatterns values;
  private final Set<Variable> copiedBinders = new HashSet<>();

  Patterns(BodyChecker body) {
    this.body = body;
    this.values = new ValuePatterns(body);
  }

  Shape check(Pattern pattern, Type type) {
    return check(pattern, type, Shape.Mode.VALUE);
  }

  Shape irrefutable(Pattern pattern, Type type) {
    Shape shape = check(pattern, type);
    if (!(shape instanceof Shape.Bind)) {
      requireCover(
          List.of(shape), type, pattern.span(), "this pattern", "use `if let` or `let … else`");
    }
    return shape;
  }

  void requireCover(List<Shape> shapes, Type type, Span span, String subject, String hint) {
    body.inference.later(
        () ->
            Exhaustiveness.check(shapes, type.resolved(), span, subject)
                .ifPresent(error -> body.report(error.hint(hint))));
  }

  private Shape check(Pattern pattern, Type type, Shape.Mode mode) {
    return switch (pattern) {
      case Pattern.Wildcard ignored -> ANY;
      case Pattern.Binding binding -> bind(binding, type, mode);
      case Pattern.At at -> both(at, type, mode);
      case Pattern.Or or ->
          new Shape.Either(
              or.alternatives().stream().map(each -> check(each, type, mode)).toList());
      // A copy part has been read already, so `&x` on it is just `x`.
      case Pattern.Dereference through ->
          body.inference.shape(type) instanceof Type.Ref ref
              ? new Shape.Through(check(through.target(), ref.target()))
              : check(through.target(), type);
      default -> {
        if (body.inference.shape(type) instanceof Type.Ref ref) {
          boolean exclusive = ref.mutable() && mode != Shape.Mode.SHARED;
          Shape.Mode inner = exclusive ? Shape.Mode.EXCLUSIVE : Shape.Mode.SHARED;
          yield new Shape.Through(check(pattern, ref.target(), inner));
        }
        yield structure(pattern, type, mode);
      }
    };
  }

  private Shape both(Pattern.At at, Type type, Shape.Mode mode) {
    Shape.Bind name = bind(at.binding(), type, mode);
    Shape shape = check(at.pattern(), type, mode);
    body.inference.later(
        () -> {
          if (shape.binders().stream()
              .anyMatch(inner -> !TypeFacts.isCopy(inner.variable().type()))) {
            error(at.span(), "under `@`, a pattern may only name parts that are copied");
          }
        });
    return new Shape.Both(name, shape);
  }

  private Shape elements(Pattern.Elements pattern, Type type, Shape.Mode mode) {
    Type matched = body.inference.known(type, pattern.span());
    if (matched.elementType().isEmpty() || matched.is(Lang.STR)) {
      if (!matched.isError()) {
        error(pattern.span(), "this matches an array or a slice, not `" + matched + "`");
      }
      return skip(pattern.parts());
    }
    Type element = matched.elementType().get();
    List<Shape> parts = new ArrayList<>();
    int rest = -1;
    for (Pattern part : pattern.parts()) {
      rest = part.isRest() ? parts.size() : rest;
      parts.add(
          part.isRest() ? rest(part, new Type.Slice(element), mode) : check(part, element, mode));
    }
    Shape.Elements shape =
        new Shape.Elements(
            parts, rest, body.declarations.function(Lang.SLICE_LEN, element).def(), pattern.span());
    if (matched instanceof Type.Array array) {
      Type count = new Type.Const(BigInteger.valueOf(shape.fixedCount()));
      boolean fits =
          rest < 0
              ? body.inference.unify(array.length(), count)
              : array.length().head() instanceof Type.Const length
                  && length.value().intValue() >= shape.fixedCount();
      if (!fits) {
        error(pattern.span(), "this pattern does not fit the length of `" + matched + "`");
      }
    }
    return shape;
  }

  /** The rest has no size of its own, so its name is always a borrow. */
  private Shape rest(Pattern part, Type slice, Shape.Mode mode) {
    return part instanceof Pattern.At at
        ? bind(at.binding(), slice, mode == Shape.Mode.VALUE ? Shape.Mode.SHARED : mode)
        : ANY;
  }

  private Shape.Bind bind(Pattern.Binding binding, Type matched, Shape.Mode wanted) {
    boolean copies = wanted == Shape.Mode.SHARED && TypeFacts.isCopy(body.inference.shape(matched));
    Shape.Mode mode = copies ? Shape.Mode.VALUE : wanted;
    Type type =
        mode == Shape.Mode.VALUE ? matched : new Type.Ref(mode == Shape.Mode.EXCLUSIVE, matched);
    Pattern.Binding first = body.names.declaration(binding);
    Optional<Variable> twin = body.variables.find(first);
    twin.ifPresent(variable -> body.coercions.same(binding.span(), variable.type(), type));
    Variable variable = twin.orElseGet(() -> body.variables.declare(first, type));
    body.watcher.binding(binding, variable);
    if (copies) {
      copiedBinders.add(variable);
    }
    return new Shape.Bind(variable, mode, binding.span());
  }

  /** Whether a variable holds a copy of what its pattern matched through a borrow. */
  boolean isCopiedBinder(Variable variable) {
    return copiedBinders.contains(variable);
  }

  private Shape structure(Pattern pattern, Type type, Shape.Mode mode) {
    return switch (pattern) {
      case Pattern.Value value -> values.literal(value.literal(), type, value.span());
      case Pattern.Range range -> values.range(range, type);
      case Pattern.Tuple tuple -> tuple(tuple, type, mode);
      case Pattern.Elements elements -> elements(elements, type, mode);
      case Pattern.Named named -> named(named, type);
      case Pattern.Positional variant ->
          constructor(variant.path(), type)
              .map(made -> positional(variant, made, mode))
              .orElseGet(() -> skip(variant.parts()));
      case Pattern.Fields struct ->
          constructor(struct.path(), type)
              .map(made -> fields(struct, made, mode))
              .orElseGet(() -> skip(struct.fields().stream().map(Pattern.Field::pattern).toList()));
      default -> error(pattern.span(), "`..` stands only among the parts of a tuple or variant");
    };
  }

  /** Declares the variables of patterns that could not be matched to anything. */
  Shape skip(List<Pattern> parts) {
    body.inference.admit(Type.Basic.ERROR, body.function.span());
    parts.stream()
        .map(part -> part.isRest() && part instanceof Pattern.At at ? at.binding() : part)
        .filter(part -> !part.isRest())
        .forEach(part -> check(part, Type.Basic.ERROR));
    return ANY;
  }

  private Shape tuple(Pattern.Tuple tuple, Type type, Shape.Mode mode) {
    boolean hasRest = tuple.parts().stream().anyMatch(Pattern.Rest.class::isInstance);
    if (!hasRest || !(body.inference.known(type, tuple.span()) instanceof Type.Tuple)) {
      Type written = new Type.Tuple(body.inference.fresh(tuple.parts().size(), tuple.span()));
      body.coercions.same(tuple.span(), type, written);
    }
    if (!(type.head() instanceof Type.Tuple matched)) {
      return skip(tuple.parts());
    }
    return parts(0, tuple.parts(), matched.elements(), mode, tuple.span());
  }

  private Shape parts(
      int variant, List<Pattern> written, List<Type> types, Shape.Mode mode, Span span) {
    List<Pattern> parts = new ArrayList<>();
    for (Pattern part : written) {
      int count = part instanceof Pattern.Rest ? types.size() - written.size() + 1 : 1;
      Pattern each = part instanceof Pattern.Rest ? new Pattern.Wildcard(part.span()) : part;
      parts.addAll(Collections.nCopies(Math.max(count, 0), each));
    }
    if (parts.size() != types.size()) {
      String message =
          "this pattern has %s, but the value has %d"
              .formatted(Words.count(parts.size(), "part"), types.size());
      body.error(Code.WRONG_ARITY, span, message);
      return skip(written);
    }
    List<Shape> fields = new ArrayList<>();
    parts.forEach(part -> fields.add(check(part, types.get(fields.size()), mode)));
    return new Shape.Parts(variant, fields);
  }

  private Shape named(Pattern.Named named, Type type) {
    Paths.Meaning meaning = body.paths.meaning(named.path(), type);
    if (meaning instanceof Paths.Callable(FnRef constant) && constant.def().isConstant()) {
      return values.constant(constant, named.span(), type);
    }
    return constructor(meaning, named.path(), type)
        .map(
            made ->
                parts(
                    made.variant().index(),
                    List.of(),
                    made.fieldTypes(),
                    Shape.Mode.VALUE,
                    named.span()))
        .orElseGet(() -> skip(List.of()));
  }

  private Optional<Paths.Constructor> constructor(Path path, Type type) {
    return type.isError()
        ? Optional.empty()
        : constructor(body.paths.meaning(path, type), path, type);
  }

  private Optional<Paths.Constructor> constructor(Paths.Meaning meaning, Path path, Type type) {
    if (meaning instanceof Paths.Constructor made) {
      body.coercions.same(path.span(), type, made.type());
      return Optional.of(made);
    }
    if (!(meaning instanceof Paths.Plain(Term.Invalid ignored))) {
      error(path.span(), "`" + path.text() + "` is not a struct, a variant or a constant");
    }
    return Optional.empty();
  }

  private Shape positional(Pattern.Positional pattern, Paths.Constructor made, Shape.Mode mode) {
    AdtDef.Variant variant = made.variant();
    if (variant.namedFields()) {
      error(pattern.span(), "`" + variant.name() + "` has named fields, so it takes `{ … }`");
      return skip(pattern.parts());
    }
    variant.fields().forEach(field -> body.paths.checkVisible(made.type(), field, pattern.span()));
    return parts(variant.index(), pattern.parts(), made.fieldTypes(), mode, pattern.span());
  }

  private Shape fields(Pattern.Fields pattern, Paths.Constructor made, Shape.Mode mode) {
    List<Type> types = made.fieldTypes();
    List<Shape> fields = new ArrayList<>(Collections.nCopies(types.size(), ANY));
    List<String> missing = new ArrayList<>(made.variant().fieldNames());
    for (Pattern.Field field : pattern.fields()) {
      int index = body.paths.fieldIndex(made, field.name());
      if (index < 0) {
        skip(List.of(field.pattern()));
      } else {
        fields.set(index, check(field.pattern(), types.get(index), mode));
        if (!missing.remove(field.name().text())) {
          error(field.name().span(), "the field `" + field.name().text() + "` is matched twice");
        }
      }
    }
    if (!missing.isEmpty() && !pattern.hasRest()) {
      body.report(
          Diagnostic.error(
                  Code.MISSING_FIELD, pattern.span(), "this pattern lacks " + Words.quoted(missing))
              .hint("end it with `..` to ignore the other fields"));
    }
    return new Shape.Parts(made.variant().index(), fields);
  }

  Shape error(Span span, String message) {
    body.error(Code.BAD_PATTERN, span, message);
    return ANY;
  }
}
