package ail.lsp;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own. */
abstract class AtDesk {
  static final String MAIN = "main.ail";

  @TempDir Path parent;
  Desk desk;

  @BeforeEach
  void start() throws IOException {
    desk = new Desk(parent);
  }

  @AfterEach
  void stop() throws IOException {
    desk.close();
  }
}
