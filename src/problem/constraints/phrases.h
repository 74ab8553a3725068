/* From a constraint as people word it to formal rules, by the table in embedded/phrases.txt. */
#pragma once

#include "value/type.h"

struct formal_line {
    const char *text;     /* its rules, with semicolons between them */
    const char **origins; /* for each byte of the text and its end, the place in the written line */
};

/* What no phrase matches is left as it is, for the parser to refuse. Fails only on a line that is
 * too long or too involved. */
bool make_formal(struct arena *arena, const struct signature *signature, const char *line,
                 struct formal_line *formal, struct fault *fault);

/* The same, by another table. Its phrases may also have these holes, and one that comes twice
 * matches the same text again:
 *     U, V, W  one word           M, N  an argument, with any indices
 *     T, Z     as X, with < > =   L     a list of those */
bool reword(struct arena *arena, const char *table, const struct signature *signature,
            const char *line, struct formal_line *formal, struct fault *fault);

/* If the /.../ of `matches` opens there, in that line, returns its end. Otherwise NULL. */
const char *after_pattern(const char *line, const char *at);

/* Moves past one word, number, text in quotes or other byte. */
const char *after_token(const char *at);

/* If one of some words, written as in the table, comes next, returns its end. Otherwise NULL. */
const char *after_words(const char *at, const char *words);
