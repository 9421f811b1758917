package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Parses types, paths and generic parameters. */
final class TypeParser {
  private static final Set<String> CLOSURE_TRAITS = Set.of("Fn", "FnMut", "FnOnce");

  private TypeParser() {}

  static TypeExpr type(Cursor in) {
    int outer = in.depth().enter();
    int start = in.start();
    TypeExpr type =
        switch (in.kind()) {
          case NAME -> named(in);
          case AMPERSAND, AMPERSAND_AMPERSAND -> borrow(in);
          case STAR -> pointer(in);
          case OPEN_PAREN -> parenthesised(in);
          case OPEN_BRACKET -> arrayOrSlice(in);
          case FN -> in.collecting(Optional.empty(), () -> function(in));
          case BANG -> new TypeExpr.Never(in.advance());
          case UNDERSCORE -> new TypeExpr.Inferred(in.advance());
          case LABEL -> throw lifetime(in);
          case IMPL -> anonymous(in);
          case EXTERN, UNSAFE -> in.collecting(Optional.empty(), () -> foreignFunction(in));
          default -> throw in.expected("a type");
        };
    boolean isPrefixed = type instanceof TypeExpr.Borrow || type instanceof TypeExpr.Pointer;
    in.group(isPrefixed ? Construct.PREFIX : Construct.PHRASE, start);
    in.depth().leave(outer);
    return type;
  }

  /** The type after {@code as}. No cast is to a generic type, so a {@code <} after it compares. */
  static TypeExpr castTarget(Cursor in) {
    if (!in.at(TokenKind.NAME)) {
      return type(in);
    }
    Path path = valuePath(in);
    return new TypeExpr.Named(path, path.span());
  }

  /** {@code : T}, or an inferred type if there is no colon. */
  static TypeExpr annotation(Cursor in, Span annotated) {
    return in.eat(TokenKind.COLON) ? type(in) : new TypeExpr.Inferred(annotated);
  }

  /** {@code -> T}, or the empty tuple if there is no arrow. */
  static TypeExpr result(Cursor in) {
    return in.eat(TokenKind.ARROW) ? type(in) : new TypeExpr.Tuple(List.of(), in.previousSpan());
  }

  private static TypeExpr named(Cursor in) {
    if (in.atWord("dyn") && in.at(1, TokenKind.NAME)) {
      throw traitAsType(in);
    }
    Path path = path(in, true);
    return new TypeExpr.Named(path, path.span());
  }

  private static TypeExpr anonymous(Cursor in) {
    Optional<AnonymousGenerics> generics = in.anonymousGenerics();
    if (generics.isEmpty()) {
      throw SyntaxError.unsupported(
              in.span(), "an `impl` type can only be that of a function's parameter")
          .hint("name the type itself; that of a closure is a function type such as `fn(A) -> B`");
    }
    int start = in.advance().start();
    List<Path> bounds = boundList(in);
    return generics.get().add(bounds, in.spanFrom(start));
  }

  private static TypeExpr borrow(Cursor in) {
    int start = in.start();
    in.eatLeading(TokenKind.AMPERSAND);
    boolean mutable = in.eat(TokenKind.MUT);
    return new TypeExpr.Borrow(mutable, type(in), in.spanFrom(start));
  }

  private static TypeExpr pointer(Cursor in) {
    int start = in.advance().start();
    boolean mutable = in.eat(TokenKind.MUT);
    if (!mutable && !in.eat(TokenKind.CONST)) {
      throw in.expected("`const` or `mut`").hint("a raw pointer is `*const T` or `*mut T`");
    }
    return new TypeExpr.Pointer(mutable, type(in), in.spanFrom(start));
  }

  private static TypeExpr parenthesised(Cursor in) {
    int start = in.advance().start();
    List<TypeExpr> parts = in.listUntil(TokenKind.CLOSE_PAREN, TypeParser::type);
    if (in.encloseGroupingOrTuple(parts.size())) {
      return parts.getFirst();
    }
    return new TypeExpr.Tuple(parts, in.spanFrom(start));
  }

  private static TypeExpr arrayOrSlice(Cursor in) {
    int start = in.advance().start();
    TypeExpr element = type(in);
    if (in.eat(TokenKind.CLOSE_BRACKET)) {
      in.enclose(Construct.SIZED);
      return new TypeExpr.Slice(element, in.spanFrom(start));
    }
    if (!in.eat(TokenKind.SEMICOLON)) {
      throw in.expected("`;` or `]`");
    }
    Expr length = in.collecting(Optional.empty(), () -> ExpressionParser.expression(in));
    in.close(TokenKind.CLOSE_BRACKET, Construct.SIZED);
    return new TypeExpr.Array(element, length, in.spanFrom(start));
  }

  private static TypeExpr.Function function(Cursor in) {
    int start = in.advance().start();
    in.expect(TokenKind.OPEN_PAREN);
    List<TypeExpr> parameters =
        in.list(Construct.ARGUMENTS, TokenKind.CLOSE_PAREN, TypeParser::functionParameter);
    return new TypeExpr.Function(parameters, result(in), in.spanFrom(start));
  }

