/* The tokens of JSON and of array literals, which may run over many lines. */
#pragma once

#include "read/draft.h"

enum { DEEPEST_NESTING = 32 };

enum token_kind { TOKEN_OPEN, TOKEN_CLOSE, TOKEN_COMMA, TOKEN_STRING, TOKEN_WORD, TOKEN_KEY };

/* Its text is valid until the next token is taken. A key includes its colon. */
struct token {
    enum token_kind kind;
    struct span text; /* without quotes */
    char name[32];    /* of a key: decoded and in lower case; empty if it is too long */
};

struct scanner {
    struct draft *draft;
    struct span rest; /* of the current line */
    int depth;
    struct bracket {
        char closer;
        struct place place;
    } open[DEEPEST_NESTING];
};

static inline bool is_opener(char c) {
    return c == '[' || c == '{' || c == '(';
}

static inline bool is_closer(char c) {
    return c == ']' || c == '}' || c == ')';
}

/* Passes a block comment, if `rest` starts with one. */
bool gauntlet_skip_block_comment(struct scanner *scanner);

/* Passes what names a list's type, as in `new int[]{` or `vec![`, if `text` starts with that. */
struct span gauntlet_after_type(struct span text);

/* Fails at the end of the input, since it is called only inside a literal. */
bool gauntlet_next_token(struct scanner *scanner, struct token *token);

/* The first token of a list's next item, or the list's closer. Commas are optional. */
bool gauntlet_next_item(struct scanner *scanner, bool first, struct token *token);

/* Reads the colon after a string or word if it is not on the same line, and makes it a key. */
bool gauntlet_expect_key(struct scanner *scanner, struct token *token);

/* ---- literal.c ---- */

/* Reads the literal that the scanner stands on into its draft. Of a list of objects it reads
 * only the first, and the scanner stays inside the list. */
bool gauntlet_read_literal(struct scanner *scanner);

/* Inside a list of objects: reads the next one, or leaves the list and the draft empty. */
bool gauntlet_read_next_object(struct scanner *scanner);
