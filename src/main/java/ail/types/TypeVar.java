package ail.types;

import org.jspecify.annotations.Nullable;

/** A type that inference has still to find. None is left after lowering. */
public final class TypeVar implements Type {
  /** What the variable may become. {@code STRING} is {@code Str} or {@code &Str}. */
  public enum Domain {
    ANY,
    INTEGER,
    REAL,
    STRING
  }

  /** One decision. Those along a chain are ever newer, and the newest is undone first. */
  private static final class Link {
    final Type target;
    boolean isUndone;

    Link(Type target) {
      this.target = target;
    }
  }

  private final Domain domain;
  private @Nullable Link binding;

  /** A later link of the chain that starts here, which saves walking a long one again. */
  private @Nullable Link shortcut;

  public TypeVar(Domain domain) {
    this.domain = domain;
  }

  public Domain domain() {
    return domain;
  }

  void bind(@Nullable Type type) {
    if (binding != null) {
      binding.isUndone = true;
    }
    binding = type == null ? null : new Link(type);
  }

  /** The furthest link that is known to lead on from a type. */
  private static @Nullable Link linkFrom(Type type) {
    if (!(type instanceof TypeVar it)) {
      return null;
    }
    return it.shortcut == null || it.shortcut.isUndone ? it.binding : it.shortcut;
  }

  Type outcome() {
    if (binding == null) {
      return this;
    }
    if (!(binding.target instanceof TypeVar)) {
      return binding.target;
    }
    Link last = null;
    for (Link link = linkFrom(this); link != null; link = linkFrom(link.target)) {
      last = link;
    }
    Type at = this;
    for (Link link = linkFrom(at); link != null; link = linkFrom(at)) {
      ((TypeVar) at).shortcut = last;
      at = link.target;
    }
    return at;
  }

  @Override
  public String toString() {
    if (binding != null) {
      return head().toString();
    }
    return switch (domain) {
      case ANY -> "_";
      case INTEGER -> "{integer}";
      case REAL -> "{float}";
      case STRING -> "&Str";
    };
  }
}
