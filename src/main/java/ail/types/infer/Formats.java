package ail.types.infer;

import ail.source.Code;
import ail.source.Limits;
import ail.source.Span;
import ail.syntax.Attribute;
import ail.syntax.Expr;
import ail.syntax.FormatSpec;
import ail.syntax.Item;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Rewrites an f-string as its holes, evaluated first, and then one call for each piece. */
final class Formats {
  private final BodyChecker body;

  Formats(BodyChecker body) {
    this.body = body;
  }

  /** An f-string as a {@code Str}. */
  Term string(Expr.Format format) {
    Type str = body.declarations.instance(Lang.STR);
    if (format.pieces().size() == 1 && isText(format.pieces().getFirst())) {
      return body.check(format.pieces().getFirst().value(), str);
    }
    return gathered(format, Lang.EMPTY_STR, Lang.APPEND, text -> text);
  }

  /** {@code panic} of an f-string, where its text is to go in a buffer and not on the heap. */
  Term panic(Expr.Format format, Span span) {
    FnRef trap = body.declarations.function(Lang.PANIC_MESSAGE);
    return gathered(
        format,
        Lang.EMPTY_MESSAGE,
        Lang.APPEND_MESSAGE,
        text -> Term.call(trap, span, Term.shared(text)));
  }

  private Term gathered(Expr.Format format, Lang empty, Lang appender, UnaryOperator<Term> use) {
    Span span = format.span();
    Temporaries temporaries = new Temporaries();
    List<Term> pieces = pieces(format, temporaries);
    Term text = temporaries.holdMutable("text", Term.call(body.declarations.function(empty), span));
    List<Term> appends = new ArrayList<>();
    for (Term piece : pieces) {
      FnRef append = body.declarations.function(appender, piece.type().referent());
      appends.add(Term.call(append, span, body.variables.borrowExclusively(text), piece));
    }
    Term result = use.apply(text);
    return temporaries.around(new Term.Block(appends, result, result.type(), span));
  }

  /**
   * An f-string handed to a {@code #[streams]} function, which takes it piece by piece. The
   * attribute may name another function for all but the last piece.
   */
  Term stream(FnRef function, List<Term> receiver, Expr.Format format, Span span) {
    Temporaries temporaries = new Temporaries();
    Optional<Term> writer = receiver.stream().findFirst().map(self -> reusable(self, temporaries));
    List<Term> pieces = new ArrayList<>(pieces(format, temporaries));
    if (pieces.isEmpty()) {
      pieces.add(text("", span));
    }
    int shown = function.arguments().size() - 1;
    body.inference.unify(function.arguments().get(shown), body.declarations.instance(Lang.STR));
    List<Term> calls = new ArrayList<>();
    for (Term piece : pieces) {
      List<Type> arguments = new ArrayList<>(function.arguments());
      arguments.set(shown, piece.type().referent());
      FnDef callee = calls.size() + 1 < pieces.size() ? leading(function.def()) : function.def();
      List<Term> values = Stream.concat(writer.stream(), Stream.of(piece)).toList();
      calls.add(new Term.Call(new FnRef(callee, arguments), values, false, callee.result(), span));
    }
    Term last = calls.removeLast();
    return temporaries.around(new Term.Block(calls, last, last.type(), span));
  }

  private static Term reusable(Term receiver, Temporaries temporaries) {
    boolean plain = receiver instanceof Term.Borrow it && Temporaries.isPlainPlace(it.target());
    return plain ? receiver : temporaries.hold("writer", receiver);
  }

  private FnDef leading(FnDef function) {
    Optional<String> name =
        function.syntax().header().attribute("streams").flatMap(Attribute::value);
    for (Item item : function.module().items()) {
      if (item instanceof Item.Function other && name.equals(Optional.of(other.name().text()))) {
        return body.declarations.function(item);
      }
    }
    return function;
  }

  private static boolean isText(Expr.Piece piece) {
    return piece.spec().isEmpty()
        && piece.value() instanceof Expr.Value value
        && value.literal() instanceof Literal.Text;
  }

