package ail.mono;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Rewriter;
import ail.ownership.FnViews;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.Platform;
import ail.source.Span;
import ail.types.Builtin;
import ail.types.ConstantReader;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.PartSearch;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.TypeSize;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What generic code can get wrong only for certain arguments. */
final class InstanceRules {
  private static final int HEAP_ALIGNMENT = 8;

  private final TypeFacts facts;
  private final Platform.Widths widths;
  private final Diagnostics diagnostics;
  private final Map<Type, Double> scalars = new HashMap<>();
  private final Set<Type> sized = new HashSet<>();
  private final PartSearch tooStrict =
      new PartSearch(
          part -> part instanceof Type.Adt adt && adt.def().layout().alignment() > HEAP_ALIGNMENT);
  private boolean hasOverflowed;

  InstanceRules(TypeFacts facts, Platform platform, Diagnostics diagnostics) {
    this.facts = facts;
    this.widths = platform.widths();
    this.diagnostics = diagnostics;
  }

  void check(Expr expr, Supplier<Span> blame) {
    if (!expr.type().isScalar() && !sized.contains(expr.type())) {
      requireSized(expr.type(), blame.get());
    }
    if (expr instanceof Expr.ConstParam(Type.Const constant, Type.Int type, Span ignored)
        && !type.on(widths).holds(constant.value())) {
      diagnostics.error(
          Code.BAD_CONSTANT,
          blame.get(),
          "the constant " + constant + " does not fit in `" + type + "`");
    }
    if (expr instanceof Expr.Call call && call.callee().def().builtin().isPresent()) {
      checkBuiltin(call.callee().def().builtin().get(), call.callee().arguments(), blame);
    }
    if (expr instanceof Expr.Closure closure && !closure.type().isBorrow()) {
      closure.captures().ifPresent(tuple -> requireHeapAlignment(tuple.type(), blame.get()));
    }
    if (expr instanceof Expr.Cast cast
        && cast.operand().type() instanceof Type.Ref ref
        && !ref.mutable()
        && ref.target().is(Lang.STR)) {
      diagnostics.error(
          Code.BAD_CAST, blame.get(), "a `&Str` is a pointer and a length, not a `*const Str`");
    }
  }

  private void checkBuiltin(Builtin builtin, List<Type> arguments, Supplier<Span> blame) {
    if (builtin.allocates()) {
      requireHeapAlignment(arguments.getFirst(), blame.get());
    } else if (builtin == Builtin.VARIANT_INDEX) {
      Type type = arguments.getFirst();
      if (!(type instanceof Type.Adt adt) || adt.def().isStruct()) {
        diagnostics.error(Code.BAD_TYPE, blame.get(), "`" + type + "` has no variants");
      }
    }
  }

  /** No call shows the function values that pass by way of a bound, or as an impl's own types. */
  void checkBounds(FnRef function, Supplier<Span> blame) {
    List<TraitRef> traits = new ArrayList<>();
    function.def().generics().forEach(generic -> traits.addAll(generic.bounds()));
    function.def().implementedTrait().ifPresent(traits::add);
    if (traits.isEmpty()) {
      return;
    }
    FnViews views = new FnViews(facts, function.substitution());
    traits.stream()
        .flatMap(trait -> trait.arguments().stream())
        .flatMap(type -> views.shared(type).stream())
        .findFirst()
        .ifPresent(clash -> diagnostics.report(clash.at(blame.get())));
  }

  /**
   * A constant in a type is worked out once, before any generic around it has arguments. False
   * after reporting that its code needs one.
   */
  boolean standsAlone(FnDef constant, List<Function> code) {
    List<Type> written = new ArrayList<>();
    Rewriter search =
        new Rewriter() {
          @Override
          protected Type type(Type type) {
            written.add(type);
            return type;
          }
        };
    code.forEach(search::function);
    if (written.stream().noneMatch(Type::isGeneric)) {
      return true;
    }
    diagnostics.report(
        Diagnostic.error(
                Code.BAD_CONSTANT, constant.span(), "this may not depend on a generic parameter")
            .hint("in a type, a constant parameter stands alone or with binary operators"));
    return false;
  }

