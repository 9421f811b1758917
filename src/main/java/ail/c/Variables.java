package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.render.Origin;
import ail.c.spelling.Names;
import ail.mir.Flag;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The C blocks of one function and the variables in them. An owner and its flag are declared at the
 * top of their block, before any jump; any other variable where it gets its value, if C allows.
 */
final class Variables {
  /** One C block. */
  static final class Frame {
    private final List<CStmt> top = new ArrayList<>();
    private final List<CStmt> statements = new ArrayList<>();
    private final List<String> parameters = new ArrayList<>();

    private final Span start;

    private Frame(Span start) {
      this.start = start;
    }

    List<CStmt> statements() {
      return statements;
    }
  }

  private record Given(String wish, String name) {}

  private final List<Given> given = new ArrayList<>();
  private final Map<String, TreeSet<String>> reusable = new HashMap<>();
  private final CFile file;
  private final Function function;
  private final Map<Local, String> wishes;
  private final Set<Local> namedLater;
  private Origin origin;
  private final Names names;
  private final Map<Object, String> named = new HashMap<>();
  private final Map<Local, Frame> undeclared = new HashMap<>();
  private final Set<String> read = new HashSet<>();
  private final Deque<Frame> frames = new ArrayDeque<>();

  Variables(CFile file, Function function) {
    this.function = function;
    this.wishes = TemporaryNames.of(function);
    this.namedLater = TemporaryNames.numberedAsAssigned(function);
    this.origin = new Origin(function.key(), function.span(), Optional.empty(), Optional.empty());
    this.file = file;
    this.names = file.names.inner();
  }

  Frame open() {
    frames.push(new Frame(origin.span()));
    return frame();
  }

  Frame frame() {
    return frames.getFirst();
  }

  void emit(CStmt statement) {
    frame().statements.add(noted(statement));
  }

  /** Says of a node that it is written for the current statement. */
  <T> T noted(T node) {
    return file.origins.note(node, origin);
  }

  /** Writes what belongs to a statement, at some place in the source. */
  void at(Stmt statement, Span span, Runnable writer) {
    Origin outer = origin;
    origin = new Origin(function.key(), span, Optional.of(statement), Optional.empty());
    writer.run();
    origin = outer;
  }

  /** A declaration runs as its block starts, wherever its variable stands in the source. */
  private void putOnTop(Frame frame, CStmt declaration, Optional<Local> local) {
    frame.top.add(
        file.origins.note(
            declaration, new Origin(function.key(), frame.start, Optional.empty(), local)));
  }

  Listing.Names names() {
    Map<Local, String> locals = new HashMap<>();
    Map<Flag, String> flags = new HashMap<>();
    named.forEach(
        (subject, name) -> {
          if (subject instanceof Local local) {
            locals.put(local, name);
          } else {
            flags.put((Flag) subject, name);
          }
        });
    return new Listing.Names(locals, flags);
  }

  /** Ends a block. What nothing reads is cast to {@code void}, so that no compiler warns. */
  List<CStmt> close() {
    Frame frame = frames.pop();
    List<CStmt> all = new ArrayList<>();
    frame.parameters.forEach(name -> silence(name, all));
    for (CStmt statement : Stream.concat(frame.top.stream(), frame.statements.stream()).toList()) {
      all.add(statement);
      for (CStmt part :
          statement instanceof CStmt.Together line ? line.statements() : List.of(statement)) {
        if (part instanceof CStmt.Declare declare) {
          silence(declare.variable().name(), all);
        } else if (part instanceof CStmt.Reserve reserve) {
          silence(reserve.variable().name(), all);
        }
      }
    }
    return all;
  }

  private void silence(String name, List<CStmt> out) {
    if (!read.contains(name)) {
      out.add(CExpr.word(name).discard());
    }
  }

  /** Writes blocks that cannot see each other, and so may use the same names. */
  <A, R> List<R> sideBySide(List<A> arms, java.util.function.Function<A, R> writer) {
    int start = given.size();
    List<R> written = new ArrayList<>();
    Set<Given> released = new LinkedHashSet<>();
    for (A arm : arms) {
      // The last arm keeps its names, or a chain of `else` would hand them up through every level.
      List<Given> own = given.subList(start, given.size());
      own.forEach(
          it -> reusable.computeIfAbsent(it.wish(), unused -> new TreeSet<>()).add(it.name()));
      released.addAll(own);
      own.clear();
      written.add(writer.apply(arm));
    }
    for (Given each : released) {
      if (requireNonNull(reusable.get(each.wish())).remove(each.name())) {
        given.add(each);
      }
    }
    return written;
  }

