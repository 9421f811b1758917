package ail.ide;

import ail.source.Span;
import java.util.List;

/**
 * What there is to say of some source.
 *
 * @param signature Ail text: a declaration, or a type
 * @param doc the lines of a doc comment
 * @param facts sentences about moves and borrows, with code between backticks
 */
public record Explanation(Span span, String signature, List<String> doc, List<String> facts) {}
