/* The examples of a page whose problem is a function or a class, and the signature that they and
 * the person's code give. */
#pragma once

#include "import/parts.h"

struct page_example {
    const char *input, *output, *explanation; /* as they are written */
    /* The arguments, or a class's two arrays. The names are "" where none is written. */
    const char *names[MOST_PARAMETERS];
    struct value values[MOST_PARAMETERS], result;
    int count; /* 0 if the example cannot be read */
};

struct page_examples {
    struct page_example *items;
    int count;
};

/* Returns false if the code has nothing that fits, after adding a doubt. Where the language cannot
 * tell an int from a long, the signature has longs. The listed rules are in `constraints`. */
bool infer_signature(struct parts *parts, const struct syntax *syntax, const char *code,
                     struct page_examples examples, const char *constraints,
                     struct signature *signature);

/* Makes ints of those longs that the rules and the examples allow. */
void narrow_signature(struct parts *parts, const struct syntax *syntax,
                      const struct problem_file *file, struct signature *signature);
