/* Hosts the script that its argument names in MuJS. The mujs shell will not do: it cannot flush. */
#include <mujs.h>

#include "lines.h"

/* Prints what a function of the script's exports returns. An exception ends the process. */
static void call(js_State *state, const char *name, const char *argument) {
    js_getglobal(state, "exports");
    js_getproperty(state, -1, name);
    js_pushundefined(state);
    js_pushstring(state, argument);
    if (js_pcall(state, 1)) {
        fprintf(stderr, "%s\n", js_trystring(state, -1, "an exception"));
        exit(1);
    }
    puts(js_tostring(state, -1));
    js_pop(state, 2);
}

int main(int argc, char **argv) {
    js_State *state = js_newstate(NULL, NULL, 0);
    if (argc != 2 || !state || js_dofile(state, argv[1])) return 1;
    char version[40];
    snprintf(version, sizeof version, "%d.%d.%d", JS_VERSION_MAJOR, JS_VERSION_MINOR, JS_VERSION_PATCH);
    call(state, "greet", version);
    for (const char *line; (line = next_line());) call(state, "reply", line);
    js_freestate(state);
    return 0;
}
