package ail.syntax;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What follows the signature of a function. In the library it is parsed when it is first needed.
 */
public final class Definition {
  private final Optional<Supplier<Expr>> parser;
  private final boolean canWait;
  private @Nullable Expr body;

  private Definition(Optional<Supplier<Expr>> parser, boolean canWait) {
    this.parser = parser;
    this.canWait = canWait;
  }

  public static Definition of(Optional<Expr> body) {
    return new Definition(body.map(parsed -> () -> parsed), false);
  }

  static Definition waiting(Optional<Supplier<Expr>> parser) {
    return new Definition(parser, true);
  }

  /** Whether this is a function of the library that has no {@code std} path in it anywhere. */
  public boolean canWait() {
    return canWait;
  }

  public boolean hasBody() {
    return parser.isPresent();
  }

  /** Always the same tree, since compilations that share the library key on its nodes. */
  public synchronized Optional<Expr> body() {
    if (body == null && parser.isPresent()) {
      body = parser.get().get();
    }
    return Optional.ofNullable(body);
  }
}
