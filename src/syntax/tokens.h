/* Source code as tokens, by the data in its language's syntax. Any text can be split: whether it
 * makes sense is for the language's own tools to say. */
#pragma once

#include "base/arena.h"
#include "syntax/syntax.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NAME, /* or a keyword */
    TOKEN_NUMBER,
    TOKEN_STRING, /* a whole literal with its prefix: a string, character, template or regex */
    TOKEN_LIFETIME,
    TOKEN_SYMBOL,
};

struct token {
    enum token_kind kind;
    const char *text;
    int start, end;    /* its bytes in the source */
    int line, column;  /* where it starts, from 1 */
    int partner;       /* for one of ( ) [ ] { }, the index of the other; otherwise -1 */
    bool starts_line;  /* it is the first of a line that no backslash joins to the one before */
    bool in_directive; /* it is on a preprocessor line */
};

/* The first token has a few of TOKEN_END before it and the last has a few after it, with "" as
 * their text, so that a token's neighbours can be looked at without a check. */
struct tokens {
    struct token *items;
    int count;
};

/* Comments are left out. */
struct tokens split_tokens(struct arena *arena, const struct syntax *syntax, const char *source);

/* A copy with only the tokens whose entry in `is_dropped` is false, and their brackets paired. */
struct tokens drop_tokens(struct arena *arena, struct tokens tokens, const bool *is_dropped);

/* Overwrites comments and the insides of literals with spaces, and keeps the line ends. */
void blank_code(const struct syntax *syntax, char *code);

/* Whether it is one of the words, which have spaces between them. They may be NULL. */
bool is_one_of(const struct token *token, const char *words);

/* The first place where tokens in a row match the pattern, or NULL. The pattern has spaces between
 * its tokens, and | between the choices for one, as in "use|crate rand ::". ANY stands
 * for any token but a symbol. */
const struct token *find_tokens(struct tokens tokens, const char *pattern);
