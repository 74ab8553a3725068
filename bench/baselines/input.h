/* Contest form from standard input, read the way a fast contest solution would. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

/* The next number, or -1 at the end. Takes the character after it too. */
static inline long read_number(void) {
    int c = getchar_unlocked();
    while (c == ' ' || c == '\n')
        c = getchar_unlocked();
    long number = c == EOF ? -1 : 0;
    for (; c >= '0'; c = getchar_unlocked())
        number = number * 10 + (c - '0');
    return number;
}

/* `row` needs room for the line end as well. */
static inline void read_row(char *row, long length) {
    if (fread(row, 1, (size_t)length + 1, stdin) <= (size_t)length)
        exit(1);
}

static inline void *zeros(long count, size_t size) {
    void *block = calloc((size_t)count, size);
    if (!block)
        exit(1);
    return block;
}
