package ail.cli;

import ail.report.Explanations;
import ail.resolve.Suggestions;
import ail.source.Code;
import ail.toolchain.EnvironmentFault;
import java.util.Locale;

/** Does {@code ail explain}. */
record ExplainJob(Request.Explain request, Host host) {
  int finish() throws EnvironmentFault {
    host.print(
        request.code().isPresent()
            ? Explanations.of(codeNamed(request.code().get()))
            : Explanations.index());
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
    String advice =
        Suggestions.nearest(id, Code.ids())
            .map(near -> "did you mean `" + near + "`?")
            .orElse("`ail explain` lists them");
    throw new EnvironmentFault("no diagnostic has the code `" + given + "`: " + advice);
  }
}
