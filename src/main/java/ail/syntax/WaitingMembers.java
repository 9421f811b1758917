package ail.syntax;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The members of an impl in the library, which are made when they are first needed. They load no
 * module, and none of them is a destructor.
 */
public final class WaitingMembers extends AbstractList<Item> {
  private final Supplier<List<Item>> maker;
  private @Nullable List<Item> members;

  public WaitingMembers(Supplier<List<Item>> maker) {
    this.maker = maker;
  }

  private synchronized List<Item> members() {
    if (members == null) {
      members = maker.get();
    }
    return members;
  }

  @Override
  public Item get(int index) {
    return members().get(index);
  }

  @Override
  public int size() {
    return members().size();
  }
}