  /** About how many numbers and pointers a value holds inline; a float cannot overflow. */
  private double scalarsIn(Type type) {
    Double count = scalars.get(type);
    if (count == null) {
      count = countScalars(type);
      scalars.put(type, count);
    }
    return count;
  }

  private double countScalars(Type type) {
    if (type instanceof Type.Array(Type element, Type.Const length)) {
      return scalarsIn(element) * length.value().doubleValue();
    }
    int variants =
        type instanceof Type.Adt adt && !adt.isBoxed()
            ? adt.def().variants().size()
            : type instanceof Type.Tuple ? 1 : 0;
    return IntStream.range(0, variants)
        .mapToDouble(i -> type.fieldTypes(i).stream().mapToDouble(this::scalarsIn).sum())
        .reduce(1, Math::max);
  }

  void requireSized(Type type, Span span) {
    if (hasOverflowed || !sized.add(type)) {
      return;
    }
    if (sized.size() > Limits.TYPES || TypeSize.isTooLarge(type)) {
      refuseAll(sized.size() > Limits.TYPES ? TypeSize.tooMany(span) : TypeSize.refusal(span));
      return;
    }
    if (scalarsIn(type) > Limits.ARRAY_LENGTH
        && !(type instanceof Type.Array array && scalarsIn(array.element()) <= 1)) {
      diagnostics.error(
          Code.LIMIT, span, "`" + type + "` holds more than " + Limits.ARRAY_LENGTH + " values");
    }
    switch (type) {
      case Type.Slice slice ->
          diagnostics.error(
              Code.BAD_TYPE,
              span,
              "`" + slice + "` has no size, so it cannot be the generic argument here");
      case Type.Arithmetic sum when !sum.isGeneric() ->
          diagnostics.error(Code.BAD_CONSTANT, span, "`" + sum + "` gives no integer");
      case Type.Array(Type element, Type.Const(BigInteger length))
          when !ConstantReader.isArrayLength(length) ->
          diagnostics.error(
              Code.LIMIT,
              span,
              "an array holds 0 to " + Limits.ARRAY_LENGTH + " elements, not " + length);
      case Type.Adt adt when adt.def().isOpaque() ->
          diagnostics.error(
              Code.BAD_TYPE,
              span,
              "`" + adt + "` is opaque, so it exists only behind a pointer or a borrow");
      case Type.Adt cell
          when cell.is(Lang.UNSAFE_CELL) && facts.mayHoldBorrow(cell) && !cell.isGeneric() ->
          diagnostics.error(
              Code.BAD_TYPE,
              span,
              "a `Mutex` cannot hold `%s`, as that may hold a borrow"
                  .formatted(cell.arguments().getFirst()));
      case Type.Ref(boolean ignored, Type.Adt adt) when adt.def().isOpaque() -> {}
      case Type.Pointer(boolean ignored, Type.Adt adt) when adt.def().isOpaque() -> {}
      case Type.Ref(boolean ignored, Type.Slice slice) -> requireSized(slice.element(), span);
      case Type.Adt adt -> {
        TypeFacts.ownedParts(adt).forEach(part -> requireSized(part, span));
        if (adt.isBoxed()) {
          requireHeapAlignment(adt, span);
        }
      }
      default -> type.parts().forEach(part -> requireSized(part, span));
    }
  }

  private void refuseAll(Diagnostic refusal) {
    hasOverflowed = true;
    diagnostics.report(refusal);
  }

  /** Whether the types have grown past a limit, so that none should be looked into. */
  boolean hasOverflowed() {
    return hasOverflowed;
  }

  private void requireHeapAlignment(Type stored, Span span) {
    if (tooStrict.isIn(stored)) {
      String message =
          "`" + stored + "` is on the heap, which aligns to at most " + HEAP_ALIGNMENT + " bytes";
      diagnostics.error(Code.BAD_TYPE, span, message);
    }
  }
}
