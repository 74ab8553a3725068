/* A growing list of strings, such as a command's arguments. Like a text, it remembers failure. */
#pragma once

#include "base/common.h"

struct words {
    char **items; /* ends with NULL, if there are any */
    int count;
    bool failed;
};

void words_release(struct words *words);
#define SCOPED_WORDS __attribute__((cleanup(words_release))) struct words

PRINTF_LIKE(2) void words_format(struct words *words, const char *format, ...);
void words_append(struct words *words, const struct words *more);
/* Adds each word of a string in which spaces separate them. */
void words_split(struct words *words, const char *string);

/* WORDS_ADD(words, "a", "b") adds each string as one word. */
#define WORDS_ADD(words, ...) words_add_list(words, (const char *const[]){__VA_ARGS__, NULL})
void words_add_list(struct words *words, const char *const *list);
