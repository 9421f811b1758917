package ail.generate;

import ail.generate.Variable.Access;

/** Writes a change to a list that has just been cloned, which must leave the clone as it was. */
record Sharing(Body body) {
  Code fork() {
    Type element = body.dice.percent(50) ? body.dice.pick(Type.Int.ALL) : Type.Simple.STR;
    Type list = Declaration.LIST.with(element);
    String changed = body.program.name("v");
    String kept = body.program.name("v");
    Code first = body.value(element);
    Code second = body.value(element);
    Code value = Code.of("Cons($, Cons($, $))", first, second, body.value(list));
    String binder = body.program.name("x");
    Code pattern = Code.of(body.dice.oneOf("Cons($, _)", "Cons(_, Cons($, _))"), binder);
    Code change = body.perhaps(() -> body.ownership.scoped(() -> change(binder, element)));
    body.ownership.declare(changed, list, Access.VAR);
    body.ownership.declare(kept, list, Access.VAR);
    return Code.of(
        "var $: $ = $;\nvar $ = $.clone();\nif let $ = &mut $ $\nsee(&$);",
        changed,
        list,
        value,
        kept,
        changed,
        pattern,
        changed,
        change,
        kept);
  }

  private Code change(String binder, Type element) {
    body.ownership.declare("(*" + binder + ")", element, Access.EXCLUSIVE);
    return new Statements(body)
        .block(body.dice.below(2), () -> Code.of("*$ = $;", binder, body.value(element)));
  }
}
