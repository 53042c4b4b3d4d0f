/* Reads the requests. There is nothing to edit here. */
#ifndef LINES_H
#define LINES_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Returns the next byte of stdin, or EOF, sending the pending replies before it waits. */
static inline int next_byte(void) {
    static unsigned char buffer[1 << 16];
    static ssize_t position, length;
    if (position >= length) {
        fflush(stdout);
        position = 0;
        length = read(STDIN_FILENO, buffer, sizeof buffer);
    }
    return length > 0 ? buffer[position++] : EOF;
}

/* Returns the next line of stdin, valid until the next call, or NULL at the end. */
static inline const char *next_line(void) {
    static char *line;
    static size_t capacity;
    for (size_t length = 0;; length++) {
        int byte = next_byte();
        if (byte == EOF) return NULL;
        if (length == capacity && !(line = realloc(line, capacity = 2 * capacity + 256))) abort();
        line[length] = byte == '\n' ? '\0' : (char)byte;
        if (byte == '\n') return line;
    }
}

#endif
