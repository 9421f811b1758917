package ail.outline;

import ail.outline.CTokens.Token;
import ail.source.CompilerBug;
import java.util.List;

/** Tokens in a row, which may be asked about beyond their ends. */
record TokenRun(List<Token> tokens) {
  int size() {
    return tokens.size();
  }

  Token get(int at) {
    return tokens.get(at);
  }

  boolean is(int at, String text) {
    return at >= 0 && at < size() && get(at).is(text);
  }

  TokenRun part(int start, int end) {
    return new TokenRun(tokens.subList(start, end));
  }

  /** The place of the bracket that matches another, forwards for a step of 1 and back for -1. */
  int partner(int start, String bracket, int step) {
    Token first = get(start);
    int open = 0;
    for (int at = start; at >= 0 && at < size(); at += step) {
      if (is(at, first.text())) {
        open++;
      } else if (is(at, bracket) && --open == 0) {
        return at;
      }
    }
    throw new CompilerBug("line " + first.line() + " of the C has an unmatched " + first.text());
  }
}
