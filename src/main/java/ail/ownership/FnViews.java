package ail.ownership;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.types.Substitution;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares the two views of a function type: that of generic code, and that of code which knows the
 * generic arguments. What a function value may do with a borrow follows from how its type is
 * written, so the two may disagree about one value.
 */
public record FnViews(TypeFacts facts, Substitution arguments) {
  /** A function type, as generic code writes it, on which the views disagree. */
  public record Clash(Type.Fn declared, Type known, boolean keeps) {
    public Diagnostic at(Span span) {
      return Diagnostic.error(Code.ESCAPING_BORROW, span, message()).hint(hint());
    }

    private String message() {
      return keeps
          ? "generic code may keep the argument of a `%s`, which callers of a `%s` do not expect"
              .formatted(declared, known)
          : "a `%s` may return a borrow of its argument, which `%s` does not allow"
              .formatted(known, declared);
    }

    private String hint() {
      return keeps
          ? "put the borrow in a struct or a tuple, or let the function take `&T` in place of `T`"
          : "a result typed by a type parameter cannot borrow of an argument; return a clone";
    }
  }

  /**
   * A part of a type, and which way its values go. It is in a callback if it is part of a function
   * that goes against the whole.
   */
  private record Travel(Type type, boolean along, boolean inCallback) {
    Travel into(Type part) {
      return new Travel(part, along, inCallback || (type instanceof Type.Fn && !along));
    }

    Travel reversed() {
      return new Travel(type, !along, inCallback);
    }

    boolean isAgainst() {
      return !along;
    }
  }

  /** What is wrong with a value of a declared type that generic code hands out. */
  Optional<Clash> leaving(Type declared) {
    if (!mayClash(declared)) {
      return Optional.empty();
    }
    return keeper(travelling(declared, Travel::along))
        .or(() -> hider(travelling(declared, Travel::isAgainst)));
  }

  /**
   * What is wrong with one that generic code is given, whichever functions it holds. A function
   * that will come later, as the argument of a callback, can be judged only by its type.
   */
  Optional<Clash> entering(Type declared) {
    if (!mayClash(declared)) {
      return Optional.empty();
    }
    return keeper(travelling(declared, Travel::isAgainst))
        .or(() -> hider(travelling(declared, it -> it.along() && it.inCallback())));
  }

  private boolean mayClash(Type declared) {
    return !arguments.parameters().isEmpty() && declared.mentions(Type.Fn.class::isInstance);
  }

  /** What is wrong with a declared type whose values may go either way. */
  public Optional<Clash> shared(Type declared) {
    return leaving(new Type.Ref(true, declared));
  }

  /** Whether generic code takes the result to borrow nothing of an argument, although it could. */
  boolean hidesLending(Type.Fn fn) {
    return fn.parameters().stream().anyMatch(Type::isBorrow)
        && !facts.showsBorrow(fn.result())
        && facts.showsBorrow(arguments.apply(fn.result()));
  }

  /** Whether it takes a borrow as a type parameter, and has somewhere unseen to put that. */
  private boolean mayKeep(Type.Fn fn) {
    List<Type> known = arguments.apply(fn.parameters());
    Type result = arguments.apply(fn.result());
    boolean hasRoom =
        fn.isExclusiveBorrow() || (facts.mayHoldBorrow(result) && !facts.showsBorrow(result));
    for (int i = 0; i < known.size(); i++) {
      List<Type> others = new ArrayList<>(known);
      if (others.remove(i).isBorrow()
          && !fn.parameters().get(i).isBorrow()
          && (hasRoom || others.stream().anyMatch(this::hasRoomForBorrow))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasRoomForBorrow(Type parameter) {
    return parameter.isExclusiveBorrow()
        ? facts.mayHoldBorrow(parameter.referent())
        : facts.mayWriteThrough(parameter);
  }

  private Optional<Clash> keeper(Stream<Type.Fn> functions) {
    return functions
        .filter(this::mayKeep)
        .findFirst()
        .map(fn -> new Clash(fn, arguments.apply(fn), true));
  }

  private Optional<Clash> hider(Stream<Type.Fn> functions) {
    return functions
        .filter(this::hidesLending)
        .findFirst()
        .map(fn -> new Clash(fn, arguments.apply(fn), false));
  }

  /**
   * The function types, among those written in a type, whose values go in a certain way: along with
   * a value of it, or against it, as arguments do. Those of a type's own fields count where they
   * are used.
   */
  private Stream<Type.Fn> travelling(Type written, Predicate<Travel> way) {
    List<Type.Fn> found = new ArrayList<>();
    Set<Travel> seen = new HashSet<>();
    Deque<Travel> pending = new ArrayDeque<>(List.of(new Travel(written, true, false)));
    while (!pending.isEmpty()) {
      Travel next = pending.pop();
      if (seen.add(next)) {
        if (way.test(next) && next.type() instanceof Type.Fn fn) {
          found.add(fn);
        }
        pending.addAll(partsOf(next));
      }
    }
    return found.stream().filter(fn -> written.mentions(fn::equals));
  }

  private static List<Travel> partsOf(Travel whole) {
    List<Travel> parts = new ArrayList<>();
    switch (whole.type()) {
      case Type.Fn fn -> {
        fn.parameters().forEach(parameter -> parts.add(whole.into(parameter).reversed()));
        parts.add(whole.into(fn.result()));
      }
      case Type.Ref ref -> {
        parts.add(whole.into(ref.target()));
        if (ref.mutable()) {
          parts.add(whole.into(ref.target()).reversed());
        }
      }
      default -> TypeFacts.ownedParts(whole.type()).forEach(part -> parts.add(whole.into(part)));
    }
    return parts;
  }
}
