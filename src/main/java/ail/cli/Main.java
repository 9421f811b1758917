package ail.cli;

import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.driver.Options;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Connects the command line to the real process and the real compiler. */
public final class Main {
  /** Java cannot ask whether stderr is a terminal, so the launcher says. */
  private static final String TERMINAL_PROPERTY = "ail.terminal";

  private static final class RealStages implements Stages {
    @Override
    public Compilation compile(Options options) throws IOException {
      return Compiler.compile(options);
    }

    @Override
    public Compilation check(Options options) throws IOException {
      return Compiler.check(options);
    }
  }

  private Main() {}

  public static void main(String[] arguments) {
    // Otherwise picocli loads the JDK's date and SQL classes, and looks for Groovy's.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
    Host host =
        new Host(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
            System.getenv(),
            Boolean.getBoolean(TERMINAL_PROPERTY));
    int status = new Cli(new RealStages(), host).run(List.of(arguments));
    // An exit first sets up the JDK's logging, which returning does not.
    if (status != Status.SUCCESS) {
      System.exit(status);
    }
  }
}
