/* The adapter for libcurl's URL API, which names RFC 3986. It makes no transfer handle, so it cannot connect. */
#include <curl/curl.h>

#include "protocol.h"

#ifndef CURLU_GET_EMPTY /* Before 8.8.0 an empty query or fragment cannot be read. */
#define CURLU_GET_EMPTY 0
#endif

/* The flags that make it a generic parser. The second would also let an http URL lack its host. */
enum { GENERIC = CURLU_NON_SUPPORT_SCHEME | CURLU_NO_AUTHORITY };

/* Returns a part, or JSON's null if libcurl says that the URL has none. */
static json_t *part(CURLU *url, CURLUPart which, unsigned flags) {
    char *content;
    if (curl_url_get(url, which, &content, flags | CURLU_GET_EMPTY) != CURLUE_OK) return json_null();
    /* Encoding an empty part gives NULL. */
    json_t *value = content ? text_output(content, strlen(content)) : json_string("");
    curl_free(content);
    return value;
}

/* Returns what follows the scheme's name, or the first segment if there is no scheme. */
static const char *after_scheme(const char *reference) { return reference + strcspn(reference, ":/?#"); }

/* Parses the named input and hands it to then. libcurl documents only URLs that start with "scheme:/". */
static json_t *with_url(const json_t *input, const char *name, unsigned flags,
                        json_t *(*then)(CURLU *, const json_t *)) {
    const char *content = text(input, name);
    if (!content) return unsupported("a C string cannot hold NUL");
    if (after_scheme(content)[0] != ':') return unsupported("no relative references without a base");
    if (after_scheme(content)[1] != '/') return unsupported("no rootless paths");
    CURLU *url = curl_url();
    json_t *reply = curl_url_set(url, CURLUPART_URL, content, flags) ? rejected() : then(url, input);
    curl_url_cleanup(url);
    return reply;
}

static json_t *userinfo(CURLU *url) {
    json_t *user = part(url, CURLUPART_USER, 0);
    const struct {
        char delimiter;
        json_t *value;
    } rest[] = {{':', part(url, CURLUPART_PASSWORD, 0)}, {';', part(url, CURLUPART_OPTIONS, 0)}};
    for (size_t i = 0; i < sizeof rest / sizeof *rest; i++) {
        if (json_is_null(rest[i].value)) continue;
        json_t *joined = json_sprintf("%s%c%s", json_is_null(user) ? "" : json_string_value(user), rest[i].delimiter,
                                      json_string_value(rest[i].value));
        json_decref(user);
        json_decref(rest[i].value);
        user = joined;
    }
    return user;
}

/* libcurl keeps a host decoded, and the zone of an IPv6 address apart. */
static json_t *host(CURLU *url) {
    json_t *name = part(url, CURLUPART_HOST, CURLU_URLENCODE), *zone = part(url, CURLUPART_ZONEID, 0);
    if (json_is_string(name) && json_is_string(zone)) {
        int unclosed = (int)json_string_length(name) - 1;
        json_t *joined = json_sprintf("%.*s%%25%s]", unclosed, json_string_value(name), json_string_value(zone));
        json_decref(name);
        name = joined;
    }
    json_decref(zone);
    return name;
}

static json_t *components(CURLU *url, const json_t *input) {
    (void)input;
    return output(json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}",
        "scheme", part(url, CURLUPART_SCHEME, 0),
        "userinfo", userinfo(url),
        "host", host(url),
        "port", part(url, CURLUPART_PORT, 0),
        "path", part(url, CURLUPART_PATH, 0),
        "query", part(url, CURLUPART_QUERY, 0),
        "fragment", part(url, CURLUPART_FRAGMENT, 0)));
}

static json_t *target(CURLU *base, const json_t *input) {
    const char *reference = text(input, "uri");
    if (!reference) return unsupported("a C string cannot hold NUL");
    const char *rest = after_scheme(reference);
    if (rest[0] == ':' && rest[1] != '/') return unsupported("no rootless paths");
    if (curl_url_set(base, CURLUPART_URL, reference, GENERIC)) return rejected();
    return output(json_pack("{s:o}", "uri", part(base, CURLUPART_URL, CURLU_URLENCODE)));
}

static json_t *port_in_effect(CURLU *url, const json_t *input) {
    (void)input;
    json_t *port = part(url, CURLUPART_PORT, CURLU_DEFAULT_PORT);
    if (json_is_null(port)) return unsupported("a scheme whose port libcurl does not know");
    json_t *written = part(url, CURLUPART_PORT, 0);
    int number = atoi(json_string_value(port));
    /* A default of 0 stands for a scheme that has no port. */
    json_t *value = number == 0 && json_is_null(written) ? json_null() : json_integer(number);
    json_decref(port);
    json_decref(written);
    return output(json_pack("{s:o}", "port", value));
}

static json_t *parse(const json_t *input) { return with_url(input, "uri", GENERIC | CURLU_PATH_AS_IS, components); }

static json_t *resolve(const json_t *input) { return with_url(input, "base", GENERIC, target); }

static json_t *scheme_port(const json_t *input) {
    return with_url(input, "uri", CURLU_NON_SUPPORT_SCHEME, port_in_effect);
}

static json_t *encode(const json_t *input) {
    const json_t *plain = json_object_get(input, "text");
    char *encoded = curl_easy_escape(NULL, json_string_value(plain), (int)json_string_length(plain));
    json_t *reply = output(json_pack("{s:s}", "text", encoded));
    curl_free(encoded);
    return reply;
}

static json_t *decode(const json_t *input) {
    const json_t *encoded = json_object_get(input, "text");
    int length;
    char *decoded = curl_easy_unescape(NULL, json_string_value(encoded), (int)json_string_length(encoded), &length);
    if (!decoded) return rejected();
    json_t *bytes = json_array();
    for (int i = 0; i < length; i++) json_array_append_new(bytes, json_integer((unsigned char)decoded[i]));
    curl_free(decoded);
    return output(json_pack("{s:o}", "bytes", bytes));
}

int main(void) {
    json_t *ambiguous = CURLU_GET_EMPTY ? json_pack("[sss]", "userinfo", "host", "port")
                                        : json_pack("[sssss]", "userinfo", "host", "port", "query", "fragment");
    json_t *handshake = json_pack("{s:s, s:s, s:{s:o}}",
        "name", "curl",
        "version", curl_version_info(CURLVERSION_NOW)->version,
        "emptyIsAbsent", "uri.parse", ambiguous);
    return serve(handshake, (struct operation[]){
        {"uri.parse", parse}, {"uri.resolve", resolve}, {"uri.encode", encode}, {"uri.decode", decode},
        {"scheme.port", scheme_port}, {0},
    });
}
