package ail.cli;

import ail.report.DiagnosticsPage;
import ail.source.Code;
import ail.source.Misspellings;
import ail.toolchain.EnvironmentFault;
import java.util.Locale;

/** Does {@code ail explain}. */
record ExplainJob(Request.Explain request, Host host) {
  int finish() throws EnvironmentFault {
    host.print(
        request.code().isPresent()
            ? DiagnosticsPage.sectionOn(codeNamed(request.code().get()))
            : DiagnosticsPage.index());
    return Status.SUCCESS;
  }

  /** A code may come as it was copied from a message: {@code error[use-after-move]:}. */
  private static Code codeNamed(String given) throws EnvironmentFault {
    String id = given.replaceAll("^\\w*\\[|]:?$", "").toLowerCase(Locale.ROOT).replace('_', '-');
    for (Code code : Code.values()) {
      if (code.id().equals(id)) {
        return code;
      }
    }
    String advice = Misspellings.hint(id, Code.ids()).orElse("`ail explain` lists them");
    throw new EnvironmentFault("no diagnostic has the code `" + given + "`: " + advice);
  }
}
