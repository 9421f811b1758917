package ail.resolve;

import ail.source.SourceFile;

/** What a name may stand for. */
public sealed interface Referent permits Target, Referent.Module, Referent.Unread {
  /** A module of the program. */
  record Module(SourceFile file) implements Referent {}

  /** A module that could be imported, or a folder of them. */
  record Unread() implements Referent {}
}
