package ail.ide;

import ail.mir.Local;
import ail.source.Span;

/**
 * A place where a value is moved or destroyed.
 *
 * @param place the source after which it happens
 * @param verb what is done, such as "drops"
 * @param object what it is done to; empty if that is the source itself
 */
record Moment(Span place, Local local, String verb, String object, String sentence) {}
