package ail.cli;

import ail.ide.FlagFiles;
import ail.source.TemplateGroups;
import ail.syntax.Keywords;
import ail.toolchain.ShellWords;
import java.io.StringWriter;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.stringtemplate.v4.AutoIndentWriter;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.STGroup;

/** The files that a new project starts with, from {@code templates/project.stg}. */
record Starter(String name, String target, boolean library) {
  static final String ROOT = "main.ail";

  /** Names that the project's own files, the library or the runtime's C already use. */
  private static final String TAKEN = "main|std|ail(_.*)?";

  /** The text of each, by its name. */
  Map<String, String> files() {
    STGroup group = TemplateGroups.load("project.stg");
    Map<String, String> files = new LinkedHashMap<>();
    files.put(ROOT, render(group, library ? "caller" : "program"));
    if (library) {
      files.put(identifier() + ".ail", render(group, "library"));
    }
    files.put(FlagFiles.NAME, "--target " + ShellWords.quote(target) + "\n");
    files.put("Makefile", render(group, "makefile"));
    files.put(".gitignore", "/build/\n");
    return files;
  }

  private String render(STGroup group, String template) {
    ST instance = group.getInstanceOf(template).add("name", identifier()).add("library", library);
    StringWriter text = new StringWriter();
    instance.write(new AutoIndentWriter(text, "\n"), Locale.ROOT);
    return text + "\n";
  }

  /** The project's name, in a form that can name a module and start a C name. */
  private String identifier() {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    boolean usable =
        plain.matches("[a-z].*") && !plain.matches(TAKEN) && !Keywords.isReserved(plain);
    return usable ? plain : (library ? "lib" : "app") + plain;
  }
}
