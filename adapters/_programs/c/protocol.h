/* The urlspec adapter protocol, on the Jansson library. There is nothing to edit here. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <jansson.h>
#include <string.h>

#include "lines.h"

/* run returns output(...), rejected() or unsupported(...). A list of operations ends with {0}. */
struct operation {
    const char *name;
    json_t *(*run)(const json_t *input);
};

static inline json_t *output(json_t *fields) { return json_pack("{s:o}", "output", fields); }

static inline json_t *rejected(void) { return json_pack("{s:b}", "rejected", 1); }

static inline json_t *unsupported(const char *reason) { return json_pack("{s:s}", "unsupported", reason); }

/* Returns a string input, or NULL if it is absent or holds a NUL, at which a C string would end. */
static inline const char *text(const json_t *input, const char *name) {
    const json_t *value = json_object_get(input, name);
    const char *string = json_string_value(value);
    return string && strlen(string) == json_string_length(value) ? string : NULL;
}

/* Makes a string output. JSON cannot hold bytes that are not UTF-8, so then they are shown as lone surrogates. */
static inline json_t *text_output(const char *bytes, size_t length) {
    json_t *string = json_stringn(bytes, length);
    if (string) return string;
    json_t *units = json_array();
    for (const unsigned char *byte = (const unsigned char *)bytes; length--; byte++) {
        json_array_append_new(units, json_integer(*byte < 0x80 ? *byte : 0xDC00 + *byte));
    }
    return json_pack("{s:o}", "utf16", units);
}

static inline void send_line(json_t *message) {
    char *line = json_dumps(message, JSON_COMPACT);
    if (!line) {
        fputs("the reply could not be built: check its json_pack\n", stderr);
        exit(1);
    }
    puts(line);
    free(line);
    json_decref(message);
}

/* Completes the handshake and answers requests until stdin closes. Returns the exit status. */
static inline int serve(json_t *handshake, const struct operation *operations) {
    json_t *names = json_array();
    for (const struct operation *op = operations; op->name; op++) json_array_append_new(names, json_string(op->name));
    json_object_update_new(handshake, json_pack("{s:i, s:o}", "protocol", 1, "ops", names));
    send_line(handshake);
    for (const char *line; (line = next_line());) {
        json_error_t error;
        json_t *request = json_loads(line, JSON_ALLOW_NUL, &error);
        if (!text(request, "op")) {
            fprintf(stderr, "not a request: %s\n", error.text);
            return 1;
        }
        const struct operation *op = operations;
        while (op->name && strcmp(op->name, text(request, "op")) != 0) op++;
        json_t *reply = op->name ? op->run(json_object_get(request, "input")) : unsupported("no such operation");
        json_object_set(reply, "id", json_object_get(request, "id"));
        send_line(reply);
        json_decref(request);
    }
    return 0;
}

#endif
