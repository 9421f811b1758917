package ail.c;

import ail.source.SourceFile;
import ail.types.FnDef;
import java.util.List;

/**
 * What splitting a program needs to know besides its IR. None of it depends on what the program
 * uses, so that a new use changes no file but the user's.
 *
 * @param modules the program's own, with the root among them
 * @param functions all that those declare, in the order of the source, with an instance or not
 * @param mayUseMalloc whether the machine has {@code malloc}, and the program is allowed a heap
 */
public record SplitPlan(
    SourceFile root, List<SourceFile> modules, List<FnDef> functions, boolean mayUseMalloc) {}
