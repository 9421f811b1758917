package ail.mir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class IdMapTest {
  private record Version(IdMap<Integer> map, TreeMap<Integer, Integer> model) {}

  @Test
  void everyVersionAgreesWithAPlainMap() {
    Random random = new Random(1);
    List<Version> versions = new ArrayList<>();
    versions.add(new Version(IdMap.empty(Math::max), new TreeMap<>()));
    for (int step = 0; step < 3_000; step++) {
      versions.add(changed(versions, random));
    }
    for (Version version : versions) {
      assertThat(version.map().ids()).isEqualTo(List.copyOf(version.model().keySet()));
      assertThat(version.map().isEmpty()).isEqualTo(version.model().isEmpty());
      version
          .model()
          .forEach((id, value) -> assertThat(version.map().getOrDefault(id, -1)).isEqualTo(value));
    }
  }

  private static Version changed(List<Version> versions, Random random) {
    Version old = versions.get(random.nextInt(versions.size()));
    TreeMap<Integer, Integer> model = new TreeMap<>(old.model());
    int id = random.nextInt(1 << random.nextInt(14));
    return switch (random.nextInt(3)) {
      case 0 -> {
        int value = random.nextInt(1_000);
        model.put(id, value);
        yield new Version(old.map().with(id, value), model);
      }
      case 1 -> {
        model.remove(id);
        yield new Version(old.map().without(id), model);
      }
      default -> {
        Version other = versions.get(random.nextInt(versions.size()));
        other.model().forEach((key, value) -> model.merge(key, value, Math::max));
        IdMap<Integer> joined = old.map().joined(other.map());
        assertThat(joined.equals(old.map())).isEqualTo(model.equals(old.model()));
        yield new Version(joined, model);
      }
    };
  }

  @Test
  void exitsThatEachChangeALittleEachCostALittle() {
    int exits = 2_000;
    AtomicInteger joins = new AtomicInteger();
    IdMap<Integer> state =
        IdMap.empty(
            (one, other) -> {
              joins.incrementAndGet();
              return one | other;
            });
    for (int id = 0; id < exits; id++) {
      state = state.with(id, 1);
    }
    IdMap<Integer> target = state;
    for (int id = 0; id < exits; id++) {
      state = state.with(id, 2);
      target = target.joined(state);
    }
    assertThat(target.getOrDefault(exits - 1, 0)).isEqualTo(3);
    assertThat(joins.get()).isLessThan(20 * exits);
  }
}
