package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.layout.CellLayout;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.spelling.Names;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Destroys {@code data} values in constant stack and with no memory of its own. Types that hold
 * each other share one loop, with a {@code next} value for each. A dead cell with more than one
 * such field waits in a list, linked through the field that was taken from it first. One list for
 * all variants keeps the walk depth first, so cells go back to the allocator in about the order
 * that they came.
 */
final class CellGlue {
  private static final CExpr DEAD = CExpr.word("dead");
  private static final CExpr CELL = CExpr.word("cell");

  private final CFile file;
  private final Map<Type, List<Type.Adt>> families = new HashMap<>();

  CellGlue(CFile file) {
    this.file = file;
  }

  CStmt destroy(CExpr value, Type.Adt type) {
    List<Type.Adt> family = familyOf(type);
    String wish = file.types.spelling(family.getFirst()) + "_free";
    CExpr loop = file.helpers.function("free", family, wish, name -> new Loop(family).write(name));
    CStmt call =
        loop.call(family.stream().map(member -> member.equals(type) ? value : C.NULL).toList())
            .statement();
    return file.words.ifItHasCell(value, type, List.of(call)).getFirst();
  }

  private List<Type.Adt> familyOf(Type.Adt type) {
    if (!families.containsKey(type)) {
      List<Type.Adt> family =
          reachable(type).stream()
              .filter(other -> !families.containsKey(other) && reachable(other).contains(type))
              .sorted(Comparator.comparing(file.types::spelling))
              .toList();
      family.forEach(member -> families.put(member, family));
    }
    return requireNonNull(families.get(type));
  }