  /** A shared borrow of something that is {@code Show} for each piece. */
  private List<Term> pieces(Expr.Format format, Temporaries temporaries) {
    List<Term> pieces = new ArrayList<>();
    for (Expr.Piece piece : format.pieces()) {
      Term term = body.infer(piece.value());
      Term value = body.inference.target(term);
      FnRef append = body.declarations.function(Lang.APPEND, value.type());
      body.obligations.requireBounds(append.substitution(), term.span());
      Term borrow = fixed(term, value, temporaries);
      pieces.add(piece.spec().map(spec -> formatted(borrow, spec, temporaries)).orElse(borrow));
    }
    return pieces;
  }

  /** A borrow of a hole's value as it is now, whatever later holes do. */
  private static Term fixed(Term written, Term value, Temporaries temporaries) {
    if (written instanceof Term.Value || neverChanges(value)) {
      return Term.shared(value);
    }
    if (value instanceof Term.Place && !TypeFacts.isCopy(value.type())) {
      return temporaries.hold("shown", Term.shared(value));
    }
    return Term.shared(temporaries.hold("shown", value));
  }

  private static boolean neverChanges(Term place) {
    return switch (place) {
      case Term.Use use -> !use.variable().isMutable();
      case Term.Field field -> neverChanges(field.base());
      case Term.Follow follow ->
          !follow.base().type().isExclusiveBorrow()
              && !(follow.base().type().head() instanceof Type.Pointer)
              && neverChanges(follow.base());
      default -> false;
    };
  }

  private Term text(String bytes, Span span) {
    Type type = new Type.Ref(false, body.declarations.instance(Lang.STR));
    return new Term.Value(new Literal.Text(bytes), type, span);
  }

  private Term formatted(Term borrow, FormatSpec spec, Temporaries temporaries) {
    Span span = borrow.span();
    Type shown = borrow.type().referent();
    body.inference.later(() -> checkStyle(spec.style(), shown, span));
    List<Term> fields =
        List.of(
            text(spec.fill(), span),
            Literals.integer(spec.align(), Type.Int.U8, span),
            body.literals.value(new Literal.Bool(spec.plus()), span),
            body.literals.value(new Literal.Bool(spec.alternate()), span),
            body.literals.value(new Literal.Bool(spec.zero()), span),
            spec.width()
                .map(width -> count(width, Type.Int.USIZE, temporaries))
                .orElse(Literals.integer(0, Type.Int.USIZE, span)),
            spec.precision()
                .map(precision -> count(precision, Type.Int.ISIZE, temporaries))
                .orElse(Literals.integer(-1, Type.Int.ISIZE, span)),
            Literals.integer(spec.style(), Type.Int.U8, span));
    Term format = Term.build(0, fields, body.declarations.instance(Lang.SPEC), span);
    Type type = body.declarations.instance(Lang.FORMATTED, shown);
    return Term.shared(Term.build(0, List.of(borrow, format), type, span));
  }

  /** A width or precision. One with a name is held to the limit of a literal when it is read. */
  private Term count(Expr written, Type type, Temporaries temporaries) {
    Span span = written.span();
    if (written instanceof Expr.Value value) {
      return new Term.Value(value.literal(), type, span);
    }
    Term count = temporaries.hold("count", body.check(written, Type.Int.USIZE));
    Term limit = Literals.integer(Limits.FORMAT_WIDTH, Type.Int.USIZE, span);
    Term tooLarge = new Term.Binary(Operator.GREATER, count, limit, Type.Basic.BOOL, span);
    Term message = text("a width or precision is at most " + Limits.FORMAT_WIDTH, span);
    Term trap = Term.call(body.declarations.function(Lang.PANIC), span, message);
    Term value = type.equals(Type.Int.USIZE) ? count : new Term.Cast(count, type, span);
    return temporaries.hold(
        "checked", new Term.If(tooLarge, new Term.Diverge(trap, type, span), value, type, span));
  }

  private void checkStyle(char style, Type shown, Span span) {
    boolean wrong =
        ("xXob".indexOf(style) >= 0 && !shown.isInteger())
            || ("eE".indexOf(style) >= 0 && !shown.isReal());
    if (wrong) {
      body.error(Code.BAD_OPERAND, span, "`" + shown + "` has no `" + style + "` format");
    }
  }
}
