/* Source code as tokens, in a way that is near enough for all of our languages. Whether an edit of
 * them makes sense is left to the language's own tools. */
#pragma once

#include "languages/syntax.h"

struct token {
    enum { NAME, KEYWORD, NUMBER, SYMBOL, END } kind;
    const char *text;
    int start, end; /* in the source */
    int line;
    int partner; /* for a bracket, the index of the other one; otherwise -1 */
};

struct tokens {
    struct token *items; /* there is an END before the first and after the last */
    int count;
};

/* Leaves out comments, the insides of strings, and lines that import or include. */
struct tokens split_tokens(struct arena *arena, const struct syntax *syntax, const char *source);

/* Whether it is one of the words, which have spaces between them. */
bool is_one_of(const struct token *token, const char *words);
