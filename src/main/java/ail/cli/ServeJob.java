package ail.cli;

import ail.lsp.Server;
import ail.lsp.Setup;

/** Serves an editor on standard input and output. */
record ServeJob(Host host) {
  /** The protocol asks for this status from a server that ends without having been shut down. */
  private static final int NOT_SHUT_DOWN = 1;

  int finish() {
    Setup setup =
        new Setup(Arguments::checkOptions, Version.number(), host.environment(), host.stderr());
    return Server.serve(host.stdin(), host.stdout(), setup) ? Status.SUCCESS : NOT_SHUT_DOWN;
  }
}
