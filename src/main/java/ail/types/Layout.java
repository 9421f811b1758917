package ail.types;

import ail.syntax.Attribute;
import ail.syntax.Header;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code #[repr]} asks of a type. Fields are always laid out in the order declared.
 *
 * @param likeC whether C code is to use its fields, arrays among them, as it would its own
 * @param transparent whether the struct is, to C, just its one field
 * @param tag the type of an enum's values
 * @param alignment in bytes, and 1 unless more is asked for
 */
public record Layout(
    boolean likeC, boolean packed, boolean transparent, Optional<Type.Int> tag, int alignment) {

  static Layout of(Header header) {
    Map<String, Attribute> asked = new HashMap<>();
    for (Attribute attribute : header.attributes()) {
      if (attribute.name().text().equals("repr")) {
        attribute.arguments().forEach(each -> asked.put(each.name().text(), each));
      }
    }
    if (asked.isEmpty()) {
      return new Layout(false, false, false, Optional.empty(), 1);
    }
    Optional<Type.Int> tag =
        Arrays.stream(Type.Int.values())
            .filter(type -> asked.containsKey(type.toString()))
            .findFirst()
            .or(() -> Optional.of(Type.Int.C_INT).filter(unused -> asked.containsKey("C")));
    int alignment = Optional.ofNullable(asked.get("align")).flatMap(Attribute::alignment).orElse(1);
    return new Layout(
        asked.containsKey("C"),
        asked.containsKey("packed"),
        asked.containsKey("transparent"),
        tag,
        alignment);
  }
}
