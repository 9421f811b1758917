package ail.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SymbolSearchTest {
  private static Path create(Path top, String name) throws IOException {
    Path file = top.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.createFile(file);
  }

  @Test
  void theWalkCountsEveryEntryAndTakesTheNearestFirst(@TempDir Path top) throws IOException {
    Path near = create(top, "near.ail");
    Path far = create(top, "a/b/far.ail");
    for (int index = 0; index < 10; index++) {
      create(top, "a/" + index + ".txt");
    }

    assertThat(SymbolSearch.filesUnder(top, 10)).containsExactly(near);
    assertThat(SymbolSearch.filesUnder(top)).containsExactly(near, far);
  }

  @Test
  void hiddenFoldersAndLinksToFoldersAreSkipped(@TempDir Path top) throws IOException {
    Path seen = create(top, "folder.ail/seen.ail");
    create(top, ".cache/hidden.ail");
    Files.createSymbolicLink(top.resolve("loop"), top);

    assertThat(SymbolSearch.filesUnder(top)).containsExactly(seen);
    assertThat(SymbolSearch.filesUnder(top.resolve("missing"))).isEmpty();
  }
}
