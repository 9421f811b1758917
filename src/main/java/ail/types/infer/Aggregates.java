package ail.types.infer;

import ail.source.Code;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Expr;
import ail.syntax.Literal;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeVar;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Checks the expressions that build a tuple, array, struct or range. */
final class Aggregates {
  private final BodyChecker body;

  Aggregates(BodyChecker body) {
    this.body = body;
  }

  Term tuple(Expr.Tuple tuple, Type hint) {
    Type.Tuple type = new Type.Tuple(body.inference.fresh(tuple.parts().size(), tuple.span()));
    body.calls.expect(type, hint);
    List<Term> values = new ArrayList<>();
    for (Expr part : tuple.parts()) {
      values.add(body.check(part, type.elements().get(values.size())));
    }
    return Term.build(0, values, type, tuple.span());
  }

  private Type elementFor(Type hint, Span span) {
    Type wanted = Inference.withoutRef(hint).head();
    boolean decides = wanted instanceof Type.Array || wanted instanceof Type.Slice;
    return decides ? wanted.parts().getFirst() : body.inference.fresh(span);
  }

  Term array(Expr.Array array, Type hint) {
    Type element = elementFor(hint, array.span());
    List<Term> values = array.elements().stream().map(each -> body.check(each, element)).toList();
    Type length = new Type.Const(BigInteger.valueOf(values.size()));
    return Term.build(0, values, new Type.Array(element, length), array.span());
  }

  Term repeat(Expr.Repeat repeat, Type hint) {
    Type element = elementFor(hint, repeat.span());
    Term value = body.check(repeat.element(), element);
    body.obligations.require(Lang.COPY, element, value.span());
    Type length = body.types(repeat.span()).constants().length(repeat.length());
    return new Term.Fill(value, new Type.Array(element, length), repeat.span());
  }

  /** The two ends of a range. */
  record Ends(Type type, Term low, Term high, boolean inclusive) {}

  /**
   * A range with no start is of positions, from 0; one with no end goes up to the largest value.
   */
  Ends limits(Expr.Range range) {
    Span span = range.span();
    Term first =
        range
            .low()
            .map(body::infer)
            .map(Term::followAll)
            .orElse(Literals.integer(0, Type.Int.USIZE, span));
    Type type = body.inference.fresh(TypeVar.Domain.INTEGER, span);
    if (!body.inference.unify(type, first.type())) {
      body.error(
          Code.TYPE_MISMATCH,
          first.span(),
          "a range counts in integers, not `" + first.type() + "`");
      body.inference.unify(type, Type.Basic.ERROR);
    }
    Term high =
        range
            .high()
            .map(it -> body.check(it, type))
            .orElseGet(() -> Term.call(body.declarations.function(Lang.LARGEST, type), span));
    return new Ends(type, first, high, range.inclusive() || range.high().isEmpty());
  }

  Term range(Expr.Range range) {
    Span span = range.span();
    Ends ends = limits(range);
    List<Term> values = new ArrayList<>(List.of(ends.low(), ends.high()));
    if (ends.inclusive()) {
      values.add(body.literals.value(new Literal.Bool(false), span));
    }
    Lang item = ends.inclusive() ? Lang.RANGE_INCLUSIVE : Lang.RANGE;
    return Term.build(0, values, body.declarations.instance(item, ends.type()), span);
  }

  Term struct(Expr.Struct struct, Type hint) {
    Span span = struct.span();
    Paths.Meaning meaning = body.paths.meaning(struct.path(), hint);
    if (!(meaning instanceof Paths.Constructor made)) {
      struct.fields().forEach(field -> body.check(field.value(), Type.Basic.ERROR));
      if (meaning instanceof Paths.Plain(Term.Invalid invalid)) {
        return invalid;
      }
      return body.error(Code.BAD_TYPE, span, "`" + struct.path().text() + "` is not a struct");
    }
    body.calls.expect(made.type(), hint);
    body.obligations.requireBounds(made.type().substitution(), span);
    List<Type> types = made.fieldTypes();
    List<Term.Part> parts = new ArrayList<>();
    BitSet given = new BitSet();
    for (Expr.FieldValue field : struct.fields()) {
      int index = body.paths.fieldIndex(made, field.name());
      Term value = body.check(field.value(), index < 0 ? Type.Basic.ERROR : types.get(index));
      if (index >= 0 && given.get(index)) {
        String message = "the field `" + field.name().text() + "` is given twice";
        body.error(Code.DUPLICATE_NAME, field.name().span(), message);
      } else if (index >= 0) {
        given.set(index);
        parts.add(new Term.Part(index, value));
      }
    }
    List<Integer> missing =
        IntStream.range(0, types.size()).filter(i -> !given.get(i)).boxed().toList();
    if (struct.base().isPresent()) {
      return updated(made, parts, missing, struct.base().get(), span);
    }
    if (!missing.isEmpty() && parts.size() == struct.fields().size()) {
      List<String> names =
          missing.stream().map(i -> made.variant().fields().get(i).name()).toList();
      String message = "this `" + made.variant().name() + "` lacks " + Words.quoted(names);
      body.error(Code.MISSING_FIELD, struct.path().span(), message);
    }
    return new Term.Build(made.variant().index(), parts, made.type(), span);
  }

  /** {@code S { a, ..base }}, which takes the other fields from the base. */
  private Term updated(
      Paths.Constructor made, List<Term.Part> given, List<Integer> missing, Expr from, Span span) {
    if (!made.type().def().isStruct()) {
      return body.error(Code.BAD_TYPE, from.span(), "only a struct takes `..base`");
    }
    Term value = Term.followAll(body.inferLoosely(from, made.type()));
    body.coercions.same(from.span(), made.type(), value.type());
    Temporaries temporaries = new Temporaries();
    List<Term.Part> parts = new ArrayList<>();
    Term base = value;
    if (Temporaries.isPlainPlace(value)) {
      parts.addAll(given);
    } else {
      given.forEach(p -> parts.add(new Term.Part(p.index(), temporaries.hold("part", p.value()))));
      base = heldOnce(value, temporaries);
    }
    for (int index : missing) {
      body.paths.checkVisible(made.type(), made.variant().fields().get(index), from.span());
      Type type = made.fieldTypes().get(index);
      parts.add(new Term.Part(index, new Term.Field(base, index, type, from.span())));
    }
    return temporaries.around(new Term.Build(0, parts, made.type(), span));
  }

  /** A plain place for a term. The fields of a temporary can still be moved out of it. */
  private static Term heldOnce(Term term, Temporaries temporaries) {
    return switch (term) {
      case Term.Field it ->
          new Term.Field(heldOnce(it.base(), temporaries), it.index(), it.type(), it.span());
      case Term.Place place -> Term.follow(temporaries.hold("base", Term.shared(place)));
      default -> temporaries.hold("base", term);
    };
  }
}