  private static Set<Type.Adt> reachable(Type.Adt start) {
    Set<Type.Adt> seen = new LinkedHashSet<>(List.of(start));
    Deque<Type.Adt> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      for (Type field : TypeFacts.ownedParts(pending.remove())) {
        if (field instanceof Type.Adt adt && adt.isBoxed() && seen.add(adt)) {
          pending.add(adt);
        }
      }
    }
    return seen;
  }

  /** The function that frees one family of types. */
  private final class Loop {
    private final List<Type.Adt> family;
    private final Names names = file.names.inner();
    private final Map<Type, String> next = new LinkedHashMap<>();
    private final Map<Type.Adt, String> lists = new LinkedHashMap<>();
    private boolean recursive;

    Loop(List<Type.Adt> family) {
      this.family = family;
      family.forEach(
          type ->
              next.put(
                  type,
                  names.fresh(family.size() == 1 ? "next" : "next_" + file.types.spelling(type))));
    }

    private CExpr next(Type type) {
      return CExpr.word(requireNonNull(next.get(type)));
    }

    CDecl.Definition write(String name) {
      List<CStmt.Clause> clauses = new ArrayList<>();
      List<CDecl.Variable> parameters = new ArrayList<>();
      for (Type.Adt type : family) {
        parameters.add(new CDecl.Variable(file.types.of(type), requireNonNull(next.get(type))));
        List<CStmt> visit =
            new ArrayList<>(List.of(CStmt.declare(file.types.of(type), "dead", next(type))));
        List<CStmt> dying =
            byVariant(
                DEAD,
                type,
                file.types.layout(type).boxedVariants(),
                variant -> dying(type, variant));
        if ((recursive || family.size() > 1) && !alwaysGoesOn(type)) {
          visit.add(next(type).assign(C.NULL));
        }
        visit.addAll(
            file.types.layout(type).isCounted()
                ? List.of(CStmt.when(file.counts.release(DEAD, type), dying))
                : dying);
        clauses.add(new CStmt.Clause(file.words.hasCell(next(type), type), visit));
      }
      List<CStmt> body = new ArrayList<>();
      lists.forEach(
          (type, list) -> {
            List<Integer> waiting =
                file.types.layout(type).boxedVariants().stream()
                    .filter(it -> links(type, it).size() > 1)
                    .toList();
            body.add(CStmt.declare(file.types.of(type), list, C.NULL));
            clauses.add(
                new CStmt.Clause(
                    list(type).isNull().not(),
                    byVariant(list(type), type, waiting, variant -> resuming(type, variant))));
          });
      if (recursive && clauses.size() == 1) {
        body.add(new CStmt.While(clauses.getFirst().test(), clauses.getFirst().body()));
      } else if (recursive) {
        body.add(
            new CStmt.Forever(
                List.of(new CStmt.If(clauses, List.of(new CStmt.Return(List.of())))),
                /* ends= */ false));
      } else {
        body.addAll(clauses.getFirst().body());
      }
      CDecl.Signature signature =
          new CDecl.Signature(new CDecl.Variable(C.VOID, name), parameters, CDecl.Linkage.INTERNAL);
      return new CDecl.Definition(
          List.of("Frees cells, in constant stack whatever their shape."), signature, body);
    }

    /** Runs the statements for whichever of some variants a value is, with its cell named. */
    private List<CStmt> byVariant(
        CExpr value, Type.Adt type, List<Integer> variants, IntFunction<List<CStmt>> statements) {
      CellLayout layout = file.types.layout(type);
      List<CStmt.Case> cases = new ArrayList<>();
      Map<Integer, List<Integer>> alike =
          variants.stream()
              .collect(
                  Collectors.groupingBy(
                      layout::firstAlike, LinkedHashMap::new, Collectors.toList()));
      for (List<Integer> group : alike.values()) {
        int variant = group.getFirst();
        List<CStmt> body = new ArrayList<>(statements.apply(variant));
        CExpr cell = file.words.cellOfAnyAlike(value, type, variant);
        body.addFirst(CStmt.declare(layout.cellType(variant).pointer(), "cell", cell));
        if (!layout.isTagged()) {
          return body;
        }
        body.add(new CStmt.Break());
        cases.add(
            new CStmt.Case(group.stream().map(it -> file.types.tag(type, it)).toList(), body));
      }
      return List.of(new CStmt.Switch(file.words.tagOfCell(value, type), cases));
    }

    /** Whether freeing any cell of a type is sure to give the loop another value of that type. */
    private boolean alwaysGoesOn(Type.Adt type) {
      CellLayout layout = file.types.layout(type);
      return family.size() == 1 && !layout.isCounted() && !layout.isTagged();
    }

    private List<CStmt> dying(Type.Adt type, int variant) {
      List<Type> fields = type.fieldTypes(variant);
      List<Integer> links = links(type, variant);
      List<CStmt> body = new ArrayList<>();
      for (int i = fields.size() - 1; i >= 0; i--) {
        if (!links.contains(i) && file.facts.needsDrop(fields.get(i))) {
          body.add(file.drops.destroy(field(type, variant, i), fields.get(i)));
        }
      }
      if (!links.isEmpty()) {
        recursive = true;
        body.add(next(fields.get(links.getFirst())).assign(field(type, variant, links.getFirst())));
      }
      if (links.size() > 1) {
        body.add(field(type, variant, links.getFirst()).assign(converted(list(type))));
        body.add(list(type).assign(DEAD));
      } else {
        body.add(file.cells.free(CELL, type, variant));
      }
      return body;
    }

    private CExpr field(Type.Adt type, int variant, int index) {
      return CELL.arrow(file.types.member(type, variant, index));
    }

    private CExpr list(Type.Adt type) {
      String wish = family.size() == 1 ? "waiting" : "waiting_" + file.types.spelling(type);
      return CExpr.word(lists.computeIfAbsent(type, unused -> names.fresh(wish)));
    }

    /** The fields that this loop follows, last first. */
    private List<Integer> links(Type.Adt type, int variant) {
      List<Type> fields = type.fieldTypes(variant);
      return IntStream.range(0, fields.size())
          .filter(i -> next.containsKey(fields.get(i)))
          .boxed()
          .toList()
          .reversed();
    }

    /** Takes the next field of the newest waiting cell, and frees the cell with its last. */
    private List<CStmt> resuming(Type.Adt type, int variant) {
      List<Type> fields = type.fieldTypes(variant);
      List<Integer> links = links(type, variant);
      List<CStmt.Clause> middle = new ArrayList<>();
      for (int index : links.subList(1, links.size() - 1)) {
        CExpr field = field(type, variant, index);
        List<CStmt> take = List.of(next(fields.get(index)).assign(field), field.assign(C.NULL));
        middle.add(new CStmt.Clause(field.isNull().not(), take));
      }
      List<CStmt> last =
          List.of(
              next(fields.get(links.getLast())).assign(field(type, variant, links.getLast())),
              list(type).assign(converted(field(type, variant, links.getFirst()))),
              file.cells.free(CELL, type, variant));
      return middle.isEmpty() ? last : List.of(new CStmt.If(middle, last));
    }

    private CExpr converted(CExpr link) {
      return family.size() == 1 ? link : link.cast(C.VOID.pointer());
    }
  }
}
