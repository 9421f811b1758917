package ail.types;

import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A checked expression. Borrows and reads through borrows are explicit, and {@code if let},
 * f-strings, method calls and most {@code for} loops have become simpler forms.
 */
public sealed interface Term {
  Type type();

  Span span();

  /** A term that names storage. Used as a value, it is copied, moved or reborrowed. */
  sealed interface Place extends Term {}

  /** A variable. */
  record Use(Variable variable, Span span) implements Place {
    @Override
    public Type type() {
      return variable.type();
    }
  }

  /** A static, or a constant that is used where it lies. */
  record Global(FnRef value, Type type, Span span) implements Place {}

  /** A field of a struct or tuple. */
  record Field(Term base, int index, Type type, Span span) implements Place {}

  /** An element. The index of a {@code for} loop needs no check. */
  record Index(Term base, Term index, boolean checked, Type type, Span span) implements Place {}

  /** A run of elements; with no limits, all of them. */
  record Run(
      Term base, Optional<Term> low, Optional<Term> high, boolean inclusive, Type type, Span span)
      implements Place {}

  /** What a borrow or pointer leads to. */
  record Follow(Term base, Type type, Span span) implements Place {}

  /** A literal. A string has the type {@code Str} or {@code &Str}. */
  record Value(Literal literal, Type type, Span span) implements Term {}

  /** A constant generic parameter. */
  record ConstParam(Type.Param parameter, Type type, Span span) implements Term {}

  /** A borrow; {@code automatic} when the user wrote no {@code &}. */
  record Borrow(Term target, boolean automatic, Type type, Span span) implements Term {}

  /** A direct call. A {@code &mut} receiver turns exclusive only after the other arguments. */
  record Call(FnRef callee, List<Term> arguments, boolean lateReceiver, Type type, Span span)
      implements Term {}

  /** A call of a borrowed function value. */
  record Invoke(Term callee, List<Term> arguments, Type type, Span span) implements Term {}

  /** A new struct, variant, tuple or array. Parts stand in the order written. */
  record Build(int variant, List<Part> parts, Type type, Span span) implements Term {}

  /** The value of one field or element of a {@link Build}. */
  record Part(int index, Term value) {}

  /** {@code [x; N]}. */
  record Fill(Term element, Type type, Span span) implements Term {}

  /** {@code -a}. */
  record Negate(Term operand, Type type, Span span) implements Term {}

  /** {@code !a}. */
  record Not(Term operand, Type type, Span span) implements Term {}

  /** Any binary operator. The operands of a comparison may have any type that allows it. */
  record Binary(Operator operator, Term left, Term right, Type type, Span span) implements Term {}

  /** {@code a as T}. */
  record Cast(Term operand, Type type, Span span) implements Term {}

  /** {@code a?}, with the function that converts the error if its type changes. */
  record Try(Term operand, Optional<FnRef> conversion, Type type, Span span) implements Term {}

  /** A closure. Captures stand in order of first mention. */
  record Closure(Body body, List<Capture> captures, Type.Fn type, Span span) implements Term {}

  /** A variable that a closure uses, and whether it writes to or through it. */
  record Capture(Variable variable, Need need, Span span) {
    /** The most that the closure does to the variable. */
    public enum Need {
      READ,
      /** It writes only to what a borrow in the variable leads to. */
      WRITE_THROUGH,
      WRITE
    }
  }

  /** The parameters and code of a function or closure. */
  record Body(List<Variable> parameters, Term code, Type result) {}

  /** A block. Each statement has temporaries of its own. */
  record Block(List<Term> statements, Term result, Type type, Span span) implements Term {}

  /** Gives a temporary of the enclosing statement a name for use in {@code body}. */
  record With(Variable variable, Term value, Term body, Span span) implements Term {
    @Override
    public Type type() {
      return body.type();
    }
  }

  /** {@code if}. */
  record If(Term condition, Term then, Term otherwise, Type type, Span span) implements Term {}

  /** {@code match}. */
  record Match(Term scrutinee, List<Arm> arms, Type type, Span span) implements Term {}

  /** One arm of a {@link Match}. */
  record Arm(Shape shape, Optional<Term> guard, Term body, Span span) {}

  /** The identity of a loop, which its jumps share. */
  final class Label {}

  /** {@code loop}, or {@code while} when it has a condition. */
  record Loop(Label label, Optional<Term> condition, Term body, Type type, Span span)
      implements Term {}

  /** A term that is only run for its effect. */
  sealed interface Effect extends Term {
    @Override
    default Type type() {
      return Type.unit();
    }
  }

  /** A loop that counts. */
  record Count(
      Label label, Variable counter, Term low, Term high, boolean inclusive, Term body, Span span)
      implements Effect {}

  /** {@code let} or {@code var}; only ever a statement of a {@link Block}. */
  record Let(Shape shape, Optional<Term> value, Optional<Term> otherwise, Span span)
      implements Effect {}

  /** {@code a = b} or {@code a += b}. */
  record Assign(Optional<Operator> operator, Term target, Term value, Span span)
      implements Effect {}

  /** {@code drop a}. */
  record Drop(Term operand, Span span) implements Effect {}

  /** A term that has no value because control leaves. */
  sealed interface Jump extends Term {
    @Override
    default Type type() {
      return Type.Basic.NEVER;
    }
  }

  /** {@code break}. */
  record Break(Label label, Term value, Span span) implements Jump {}

  /** {@code continue}. */
  record Continue(Label label, Span span) implements Jump {}

  /** {@code return}. */
  record Return(Term value, Span span) implements Jump {}

  /** A term that never finishes, standing where a value of some type is wanted. */
  record Diverge(Term operand, Type type, Span span) implements Term {}

  /** Stands for an expression whose error has been reported. */
  record Invalid(Span span) implements Term {
    @Override
    public Type type() {
      return Type.Basic.ERROR;
    }
  }

  static Term unit(Span span) {
    return new Build(0, List.of(), Type.unit(), span);
  }

  /** A {@link Build} whose parts are written in the order declared. */
  static Term build(int variant, List<Term> values, Type type, Span span) {
    List<Part> parts = new ArrayList<>();
    values.forEach(value -> parts.add(new Part(parts.size(), value)));
    return new Build(variant, parts, type, span);
  }

  static Term call(FnRef callee, Span span, Term... arguments) {
    return new Call(callee, List.of(arguments), false, callee.result(), span);
  }

  static Term follow(Term borrow) {
    if (borrow instanceof Borrow part && part.automatic() && part.target() instanceof Run run) {
      return run;
    }
    return new Follow(borrow, borrow.type().referent(), borrow.span());
  }

  /** Follows borrows until the term is not one. */
  static Term followAll(Term term) {
    return term.type().head() instanceof Type.Ref ? followAll(follow(term)) : term;
  }

  static Term shared(Term target) {
    return new Borrow(target, true, new Type.Ref(false, target.type()), target.span());
  }
}