  String freshName(String wish) {
    TreeSet<String> free = reusable.get(wish);
    String name = free == null || free.isEmpty() ? names.freshLocal(wish) : free.removeFirst();
    read.remove(name);
    given.add(new Given(wish, name));
    return name;
  }

  String name(Local local) {
    return named.computeIfAbsent(
        local,
        unused ->
            freshName(wishes.getOrDefault(local, local.name()).replaceFirst("^_+(?=[a-z])", "")));
  }

  String name(Flag flag) {
    Place owner = flag.owner();
    String path =
        owner.steps().stream()
            .map(step -> "_" + ((Place.Field) step).name())
            .collect(Collectors.joining());
    String wish =
        name(owner.root()) + path + (owner.root().kind() == Local.Kind.WHOLE ? "" : "_live");
    return named.computeIfAbsent(
        flag, unused -> owner.root().kind() == Local.Kind.WHOLE ? wish : freshName(wish));
  }

  CDecl.Variable parameter(String name, CType type) {
    frame().parameters.add(name);
    return new CDecl.Variable(type, name);
  }

  /** Says that a local belongs to the current block, to be declared when it is first mentioned. */
  void expect(Local local) {
    name(local);
    undeclared.put(local, frame());
  }

  /** Declares the locals of an IR block in the current C block. */
  void declare(Stmt.Block block) {
    Map<Local, List<CStmt>> flags = new HashMap<>();
    for (Flag flag : block.flags()) {
      flags.computeIfAbsent(flag.owner().root(), unused -> new ArrayList<>());
    }
    for (Local local : block.locals()) {
      if (local.kind() == Local.Kind.SPARE) {
        putOnTop(
            frame(), CStmt.declare(file.types.of(local), name(local), C.NULL), Optional.of(local));
      } else if (local.kind() != Local.Kind.PARAMETER && local.kind() != Local.Kind.WHOLE) {
        if (flags.containsKey(local)) {
          flags.get(local).add(zeroed(local));
        } else if (namedLater.contains(local)) {
          undeclared.put(local, frame());
        } else {
          expect(local);
        }
      }
    }
    block
        .flags()
        .forEach(flag -> requireNonNull(flags.get(flag.owner().root())).add(cleared(name(flag))));
    for (Local local : block.locals()) {
      if (flags.containsKey(local)) {
        putOnTop(frame(), new CStmt.Together(flags.get(local)), Optional.of(local));
      }
    }
  }

  private static CStmt cleared(String flag) {
    return CStmt.declare(C.BOOL, flag, CExpr.bool(false));
  }

  /** Declares a {@code bool} at the top of some enclosing block. */
  String declareBool(String wish, Frame frame) {
    String name = names.freshLocal(wish);
    putOnTop(frame, cleared(name), Optional.empty());
    return name;
  }

  // The zero is never read; without it, C compilers warn of what the flags rule out.
  private CStmt zeroed(Local local) {
    return CStmt.declare(file.types.of(local.type()), name(local), file.types.zero(local.type()));
  }

  boolean isDeclared(Local local) {
    return !undeclared.containsKey(local);
  }

  /** A local as something to write to. */
  CExpr mention(Local local) {
    Frame home = undeclared.remove(local);
    if (home != null) {
      putOnTop(home, zeroed(local), Optional.of(local));
    }
    return CExpr.word(name(local));
  }

  CExpr read(Local local) {
    mention(local);
    return read(name(local));
  }

  CExpr read(String name) {
    read.add(name);
    return CExpr.word(name);
  }

  void assign(Local local, CExpr value) {
    if (frame().equals(undeclared.get(local))) {
      undeclared.remove(local);
      emit(
          CStmt.declare(
              file.types.of(local.type()),
              name(local),
              value instanceof CExpr.Compound it ? it.values() : value));
    } else {
      emit(mention(local).assign(value));
    }
  }

  /** Declares a local with no value, if this is where it gets its first. */
  void reserve(Local local) {
    if (frame().equals(undeclared.get(local))) {
      undeclared.remove(local);
      emit(new CStmt.Reserve(new CDecl.Variable(file.types.of(local.type()), name(local))));
    }
  }
}
