package ail.outline;

import ail.outline.CTokens.Token;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * A name in a body.
 *
 * @param literal its first argument, if that is a string
 * @param site the source line that it is given to name in a trap
 * @param stored the name that starts what is assigned to it
 */
public record Use(
    String name,
    int line,
    boolean isCall,
    Optional<String> literal,
    OptionalInt site,
    Optional<String> stored) {

  static Use at(TokenRun body, int name) {
    Token token = body.get(name);
    return new Use(
        token.text(),
        token.line(),
        body.is(name + 1, "("),
        literalOf(body, name),
        siteOf(body, name),
        after(body, name, "=").filter(Token::isName).map(Token::text));
  }

  /** The token after a sign that follows a name. */
  private static Optional<Token> after(TokenRun body, int name, String sign) {
    return body.is(name + 1, sign) && name + 2 < body.size()
        ? Optional.of(body.get(name + 2))
        : Optional.empty();
  }

  private static Optional<String> literalOf(TokenRun body, int name) {
    if (after(body, name, "(").filter(Token::isString).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        body.part(name + 2, body.size()).tokens().stream()
            .takeWhile(Token::isString)
            .map(part -> part.text().substring(1, part.text().length() - 1))
            .collect(Collectors.joining()));
  }

  /** Finds {@code AIL_AT(file, line)} among the arguments of a call. */
  private static OptionalInt siteOf(TokenRun body, int name) {
    int depth = body.is(name + 1, "(") ? 1 : 0;
    for (int at = name + 2; depth > 0 && at < body.size(); at++) {
      if (body.is(at, "(")) {
        depth++;
      } else if (body.is(at, ")")) {
        depth--;
      } else if (depth == 1 && body.is(at, "AIL_AT") && body.is(at + 5, ")")) {
        Token line = body.get(at + 4);
        return line.isName() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(line.text()));
      }
    }
    return OptionalInt.empty();
  }
}
