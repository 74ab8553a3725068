/* What the kinds of edit have in common. */
#pragma once

#include "repair/edits.h"
#include "syntax/tokens.h"

/* Ranks go by how often each kind of slip is met, against how many edits it takes to try it. */
enum {
    LIKELY = 0,
    FAIR = 2,
    UNLIKELY = 4,
    REMOTE = 6,
    LAST_RESORT = 9,
    IN_HEADING = 9,
    IN_MAIN = 12,
    AT_SEVERAL_PLACES = 3
};

/* The rest of a longer file is left alone. */
enum { MOST_TOKENS = 3000 };

struct editor {
    struct arena *arena;
    const struct syntax *syntax;
    const char *source;
    struct tokens tokens;
    struct source_edits edits;
};

/* Replaces the tokens from `first` to `last`, if they are on one line. */
PRINTF_LIKE(5)
void propose(struct editor *editor, const struct token *first, const struct token *last, int rank,
             const char *format, ...);

/* Returns the new edit, to which more splices may be added. */
struct source_edit *propose_splice(struct editor *editor, int rank, struct splice splice);

/* Exchanges the tokens from `first` up to `between` with those from `second` to `last`. */
void swap_spans(struct editor *editor, const struct token *first, const struct token *between,
                const struct token *second, const struct token *last, int rank);

const char *text_of(const struct editor *editor, const struct token *first,
                    const struct token *last);

/* The keywords are those of all the languages together, which is near enough for edits. */
bool is_keyword(const struct token *token);
bool is_name(const struct token *token);
bool ends_operand(const struct token *token);
bool is_variable(const struct token *token);
