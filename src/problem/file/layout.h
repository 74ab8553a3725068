/* How a case is laid out on a program's standard input. */
#pragma once

#include "problem/file/markdown.h"

enum { THE_VALUE = -1 };

/* An argument, or one of its lengths. */
struct field {
    const char *name; /* as the Input section has it */
    const char *at;   /* where it has it */
    int argument;
    int level; /* of the length, or THE_VALUE */
    bool ends_line;
};

struct layout {
    const struct constraints *constraints;
    struct field *items;
    int count;
    bool is_default; /* then each array comes after a line with its length */
    /* For each argument, whether spaces could not separate its strings or chars. Each string is
     * then a whole line, and so is each array of chars, with nothing between them. */
    bool needs_lines[MOST_PARAMETERS];
};

struct layout *default_layout(struct arena *arena, const struct constraints *constraints);

/* Reads an Input section. Returns NULL on a fault, which is in the text. */
struct layout *read_layout(struct arena *arena, const struct constraints *constraints,
                           const char *text, struct fault *fault);

/* In Markdown, for those who write a program. */
void describe_layout(struct text *out, const struct layout *layout);

void write_laid_out(struct text *out, const struct layout *layout, struct value arguments);

/* Reads cases up to the end of a text whose every line ends with \n. */
bool read_laid_out(struct arena *arena, const struct layout *layout, const char *text,
                   struct cases *cases, struct fault *fault);

/* A linked list or a tree is laid out as an array, and a tree has its nulls as words. */
static inline struct type type_in(const struct layout *layout, int argument) {
    return layout->constraints->signature->parameters[argument].type;
}

/* Whether each item of an argument, or of a part of it that has this type, starts a new line. */
static inline bool spans_lines(const struct layout *layout, int argument, struct type type) {
    return depth_of(type) >= 2 || (depth_of(type) == 1 && element_of(type) == TYPE_STRING &&
                                   layout->needs_lines[argument]);
}
