package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the {@link Concrete} tree and the comments while a file is read, so that the formatter
 * needs no grammar of its own. What it holds is of no use after a syntax error.
 */
final class Transcript {
  /** Keeps nothing, which is all that a compilation needs. */
  static final Transcript NONE = new Transcript(false);

  private final boolean isKept;

  /** What has been read, and is not yet part of anything larger. */
  private final List<Concrete> loose = new ArrayList<>();

  private final List<Span> comments = new ArrayList<>();

  private Transcript(boolean isKept) {
    this.isKept = isKept;
  }

  static Transcript kept() {
    return new Transcript(true);
  }

  boolean isKept() {
    return isKept;
  }

  /** Notes the comment that runs from an offset up to the scanner. */
  void comment(Scanner in, int start) {
    if (isKept) {
      comments.add(in.spanFrom(start));
    }
  }

  void token(TokenKind kind, int start, int end) {
    if (isKept) {
      loose.add(new Concrete.Leaf(kind, start, end));
    }
  }

  /** Makes one construct of all that was read from an offset on, unless that is one part. */
  void group(Construct construct, int start) {
    int first = loose.size();
    while (first > 0 && loose.get(first - 1).start() >= start) {
      first--;
    }
    gather(construct, first);
  }

  /** Makes one construct of the bracket that was just read, its opener, and all between them. */
  void enclose(Construct construct) {
    if (!isKept) {
      return;
    }
    TokenKind opener = openerOf(((Concrete.Leaf) loose.getLast()).kind());
    int first = loose.size() - 2;
    while (first > 0 && !loose.get(first).is(opener)) {
      first--;
    }
    gather(construct, first);
  }

  private static TokenKind openerOf(TokenKind closer) {
    return switch (closer) {
      case CLOSE_PAREN -> TokenKind.OPEN_PAREN;
      case CLOSE_BRACKET -> TokenKind.OPEN_BRACKET;
      case CLOSE_BRACE -> TokenKind.OPEN_BRACE;
      case GREATER -> TokenKind.LESS;
      default -> closer;
    };
  }

  private void gather(Construct construct, int first) {
    if (loose.size() - first < 2) {
      return;
    }
    List<Concrete> taken = loose.subList(first, loose.size());
    List<Concrete> parts = List.copyOf(taken);
    taken.clear();
    loose.add(new Concrete.Node(construct, parts, parts.getFirst().start(), parts.getLast().end()));
  }

  Concrete.Node module(int length) {
    return new Concrete.Node(Construct.MODULE, List.copyOf(loose), 0, length);
  }

  List<Span> comments() {
    return List.copyOf(comments);
  }
}
