import com.google.gson.JsonObject;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The adapter for java.net.URI. It claims RFC 2396, and is judged on RFC 3986, which replaced that. */
final class Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(
        Map.of(
            "name", "java",
            "version", System.getProperty("java.version"),
            "emptyIsAbsent", Map.of("uri.parse", List.of("host", "port"), "uri.structure", List.of("authority")),
            "fields", Map.of("uri.structure", List.of("authority"))),
        Map.of("uri.parse", Adapter::parse, "uri.structure", Adapter::structure, "uri.resolve", Adapter::resolve),
        URISyntaxException.class);
  }

  private static URI uri(JsonObject input, String name) throws URISyntaxException {
    return new URI(input.get(name).getAsString());
  }

  private static Map<String, ?> parse(JsonObject input) throws URISyntaxException {
    URI uri = uri(input, "uri");
    var output = new HashMap<String, String>();
    output.put("scheme", uri.getScheme());
    output.put("userinfo", uri.getRawUserInfo());
    output.put("host", uri.getHost());
    output.put("port", uri.getPort() < 0 ? null : Integer.toString(uri.getPort()));
    output.put("path", uri.isOpaque() ? uri.getRawSchemeSpecificPart() : uri.getRawPath());
    output.put("query", uri.getRawQuery());
    output.put("fragment", uri.getRawFragment());
    return output;
  }

  private static Map<String, ?> structure(JsonObject input) throws URISyntaxException {
    return Collections.singletonMap("authority", uri(input, "uri").getRawAuthority());
  }

  private static Map<String, ?> resolve(JsonObject input) throws URISyntaxException {
    return Map.of("uri", uri(input, "base").resolve(uri(input, "uri")).toString());
  }
}
