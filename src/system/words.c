#include "system/words.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void words_release(struct words *words) {
    for (int i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}

void words_format(struct words *words, const char *format, ...) {
    SCOPED_TEXT word = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&word, format, arguments);
    va_end(arguments);
    char **items =
        word.failed ? NULL : realloc(words->items, ((size_t)words->count + 2) * sizeof *items);
    if (!items) {
        words->failed = true;
        return;
    }
    words->items = items;
    items[words->count++] = word.bytes;
    items[words->count] = word.bytes = NULL;
}

void words_add_list(struct words *words, const char *const *list) {
    for (; list && *list; list++)
        words_format(words, "%s", *list);
}

void words_append(struct words *words, const struct words *more) {
    words_add_list(words, (const char *const *)more->items);
    words->failed |= more->failed;
}

void words_split(struct words *words, const char *string) {
    while (*(string += strspn(string, " "))) {
        int length = (int)strcspn(string, " ");
        words_format(words, "%.*s", length, string);
        string += length;
    }
}
