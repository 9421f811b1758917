package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the terms and patterns of one item in the tree notation. */
final class TreeTermReader {
  private static final String TERM = "a term";

  private final Set<String> declared;

  /** The variables in scope that hide an operator, such as a parameter named {@code lt}. */
  private final List<String> hiddenOperators = new ArrayList<>();

  TreeTermReader(Set<String> declared) {
    this.declared = declared;
  }

  /** Reads the {@code (body term)} that ends a group. */
  Expr body(Parts owner) {
    Expr body = term(owner.open("body").last(TERM));
    owner.end();
    return body;
  }

  /** Reads a name that declares a variable. */
  Pattern binder(Form form) {
    Name name = Atoms.name(form);
    if (name.text().equals("_")) {
      return new Pattern.Wildcard(name.span());
    }
    if (TreeOperators.isOperator(name.text())) {
      hiddenOperators.add(name.text());
    }
    return new Pattern.Binding(name, false, name.span());
  }

  private void leaveScope(int hiddenBefore) {
    hiddenOperators.subList(hiddenBefore, hiddenOperators.size()).clear();
  }

  private boolean isOperator(Form.Atom atom) {
    String name = atom.text();
    return TreeOperators.isOperator(name)
        && !declared.contains(name)
        && !hiddenOperators.contains(name);
  }

  private Expr term(Form form) {
    Optional<Literal> literal = Atoms.literal(form);
    if (literal.isPresent()) {
      return new Expr.Value(literal.get(), form.span());
    }
    if (form instanceof Form.Atom atom) {
      return isOperator(atom)
          ? TreeOperators.asValue(atom.text(), atom.span())
          : new Expr.Named(Atoms.path(atom), atom.span());
    }
    return switch (form.keyword()) {
      case "app" -> application(Parts.of(form, "app"));
      case "do" -> effect(Parts.of(form, "do"));
      case "let", "seq" -> block(form);
      case "if" -> conditional(Parts.of(form, "if"));
      case "match" -> match(Parts.of(form, "match"));
      case "term-ctor" -> construction(Parts.of(form, "term-ctor"));
      case "lam" -> lambda(Parts.of(form, "lam"));
      case "clone" -> copy(Parts.of(form, "clone"));
      default -> throw form.isNot(TERM).hint("a function is applied with `(app f ...)`");
    };
  }

  private Expr application(Parts parts) {
    Form callee = parts.next("a function");
    if (callee instanceof Form.Atom atom && isOperator(atom)) {
      return TreeOperators.apply(atom.text(), parts.rest(this::term), parts.span());
    }
    return new Expr.Call(term(callee), parts.rest(this::term), parts.span());
  }

  private Expr effect(Parts parts) {
    Form operation = parts.next("`io/print_str`");
    if (!(operation instanceof Form.Atom atom && atom.text().equals("io/print_str"))) {
      throw operation.isNot("`io/print_str`");
    }
    Span span = operation.span();
    List<Name> print =
        List.of(new Name("std", span), new Name("prelude", span), new Name("print", span));
    Expr callee = new Expr.Named(Atoms.path(print, List.of(), span), span);
    return new Expr.Call(callee, List.of(term(parts.last(TERM))), parts.span());
  }

  /** A chain of {@code let} and {@code seq} is one block, since all its scopes end together. */
  private Expr block(Form first) {
    int hiddenBefore = hiddenOperators.size();
    List<Stmt> statements = new ArrayList<>();
    Form rest = first;
    while (rest.keyword().equals("let") || rest.keyword().equals("seq")) {
      Parts parts = Parts.of(rest, rest.keyword());
      rest = rest.keyword().equals("let") ? let(parts, statements) : sequence(parts, statements);
    }
    Expr result = term(rest);
    leaveScope(hiddenBefore);
    return new Expr.Block(List.copyOf(statements), Optional.of(result), first.span());
  }

