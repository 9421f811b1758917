package ail.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a tuple, a struct or one case of an enum.
 *
 * @param name how a pattern starts
 * @param constructor how a value starts, which settles its type
 */
record Variant(String name, String constructor, boolean hasNames, List<Type> fields) {
  String fieldName(int index) {
    return hasNames ? Character.toString('a' + index) : Integer.toString(index);
  }

  Code labelled(int index, Code part) {
    return hasNames ? Code.of("$: $", fieldName(index), part) : part;
  }

  /** Puts brackets round parts that are already labelled. */
  Code enclose(String head, List<Code> parts) {
    return parts.isEmpty()
        ? new Code.Text(head)
        : Code.of(hasNames ? "$ { $ }" : "$($)", head, Code.join(", ", parts));
  }

  Code write(String head, List<Code> parts) {
    return enclose(
        head,
        IntStream.range(0, parts.size()).mapToObj(at -> labelled(at, parts.get(at))).toList());
  }

  String leaf(int firstId) {
    List<Code> parts = new ArrayList<>();
    int id = firstId;
    for (Type field : fields) {
      parts.add(new Code.Text(field.leaf(id)));
      id += field.bulk();
    }
    String value = write(constructor, parts).text();
    // A bare brace would start the body of a surrounding `if`.
    return hasNames ? "(" + value + ")" : value;
  }
}
