package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Parses functions, methods and destructors. */
final class FunctionParser {
  private FunctionParser() {}

  static boolean atFunction(Cursor in) {
    int ahead = 0;
    while (modifier(in.peek(ahead)).isPresent() || in.at(ahead, TokenKind.CONST)) {
      ahead++;
    }
    return in.at(ahead + externLength(in, ahead), TokenKind.FN);
  }

  /** The tokens of any {@code extern} or {@code extern "C"} here. */
  static int externLength(Cursor in, int ahead) {
    if (!in.at(ahead, TokenKind.EXTERN)) {
      return 0;
    }
    return in.at(ahead + 1, TokenKind.STRING) && in.peek(ahead + 1).text().equals("C") ? 2 : 1;
  }

  private static Optional<Item.Modifier> modifier(Token token) {
    if (token.kind() != TokenKind.NAME && token.kind() != TokenKind.UNSAFE) {
      return Optional.empty();
    }
    return switch (token.text()) {
      case "pure" -> Optional.of(Item.Modifier.PURE);
      case "unsafe" -> Optional.of(Item.Modifier.UNSAFE);
      case "export" -> Optional.of(Item.Modifier.EXPORT);
      default -> Optional.empty();
    };
  }

  static Item.Function function(Cursor in, Header header, boolean isMember) {
    int start = in.start();
    Set<Item.Modifier> modifiers = EnumSet.noneOf(Item.Modifier.class);
    while (!in.eat(TokenKind.FN)) {
      if (in.at(TokenKind.EXTERN) || in.at(TokenKind.STRING)) {
        // Any function can become a C function pointer, so Rust's mark changes nothing.
        in.advance();
        continue;
      }
      if (in.at(TokenKind.CONST)) {
        in.report(
            new SyntaxError(in.span(), "Ail has no `const fn`")
                .hint("remove `const`; a constant may call any function that is pure"));
      } else if (!modifiers.add(modifier(in.token()).orElseThrow())) {
        in.report(new SyntaxError(in.span(), "`" + in.token().text() + "` is written twice"));
      }
      in.advance();
    }
    return fromName(in, header, modifiers, isMember, start);
  }

  static Item.Function destructor(Cursor in, Header header) {
    Set<Item.Modifier> modifiers = EnumSet.of(Item.Modifier.DESTRUCTOR);
    return fromName(in, header, modifiers, true, in.start());
  }

  private static Item.Function fromName(
      Cursor in, Header header, Set<Item.Modifier> modifiers, boolean isMember, int start) {
    int firstToken = in.index();
    Name name = in.name("the name of the function");
    List<Generic> declared = new ArrayList<>(TypeParser.generics(in));
    AnonymousGenerics anonymous = new AnonymousGenerics();
    List<Item.Parameter> parameters =
        in.collecting(Optional.of(anonymous), () -> parameters(in, isMember, modifiers));
    declared.addAll(anonymous.list());
    TypeExpr result = TypeParser.result(in);
    List<Generic> generics = WhereParser.bounded(in, List.copyOf(declared));
    Span signature = in.spanFrom(start);
    Definition definition = in.canWaitFrom(firstToken) ? waiting(in) : Definition.of(body(in));
    return new Item.Function(
        header,
        modifiers,
        name,
        generics,
        parameters,
        result,
        signature,
        definition,
        in.spanFrom(start));
  }

  private static Definition waiting(Cursor in) {
    if (in.eat(TokenKind.SEMICOLON)) {
      return Definition.waiting(Optional.empty());
    }
    Optional<Supplier<Expr>> later = in.skipBlock(List.of(), StatementParser::block);
    return later.isPresent() ? Definition.waiting(later) : Definition.of(body(in));
  }

  private static Optional<Expr> body(Cursor in) {
    if (in.eat(TokenKind.SEMICOLON)) {
      return Optional.empty();
    }
    if (in.at(TokenKind.COLON) || in.at(TokenKind.NAME)) {
      throw in.expected("`{`").hint("the type of the result follows `->`");
    }
    return Optional.of(StatementParser.block(in));
  }

  private static List<Item.Parameter> parameters(
      Cursor in, boolean isMember, Set<Item.Modifier> modifiers) {
    in.expect(TokenKind.OPEN_PAREN);
    List<Item.Parameter> parameters = new ArrayList<>();
    while (!in.eat(TokenKind.CLOSE_PAREN)) {
      if (in.eat(TokenKind.ELLIPSIS)) {
        modifiers.add(Item.Modifier.VARIADIC);
        in.eat(TokenKind.COMMA);
        in.expect(TokenKind.CLOSE_PAREN);
        break;
      }
      if (!atReceiver(in)) {
        parameters.add(parameter(in));
      } else if (isMember && parameters.isEmpty()) {
        parameters.add(receiver(in));
      } else {
        Span span = receiver(in).pattern().span();
        throw new SyntaxError(span, "`self` can only be the first parameter of a method");
      }
      in.separator(TokenKind.CLOSE_PAREN);
    }
    in.enclose(Construct.PARAMETERS);
    return List.copyOf(parameters);
  }

  private static boolean atReceiver(Cursor in) {
    int ahead = in.at(TokenKind.AMPERSAND) ? 1 : 0;
    if (in.at(ahead, TokenKind.LABEL)) {
      ahead++;
    }
    if (in.at(ahead, TokenKind.MUT) || in.at(ahead, TokenKind.VAR)) {
      ahead++;
    }
    return in.at(ahead, TokenKind.NAME) && in.peek(ahead).text().equals("self");
  }

  private static Item.Parameter receiver(Cursor in) {
    int start = in.start();
    boolean borrowed = in.eat(TokenKind.AMPERSAND);
    if (in.at(TokenKind.LABEL)) {
      throw TypeParser.lifetime(in);
    }
    if (!borrowed && in.at(TokenKind.MUT)) {
      throw PatternParser.mutInsteadOfVar(in.span());
    }
    boolean mutable = in.eat(borrowed ? TokenKind.MUT : TokenKind.VAR);
    Name name = in.name("`self`");
    if (in.at(TokenKind.COLON)) {
      throw new SyntaxError(in.span(), "`self` takes no type")
          .hint("write `self`, `var self`, `&self` or `&mut self`");
    }
    in.group(borrowed ? Construct.PREFIX : Construct.PHRASE, start);
    Span span = in.spanFrom(start);
    TypeExpr self = new TypeExpr.Named(Path.of(new Name("Self", name.span())), name.span());
    TypeExpr type = borrowed ? new TypeExpr.Borrow(mutable, self, span) : self;
    return new Item.Parameter(new Pattern.Binding(name, mutable && !borrowed, span), type);
  }

  private static Item.Parameter parameter(Cursor in) {

    Pattern pattern = PatternParser.parameter(in);
    if (!in.eat(TokenKind.COLON)) {
      throw in.expected("`:`").hint("a parameter is written `name: Type`");
    }
    return new Item.Parameter(pattern, TypeParser.type(in));
  }
}
