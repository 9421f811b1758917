package ail.generate;

import java.util.ArrayList;
import java.util.List;

/** Source text as a tree, which remembers enough of its syntax to be cut down. */
sealed interface Code {
  static Code nothing() {
    return new Text("");
  }

  record Text(String text) implements Code {}

  /** For an expression, the leaf is a simple one of the same type. */
  record Node(Role role, List<Code> parts, String leaf) implements Code {
    Node with(int index, Code part) {
      List<Code> changed = new ArrayList<>(parts);
      changed.set(index, part);
      return new Node(role, changed, leaf);
    }
  }

  enum Role {
    PHRASE,
    EXPRESSION,
    /** A line that a program can lose and still end. */
    STATEMENT,
    BLOCK
  }

  /** Puts the fillers, which are code or anything printable, in the places of the dollar signs. */
  static Code of(String template, Object... fillers) {
    String[] pieces = template.split("\\$", -1);
    if (pieces.length != fillers.length + 1) {
      throw new IllegalArgumentException(fillers.length + " fillers for " + template);
    }
    List<Code> parts = new ArrayList<>();
    for (int index = 0; index < fillers.length; index++) {
      parts.add(new Text(pieces[index]));
      parts.add(fillers[index] instanceof Code code ? code : new Text(fillers[index].toString()));
    }
    parts.add(new Text(pieces[fillers.length]));
    return new Node(Role.PHRASE, parts, "");
  }

  static Code join(String separator, List<Code> items) {
    List<Code> parts = new ArrayList<>();
    for (Code item : items) {
      if (!parts.isEmpty()) {
        parts.add(new Text(separator));
      }
      parts.add(item);
    }
    return new Node(Role.PHRASE, parts, "");
  }

  static Code expression(Code code, Type type) {
    return new Node(Role.EXPRESSION, List.of(code), type.leaf(1));
  }

  static Code statement(Code code) {
    return new Node(Role.STATEMENT, List.of(code, new Text("\n")), "");
  }

  /** The contents are whole lines, but for the last. */
  static Code block(List<Code> contents) {
    Code inside = join("", contents);
    String text = inside.text().strip();
    boolean isShort = text.length() < 70 && !text.contains("\n");
    return new Node(Role.BLOCK, List.of(of(isShort ? "{ $\b }" : "{\n$\b\n}", inside)), "");
  }

  /** The text with no indentation, where a backspace cancels the line break before it. */
  default String text() {
    StringBuilder out = new StringBuilder();
    write(this, out);
    return out.toString();
  }

  private static void write(Code code, StringBuilder out) {
    switch (code) {
      case Node node -> node.parts().forEach(part -> write(part, out));
      case Text(String text) when text.startsWith("\b") -> {
        if (!out.isEmpty() && out.charAt(out.length() - 1) == '\n') {
          out.setLength(out.length() - 1);
        }
        out.append(text, 1, text.length());
      }
      case Text(String text) -> out.append(text);
    }
  }
}
