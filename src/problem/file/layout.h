/* How a case is laid out on a program's standard input. */
#pragma once

#include "problem/file/markdown.h"

enum { THE_VALUE = -1 };

struct fields {
    struct field *items;
    int count;
    const char *tag; /* the word that starts this kind of line, if its loop has several kinds */
};

/* A layout is a tree. A field is an argument, one of its lengths, or a loop of lines. */
struct field {
    const char *name; /* as the Input section has it */
    const char *at;   /* where it has it */
    int argument;
    int level; /* of the length, or THE_VALUE */
    bool ends_line;
    int column;         /* in a loop, which item of the argument's row it is, from 1; 0 for all */
    const char *length; /* of an array or a loop, as a contest's Input writes it */

    /* A loop has a line for each item of its argument, and its own fields stand for that item of
     * theirs. If there are several kinds of line, the item says which one it is. */
    struct {
        struct fields *items;
        int count;
    } kinds;
};

struct layout {
    const struct constraints *constraints;
    struct fields fields;
    const char *cases; /* the t of "t cases", if all this comes several times */
    bool is_default;   /* then each array comes after a line with its length */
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

bool may_hold(const struct limits *limits, char letter);

static inline const struct fields *line_of_loop(const struct field *loop, struct value arguments,
                                                int row) {
    return &loop->kinds
                .items[loop->kinds.count > 1 ? arguments.items[loop->argument].items[row].integer
                                             : 0];
}

/* What a field of a loop stands for on one of its lines. */
struct value value_in_row(const struct field *field, struct value arguments, int row);

/* A linked list or a tree is laid out as an array, and a tree has its nulls as words. */
static inline struct type type_in(const struct layout *layout, int argument) {
    return layout->constraints->signature->parameters[argument].type;
}

/* Whether each item of an argument, or of a part of it that has this type, starts a new line. */
static inline bool spans_lines(const struct layout *layout, int argument, struct type type) {
    return depth_of(type) >= 2 || (depth_of(type) == 1 && element_of(type) == TYPE_STRING &&
                                   layout->needs_lines[argument]);
}
