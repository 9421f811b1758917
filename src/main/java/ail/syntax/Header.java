package ail.syntax;

import java.util.List;
import java.util.Optional;

/** What every item, field and variant starts with. {@code doc} has a string for each line. */
public record Header(List<String> doc, List<Attribute> attributes, boolean isPublic) {
  public static final Header PRIVATE = new Header(List.of(), List.of(), false);
  public static final Header PUBLIC = new Header(List.of(), List.of(), true);

  public Optional<Attribute> attribute(String name) {
    for (int i = 0; i < attributes.size(); i++) {
      Attribute attribute = attributes.get(i);
      if (attribute.name().text().equals(name)) {
        return Optional.of(attribute);
      }
    }
    return Optional.empty();
  }

  public boolean has(String name) {
    return attribute(name).isPresent();
  }
}
