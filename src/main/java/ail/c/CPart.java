package ail.c;

/** One of the C files of a split program. It includes none of the others. */
public record CPart(String name, String text) {
  /** How a part of this name starts. A copy under another name is thus not taken for a part. */
  public static String firstLine(String name) {
    return "/* Written by ail emit --split as " + name + " */";
  }
}
