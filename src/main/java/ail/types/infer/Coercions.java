package ail.types.infer;

import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;

/** Makes a term fit a wanted type by borrowing it, reading it, or taking it as a slice. */
final class Coercions {
  private final Inference inference;
  private final Variables variables;
  private final Projections projections;
  private final Mismatches mismatches;

  Coercions(
      Inference inference, Variables variables, Projections projections, Diagnostics diagnostics) {
    this.projections = projections;
    this.inference = inference;
    this.variables = variables;
    this.mismatches = new Mismatches(inference, diagnostics);
  }

  static boolean diverges(Term term) {
    return term instanceof Term.Diverge || term.type().isNever();
  }

  Term coerce(Term term, Type wanted) {
    if (term.type().isNever()) {
      inference.mayStayUnknown(wanted);
      return new Term.Diverge(term, wanted, term.span());
    }
    boolean takesWanted =
        Inference.isOpen(inference.settled(term.type()))
            && !(term instanceof Term.Call && inference.obligations.isBuiltToOrder(term.type()));
    Term adjusted = takesWanted ? term : adjust(term, wanted.head());
    if (inference.unify(adjusted.type(), wanted)) {
      return adjusted;
    }
    mismatches.report(term.span(), wanted, term.type());
    return new Term.Invalid(term.span());
  }

  private Term adjust(Term term, Type wanted) {
    Type actual = term.type().head();
    return switch (wanted) {
      case Type.Ref ref -> ref.mutable() ? exclusive(term, ref) : shared(term, ref);
      case Type.Fn fn when fn.isBorrow() -> function(term, fn);
      case Type.Pointer raw -> pointer(term, raw);
      default -> {
        boolean reads =
            actual instanceof Type.Ref && !Inference.isOpen(wanted) && TypeFacts.isCopy(wanted);
        yield reads ? Term.followAll(term) : term;
      }
    };
  }

  private Term shared(Term term, Type.Ref wanted) {
    if (Inference.isText(term.type())
        && term instanceof Term.Place
        && !(wanted.target().head() instanceof Type.Ref)) {
      return Term.shared(inference.target(term));
    }
    Type actual = inference.shape(term.type());
    Term target = actual instanceof Type.Ref ref ? referent(term, !ref.mutable()) : term;
    if (wanted.target().head() instanceof Type.Ref && !(target.type().head() instanceof Type.Ref)) {
      target = actual instanceof Type.Ref ? term : adjust(term, wanted.target().head());
    } else if (isConcrete(wanted.target())) {
      target = asWanted(Term.followAll(target), wanted.target());
    }
    if (actual instanceof Type.Ref ref && !ref.mutable() && isPlainFollow(target, term)) {
      return term;
    }
    boolean automatic = !(term instanceof Term.Borrow written) || written.automatic();
    return new Term.Borrow(target, automatic, new Type.Ref(false, target.type()), term.span());
  }

  /** Where a borrow is taken again in the same way, the first one can go. */
  private static Term referent(Term borrow, boolean alike) {
    return alike && borrow instanceof Term.Borrow written ? written.target() : Term.follow(borrow);
  }

  private static boolean isConcrete(Type type) {
    return !Inference.isOpen(type) && !(type.head() instanceof Type.Ref);
  }

  private static boolean isPlainFollow(Term target, Term borrow) {
    return (target instanceof Term.Follow follow && follow.base().equals(borrow))
        || (borrow instanceof Term.Borrow written && written.target().equals(target));
  }

  private Term exclusive(Term term, Type.Ref wanted) {
    if (term.type().head() instanceof Type.Ref actual && actual.mutable()) {
      Term target = referent(term, true);
      if (isConcrete(wanted.target())) {
        target = asWanted(Term.followAll(target), wanted.target());
      }
      return isPlainFollow(target, term)
          ? term
          : variables.borrowExclusively(target, new Type.Ref(true, target.type()), term.span());
    }
    return term;
  }

  private Term asWanted(Term place, Type wanted) {
    return wanted.head() instanceof Type.Slice || wanted.is(Lang.STR)
        ? projections.contents(place)
        : place;
  }

  private Term function(Term term, Type.Fn wanted) {
    Term value = Term.followAll(term);
    if (!(value.type().head() instanceof Type.Fn actual) || actual.kind() == wanted.kind()) {
      return value.type().head() instanceof Type.Fn ? value : term;
    }
    Type.Fn lent = actual.as(wanted.kind());
    return switch (actual.kind()) {
      // Neither of these writes to its captures, so either may stand where writing is allowed.
      case OWNED -> new Term.Cast(lend(value), lent, term.span());
      case SHARED -> new Term.Cast(value, lent, term.span());
      case EXCLUSIVE -> term;
    };
  }

  /** An owned function as a {@code &fn}. */
  static Term lend(Term owned) {
    Type.Fn type = ((Type.Fn) owned.type().head()).as(Type.Fn.Kind.SHARED);
    return new Term.Borrow(owned, true, type, owned.span());
  }

  private static Term pointer(Term term, Type.Pointer wanted) {
    Type actual = term.type().head();
    boolean weakens = actual instanceof Type.Pointer raw && raw.mutable() && !wanted.mutable();
    boolean decays =
        actual instanceof Type.Ref ref
            && (ref.mutable() || !wanted.mutable())
            && !(ref.target().head() instanceof Type.Slice)
            && !ref.target().is(Lang.STR);
    if (decays && actual.referent().is(Lang.C_STR) && !wanted.target().is(Lang.C_STR)) {
      return new Term.Cast(term, new Type.Pointer(false, Type.Int.C_CHAR), term.span());
    }
    if (weakens || decays) {
      return new Term.Cast(
          term, new Type.Pointer(wanted.mutable(), actual.referent()), term.span());
    }
    return term;
  }

  /** Requires two types to be equal. */
  void same(Span span, Type wanted, Type actual) {
    if (!inference.unify(wanted, actual)) {
      mismatches.report(span, wanted, actual);
    }
  }
}
