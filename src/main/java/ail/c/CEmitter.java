package ail.c;

import ail.c.model.CDecl;
import ail.c.render.Page;
import ail.c.render.Templates;
import ail.c.runtime.Sharing;
import ail.mono.Program;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Writes a program as C, starting at {@code main} so that the C holds only what is used. */
public final class CEmitter {
  private CEmitter() {}

  /** The program as one file. With no entry, it is a library. */
  public static Listing emit(Program program, String source, CSettings settings) {
    CFile file = new CFile(CProgram.whole(program, source, settings), Portion.WHOLE);
    UnitWriter writer = new UnitWriter(file);
    if (file.runtime.text(file.runtimeSettings(), Sharing.NONE).uses("ail_offer_trap")) {
      writer.addPanicHandler();
    }
    CDecl.Unit unit = writer.unit(Sharing.NONE, Set.of(), Startup.readsArguments(file.runtime));
    Page page = file.page(unit, FilenameUtils.removeExtension(source) + ".c");
    return new Listing(
        page.lines(),
        page.origins(),
        unit,
        file.program,
        file.functionNames(),
        file.variableNames());
  }

  /** The program as one file for each module, and one for the runtime. */
  public static List<CPart> split(Program program, SplitPlan plan, CSettings settings) {
    return new Splitter(program, plan, settings).parts();
  }

  /**
   * The header that declares what a program exports, to be saved under a name.
   *
   * @param numbersLines false keeps the header the same when an edit only moves what it declares
   */
  public static String header(
      Program program, String source, String fileName, boolean numbersLines) {
    CProgram whole = CProgram.whole(program, source, CSettings.DEFAULT);
    CFile file = new CFile(whole, new Portion.Whole(numbersLines));
    CDecl.HeaderFile header = new Header(file).write(fileName);
    return Templates.C.page("node", header, file.origins, Optional.empty()).text();
  }
}
