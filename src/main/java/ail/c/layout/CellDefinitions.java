package ail.c.layout;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.CText;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Defines the cells of one {@code data} type. */
final class CellDefinitions {
  private final Type.Adt type;
  private final CTypes types;
  private final CellLayout layout;
  private final RuntimeLibrary runtime;

  CellDefinitions(Type.Adt type, CTypes types, RuntimeLibrary runtime) {
    this.type = type;
    this.types = types;
    this.layout = types.layout(type);
    this.runtime = runtime;
  }

  /** The name for a value of the type. */
  CDecl value(List<String> heading) {
    List<String> comment = new ArrayList<>(heading);
    layout
        .nullVariant()
        .ifPresent(
            it -> comment.add(CText.comment(type.def().variants().get(it).name() + " is NULL.")));
    if (layout.isPacked()) {
      comment.add("With AIL_PACKED, the pointer also holds the tag.");
    }
    CType pointer = new CType.TypeName(layout.targetName()).pointer();
    return new CDecl.Typedef(comment, new CDecl.Variable(pointer, types.spelling(type)));
  }

  /** What is behind a value, given the members for each variant's fields. */
  List<CDecl> cells(IntFunction<List<CDecl.Member>> fieldsOf) {
    List<CDecl> all = new ArrayList<>();
    if (layout.isPacked()) {
      List<String> tags = types.tagsOf(type);
      all.add(CDecl.Constants.of(layout.inOrderOfTags().stream().map(tags::get).toList()));
    }
    if (layout.isTagged()) {
      all.add(new CDecl.Struct(List.of(), layout.headName(), head()));
    }
    for (int variant : layout.boxedVariants()) {
      int first = layout.firstAlike(variant);
      all.add(
          first == variant
              ? cell(variant, fieldsOf.apply(variant))
              : new CDecl.Typedef(
                  List.of(), new CDecl.Variable(layout.cellType(first), layout.cellName(variant))));
    }
    return all;
  }

  private List<CDecl.Member> head() {
    CDecl.Member tag = new CDecl.Variable(CTypes.tagType(type), CTypes.TAG);
    return layout.isCounted() ? List.of(unlessPacked(tag), count()) : List.of(tag);
  }

  private CDecl.Member count() {
    CDecl.Member count = new CDecl.Variable(runtime.type("ail_count"), layout.countMember());
    return layout.hasFlags() ? narrow(count, layout.countBits()) : count;
  }

  private CDecl.Member narrow(CDecl.Member member, int bits) {
    return new CDecl.Bits(member, runtime.call("AIL_BITS", CExpr.word(Integer.toString(bits))));
  }

  private CDecl.Member unlessPacked(CDecl.Member member) {
    return layout.isPacked() ? new CDecl.Unless(runtime.use(CellLayout.PACKED), member) : member;
  }

  private CDecl cell(int variant, List<CDecl.Member> fields) {
    List<CDecl.Member> members = new ArrayList<>();
    if (layout.isTagged()) {
      CDecl.Member head =
          new CDecl.Variable(new CType.TypeName(layout.headName()), layout.headMember());
      members.add(layout.isCounted() ? head : unlessPacked(head));
    }
    List<Integer> order = layout.fieldOrder(variant);
    for (int index : order) {
      CDecl.Member field = fields.get(index);
      members.add(layout.flagBits(index).map(bits -> narrow(field, bits)).orElse(field));
    }
    if (!layout.isTagged() && layout.isCounted()) {
      members.add(count());
    }
    boolean isReordered = !order.equals(order.stream().sorted().toList());
    List<String> note = isReordered ? List.of("The fields are in order of width.") : List.of();
    return new CDecl.Struct(note, layout.cellName(variant), members);
  }
}
