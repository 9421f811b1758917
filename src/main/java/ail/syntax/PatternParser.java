package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses patterns. */
final class PatternParser {
  private final Cursor in;
  private final boolean allMutable;

  private PatternParser(Cursor in, boolean allMutable) {
    this.in = in;
    this.allMutable = allMutable;
  }

  static Pattern pattern(Cursor in) {
    return new PatternParser(in, false).alternatives();
  }

  /** The pattern of a {@code var} statement. */
  static Pattern mutablePattern(Cursor in) {
    return new PatternParser(in, true).alternatives();
  }

  /** The pattern of a parameter, which a {@code |} ends. */
  static Pattern parameter(Cursor in) {
    return new PatternParser(in, false).single();
  }

  private Pattern alternatives() {
    int written = in.start();
    in.eat(TokenKind.BAR);
    int start = in.start();
    Pattern first = single();
    if (!in.at(TokenKind.BAR)) {
      in.group(Construct.ALTERNATIVES, written);
      return first;
    }
    List<Pattern> alternatives = new ArrayList<>();
    alternatives.add(first);
    while (in.eat(TokenKind.BAR)) {
      alternatives.add(single());
    }
    in.group(Construct.ALTERNATIVES, written);
    return new Pattern.Or(List.copyOf(alternatives), in.spanFrom(start));
  }

  private Pattern single() {
    int outer = in.depth().enter();
    int start = in.start();
    Pattern pattern =
        switch (in.kind()) {
          case UNDERSCORE -> new Pattern.Wildcard(in.advance());
          case NAME -> atBinding() ? orAt(binding()) : fromPath();
          case VAR, MUT -> orAt(binding());
          case AMPERSAND, AMPERSAND_AMPERSAND -> dereference();
          case OPEN_PAREN -> parenthesised();
          case DOT_DOT, DOT_DOT_EQUAL -> range(Optional.empty(), in.start());
          case OPEN_BRACKET -> elements();
          default -> orRange(literal());
        };
    in.group(pattern instanceof Pattern.Dereference ? Construct.PREFIX : Construct.PHRASE, start);
    in.depth().leave(outer);
    return pattern;
  }

  private boolean atBinding() {
    return switch (in.peek(1).kind()) {
      case COLON_COLON, OPEN_PAREN, OPEN_BRACE, DOT_DOT, DOT_DOT_EQUAL -> false;
      default -> !Character.isUpperCase(in.token().text().charAt(0));
    };
  }

  private Pattern.Binding binding() {
    int start = in.start();
    if (in.atWord("ref") && (in.at(1, TokenKind.NAME) || in.at(1, TokenKind.MUT))) {
      throw new SyntaxError(in.span(), "Ail has no `ref` patterns")
          .hint("match on `&value` or `&mut value` to borrow the parts");
    }
    if (in.at(TokenKind.MUT)) {
      in.report(mutInsteadOfVar(in.span()));
    }
    boolean mutable = in.eat(TokenKind.VAR) || in.eat(TokenKind.MUT);
    Name name = in.name("a variable's name");
    if (name.isUpperCase()) {
      throw new SyntaxError(
          name.span(), "a variable's name cannot start with an upper-case letter");
    }
    return new Pattern.Binding(name, mutable || allMutable, in.spanFrom(start));
  }

  private Pattern orAt(Pattern.Binding binding) {
    if (!in.eat(TokenKind.AT)) {
      return binding;
    }
    Pattern pattern = atRest() ? new Pattern.Rest(in.advance()) : single();
    return new Pattern.At(binding, pattern, binding.span().to(pattern.span()));
  }

  private boolean atRest() {
    return in.at(TokenKind.DOT_DOT)
        && (in.at(1, TokenKind.COMMA)
            || in.at(1, TokenKind.CLOSE_PAREN)
            || in.at(1, TokenKind.CLOSE_BRACKET));
  }

  private Pattern elements() {
    int start = in.start();
    List<Pattern> parts = parts(TokenKind.CLOSE_BRACKET);
    in.enclose(Construct.ARRAY);
    return new Pattern.Elements(parts, in.spanFrom(start));
  }

