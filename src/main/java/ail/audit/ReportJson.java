package ail.audit;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Writes a report as JSON. */
public final class ReportJson {
  private static final JsonSerializer<Report.EventKind> KINDS =
      (kind, type, context) ->
          new JsonPrimitive(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'));

  private static final JsonSerializer<Report.Memory> MEMORY =
      (memory, type, context) -> {
        JsonElement footprint = context.serialize(memory.footprint());
        addCLines(footprint, memory.cLines());
        return footprint;
      };

  private static final JsonSerializer<Optional<?>> OPTIONAL =
      (value, type, context) -> context.serialize(value.orElse(null));

  private static final JsonSerializer<OptionalLong> OPTIONAL_LONG =
      (value, type, context) -> context.serialize(value.isPresent() ? value.getAsLong() : null);

  /** Gson escapes angle brackets and ampersands by default, which the page depends on. */
  private static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .registerTypeAdapter(Report.EventKind.class, KINDS)
          .registerTypeAdapter(Report.Memory.class, MEMORY)
          .registerTypeAdapter(Optional.class, OPTIONAL)
          .registerTypeAdapter(OptionalLong.class, OPTIONAL_LONG)
          .setFieldNamingStrategy(field -> nameOf(field.getName()))
          .create();

  private ReportJson() {}

  /** One object on one line. No text in it can end a script element of HTML. */
  public static String render(Report report) {
    StringBuilder json = new StringBuilder();
    GSON.toJson(report, json);
    return json.append('\n').toString();
  }

  /** What the JSON calls a component of a record: {@code isHandler} is {@code handler}. */
  public static String nameOf(String field) {
    return field.matches("is[A-Z].*") ? field.substring(2).toLowerCase(Locale.ROOT) : field;
  }

  private static void addCLines(JsonElement json, Map<String, Integer> cLines) {
    if (json instanceof JsonArray array) {
      array.forEach(element -> addCLines(element, cLines));
    } else if (json instanceof JsonObject object && object.has("name")) {
      object.addProperty("cLine", cLines.get(object.get("name").getAsString()));
    } else if (json instanceof JsonObject object) {
      object.asMap().values().forEach(value -> addCLines(value, cLines));
    }
  }
}
