package ail.types.infer;

import ail.resolve.Resolution;
import ail.resolve.Target;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.Pattern;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Term;
import ail.types.TraitDef;
import ail.types.Type;
import ail.types.Visibility;
import java.util.List;
import java.util.Optional;

/** Finishes the paths that only types can resolve: variants, and the members of a type. */
final class Paths {
  /** What a path stands for as a value. */
  sealed interface Meaning {}

  /** A variable, a constant parameter, or an error. */
  record Plain(Term term) implements Meaning {}

  /** A function or a constant. */
  record Callable(FnRef function) implements Meaning {}

  /** A struct or a variant. */
  record Constructor(Type.Adt type, AdtDef.Variant variant) implements Meaning {
    List<Type> fieldTypes() {
      return type.fieldTypes(variant.index());
    }
  }

  private final BodyChecker body;

  Paths(BodyChecker body) {
    this.body = body;
  }

  /** Resolves a path. The hint is the type wanted of the value that it would construct. */
  Meaning meaning(Path path, Type hint) {
    Meaning meaning = find(path, hint);
    if (meaning instanceof Constructor made) {
      body.watcher.constructor(path.segments().getLast().name(), made.type(), made.variant());
    }
    return meaning;
  }

  private Meaning find(Path path, Type hint) {
    Resolution found = body.names.meaning(path);
    Path.Segment last = path.segments().getLast();
    int rest = path.segments().size() - found.length();
    Span span = path.span();
    return switch (found.target()) {
      case Target.Unknown() -> new Plain(new Term.Invalid(span));
      case Target.Variant(List<Item.TypeDef> candidates) ->
          bareVariant(path, expectedOwner(path, hint), candidates);
      case Target.Variable(Pattern.Binding binding)
          when body.function.isAnonymous() && body.variables.find(binding).isEmpty() ->
          failure(
              Code.BAD_CONSTANT,
              span,
              "`" + path.text() + "` is a variable, and a constant is needed here");
      case Target.Variable(Pattern.Binding binding) when rest == 0 ->
          new Plain(body.variables.use(binding, span));
      case Target.Parameter(Generic generic) when rest == 0 && generic.constType().isPresent() -> {
        Type.Param param = body.declarations.parameter(generic);
        yield new Plain(new Term.ConstParam(param, param.constType().orElseThrow(), span));
      }
      case Target.Declared(Item item)
          when rest == 0 && (item instanceof Item.Function || item instanceof Item.Constant) ->
          new Callable(
              body.members.instantiate(body.declarations.function(item), Optional.empty(), last));
      case Target.Declared(Item.Trait trait) when rest == 1 -> traitMethod(trait, path);
      default -> {
        Optional<AdtDef> expected = expectedOwner(path, hint);
        if (expected.isPresent()) {
          yield bareVariant(path, expected, List.of());
        }
        Type type = body.types(span).prefix(path);
        yield rest == 0 ? struct(type, path) : member(type, path, rest);
      }
    };
  }

  private static Optional<AdtDef> expectedOwner(Path path, Type hint) {
    if (hint.head() instanceof Type.Ref ref) {
      return expectedOwner(path, ref.target());
    }
    if (hint.head() instanceof Type.Adt adt && path.segments().size() == 1) {
      boolean owns = !adt.def().isStruct() && adt.def().variant(path.text()).isPresent();
      return owns ? Optional.of(adt.def()) : Optional.empty();
    }
    return Optional.empty();
  }

  private Meaning bareVariant(Path path, Optional<AdtDef> expected, List<Item.TypeDef> candidates) {
    String name = path.segments().getLast().name().text();
    if (expected.isEmpty() && candidates.isEmpty()) {
      return failure(Code.UNKNOWN_NAME, path.span(), "cannot find `" + name + "`");
    }
    if (expected.isEmpty() && candidates.size() > 1) {
      List<String> owners = candidates.stream().map(each -> each.name().text()).toList();
      String message = "`" + name + "` is a variant of " + Words.quoted(owners);
      return new Plain(
          body.report(
              Diagnostic.error(Code.AMBIGUOUS_NAME, path.span(), message)
                  .hint("write `" + owners.getFirst() + "::" + name + "`")));
    }
    AdtDef def = expected.orElseGet(() -> body.declarations.adt(candidates.getFirst()));
    List<Type> arguments =
        body.types(path.span()).arguments(path.segments().getLast(), def.parameters());
    return new Constructor(new Type.Adt(def, arguments), def.variant(name).orElseThrow());
  }

