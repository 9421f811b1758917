package ail.mir;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The places of a function whose liveness is followed: some of its locals, and under each the
 * fields that are ever consumed on their own. They are numbered so that the paths inside one stand
 * directly after it.
 */
public final class MovePaths {
  /** One followed place. */
  public static final class Path {
    private final Place place;
    private final Optional<Path> parent;
    private final Map<Integer, Path> fields = new TreeMap<>();
    private int id;
    private int end;

    private Path(Place place, Optional<Path> parent) {
      this.place = place;
      this.parent = parent;
    }

    public Place place() {
      return place;
    }

    public Optional<Path> parent() {
      return parent;
    }

    public boolean isSplit() {
      return !fields.isEmpty();
    }

    public Optional<Path> field(int index) {
      return Optional.ofNullable(fields.get(index));
    }

    public int id() {
      return id;
    }

    /** One more than the id of the last path inside this one. */
    public int end() {
      return end;
    }

    public boolean contains(Path other) {
      return id <= other.id && other.id < end;
    }
  }

  private final Map<Local, Path> roots = new LinkedHashMap<>();
  private final List<Path> all = new ArrayList<>();

  public MovePaths(Function function, Predicate<Local> follows) {
    function
        .body()
        .forEach(
            statement -> {
              if (statement instanceof Stmt.Block block) {
                for (Local local : block.locals()) {
                  if (follows.test(local)) {
                    addRoot(local);
                  }
                }
              } else {
                consumedBy(statement).forEach(this::add);
              }
            });
    roots.values().forEach(this::number);
  }

  /** The places that a statement itself consumes. */
  public static List<Place> consumedBy(Stmt statement) {
    return switch (statement) {
      case Stmt.Drop drop -> List.of(drop.place());
      case Stmt.Open open -> List.of(open.place());
      case Stmt.Unpack unpack -> List.of(unpack.scrutinee());
      default -> {
        List<Place> moved = new ArrayList<>();
        for (Expr operand : statement.operands()) {
          moved.addAll(operand.moves());
        }
        yield moved;
      }
    };
  }

  private void addRoot(Local local) {
    roots.put(local, new Path(local.place(), Optional.empty()));
  }

  private Optional<Path> add(Place place) {
    if (!(place instanceof Place.Field field) || !place.isMovable()) {
      return exact(place);
    }
    return add(field.base())
        .map(
            base ->
                base.fields.computeIfAbsent(
                    field.index(), i -> new Path(field, Optional.of(base))));
  }

  private void number(Path path) {
    path.id = all.size();
    all.add(path);
    path.fields.values().forEach(this::number);
    path.end = all.size();
  }

  public Path get(int id) {
    return all.get(id);
  }

  /** A path and all that are inside it. */
  public List<Path> within(Path path) {
    return all.subList(path.id, path.end);
  }

  public Optional<Path> of(Local local) {
    return Optional.ofNullable(roots.get(local));
  }

  /** The path of this very place. */
  public Optional<Path> exact(Place place) {
    return switch (place) {
      case Place.Var(Local local) -> of(local);
      case Place.Field field when !field.isPayload() ->
          exact(field.base()).flatMap(base -> base.field(field.index()));
      default -> Optional.empty();
    };
  }

  /** The innermost path that a place lies in or is reached through. */
  public Optional<Path> nearest(Place place) {
    Optional<Path> path = exact(place);
    return path.isEmpty() && place instanceof Place.Step step ? nearest(step.base()) : path;
  }
}
