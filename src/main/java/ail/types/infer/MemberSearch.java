package ail.types.infer;

import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Name;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.Term;
import ail.types.Type;
import ail.types.Variable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Lists what a body could name on a type, by asking the checker about each name that exists. */
public final class MemberSearch {
  private final BodyChecker body;

  public MemberSearch(FnDef within, Declarations declarations) {
    this.body = new BodyChecker(within, declarations, new Diagnostics(), BodyWatcher.NONE);
  }

  /** The methods that may follow a value of a type and a dot. */
  public List<FnDef> methodsOf(Type type) {
    Span span = body.function.span();
    Term receiver = new Term.Use(new Variable("receiver", type, false, span), span);
    Term target = body.inference.target(receiver);
    if (Inference.isOpen(target.type()) || target.type().isError()) {
      return List.of();
    }
    return namesFor(target.type(), body.projections.contents(target).type()).stream()
        .flatMap(name -> body.members.method(receiver, target, name).stream())
        .filter(found -> isUsable(found.method(), found.self().type()))
        .map(Members.Found::method)
        .filter(FnDef::hasReceiver)
        .toList();
  }

  /** The functions and constants that may follow a type and {@code ::}. */
  public List<FnDef> membersOf(Type type) {
    return namesFor(type).stream()
        .flatMap(name -> body.members.find(type, name).stream())
        .filter(member -> isUsable(member, type))
        .toList();
  }

  private List<Name> namesFor(Type... types) {
    Set<String> names = new TreeSet<>(body.declarations.traitMethodNames());
    for (Type type : types) {
      names.addAll(body.declarations.impls().memberNames(type));
    }
    return names.stream().map(name -> new Name(name, body.function.span())).toList();
  }

  private boolean isUsable(FnDef member, Type self) {
    return member.isVisibleFrom(body.function.module())
        && !member.isDestructor()
        && member.declaringTrait().stream().allMatch(trait -> body.members.mayHold(self, trait));
  }
}
