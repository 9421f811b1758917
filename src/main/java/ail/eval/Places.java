package ail.eval;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.source.Span;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The locals of one call, and the way to each place. Each use is checked against the loans. */
final class Places {
  private final Machine machine;
  private final Evaluator values;
  private final Value.Store locals;
  private final boolean watched;
  private final @Nullable Loan[] loans;

  /** The loan of the local or borrow from which the last place was reached, if it has one. */
  private @Nullable Loan through;

  Places(Machine machine, Evaluator values, int localCount) {
    this.machine = machine;
    this.values = values;
    this.locals = new Value.Store(0, localCount, false);
    this.watched = machine.world.isRunning();
    this.loans = new Loan[watched ? localCount : 0];
  }

  Value.Slot of(Local local) {
    return new Value.Slot(locals, local.id());
  }

  /** Ends a local's storage, and so every borrow of it. */
  void end(Local local) {
    locals.slots[local.id()] = null;
    Loan loan = watched ? loans[local.id()] : null;
    if (loan != null) {
      loan.end();
      loans[local.id()] = null;
    }
  }

  Value read(Place place) {
    return Memory.read(Memory.slotOf(use(place, false)));
  }

  Value.Slot toChange(Place place) {
    return Memory.slotOf(use(place, true));
  }

  /** Takes the value out of a place. */
  Value take(Place place) {
    Value.Slot slot = toChange(place);
    Value value = Memory.read(slot);
    requireWhole(value, place);
    Place consumed = place.consumed();
    Memory.write(consumed.equals(place) ? slot : toChange(consumed), null);
    return value;
  }

  Value borrow(Place place, Type type) {
    if (watched && place.isMovable()) {
      requireWhole(read(place), place);
    }
    boolean exclusively = type.isExclusiveBorrow() && !(type instanceof Type.Fn);
    Value target = Memory.borrow(use(place, exclusively), type);
    return through == null || !(type instanceof Type.Ref)
        ? target
        : new Value.Lent(target, through.lend(place, exclusively));
  }

  /**
   * Lets a binder show a part of another place, for as long as that is not changed.
   *
   * @return what makes the binder independent of it
   */
  Runnable view(Local binder, Place part) {
    Memory.write(of(binder), read(part));
    if (through == null) {
      return () -> {};
    }
    Loan lent = through.lend(part, false);
    Loan own = loanOf(binder);
    lent.bind(own);
    return () -> lent.release(own);
  }

  /** A slice, for its length alone, which leaves the borrows of its elements as they are. */
  Value measure(Place slice) {
    return locate(slice, false);
  }

  /** A slot, or a run of them for a slice and for what a {@code &Str} leads to. */
  Value use(Place place, boolean exclusively) {
    Value found = locate(place, exclusively);
    if (through != null) {
      through.use(place, exclusively);
    }
    return found;
  }

  private Value locate(Place place, boolean exclusively) {
    return switch (place) {
      case Place.Var(Local local) -> {
        through = watched && local.global().isEmpty() ? loanOf(local) : null;
        yield local.global().isPresent() ? global(local.global().get()) : of(local);
      }
      case Place.Field field -> {
        Value base = locate(field.base(), exclusively);
        yield base instanceof Value.Run text
            ? machine.memory.box(Value.Int.of(text.length()), false)
            : new Value.Slot((Value.Store) Memory.read(Memory.slotOf(base)), field.index());
      }
      case Place.Follow follow -> follow(follow.base(), exclusively);
      case Place.Index index -> {
        Value.Run all = elements(index.base(), exclusively);
        int position = count(index.index());
        require(position < all.length(), index.span());
        yield new Value.Slot(all.store(), all.start() + position);
      }
      case Place.Run run -> {
        Value.Run all = elements(run.base(), exclusively);
        int low = run.low().map(this::count).orElse(0);
        int high = run.high().map(this::count).orElse(all.length());
        require(low <= high && high <= all.length(), run.span());
        yield new Value.Run(all.store(), all.start() + low, high - low);
      }
    };
  }

  private Value follow(Place pointer, boolean exclusively) {
    if (pointer.type() instanceof Type.Fn) {
      return locate(pointer, exclusively);
    }
    boolean changes = exclusively && pointer.type().isExclusiveBorrow();
    Value found = Memory.read(Memory.slotOf(use(pointer, changes)));
    through = found instanceof Value.Lent lent ? lent.loan() : null;
    if (through != null) {
      through.requireInForce(pointer);
    }
    return found.bare();
  }

  private Loan loanOf(Local local) {
    Loan loan = loans[local.id()];
    if (loan == null) {
      loan = Loan.ofLocal();
      loans[local.id()] = loan;
    }
    return loan;
  }

  private Value global(FnRef constant) {
    if (constant.def().isForeign()) {
      throw Stop.cannot("asks C for `" + constant.def() + "`");
    }
    boolean mutable = constant.def().isMutableStatic();
    if (mutable && !machine.world.isRunning()) {
      throw Stop.cannot("uses a `static var`");
    }
    Type address = new Type.Ref(mutable, constant.result());
    return machine.memory.box(Memory.borrow(machine.constant(constant), address), false);
  }

  private int count(Expr expr) {
    Loan ofBase = through;
    int count = ((Value.Int) values.of(expr)).count();
    through = ofBase;
    return count;
  }

  private Value.Run elements(Place place, boolean exclusively) {
    Value found = locate(place, exclusively);
    return found instanceof Value.Run run
        ? run
        : Memory.elements((Value.Store) Memory.read(Memory.slotOf(found)), place.type());
  }

  private void require(boolean inRange, Span span) {
    if (!inRange) {
      values.reach(span);
      throw Stop.trap("index out of range");
    }
  }

  private void requireWhole(Value value, Place place) {
    if (watched && hasHole(value, place.type())) {
      throw Stop.misuse("uses `" + place.describe() + "` after a part of it was moved");
    }
  }

  /** Only a tuple or a struct can lose a part. What a {@code ManuallyDrop} holds is not known. */
  private static boolean hasHole(@Nullable Value value, Type type) {
    if (!(value instanceof Value.Store store)
        || store.onHeap
        || type instanceof Type.Array
        || type.is(Lang.MANUALLY_DROP)) {
      return value == null;
    }
    List<Type> parts = type.fieldTypes(store.variant);
    for (int i = 0; i < parts.size(); i++) {
      if (hasHole(store.slots[i], parts.get(i))) {
        return true;
      }
    }
    return false;
  }
}
