package ail.mir;

import static java.util.Objects.requireNonNull;

import ail.syntax.Literal;
import ail.types.Term;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes IR for people, as {@code ail emit --stage mir} shows it. */
public final class Printer {
  private static final String INDENT = "    ";

  private final StringBuilder out = new StringBuilder();
  private final Map<Local, String> names = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<Term.Label, String> labels = new HashMap<>();
  private int depth;

  private Printer() {}

  public static String print(Function function) {
    Printer printer = new Printer();
    printer.function(function);
    return printer.out.toString();
  }

  private void function(Function function) {
    String head = "fn " + function.key() + "(" + declared(function.parameters()) + ")";
    String captures =
        function.captures().isEmpty() ? "" : " captures(" + declared(function.captures()) + ")";
    name(function.result());
    block(head + captures + " -> " + function.result().type() + " ", function.body(), List.of());
  }

  private String declared(List<Local> locals) {
    return joined(locals.stream().map(local -> name(local) + ": " + local.type()));
  }

  private static String joined(Stream<String> items) {
    return items.collect(Collectors.joining(", "));
  }

  private String name(Local local) {
    String name = names.get(local);
    if (name == null) {
      int count = uses.merge(local.name(), 1, Integer::sum);
      name = local.name() + (count == 1 ? "" : "#" + count);
      names.put(local, name);
    }
    return name;
  }

  private String label(Term.Label label) {
    labels.putIfAbsent(label, "'loop" + (labels.size() + 1));
    return requireNonNull(labels.get(label));
  }

  private void line(String text) {
    out.append(INDENT.repeat(depth)).append(text).append('\n');
  }

  private void block(String head, Stmt.Block block, List<String> notes) {
    line(head + "{");
    depth++;
    notes.forEach(this::line);
    for (Local local : block.locals()) {
      if (local.kind() != Local.Kind.PARAMETER && local.kind() != Local.Kind.PIN) {
        line("local " + declared(List.of(local)));
      }
    }
    block.flags().forEach(flag -> line("flag " + flag(flag) + " = false"));
    block.statements().forEach(this::statement);
    depth--;
    if (!block.cleanup().isEmpty()) {
      line("cleanup:");
      depth++;
      block.cleanup().forEach(this::statement);
      depth--;
    }
    line("}");
  }

  private void statement(Stmt statement) {
    switch (statement) {
      case Stmt.Simple simple -> line(simple(simple));
      case Stmt.Block block -> block("", block, List.of());
      case Stmt.Branch branch -> branch(branch);
      case Stmt.Loop loop -> {
        String condition = loop.condition().map(test -> "while " + expr(test)).orElse("loop");
        String step = loop.step().isEmpty() ? "" : " step " + simples(loop.step());
        block(label(loop.label()) + ": " + condition + step + " ", loop.body(), List.of());
      }
      case Stmt.Break jump -> line("break " + label(jump.label()));
      case Stmt.Continue jump -> line("continue " + label(jump.label()));
      case Stmt.Return ignored -> line("return");
      case Stmt.Unreachable ignored -> line("unreachable");
      case Stmt.Repeat repeat -> {
        String link =
            repeat
                .link()
                .map(it -> " into field " + it.hole() + " of " + expr(it.cell()))
                .orElse("");
        String handover = repeat.handover().isEmpty() ? "" : " " + simples(repeat.handover());
        line("repeat(" + exprs(repeat.arguments()) + ")" + link + handover);
      }
    }
  }

  private void branch(Stmt.Branch branch) {
    String keyword = "if ";
    for (Stmt.Arm arm : branch.arms()) {
      List<String> notes = new ArrayList<>();
      if (!arm.consumes().consumed().isEmpty()) {
        notes.add("consumes " + joined(arm.consumes().consumed().stream().map(this::place)));
      }
      if (!arm.consumes().borrowed().isEmpty()) {
        notes.add("still borrowed: " + joined(arm.consumes().borrowed().stream().map(this::name)));
      }
      block(
          arm.test().isEmpty() ? "else " : keyword + expr(arm.test().get()) + " ",
          arm.body(),
          notes);
      keyword = "else if ";
    }
  }

  private String simples(List<? extends Stmt.Simple> statements) {
    return statements.stream().map(this::simple).collect(Collectors.joining("; ", "{ ", " }"));
  }

