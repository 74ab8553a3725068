/* Small steps through a string that ends with a NUL, for the readers of values and problems. */
#pragma once

#include "base/common.h"

#include <string.h>

static inline bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline const char *skip_space(const char *at) {
    while (is_space(*at))
        at++;
    return at;
}

/* These two stop at the end of the text. Lines count from 1. */
static inline const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static inline const char *start_of_line(const char *text, int64_t line) {
    for (; line > 1 && *text; line--)
        text = next_line(text);
    return text;
}

static inline bool starts_with(const char *at, const char *prefix) {
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static inline int word_length(const char *at) {
    int length = 0;
    while (is_word_char(at[length]))
        length++;
    return length;
}

/* Whether the whole word that starts there is this one. */
static inline bool is_word(const char *at, const char *word) {
    return (size_t)word_length(at) == strlen(word) && starts_with(at, word);
}

/* Whether it is one of those words, which spaces separate. */
static inline bool is_word_of(const char *words, const char *word) {
    while (*words && !is_word(words, word))
        words = skip_space(words + word_length(words));
    return *words;
}

/* If the text goes on with `token`, moves past it and the space after it. A token that ends in a
 * letter matches only at the end of a word. */
static inline bool take(const char **at, const char *token) {
    size_t length = strlen(token);
    if (!starts_with(*at, token) ||
        (is_word_char(token[length - 1]) && is_word_char((*at)[length])))
        return false;
    *at = skip_space(*at + length);
    return true;
}
