import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** The urlspec adapter protocol. There is nothing to edit here. */
final class Protocol {
  private static final Gson GSON = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private Protocol() {}

  /** Turns an input into an output, whose values are strings, numbers, booleans, lists or null. */
  interface Operation {
    Map<String, ?> run(JsonObject input) throws Exception;
  }

  /** The parser has no answer to such a request; the message says why. */
  static final class Unsupported extends Exception {
    private static final long serialVersionUID = 1;

    Unsupported(String reason) {
      super(reason);
    }
  }

  /**
   * Completes the handshake and answers requests until stdin closes.
   *
   * @param parserError what the parser throws to refuse an input; any other exception is a crash
   */
  static void serve(Map<String, ?> handshake, Map<String, Operation> operations, Class<? extends Exception> parserError)
      throws IOException {
    // Sorted, because the handshake must be the same after a restart and Map.of shuffles.
    var names = new TreeSet<>(operations.keySet());
    var greeting = new HashMap<String, Object>(Map.of("protocol", 1, "ops", names, "utf16", true));
    greeting.putAll(handshake);
    var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (var out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8))) {
      for (Map<String, ?> reply = greeting; ; ) {
        out.write(GSON.toJson(reply) + "\n");
        if (!in.ready()) {
          out.flush();
        }
        String line = in.readLine();
        if (line == null) {
          return;
        }
        reply = answer(JsonParser.parseString(line).getAsJsonObject(), operations, parserError);
      }
    }
  }

  private static Map<String, ?> answer(JsonObject request, Map<String, Operation> operations, Class<?> parserError) {
    JsonElement id = request.get("id");
    Operation operation = operations.get(request.get("op").getAsString());
    if (operation == null) {
      return Map.of("id", id, "unsupported", "no such operation");
    }
    JsonObject input = mapFields(request.getAsJsonObject("input"), Protocol::fromWire);
    Map<String, ?> output;
    try {
      output = operation.run(input);
    } catch (Unsupported reason) {
      return Map.of("id", id, "unsupported", reason.getMessage());
    } catch (Exception error) {
      boolean refused = parserError.isInstance(error);
      return refused ? Map.of("id", id, "rejected", true) : Map.of("id", id, "error", error.toString());
    }
    return Map.of("id", id, "output", mapFields(GSON.toJsonTree(output).getAsJsonObject(), Protocol::toWire));
  }

  private static JsonObject mapFields(JsonObject fields, UnaryOperator<JsonElement> convert) {
    fields.asMap().replaceAll((name, value) -> mapValue(value, convert));
    return fields;
  }

  private static JsonElement mapValue(JsonElement value, UnaryOperator<JsonElement> convert) {
    if (!value.isJsonArray()) {
      return convert.apply(value);
    }
    value.getAsJsonArray().asList().replaceAll(item -> mapValue(item, convert));
    return value;
  }

  private static JsonElement fromWire(JsonElement value) {
    if (!value.isJsonObject()) {
      return value;
    }
    int[] units = GSON.fromJson(value.getAsJsonObject().get("utf16"), int[].class);
    return new JsonPrimitive(new String(units, 0, units.length));
  }

  private static JsonElement toWire(JsonElement value) {
    String text = value.isJsonPrimitive() ? value.getAsString() : "";
    if (text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      return value;
    }
    return GSON.toJsonTree(Map.of("utf16", text.chars().toArray()));
  }
}
