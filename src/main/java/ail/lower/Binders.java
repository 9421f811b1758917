package ail.lower;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Shape;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives the binders of a pattern their values. Matching consumes nothing, so a binder that is not
 * copy starts as a view of its part, and the first use that consumes one unpacks the scrutinee.
 */
final class Binders {
  /** A binder and the place that it matched. */
  record Bound(Shape.Bind bind, Place place) {
    boolean takesOwnership() {
      return bind.mode() == Shape.Mode.VALUE && !TypeFacts.isCopy(place.type());
    }
  }

  /** An arm with binders that could be consumed. */
  private static final class OwningArm {
    final Local whole;
    final Place scrutinee;
    final List<Stmt.Simple> steps = new ArrayList<>();
    final List<Local> parts = new ArrayList<>();
    boolean everUnpacked;

    OwningArm(Local whole, Place scrutinee) {
      this.whole = whole;
      this.scrutinee = scrutinee;
    }
  }

  private final Lowering lowering;
  private final Builder builder;
  private final Map<Local, OwningArm> arms = new HashMap<>();

  Binders(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  static List<Bound> bound(Shape shape, Place place) {
    if (shape instanceof Shape.Bind bind) {
      return List.of(new Bound(bind, place));
    }
    return ShapeParts.of(shape, place).stream()
        .flatMap(part -> bound(part.shape(), part.place()).stream())
        .toList();
  }

  /** The binder that takes the whole of what a shape matches, if one does. */
  private static Optional<Shape.Bind> wholeBinder(Shape shape) {
    return shape instanceof Shape.Both both
        ? Optional.of(both.name())
        : shape instanceof Shape.Bind bind ? Optional.of(bind) : Optional.empty();
  }

  /** A guard changes nothing, so it can use the parts where they lie. */
  void bindForGuard(Shape shape, Place scrutinee) {
    for (Bound each : bound(shape, scrutinee)) {
      if (each.bind().mode() == Shape.Mode.VALUE) {
        lowering.places.bind(each.bind().variable(), each.place());
      } else {
        lowering.places.bindReferent(each.bind().variable(), each.place());
      }
    }
  }

  void bindForArm(Shape shape, Place scrutinee, Span span) {
    unshare(shape, scrutinee, span);
    Map<Variable, Local> owners = new HashMap<>();
    List<Stmt.Part> views = new ArrayList<>();
    List<Bound> all = bound(shape, scrutinee);
    // A `&mut` is reborrowed where it lies, unless the scrutinee may have to come apart around it.
    boolean onlyReborrows =
        lowering.facts.isMemoryOnly(scrutinee.type())
            && all.stream()
                .filter(Bound::takesOwnership)
                .allMatch(each -> canReborrow(each.place()));
    for (Bound each : all) {
      Variable variable = each.bind().variable();
      if (each.takesOwnership() && each.place().isMovable() && !onlyReborrows) {
        Local binder = lowering.places.bind(variable, Local.Kind.BINDER);
        owners.put(variable, binder);
        views.add(new Stmt.Part(binder, each.place()));
      } else if (each.takesOwnership() && !canReborrow(each.place())) {
        Expr part = Expr.shared(each.place(), each.bind().span());
        Local alias =
            builder.declare(
                builder.create(variable.name(), part.type(), Local.Kind.ALIAS, variable.span()));
        lowering.places.bind(variable, Place.Follow.of(alias.place()));
        builder.emit(Stmt.initialise(alias, part));
      } else {
        Expr value = valueOf(each);
        builder.emit(
            Stmt.initialise(
                builder.declare(lowering.places.bind(variable, Local.Kind.VARIABLE)), value));
      }
    }
    if (!views.isEmpty()) {
      view(shape, scrutinee, owners, views, span);
    }
  }

  private static boolean canReborrow(Place place) {
    return place.type().isExclusiveBorrow()
        && place.steps().stream()
            .noneMatch(
                step -> step instanceof Place.Follow && !step.base().type().isExclusiveBorrow());
  }

  Expr valueOf(Bound bound) {
    Span span = bound.bind().span();
    return bound.bind().mode() == Shape.Mode.VALUE
        ? lowering.places.use(bound.place(), span)
        : lowering.places.borrow(bound.place(), bound.bind().variable().type().resolved(), span);
  }

  private void view(
      Shape shape, Place scrutinee, Map<Variable, Local> owners, List<Stmt.Part> views, Span span) {
    String name = scrutinee.root().name() + "_whole";
    OwningArm arm =
        new OwningArm(builder.create(name, Type.unit(), Local.Kind.WHOLE, span), scrutinee);
    arm.parts.add(arm.whole);
    if (wholeBinder(shape).isPresent()) {
      Local binder = views.getFirst().local();
      arm.parts.add(binder);
      arm.steps.add(Stmt.initialise(binder, new Expr.Move(scrutinee, span)));
    } else {
      open(shape, scrutinee, owners, arm.steps, arm.parts, span);
    }
    for (Local part : arm.parts) {
      arms.put(builder.declare(part), arm);
    }
    builder.emit(new Stmt.View(arm.whole, scrutinee, views, span));
  }

  /**
   * Plans the steps that take a value apart, as far down as its owning binders lie.
   *
   * @param parts gets a local for each part that is not copy, in the order written
   */
  void open(
      Shape shape,
      Place place,
      Map<Variable, Local> owners,
      List<Stmt.Simple> steps,
      List<Local> parts,
      Span span) {
    Shape.Parts pattern = (Shape.Parts) shape;
    List<Stmt.Part> taken = new ArrayList<>();
    steps.add(new Stmt.Open(place, pattern.variant(), taken, Optional.empty(), span));
    for (ShapeParts.Part each : ShapeParts.of(pattern, place)) {
      Shape inner = each.shape();
      Place field = each.place();
      if (!TypeFacts.isCopy(field.type())) {
        Local owner = wholeBinder(inner).map(bind -> owners.get(bind.variable())).orElse(null);
        Local part =
            owner != null
                ? owner
                : builder.create("part", field.type(), Local.Kind.TEMPORARY, span);
        parts.add(part);
        taken.add(new Stmt.Part(part, field));
        if (owner == null
            && inner.binders().stream().anyMatch(bind -> owners.containsKey(bind.variable()))) {
          open(inner, part.place(), owners, steps, parts, span);
        }
      }
    }
  }

  /** Unshares each cell that the pattern enters on its way to an exclusive borrow. */
  void unshare(Shape shape, Place place, Span span) {
    if (shape.binders().stream().noneMatch(bind -> bind.mode() == Shape.Mode.EXCLUSIVE)) {
      return;
    }
    if (shape instanceof Shape.Parts parts
        && place.type().isBoxed()
        && place.lastFollow().isPresent()) {
      lowering.places.claim(place, span, "change");
      builder.emit(new Stmt.Unshare(place, parts.variant(), span));
    }
    ShapeParts.of(shape, place).forEach(part -> unshare(part.shape(), part.place(), span));
  }

  /** Makes a binder the owner of its part; any other local is left alone. */
  void unpack(Local local, Span span) {
    OwningArm arm = arms.get(local);
    if (arm == null
        || builder.openScopes().stream().anyMatch(scope -> scope.unpacked.contains(arm.whole))) {
      return;
    }
    lowering.places.claim(arm.scrutinee, span, "consume");
    arm.everUnpacked |= builder.isReachable();
    builder.scope().unpacked.add(arm.whole);
    builder.emit(new Stmt.Unpack(arm.whole, arm.scrutinee, arm.steps, List.of(), span));
  }

  /** The local that holds a binder's part until it is unpacked. */
  Local owner(Local local) {
    OwningArm arm = arms.get(local);
    return arm == null ? local : owner(arm.scrutinee.root());
  }

  /** Turns the binders of each arm that consumes none into plain borrows of their parts. */
  Function settle(Function function) {
    return arms.values().stream().allMatch(arm -> arm.everUnpacked)
        ? function
        : new Aliases().function(function);
  }

  private final class Aliases extends Rewriter {
    private boolean staysPacked(Local local) {
      OwningArm arm = arms.get(local);
      return arm != null && !arm.everUnpacked;
    }

    @Override
    protected Local local(Local local) {
      if (!staysPacked(local)) {
        return local;
      }
      Type type = new Type.Ref(false, local.type());
      return Local.of(local.id(), local.name(), type, Local.Kind.ALIAS, local.span());
    }

    @Override
    protected List<Local> locals(List<Local> locals) {
      return super.locals(
          locals.stream()
              .filter(it -> it.kind() == Local.Kind.BINDER || !staysPacked(it))
              .toList());
    }

    @Override
    protected Place place(Place place) {
      Place changed = super.place(place);
      return place instanceof Place.Var(Local local) && staysPacked(local)
          ? Place.Follow.of(changed)
          : changed;
    }

    @Override
    protected void statement(Stmt statement, List<Stmt> out) {
      if (statement instanceof Stmt.View view && staysPacked(view.whole())) {
        for (Stmt.Part binder : view.binders()) {
          Expr part = Expr.shared(place(binder.source()), binder.local().span());
          out.add(Stmt.initialise(local(binder.local()), part));
        }
      } else {
        super.statement(statement, out);
      }
    }
  }
}
