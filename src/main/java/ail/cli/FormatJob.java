package ail.cli;

import ail.driver.DeepStack;
import ail.format.Formatter;
import ail.report.Glyphs;
import ail.report.TextReport;
import ail.source.CompilerBug;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.SourceFile;
import ail.source.SourceReader;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Carries out {@code ail fmt}. Whatever is wrong with one file, it goes on to the others. */
record FormatJob(Request.Format request, Host host) {
  int finish() {
    SourcePaths paths = new SourcePaths(request.paths());
    paths.faults().forEach(fault -> host.complain("", fault));
    int status = paths.faults().isEmpty() ? Status.SUCCESS : Status.BAD_USAGE_OR_ENVIRONMENT;
    List<CompilerBug> bugs = new ArrayList<>();
    for (Path path : paths.files()) {
      try {
        status = Math.max(status, format(path));
      } catch (EnvironmentFault fault) {
        host.complain("", fault);
        status = Status.BAD_USAGE_OR_ENVIRONMENT;
      } catch (CompilerBug bug) {
        bugs.add(bug);
      }
    }
    if (!bugs.isEmpty()) {
      CompilerBug all =
          new CompilerBug(
              bugs.stream().map(CompilerBug::getMessage).collect(Collectors.joining("; ")));
      bugs.forEach(all::addSuppressed);
      throw all;
    }
    return status;
  }

  private int format(Path path) throws EnvironmentFault {
    boolean isStdin = path.equals(SourcePaths.STDIN);
    String name = isStdin ? "<stdin>" : path.toString();
    byte[] before = read(path, name);
    Diagnostics diagnostics = new Diagnostics();
    Optional<String> text =
        SourceReader.decode(before, name, name, diagnostics)
            .flatMap(file -> DeepStack.get(() -> formatted(file, diagnostics)));
    boolean colour = request.colour().orElse(host.wantsColour());
    host.stderr().print(new TextReport(colour).render(diagnostics.sorted()));
    if (text.isEmpty()) {
      return Status.PROGRAM_HAS_ERRORS;
    }
    byte[] after = text.get().replace("\n", lineEnding(before)).getBytes(StandardCharsets.UTF_8);
    boolean changes = !Arrays.equals(before, after);
    if (request.checkOnly() && changes) {
      host.print(Glyphs.harmless(name) + "\n");
      return Status.NOT_FORMATTED;
    } else if (!request.checkOnly() && isStdin) {
      host.write(after);
    } else if (changes) {
      OutputFile.at(path, List.of()).rewrite(after);
    }
    return Status.SUCCESS;
  }

  private Optional<String> formatted(SourceFile file, Diagnostics diagnostics) {
    return request.toText()
        ? Formatter.toText(file, diagnostics)
        : Formatter.format(file, diagnostics);
  }

  private byte[] read(Path path, String name) throws EnvironmentFault {
    try {
      if (path.equals(SourcePaths.STDIN)) {
        return host.stdin().readNBytes(Limits.FILE_BYTES + 1);
      }
      try (InputStream stream = Files.newInputStream(path)) {
        return stream.readNBytes(Limits.FILE_BYTES + 1);
      }
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + name + "`", cause);
    }
  }

  /** All lines end as the first did, so that a checkout with CRLF counts as formatted. */
  private static String lineEnding(byte[] content) {
    for (int at = 0; at < content.length; at++) {
      if (content[at] == '\n') {
        return at > 0 && content[at - 1] == '\r' ? "\r\n" : "\n";
      }
    }
    return "\n";
  }
}
