/* A urlspec adapter. Replace the pattern with your parser, and add the operations that it has. */
#include <regex.h>

#include "protocol.h"

static regex_t pattern;

static json_t *part(const char *uri, regmatch_t match) {
    return match.rm_so < 0 ? json_null() : text_output(uri + match.rm_so, (size_t)(match.rm_eo - match.rm_so));
}

static json_t *parse(const json_t *input) {
    const char *uri = text(input, "uri");
    /* This leaves the case unjudged. */
    if (!uri) return unsupported("a C string cannot hold NUL");
    regmatch_t match[10];
    /* Only the parser's own failure is a rejection. */
    if (regexec(&pattern, uri, 10, match, 0) == REG_NOMATCH) return rejected();
    return output(json_pack("{s:o, s:o, s:o, s:o}",
        "scheme", part(uri, match[2]),
        "path", part(uri, match[5]),
        "query", part(uri, match[7]),
        "fragment", part(uri, match[9])));
}

int main(void) {
    /* RFC 3986, Appendix B. It splits a URI but does not validate it. */
    if (regcomp(&pattern, "^(([^:/?#]+):)?(//([^/?#]*))?([^?#]*)(\\?([^#]*))?(#(.*))?", REG_EXTENDED)) return 1;
    json_t *handshake = json_pack("{s:s, s:s, s:{s:[ssss]}}",
        "name", "my-parser",
        "version", "0.1.0",
        /* The outputs that the parser can show, where not all. */
        "fields", "uri.parse", "scheme", "path", "query", "fragment");
    return serve(handshake, (struct operation[]){{"uri.parse", parse}, {0}});
}