  /** Calling one always needs {@code unsafe}, so that word may be written or not. */
  private static TypeExpr foreignFunction(Cursor in) {
    int start = in.start();
    in.eat(TokenKind.UNSAFE);
    int words = FunctionParser.externLength(in, 0);
    if (words == 0 || !in.at(words, TokenKind.FN)) {
      throw in.expected("`extern fn`");
    }
    IntStream.range(0, words).forEach(unused -> in.advance());
    return new TypeExpr.ForeignFunction(function(in), in.spanFrom(start));
  }

  /** A parameter in a function type may have a name, for the reader's sake. */
  private static TypeExpr functionParameter(Cursor in) {
    if (in.at(TokenKind.NAME) && in.at(1, TokenKind.COLON)) {
      in.advance();
      in.advance();
    }
    return type(in);
  }

  /** A path in an expression or pattern, where generic arguments follow {@code ::}. */
  static Path valuePath(Cursor in) {
    return path(in, false);
  }

  private static Path path(Cursor in, boolean inType) {
    int start = in.start();
    Path.Segment first = segment(in, inType);
    if (!in.at(TokenKind.COLON_COLON)) {
      in.group(Construct.PATH, start);
      return new Path(List.of(first), in.spanFrom(start));
    }
    List<Path.Segment> segments = new ArrayList<>();
    segments.add(first);
    while (in.eat(TokenKind.COLON_COLON)) {
      segments.add(segment(in, inType));
    }
    in.group(Construct.PATH, start);
    return new Path(List.copyOf(segments), in.spanFrom(start));
  }

  static Path.Segment segment(Cursor in, boolean inType) {
    Name name = in.name("a name");
    if (in.at(TokenKind.COLON_COLON) && in.at(1, TokenKind.LESS)) {
      in.advance();
    } else if (!inType || !in.at(TokenKind.LESS)) {
      return new Path.Segment(name, List.of());
    }
    in.advance();
    return new Path.Segment(
        name, in.list(Construct.GENERICS, TokenKind.GREATER, TypeParser::argument));
  }

  private static TypeExpr argument(Cursor in) {
    if (!atConstantArgument(in)) {
      return type(in);
    }
    Expr value = ExpressionParser.arithmetic(in);
    if (value instanceof Expr.Block block
        && block.statements().isEmpty()
        && block.items().isEmpty()) {
      // The braces only set the constant apart from the angle brackets.
      return new TypeExpr.Constant(block.result().orElse(block), block.span());
    }
    return new TypeExpr.Constant(value, value.span());
  }

  /** A type and a constant both may start with names and parentheses, so look past those. */
  private static boolean atConstantArgument(Cursor in) {
    boolean afterOperand = false;
    for (int ahead = 0; ; ahead++) {
      TokenKind kind = in.peek(ahead).kind();
      switch (kind) {
        case NAME, CLOSE_PAREN -> afterOperand = true;
        case OPEN_PAREN, COLON_COLON -> afterOperand = false;
        case STAR -> {
          return afterOperand;
        }
        case PLUS, MINUS, SLASH, PERCENT, AS, OPEN_BRACE -> {
          return true;
        }
        default -> {
          return LiteralParser.isLiteral(kind);
        }
      }
    }
  }

  /** {@code <T: Ord, const N: usize>}, if it is there. */
  static List<Generic> generics(Cursor in) {
    if (!in.eat(TokenKind.LESS)) {
      return List.of();
    }
    return in.list(Construct.GENERICS, TokenKind.GREATER, TypeParser::generic);
  }

  private static Generic generic(Cursor in) {
    if (in.at(TokenKind.LABEL)) {
      throw lifetime(in);
    }
    if (in.eat(TokenKind.CONST)) {
      Name name = in.name("the name of a constant parameter");
      in.expect(TokenKind.COLON);
      return new Generic(name, List.of(), Optional.of(type(in)));
    }
    return new Generic(in.name("a generic parameter"), bounds(in), Optional.empty());
  }

  /** {@code : Ord + Clone}, if it is there. */
  static List<Path> bounds(Cursor in) {
    return in.eat(TokenKind.COLON) ? boundList(in) : List.of();
  }

  private static List<Path> boundList(Cursor in) {
    int start = in.start();
    List<Path> bounds = new ArrayList<>();
    do {
      bounds.add(bound(in));
    } while (in.eat(TokenKind.PLUS));
    in.group(Construct.BINARY, start);
    return List.copyOf(bounds);
  }

  private static Path bound(Cursor in) {
    if (in.at(TokenKind.LABEL)) {
      throw lifetime(in);
    }
    if (!in.at(TokenKind.NAME)) {
      throw in.expected("a trait");
    }
    if (CLOSURE_TRAITS.contains(in.token().text()) && in.at(1, TokenKind.OPEN_PAREN)) {
      throw SyntaxError.unsupported(in.span(), "Ail has no closure traits")
          .hint("give the parameter a function type, such as `&fn(A) -> B`");
    }
    return path(in, true);
  }

  static SyntaxError lifetime(Cursor in) {
    return new SyntaxError(in.span(), "Ail has no lifetime annotations")
        .hint("remove it; the compiler infers what each value borrows");
  }

  private static SyntaxError traitAsType(Cursor in) {
    return SyntaxError.unsupported(in.span(), "`dyn` types are not supported")
        .hint(
            "use a generic parameter such as `<T: Show>`, or a function type such as `&fn(A) -> B`");
  }
}
