package ail.generate;

import ail.generate.Type.Simple;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes borrows. Each leaves its loans in force, for its user to release. */
record Borrows(Body body) {
  /** An argument, which may borrow a temporary. */
  Code shared(Type type) {
    return lasting(type, false)
        .orElseGet(() -> Code.of("(&$)", new Expressions(body).temporary(type)));
  }

  Code exclusive(Type type) {
    return lasting(type, true)
        .orElseGet(() -> Code.of("(&mut $)", new Expressions(body).temporary(type)));
  }

  private Optional<Code> lasting(Type type, boolean isExclusive) {
    return body.place(type, place -> canLend(place, isExclusive))
        .map(place -> borrow(place, isExclusive));
  }

  private boolean canLend(Place place, boolean isExclusive) {
    return isExclusive ? body.ownership.canChange(place) : body.ownership.canRead(place);
  }

  private Code borrow(Place place, boolean isExclusive) {
    Code direct = lend(place, isExclusive);
    return body.place(place.type(), other -> !other.equals(place) && canLend(other, isExclusive))
        .filter(other -> body.dice.percent(50))
        .map(other -> either(direct, lend(other, isExclusive), isExclusive))
        .orElse(direct);
  }

  private Code either(Code left, Code right, boolean isExclusive) {
    String call = isExclusive ? "pick_mut($, $, $)" : "pick($, $, $)";
    String form = body.dice.percent(60) ? call : "(if $ { $ } else { $ })";
    return Code.of(form, new Conditions(body).steered(), left, right);
  }

  private Code lend(Place place, boolean isExclusive) {
    if (isExclusive) {
      body.ownership.change(place);
    }
    body.ownership.lend(place, isExclusive);
    return Code.of(isExclusive ? "(&mut $)" : "(&$)", place);
  }

  /** A few statements during which a variable holds a borrow. */
  Optional<Code> held() {
    boolean isExclusive = body.dice.percent(65);
    return body.place(place -> canLend(place, isExclusive))
        .map(
            place -> {
              Ownership.Mark mark = body.ownership.mark();
              Code section = wholeOrPart(place, isExclusive);
              body.ownership.release(mark);
              return section;
            });
  }

  private Code wholeOrPart(Place place, boolean isExclusive) {
    Code whole = borrow(place, isExclusive);
    if (place.type() instanceof Type.Array array) {
      String form = isExclusive ? "(&mut $[($ % $) as usize])" : "(&$[($ % $) as usize])";
      Code element = Code.of(form, whole, new Conditions(body).bits(), array.length());
      return section(element, array.element(), isExclusive);
    }
    if (Declaration.LIST.declares(place.type()) && body.dice.percent(60)) {
      Code rest = Code.of("$($)", isExclusive ? "rest_mut" : "rest", whole);
      return section(rest, place.type(), isExclusive);
    }
    return section(whole, place.type(), isExclusive);
  }

  private Code section(Code borrow, Type type, boolean isExclusive) {
    String name = body.program.name("r");
    String field = "(*" + name + ".of)";
    Code marked =
        Code.of(
            "let $ = $ { of: $, mark: $ };",
            name,
            isExclusive ? "Lease" : "View",
            borrow,
            body.leaf(Simple.TOKEN));
    Code watched = Code.of("let $ = Watch { of: $ };", name, borrow);
    Code plain = Code.of("let $ = $;", name, borrow);
    Access access = isExclusive ? Access.EXCLUSIVE : Access.SHARED;
    // A holder with a destructor uses its borrow when it goes, so it needs a block.
    return body.dice
        .<Code>menu("holder")
        .add(4, () -> Code.join("", using(plain, "(*" + name + ")", type, access)))
        .add(2, () -> body.ownership.scoped(() -> Code.block(using(marked, field, type, access))))
        .add(
            isExclusive && !type.hidesWhatItHolds() ? 2 : 0,
            () -> body.ownership.scoped(() -> Code.block(using(watched, field, type, access))))
        .choose();
  }

  private List<Code> using(Code declaration, String text, Type type, Access access) {
    Variable borrow = body.ownership.declare(text, type, access);
    List<Code> lines = new ArrayList<>(List.of(Code.of("$\n", declaration)));
    lines.addAll(new Statements(body).several(body.dice.between(1, 2)));
    Code last =
        access.writes && body.dice.percent(50)
            ? Code.of("$ = $;", text, body.leaf(type))
            : Code.of("see(&$);", text);
    lines.add(Code.statement(last));
    body.ownership.retire(borrow);
    return lines;
  }
}
