package ail.mono;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Decides how a type with no {@code clone} of its own is cloned, and writes the IR for it. */
final class Clones {
  private final Declarations declarations;
  private final Set<Type> counted = new HashSet<>();
  private final Map<Type, FnRef> ofFields = new HashMap<>();
  private final Map<Type, Boolean> sharing = new HashMap<>();

  Clones(Declarations declarations) {
    this.declarations = declarations;
  }

  Set<Type> counted() {
    return counted;
  }

  Map<Type, FnRef> ofFields() {
    return ofFields;
  }

  boolean isStructural(FnRef function) {
    return function.def().declaringTrait().filter(trait -> trait.is(Lang.CLONE)).isPresent()
        && !function.def().hasBody();
  }

  private FnRef cloneOf(Type type) {
    return declarations.impls().dispatch(declarations.method(Lang.CLONE, "clone", type));
  }

  /** The function that a call really runs. Sharing a cell also needs a clone for each field. */
  FnRef route(FnRef callee, Consumer<FnRef> alsoNeeded) {
    if (!isStructural(callee)) {
      return callee;
    }
    Type type = callee.arguments().getFirst();
    if (type instanceof Type.Array array && !TypeFacts.isCopy(type)) {
      return declarations.function(Lang.CLONE_ARRAY, array.element(), array.length());
    }
    if (!sharing.computeIfAbsent(type, this::canShare)) {
      return callee;
    }
    if (counted.add(type)) {
      for (Type field : TypeFacts.ownedParts(type)) {
        if (!TypeFacts.isCopy(field)) {
          FnRef clone = route(cloneOf(field), alsoNeeded);
          ofFields.put(field, clone);
          alsoNeeded.accept(clone);
        }
      }
    }
    FnRef share = declarations.function(Lang.SHARE, type);
    ofFields.put(type, share);
    return share;
  }

  /** A cell is shared only where nobody could tell it from a copy. */
  private boolean canShare(Type type) {
    return type.isBoxed()
        && declarations.facts().isMemoryOnly(type)
        && !TypeFacts.ownsAny(type, part -> !cloneOf(part).def().isLibrary());
  }

  /** Copies a copy type; otherwise clones each field in order. */
  Function write(FnRef function) {
    Type type = function.arguments().getFirst();
    Span span = type instanceof Type.Adt adt ? adt.def().span() : function.def().span();
    Local result = Local.of(0, "result", type, Local.Kind.RESULT, span);
    Local self = Local.of(1, "self", new Type.Ref(false, type), Local.Kind.PARAMETER, span);
    Place source = Place.Follow.of(self.place());
    List<Local> temporaries = new ArrayList<>();
    Stmt body;
    if (TypeFacts.isCopy(type)) {
      body = Stmt.initialise(result, new Expr.Copy(source, span));
    } else {
      int count = type instanceof Type.Adt adt ? adt.def().variants().size() : 1;
      List<Stmt.Arm> arms = new ArrayList<>();
      for (int variant = 0; variant < count; variant++) {
        Optional<Expr> test =
            variant + 1 < count
                ? Optional.of(new Expr.Is(source, variant, span))
                : Optional.empty();
        arms.add(Stmt.Arm.of(test, variant(source, variant, result, temporaries)));
      }
      body = count == 1 ? arms.getFirst().body() : new Stmt.Branch(arms, span);
    }
    Stmt.Block block = Stmt.Block.of(List.of(self), List.of(body), span);
    return new Function(
        FnKey.of(function),
        List.of(self),
        Optional.empty(),
        result,
        block,
        2 + temporaries.size(),
        span);
  }

  private Stmt.Block variant(Place source, int variant, Local result, List<Local> temporaries) {
    Span span = result.span();
    List<Local> locals = new ArrayList<>();
    List<Stmt> statements = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    int count = source.type().fieldTypes(variant).size();
    for (int i = 0; i < count; i++) {
      Place field = Place.Field.of(source, variant, i);
      FnRef clone = cloneOf(field.type());
      if (TypeFacts.isCopy(field.type()) && clone.def().isLibrary()) {
        values.add(new Expr.Copy(field, span));
        continue;
      }
      Expr call =
          new Expr.Call(clone, List.of(Expr.shared(field, span)), false, field.type(), span);
      if (i == count - 1) {
        values.add(call);
      } else {
        Local copy = Local.temporary(2 + temporaries.size(), "copy", field.type(), span);
        temporaries.add(copy);
        locals.add(copy);
        statements.add(Stmt.initialise(copy, call));
        values.add(Expr.take(copy.place(), span));
      }
    }
    // As a tail call, the clone of a long list takes no stack.
    statements.add(
        new Stmt.TailCall(Expr.build(variant, values, source.type(), span), List.of(), span));
    return Stmt.Block.of(locals, statements, span);
  }
}
