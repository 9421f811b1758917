package ail.fuzz;

/**
 * A fault that a trial found.
 *
 * @param kind the same for failures that seem to have one cause
 */
record Failure(String kind, String detail) {}