  static SyntaxError mutInsteadOfVar(Span span) {
    return new SyntaxError(span, "a mutable variable is declared with `var`")
        .hint("write `var` in place of `" + span.text() + "`");
  }

  private Pattern dereference() {
    int start = in.start();
    in.eatLeading(TokenKind.AMPERSAND);
    in.eat(TokenKind.MUT);
    return new Pattern.Dereference(single(), in.spanFrom(start));
  }

  private Pattern parenthesised() {
    int start = in.start();
    List<Pattern> parts = parts(TokenKind.CLOSE_PAREN);
    boolean isGroup = in.encloseGroupingOrTuple(parts.size());
    if (isGroup && !(parts.getFirst() instanceof Pattern.Rest)) {
      return parts.getFirst();
    }
    return new Pattern.Tuple(parts, in.spanFrom(start));
  }

  private List<Pattern> parts(TokenKind close) {
    in.advance();
    List<Pattern> parts = new ArrayList<>();
    while (!in.eat(close)) {
      Pattern part = atRest() ? new Pattern.Rest(in.advance()) : alternatives();
      if (part.isRest() && parts.stream().anyMatch(Pattern::isRest)) {
        throw new SyntaxError(part.span(), "`..` may appear only once among the parts");
      }
      parts.add(part);
      in.separator(close);
    }
    return List.copyOf(parts);
  }

  private Pattern fromPath() {
    int start = in.start();
    Path path = TypeParser.valuePath(in);
    return switch (in.kind()) {
      case OPEN_PAREN -> {
        List<Pattern> parts = parts(TokenKind.CLOSE_PAREN);
        in.enclose(Construct.ARGUMENTS);
        yield new Pattern.Positional(path, parts, in.spanFrom(start));
      }
      case OPEN_BRACE -> fields(path);
      default -> orRange(new Pattern.Named(path, path.span()));
    };
  }

  private Pattern fields(Path path) {
    in.advance();
    List<Pattern.Field> fields = new ArrayList<>();
    while (!in.at(TokenKind.CLOSE_BRACE) && !in.at(TokenKind.DOT_DOT)) {
      fields.add(field());
      in.separator(TokenKind.CLOSE_BRACE);
    }
    boolean hasRest = in.eat(TokenKind.DOT_DOT);
    Span span = path.span().to(in.close(TokenKind.CLOSE_BRACE, Construct.FIELDS));
    return new Pattern.Fields(path, List.copyOf(fields), hasRest, span);
  }

  private Pattern.Field field() {
    if (in.at(1, TokenKind.COLON)) {
      Name name = in.at(TokenKind.NUMBER) ? in.takeName() : in.name("a field's name");
      in.advance();
      return new Pattern.Field(name, alternatives());
    }
    Pattern.Binding binding = binding();
    return new Pattern.Field(binding.name(), binding);
  }

  private Pattern literal() {
    if (!atLiteral()) {
      throw in.expected("a pattern");
    }
    int start = in.start();
    return new Pattern.Value(LiteralParser.literal(in), in.spanFrom(start));
  }

  private boolean atLiteral() {
    return in.at(TokenKind.MINUS) || LiteralParser.isLiteral(in.kind());
  }

  private Pattern orRange(Pattern low) {
    if (in.at(TokenKind.ELLIPSIS)) {
      throw new SyntaxError(in.span(), "an inclusive range is written `..=`");
    }
    boolean isRange = in.at(TokenKind.DOT_DOT) || in.at(TokenKind.DOT_DOT_EQUAL);
    return isRange ? range(Optional.of(low), low.span().start()) : low;
  }

  private Pattern range(Optional<Pattern> low, int start) {
    boolean inclusive = in.at(TokenKind.DOT_DOT_EQUAL);
    in.advance();
    Optional<Pattern> high = Optional.empty();
    if (in.at(TokenKind.NAME)) {
      Path path = TypeParser.valuePath(in);
      high = Optional.of(new Pattern.Named(path, path.span()));
    } else if (atLiteral()) {
      high = Optional.of(literal());
    } else if (inclusive || low.isEmpty()) {
      throw in.expected("the end of the range");
    }
    in.group(Construct.RANGE, start);
    return new Pattern.Range(low, high, inclusive, in.spanFrom(start));
  }
}
