package ail.c;

import ail.mir.FnKey;
import ail.mono.Program;
import ail.source.SourceFile;
import ail.types.FnDef;
import java.util.List;
import java.util.function.Predicate;

/** How much of a program one C file holds. */
sealed interface Portion {
  Portion WHOLE = new Whole(/* numbersLines= */ true);

  /** The name of the source that the file is said to come from. */
  String source(CProgram program);

  /** Whether the file has what no one module owns, such as {@code main}. */
  boolean isRoot();

  /** Whether the file defines a function or a static that it uses, or only declares it. */
  boolean defines(FnDef def);

  /** Whether the file may give the numbers of lines in a source, and so change when they move. */
  boolean numbersLinesOf(SourceFile source);

  /** What the file answers for, used or not, among the declarations that pass a test. */
  List<FnKey> marked(Program program, Predicate<FnDef> test);

  /** All of it. */
  record Whole(boolean numbersLines) implements Portion {
    @Override
    public String source(CProgram program) {
      return program.source;
    }

    @Override
    public boolean isRoot() {
      return true;
    }

    @Override
    public boolean defines(FnDef def) {
      return true;
    }

    @Override
    public boolean numbersLinesOf(SourceFile source) {
      return numbersLines;
    }

    @Override
    public List<FnKey> marked(Program program, Predicate<FnDef> test) {
      return program.marked(test);
    }
  }

  /** One module, with its copies of what has no file of its own. */
  record OneModule(SourceFile module, Modules all, Anchors anchors) implements Portion {
    @Override
    public String source(CProgram program) {
      return module.name();
    }

    @Override
    public boolean isRoot() {
      return all.isRoot(module);
    }

    @Override
    public boolean defines(FnDef def) {
      return Modules.isCopied(def) || all.homeOf(def).equals(module);
    }

    @Override
    public boolean numbersLinesOf(SourceFile source) {
      return source.equals(module) || !all.contains(source);
    }

    @Override
    public List<FnKey> marked(Program program, Predicate<FnDef> test) {
      return all.declaredIn(module).stream().filter(key -> test.test(key.def())).toList();
    }
  }
}
