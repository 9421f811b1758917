package ail.c.render;

import ail.mir.FnKey;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Span;
import java.util.Optional;

/**
 * What a piece of the C was written for.
 *
 * @param statement absent for the head of a function, and for a declaration at the top of a block
 * @param declared the variable that such a declaration is of
 */
public record Origin(
    FnKey function, Span span, Optional<Stmt> statement, Optional<Local> declared) {}
