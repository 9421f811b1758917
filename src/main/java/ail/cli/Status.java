package ail.cli;

/** The exit statuses of {@code ail} itself. {@code ail run} also passes on the program's. */
final class Status {
  static final int SUCCESS = 0;
  static final int PROGRAM_HAS_ERRORS = 1;
  static final int TESTS_FAILED = 1;
  static final int NOT_FORMATTED = 1;
  static final int STACK_TOO_DEEP = 1;
  static final int BAD_USAGE_OR_ENVIRONMENT = 2;
  static final int COMPILER_BUG = 70;

  private Status() {}
}
