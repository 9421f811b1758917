package ail.types;

import ail.resolve.Resolution;
import ail.resolve.Target;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Expr;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Path;
import ail.syntax.TypeExpr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Turns a written type into a {@link Type}. */
public final class TypeReader {
  private static final Map<String, Type> PRIMITIVES = new HashMap<>();

  static {
    Arrays.stream(Type.Int.values()).forEach(type -> PRIMITIVES.put(type.toString(), type));
    Arrays.stream(Type.Real.values()).forEach(type -> PRIMITIVES.put(type.toString(), type));
    PRIMITIVES.put("bool", Type.Basic.BOOL);
  }

  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final Optional<Type> self;
  private final Optional<Supplier<Type>> unknowns;
  private final Set<Item> openAliases = Collections.newSetFromMap(new IdentityHashMap<>());

  /** With {@code unknowns}, which makes inference variables, parts of a type may be left out. */
  public TypeReader(
      Declarations declarations,
      Diagnostics diagnostics,
      Optional<Type> self,
      Optional<Supplier<Type>> unknowns) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    this.self = self;
    this.unknowns = unknowns;
  }

  public static Type primitive(String name) {
    return PRIMITIVES.getOrDefault(name, Type.Basic.ERROR);
  }

  public ConstantReader constants() {
    return new ConstantReader(declarations, diagnostics, self);
  }

  public Type read(TypeExpr written) {
    Type type = readUnsized(written);
    if (type instanceof Type.Slice) {
      diagnostics.report(
          Diagnostic.error(Code.BAD_TYPE, written.span(), "a slice has no size of its own")
              .hint("borrow it: `&" + type + "`"));
      return Type.Basic.ERROR;
    }
    return type;
  }

  Type readUnsized(TypeExpr written) {
    return switch (written) {
      case TypeExpr.Named named -> named(named.path());
      case TypeExpr.Tuple tuple -> new Type.Tuple(readAll(tuple.parts()));
      case TypeExpr.Slice slice -> new Type.Slice(read(slice.element()));
      case TypeExpr.Array array ->
          new Type.Array(read(array.element()), constants().length(array.length()));
      case TypeExpr.Pointer pointer -> new Type.Pointer(pointer.mutable(), read(pointer.target()));
      case TypeExpr.Borrow borrow -> borrow(borrow);
      case TypeExpr.Function fn ->
          new Type.Fn(Type.Fn.Kind.OWNED, readAll(fn.parameters()), read(fn.result()));
      case TypeExpr.ForeignFunction pointer -> foreignFunction(pointer.signature());
      case TypeExpr.Never ignored -> Type.Basic.NEVER;
      case TypeExpr.Constant constant -> error(constant.span(), "expected a type, found a value");
      case TypeExpr.Inferred inferred ->
          unknowns.isPresent()
              ? unknowns.get().get()
              : error(inferred.span(), "a type must be written out in a declaration");
    };
  }

  private List<Type> readAll(List<TypeExpr> written) {
    return written.stream().map(this::read).toList();
  }

  private Type foreignFunction(TypeExpr.Function written) {
    Type type = new Type.ForeignFn(readAll(written.parameters()), read(written.result()));
    return type.parts().stream()
            .anyMatch(part -> part.isSliceBorrow() || part instanceof Type.Array)
        ? error(written.span(), "a C function pointer takes and gives no slice or array")
        : type;
  }

  private Type borrow(TypeExpr.Borrow borrow) {
    Type target = readUnsized(borrow.target());
    // In an impl, `&Self` must stay what the trait's `&Self` becomes.
    boolean isSelf =
        borrow.target() instanceof TypeExpr.Named named
            && declarations.program().meaning(named.path()).target() instanceof Target.SelfType;
    if (target instanceof Type.Fn fn && fn.kind() == Type.Fn.Kind.OWNED && !isSelf) {
      return fn.as(borrow.mutable() ? Type.Fn.Kind.EXCLUSIVE : Type.Fn.Kind.SHARED);
    }
    return new Type.Ref(borrow.mutable(), target);
  }

  private Type named(Path path) {
    Resolution meaning = declarations.program().meaning(path);
    if (meaning.length() < path.segments().size() && !isUnknown(meaning)) {
      return notAType(path);
    }
    return prefix(path);
  }

  private static boolean isUnknown(Resolution meaning) {
    return meaning.target() instanceof Target.Unknown;
  }

  /** The type that the leading segments of a path name, as {@code Vec} in {@code Vec::new}. */
  public Type prefix(Path path) {
    Resolution meaning = declarations.program().meaning(path);
    if (isUnknown(meaning)) {
      return Type.Basic.ERROR;
    }
    Path.Segment last = path.segments().get(meaning.length() - 1);
    return switch (meaning.target()) {
      case Target.Declared(Item.TypeDef type) -> {
        AdtDef def = declarations.adt(type);
        yield new Type.Adt(def, arguments(last, def.parameters()));
      }
      case Target.Declared(Item.Alias alias) -> {
        List<Type.Param> parameters =
            alias.generics().stream().map(declarations::parameter).toList();
        yield new Substitution(parameters, arguments(last, parameters)).apply(aliased(alias));
      }
      case Target.Primitive primitive -> bare(last, primitive(primitive.name()));
      case Target.Parameter(Generic generic) when generic.constType().isEmpty() ->
          bare(last, declarations.parameter(generic));
      case Target.SelfType() when self.isPresent() -> bare(last, self.get());
      default -> notAType(path);
    };
  }

  private Type bare(Path.Segment segment, Type type) {
    arguments(segment, List.of());
    return type;
  }

  Type aliased(Item.Alias alias) {
    Type type = declarations.aliases.get(alias);
    if (type == null) {
      if (!openAliases.add(alias)) {
        String message = "the alias `" + alias.name().text() + "` stands for itself";
        diagnostics.error(Code.RECURSIVE_TYPE, alias.name().span(), message);
        return Type.Basic.ERROR;
      }
      type = read(alias.type());
      if (TypeSize.isTooLarge(type)) {
        diagnostics.report(TypeSize.refusal(alias.name().span()));
        type = Type.Basic.ERROR;
      }
      declarations.aliases.put(alias, type);
    }
    return type;
  }

  /** The generic arguments written on a segment; in a body they may all be left out. */
  public List<Type> arguments(Path.Segment segment, List<Type.Param> parameters) {
    List<TypeExpr> written = segment.arguments();
    boolean leftOut = written.isEmpty() && unknowns.isPresent();
    if (!leftOut && written.size() != parameters.size()) {
      String message =
          "`%s` takes %s, but %s"
              .formatted(
                  segment.name().text(),
                  Words.count(parameters.size(), "generic argument"),
                  Words.given(written.size()));
      diagnostics.error(Code.WRONG_ARITY, segment.name().span(), message);
      return Collections.nCopies(parameters.size(), Type.Basic.ERROR);
    }
    List<Type> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      arguments.add(leftOut ? unknowns.get().get() : argument(written.get(i), parameters.get(i)));
    }
    return List.copyOf(arguments);
  }

  private Type argument(TypeExpr written, Type.Param parameter) {
    if (parameter.constType().isEmpty() || written instanceof TypeExpr.Inferred) {
      return read(written);
    }
    Type.Int type = parameter.constType().get();
    return switch (written) {
      case TypeExpr.Constant constant -> constants().argument(constant.value(), type);
      case TypeExpr.Named named ->
          constants().argument(new Expr.Named(named.path(), named.span()), type);
      default -> error(written.span(), "expected a constant for `" + parameter + "`");
    };
  }

  /** The claim that a type implements the trait that a path names. */
  Optional<TraitRef> bound(Path path, Type implementer) {
    Resolution meaning = declarations.program().meaning(path);
    if (meaning.target() instanceof Target.Declared(Item.Trait item)
        && meaning.length() == path.segments().size()) {
      TraitDef trait = declarations.trait(item);
      List<Type.Param> rest = trait.parameters().subList(1, trait.parameters().size());
      List<Type> arguments = new ArrayList<>(arguments(path.segments().getLast(), rest));
      arguments.addFirst(implementer);
      return Optional.of(new TraitRef(trait, List.copyOf(arguments)));
    }
    if (!isUnknown(meaning)) {
      error(path.span(), "`" + path.text() + "` is not a trait");
    }
    return Optional.empty();
  }

  private Type notAType(Path path) {
    return error(path.span(), "`" + path.text() + "` is not a type");
  }

  private Type error(Span span, String message) {
    diagnostics.error(Code.BAD_TYPE, span, message);
    return Type.Basic.ERROR;
  }
}
