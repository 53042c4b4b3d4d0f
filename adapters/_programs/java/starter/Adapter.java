import com.google.gson.JsonObject;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A urlspec adapter. Replace java.net.URI with your parser, and add the operations that it has. */
final class Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(
        Map.of(
            "name", "my-parser",
            "version", "0.1.0",
            // The outputs that the parser can show, where not all.
            "fields", Map.of("uri.parse", List.of("scheme", "host", "fragment")),
            // The outputs for which it cannot tell "" from null.
            "emptyIsAbsent", Map.of("uri.parse", List.of("host"))),
        Map.of("uri.parse", Adapter::parse),
        // Only the parser's own error is a rejection. Throw Protocol.Unsupported to leave a case unjudged.
        URISyntaxException.class);
  }

  private static Map<String, ?> parse(JsonObject input) throws URISyntaxException {
    var uri = new URI(input.get("uri").getAsString());
    var output = new HashMap<String, String>();
    output.put("scheme", uri.getScheme());
    output.put("host", uri.getHost());
    output.put("fragment", uri.getRawFragment());
    return output;
  }
}
