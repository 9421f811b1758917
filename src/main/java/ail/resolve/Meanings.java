package ail.resolve;

import ail.source.CompilerBug;
import ail.source.Platform;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Path;
import ail.syntax.Pattern;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the walk over a program finds out, by the identity of each syntax node. */
final class Meanings {
  private final IdentityHashMap<Path, Resolution> paths = new IdentityHashMap<>();
  private final IdentityHashMap<Pattern.Binding, Pattern.Binding> twins = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Expr> loops = new IdentityHashMap<>();
  private final Set<Item.Function> faulty = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Item, Runnable> deferred = new IdentityHashMap<>();
  private int unknownCount;

  void addPath(Path path, Resolution resolution) {
    paths.put(path, resolution);
    if (resolution.target() instanceof Target.Unknown) {
      unknownCount++;
    }
  }

  void addTwin(Pattern.Binding binding, Pattern.Binding inFirstAlternative) {
    twins.put(binding, inFirstAlternative);
  }

  void addJump(Expr jump, Expr loop) {
    loops.put(jump, loop);
  }

  void defer(Item item, Runnable walk) {
    deferred.put(item, walk);
  }

  void addFaulty(Item.Function function) {
    faulty.add(function);
  }

  /**
   * How many paths have no meaning. The use of a failed import is one, with no error of its own.
   */
  int unknownCount() {
    return unknownCount;
  }

  ResolvedProgram program(SourceModule root, List<SourceModule> modules, Platform platform) {
    return new Program(root, modules, platform, this);
  }

  private record Program(
      SourceModule root, List<SourceModule> modules, Platform platform, Meanings meanings)
      implements ResolvedProgram {
    @Override
    public void resolve(Item item) {
      Runnable walk = meanings.deferred.remove(item);
      if (walk != null) {
        walk.run();
      }
    }

    @Override
    public Resolution meaning(Path path) {
      Resolution resolution = meanings.paths.get(path);
      if (resolution == null) {
        throw new CompilerBug("`" + path.text() + "` at " + path.span() + " was never resolved");
      }
      return resolution;
    }

    @Override
    public Set<Path> paths() {
      return Collections.unmodifiableSet(meanings.paths.keySet());
    }

    @Override
    public Pattern.Binding declaration(Pattern.Binding binding) {
      // With nested alternatives, the twin may have a twin of its own.
      Pattern.Binding twin = meanings.twins.get(binding);
      return twin == null ? binding : declaration(twin);
    }

    @Override
    public Optional<Expr> loopOf(Expr jump) {
      return Optional.ofNullable(meanings.loops.get(jump));
    }

    @Override
    public boolean hasErrors(Item.Function function) {
      return meanings.faulty.contains(function);
    }
  }
}
