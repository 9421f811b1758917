package ail.cli;

import ail.driver.Compilation;
import ail.driver.Options;
import java.io.IOException;

/** The compiler proper, or in tests a stand-in for it. */
public interface Stages {
  Compilation compile(Options options) throws IOException;

  /** Need give no more than the diagnostics. */
  default Compilation check(Options options) throws IOException {
    return compile(options);
  }
}