  private Meaning traitMethod(Item.Trait item, Path path) {
    TraitDef trait = body.declarations.trait(item);
    Path.Segment last = path.segments().getLast();
    Optional<FnDef> method = trait.method(last.name().text());
    if (method.isEmpty()) {
      String message = "`" + trait + "` has no method `" + last.name().text() + "`";
      return failure(Code.UNKNOWN_METHOD, last.name().span(), message);
    }
    FnRef function = body.members.instantiate(method.get(), Optional.empty(), last);
    Path.Segment named = path.segments().get(path.segments().size() - 2);
    if (!named.arguments().isEmpty()) {
      int count = trait.parameters().size();
      List<Type> written =
          body.types(path.span()).arguments(named, trait.parameters().subList(1, count));
      body.inference.unifier.unify(written, function.arguments().subList(1, count));
    }
    return new Callable(function);
  }

  private Meaning struct(Type type, Path path) {
    if (type instanceof Type.Adt adt && adt.def().isStruct()) {
      return new Constructor(adt, adt.def().variants().getFirst());
    }
    if (type.isError()) {
      return new Plain(new Term.Invalid(path.span()));
    }
    return failure(Code.UNKNOWN_NAME, path.span(), "`" + path.text() + "` is a type, not a value");
  }

  private Meaning member(Type type, Path path, int rest) {
    Path.Segment last = path.segments().getLast();
    if (rest > 1) {
      return failure(Code.UNKNOWN_NAME, path.span(), "cannot find `" + path.text() + "`");
    }
    if (type instanceof Type.Adt adt && !adt.def().isStruct()) {
      Optional<AdtDef.Variant> variant = adt.def().variant(last.name().text());
      if (variant.isPresent()) {
        if (!last.arguments().isEmpty()) {
          List<Type> written = body.types(path.span()).arguments(last, adt.def().parameters());
          body.coercions.same(path.span(), adt, new Type.Adt(adt.def(), written));
        }
        return new Constructor(adt, variant.get());
      }
    }
    Optional<FnDef> member = body.members.find(type, last.name());
    if (member.isEmpty()) {
      return new Plain(body.missingMembers.report(type, last.name()));
    }
    return new Callable(body.members.instantiate(member.get(), Optional.of(type), last));
  }

  private Meaning failure(Code code, Span span, String message) {
    return new Plain(body.error(code, span, message));
  }

  /** Requires that the field of a variant may be named here. */
  void checkVisible(Type.Adt type, AdtDef.Field field, Span span) {
    if (!field.isPublic()
        && !Visibility.seesPrivateParts(body.function.module(), type.def().module())) {
      String message = "the field `" + field.name() + "` of `" + type.def().name() + "` is private";
      body.error(Code.PRIVATE, span, message);
    }
  }

  /** The index of a named field, or -1 after reporting that there is none. */
  int fieldIndex(Constructor owner, Name name) {
    int index = owner.variant().indexOf(name.text());
    if (index >= 0) {
      body.watcher.field(name, owner.type(), owner.variant(), index);
      checkVisible(owner.type(), owner.variant().fields().get(index), name.span());
      return index;
    }
    String message = "`" + owner.variant().name() + "` has no field `" + name.text() + "`";
    Diagnostic error = Diagnostic.error(Code.UNKNOWN_FIELD, name.span(), message);
    List<String> fields =
        owner.variant().fields().stream()
            .filter(field -> field.isPublic() || !owner.type().def().module().isLibrary())
            .map(AdtDef.Field::name)
            .toList();
    if (body.members.find(owner.type(), name).isPresent()) {
      error = error.hint("it is a method: write `" + name.text() + "()`");
    } else if (!fields.isEmpty()) {
      error = error.hint("it has " + Words.quoted(fields));
    }
    body.report(error);
    return -1;
  }
}
