package ail.opt.range;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The facts of order that a symbol had in the list where it was last asked about. */
record Survey(Facts of, @Nullable Edge edges) {
  /** A fact of order, as seen from one of its symbols, and the earlier ones on its path. */
  record Edge(int position, Symbol to, BigInteger length, @Nullable Edge older) {}

  /** One question is close to the last, so this reads only back to where their lists fork. */
  static @Nullable Edge edges(Facts facts, Symbol from, Symbol.Role role, int oldest) {
    if (oldest >= facts.size) {
      return null;
    }
    Survey last = from.surveys.get(role);
    Facts theirs = last == null || last.of.size > facts.size + Facts.MOST_READ ? null : last.of;
    List<Facts> fresh = new ArrayList<>();
    Facts mine = facts;
    while (mine.size > oldest && !mine.equals(theirs)) {
      if (theirs != null && theirs.size > mine.size) {
        theirs = theirs.older;
      } else {
        if (mine.newest instanceof Fact.AtMost it && nearEnd(it, role).symbol().equals(from)) {
          fresh.add(mine);
        }
        mine = mine.older;
      }
    }
    Edge edges = last != null && mine.equals(theirs) ? last.edgesUpTo(mine.size) : null;
    for (int i = fresh.size() - 1; i >= 0; i--) {
      edges = edgeOf(fresh.get(i), role, edges);
    }
    from.surveys.put(role, new Survey(facts, edges));
    return edges;
  }

  private @Nullable Edge edgesUpTo(int position) {
    Edge edge = edges;
    while (edge != null && edge.position() > position) {
      edge = edge.older();
    }
    return edge;
  }

  private static Edge edgeOf(Facts at, Symbol.Role role, @Nullable Edge older) {
    Fact.AtMost order = (Fact.AtMost) at.newest;
    Amount far = role == Symbol.Role.LOW ? order.high() : order.low();
    BigInteger length = far.offset().subtract(nearEnd(order, role).offset());
    return new Edge(at.size, far.symbol(), length, older);
  }

  private static Amount nearEnd(Fact.AtMost order, Symbol.Role role) {
    return role == Symbol.Role.LOW ? order.low() : order.high();
  }
}
