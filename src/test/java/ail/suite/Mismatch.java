package ail.suite;

/** A program did not do as its comments say. The message says all, so no stack trace is shown. */
public class Mismatch extends AssertionError {
  private static final long serialVersionUID = 1L;

  Mismatch(String message) {
    super(message);
  }
}
