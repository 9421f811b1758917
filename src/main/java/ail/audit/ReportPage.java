package ail.audit;

import ail.source.Resources;
import ail.source.TemplateGroups;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.stringtemplate.v4.NoIndentWriter;
import org.stringtemplate.v4.ST;

/** Writes a report as one page. The user's text is only in the JSON, and never in the markup. */
public final class ReportPage {
  /** Each uses only those before it. */
  private static final List<String> SCRIPTS =
      List.of(
          "dom",
          "model",
          "syntax",
          "pane",
          "code",
          "values",
          "inventories",
          "memory",
          "build",
          "main");

  private ReportPage() {}

  public static String render(Report report) {
    ST page = TemplateGroups.load("audit.stg").getInstanceOf("page");
    page.add("style", resource("page.css"));
    page.add("scripts", SCRIPTS.stream().map(name -> resource(name + ".js")).toList());
    page.add("json", ReportJson.render(report));
    StringWriter text = new StringWriter();
    page.write(new NoIndentWriter(text), Locale.ROOT);
    return text.toString();
  }

  private static String resource(String name) {
    return Resources.text("templates/audit/" + name);
  }
}
