package ail.lsp;

import ail.ide.FlagReader;
import java.io.PrintStream;
import java.util.Map;

/** What the command line gives the server. */
public record Setup(
    FlagReader flags, String version, Map<String, String> environment, PrintStream log) {}