  /** Adds the statement of a {@code let}, and gives the term that follows it. */
  private Form let(Parts parts, List<Stmt> statements) {
    Form name = parts.next("a name");
    Form value = parts.next(TERM);
    Optional<Expr> initialiser = Optional.of(term(value));
    TypeExpr type = new TypeExpr.Inferred(name.span());
    Span span = parts.span().to(value.span());
    statements.add(new Stmt.Let(binder(name), type, initialiser, Optional.empty(), span));
    return parts.last(TERM);
  }

  /** Adds all but the last term of a {@code seq}, and gives that one. */
  private Form sequence(Parts parts, List<Stmt> statements) {
    Form current = parts.next(TERM);
    while (parts.hasNext()) {
      statements.add(new Stmt.Evaluate(term(current), current.span()));
      current = parts.next(TERM);
    }
    return current;
  }

  private Expr conditional(Parts parts) {
    Expr condition = term(parts.next("a condition"));
    Expr then = term(parts.next(TERM));
    Expr otherwise = term(parts.last("a term for the other branch"));
    return new Expr.If(Optional.empty(), condition, then, Optional.of(otherwise), parts.span());
  }

  private Expr match(Parts parts) {
    Expr scrutinee = term(parts.next(TERM));
    return new Expr.Match(scrutinee, parts.rest(this::arm), parts.span());
  }

  private Expr.Arm arm(Form form) {
    int hiddenBefore = hiddenOperators.size();
    Parts parts = Parts.of(form, "case");
    Pattern pattern = pattern(parts.next("a pattern"));
    Expr body = term(parts.last(TERM));
    leaveScope(hiddenBefore);
    return new Expr.Arm(pattern, Optional.empty(), body, form.span());
  }

  private Expr construction(Parts parts) {
    Form type = parts.next("the name of a type");
    Form constructor = parts.next("the name of a constructor");
    List<Name> names = new ArrayList<>(Atoms.names(type));
    names.add(Atoms.names(constructor).getLast());
    Path path = Atoms.path(names, List.of(), type.span().to(constructor.span()));
    if (!parts.hasNext()) {
      return new Expr.Named(path, parts.span());
    }
    return new Expr.Call(new Expr.Named(path, path.span()), parts.rest(this::term), parts.span());
  }

  private Expr lambda(Parts parts) {
    int hiddenBefore = hiddenOperators.size();
    Parts names = parts.open("params");
    List<Item.Parameter> parameters =
        names.rest(name -> new Item.Parameter(binder(name), new TypeExpr.Inferred(name.span())));
    Expr body = body(parts);
    leaveScope(hiddenBefore);
    return new Expr.Closure(parameters, new TypeExpr.Inferred(names.span()), body, parts.span());
  }

  private Expr copy(Parts parts) {
    Path.Segment method = new Path.Segment(new Name("clone", parts.span()), List.of());
    return new Expr.MethodCall(term(parts.last(TERM)), method, List.of(), parts.span());
  }

  private Pattern pattern(Form form) {
    if (form instanceof Form.Atom && Atoms.literal(form).isEmpty()) {
      List<Name> names = Atoms.names(form);
      boolean binds = names.size() == 1 && !names.getFirst().isUpperCase();
      return binds ? binder(form) : new Pattern.Named(Atoms.path(form), form.span());
    }
    return switch (form.keyword()) {
      case "pat-lit" -> {
        Form value = Parts.of(form, "pat-lit").last("a literal");
        Literal literal = Atoms.literal(value).orElseThrow(() -> value.isNot("a literal"));
        yield new Pattern.Value(literal, value.span());
      }
      case "pat-ctor" -> constructorPattern(Parts.of(form, "pat-ctor"));
      default ->
          throw form.isNot("a pattern")
              .hint("a pattern is `_`, a name, `(pat-lit ...)` or `(pat-ctor ...)`");
    };
  }

  private Pattern constructorPattern(Parts parts) {
    Path path = Atoms.path(parts.next("the name of a constructor"));
    if (!parts.hasNext()) {
      return new Pattern.Named(path, parts.span());
    }
    return new Pattern.Positional(path, parts.rest(this::pattern), parts.span());
  }
}
