package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.runtime.RuntimeLibrary;
import ail.mir.FnKey;
import ail.mono.Program;
import java.util.ArrayList;
import java.util.List;

/** Writes C's {@code main}. */
final class Startup {
  private final CFile file;
  private final RuntimeLibrary runtime;

  Startup(CFile file) {
    this.file = file;
    this.runtime = file.runtime;
  }

  /** The statements of {@code main}; naming the functions that they call adds those to the file. */
  List<CStmt> statements(Program.Entry entry) {
    return switch (entry) {
      case Program.Main main -> run(main);
      case Program.Tests tests -> choose(tests);
    };
  }

  /** This is known only once every function is written. */
  static boolean readsArguments(RuntimeLibrary runtime) {
    return runtime.uses("ail_argument_count") || runtime.uses("ail_argument");
  }

  CDecl main(List<CStmt> statements, boolean takesArguments) {
    List<CStmt> body = new ArrayList<>(statements);
    if (takesArguments) {
      body.addFirst(runtime.call("AIL_KEEP_ARGUMENTS").statement());
    }
    return new CDecl.Main(takesArguments, body);
  }

  private List<CStmt> choose(Program.Tests tests) {
    List<CStmt.Case> cases = new ArrayList<>();
    for (FnKey test : tests.all()) {
      cases.add(
          new CStmt.Case(
              List.of(CExpr.word(Integer.toString(cases.size()))),
              List.of(file.function(test).call().statement(), new CStmt.Break())));
    }
    return List.of(
        new CStmt.Switch(runtime.call("ail_test_number"), cases), finish(CExpr.word("0")));
  }

  private List<CStmt> run(Program.Main entry) {
    CExpr call = file.function(entry.function()).call();
    if (CTypes.isNothing(entry.function().def().result())) {
      return List.of(call.statement(), finish(CExpr.word("0")));
    }
    return List.of(
        finish(entry.exitStatus().map(convert -> file.function(convert).call(call)).orElse(call)));
  }

  private CStmt finish(CExpr status) {
    return CStmt.returning(runtime.call("ail_finish", status));
  }
}