  private String simple(Stmt.Simple statement) {
    return switch (statement) {
      case Stmt.Assign it -> place(it.target()) + " = " + expr(it.value());
      case Stmt.Eval it -> expr(it.value());
      case Stmt.Drop it -> "drop " + place(it.place());
      case Stmt.TailCall it -> "tail " + expr(it.value());
      case Stmt.View it -> "view " + parts(it.binders());
      case Stmt.Unpack it -> "unpack " + simples(it.steps());
      case Stmt.Open it ->
          "open " + place(it.place()) + " into " + parts(it.parts()) + spare(it.spare());
      case Stmt.Unshare it -> "unshare " + place(it.place());
      case Stmt.Pin it -> "pin " + place(it.place());
      case Stmt.Unpin ignored -> "unpin";
      case Stmt.Destroy it -> "destroy " + place(it.place());
      case Stmt.SetFlag it -> flag(it.flag()) + " = " + it.value();
      case Stmt.IfFlag it -> "if " + flag(it.flag()) + " " + simples(it.body());
      case Stmt.FreeSpare it -> "free " + name(it.spare().local());
    };
  }

  private String spare(Optional<Spare> spare) {
    return spare.map(it -> " with " + name(it.local())).orElse("");
  }

  private String parts(List<Stmt.Part> parts) {
    return "(" + joined(parts.stream().map(part -> name(part.local()))) + ")";
  }

  private String flag(Flag flag) {
    return place(flag.owner()) + "_live";
  }

  private String place(Place place) {
    return switch (place) {
      case Place.Var(Local local) -> name(local);
      case Place.Field it ->
          place(it.base())
              + (it.isPayload() ? "." + variant(it.base().type(), it.variant()) : "")
              + "."
              + it.name();
      case Place.Follow it -> "(*" + place(it.base()) + ")";
      case Place.Index it -> place(it.base()) + "[" + expr(it.index()) + "]";
      case Place.Run it -> place(it.base()) + "[" + limit(it.low()) + ".." + limit(it.high()) + "]";
    };
  }

  private String limit(Optional<Expr> limit) {
    return limit.map(this::expr).orElse("");
  }

  private static String variant(Type type, int index) {
    return type instanceof Type.Adt adt ? adt.def().variants().get(index).name() : "";
  }

  private String exprs(List<Expr> exprs) {
    return joined(exprs.stream().map(this::expr));
  }

  private String expr(Expr expr) {
    return switch (expr) {
      case Expr.Const it -> literal(it.literal());
      case Expr.ConstParam it -> it.value().toString();
      case Expr.Memory it -> "memory" + spare(it.spare());
      case Expr.Copy it -> place(it.place());
      case Expr.Move it -> "move " + place(it.place());
      case Expr.Borrow it -> (it.type().isExclusiveBorrow() ? "&mut " : "&") + place(it.place());
      case Expr.Is it -> place(it.place()) + " is " + variant(it.place().type(), it.variant());
      case Expr.Call it -> it.callee() + "(" + exprs(it.arguments()) + ")";
      case Expr.Invoke it -> expr(it.callee()) + "(" + exprs(it.arguments()) + ")";
      case Expr.Build it ->
          variant(it.type(), it.variant())
              + "("
              + exprs(it.values())
              + ")"
              + spare(it.reuse().map(Spare.Use::spare));
      case Expr.Fill it -> "[" + expr(it.element()) + "; _]";
      case Expr.Negate it -> "-" + expr(it.operand());
      case Expr.Not it -> "!" + expr(it.operand());
      case Expr.Binary it ->
          "(" + expr(it.left()) + " " + it.operator().symbol() + " " + expr(it.right()) + ")";
      case Expr.Cast it -> "(" + expr(it.operand()) + " as " + it.type() + ")";
      case Expr.Closure it -> "closure " + it.code().closure() + " " + limit(it.captures());
    };
  }

  private static String literal(Literal literal) {
    return switch (literal) {
      case Literal.Int it -> it.value().toString();
      case Literal.Real it -> it.digits();
      case Literal.Bool it -> Boolean.toString(it.value());
      case Literal.Text it -> quoted(it.bytes());
      case Literal.CString it -> "c" + quoted(it.bytes());
      case Literal.Bytes it -> "b" + quoted(it.bytes());
    };
  }

  private static String quoted(String bytes) {
    return bytes
        .chars()
        .mapToObj(
            c ->
                c >= ' ' && c <= '~' && c != '"' && c != '\\'
                    ? Character.toString(c)
                    : "\\x%02x".formatted(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
