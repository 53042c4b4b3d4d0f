import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** Judges URLEncoder by the vectors. Usage: java -cp gson.jar CheckUrlEncoder.java VECTORS */
final class CheckUrlEncoder {
  record VectorFile(List<Case> cases) {}

  record Case(String id, String op, JsonObject input, Expect expect, List<Expect> alsoAccept, List<String> tags) {
    boolean accepts(String text) {
      return expect.is(text) || alsoAccept != null && alsoAccept.stream().anyMatch(other -> other.is(text));
    }
  }

  record Expect(JsonObject output) {
    boolean is(String text) {
      return output != null && output.get("text").getAsString().equals(text);
    }
  }

  private static final Gson GSON = new Gson();

  private static String serialize(JsonObject input) {
    var form = new StringJoiner("&");
    for (String[] pair : GSON.fromJson(input.get("pairs"), String[][].class)) {
      form.add(URLEncoder.encode(pair[0], UTF_8) + "=" + URLEncoder.encode(pair[1], UTF_8));
    }
    return form.toString();
  }

  public static void main(String[] args) throws IOException {
    int passed = 0;
    int failed = 0;
    try (var paths = Files.newDirectoryStream(Path.of(args[0], "url"), "*.json")) {
      for (Path path : paths) {
        // Only these files hold strings with lone surrogates, which are written {"utf16": [...]}.
        if (path.toString().endsWith(".utf16.json")) {
          continue;
        }
        for (Case c : GSON.fromJson(Files.readString(path), VectorFile.class).cases()) {
          if (!c.op().equals("form.serialize") || c.tags().contains("optional")) {
            continue;
          }
          String text = serialize(c.input());
          if (c.accepts(text)) {
            passed++;
          } else {
            failed++;
            System.out.println(c.id() + " " + c.input() + " gives " + text);
          }
        }
      }
    }
    System.out.println(passed + " passed, " + failed + " failed");
    System.exit(passed > 0 && failed == 0 ? 0 : 1);
  }
}
