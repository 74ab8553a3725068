/* Array literals and JSON objects. */
#include "read/prose.h"

#include <stdio.h>

/* Passes everything down to that depth. */
static bool skip_to_depth(struct scanner *scanner, int depth) {
    for (struct token token; scanner->depth > depth;)
        if (!gauntlet_next_token(scanner, &token))
            return false;
    return true;
}

static bool refuse_shape(struct scanner *scanner, const struct token *token) {
    const struct puzzle *puzzle = scanner->draft->puzzle;
    struct place place = place_of(scanner->draft->lines, token->text.at);
    /* Nesting past the limit has its own error, which comes first. */
    if (token->kind == TOKEN_OPEN && !skip_to_depth(scanner, scanner->depth - 1))
        return false;
    return REFUSE_AT(scanner->draft, place, "the %s must be %s", puzzle->key,
                     puzzle->linear     ? "a string, or a list of letters"
                     : puzzle->alphabet ? "a list of rows, each a string or a list of letters"
                                        : "a list of rows, each a list of numbers");
}

/* `token` is the first thing inside the row's brackets. */
static bool read_cells(struct scanner *scanner, struct token token) {
    struct draft *draft = scanner->draft;
    if (!gauntlet_begin_row(draft, token.text.at))
        return false;
    while (token.kind != TOKEN_CLOSE) {
        if (token.kind != TOKEN_WORD && token.kind != TOKEN_STRING)
            return refuse_shape(scanner, &token);
        if (!gauntlet_add_cell(draft, token.text) || !gauntlet_next_item(scanner, false, &token))
            return false;
    }
    return gauntlet_end_row(draft, token.text.at);
}

static bool read_row(struct scanner *scanner, struct token token) {
    if (token.kind == TOKEN_OPEN)
        return gauntlet_next_item(scanner, true, &token) && read_cells(scanner, token);
    if (token.kind == TOKEN_STRING)
        return gauntlet_add_row(scanner->draft, token.text);
    const struct puzzle *puzzle = scanner->draft->puzzle;
    if (token.kind != TOKEN_WORD || !puzzle->alphabet)
        return refuse_shape(scanner, &token);
    /* A word without quotes may be a row of letters, but these would be misread as one. */
    if (gauntlet_spells(token.text, "..."))
        return REFUSE(scanner->draft, token.text.at,
                      "this leaves something out: write the %s in full", puzzle->key);
    const struct puzzle_option *option = gauntlet_option_named(puzzle, leading_word(token.text));
    return option ? REFUSE(scanner->draft, token.text.at, NO_OPTION_HERE, option->name)
                  : gauntlet_add_row(scanner->draft, token.text);
}

/* `token` is the next thing inside the list. */
static bool read_rows(struct scanner *scanner, struct token token) {
    while (token.kind != TOKEN_CLOSE)
        if (!read_row(scanner, token) || !gauntlet_next_item(scanner, false, &token))
            return false;
    return scanner->draft->instance.grid.rows > 0 ||
           REFUSE(scanner->draft, token.text.at, "the %s is empty", scanner->draft->puzzle->key);
}

static bool read_grid(struct scanner *scanner, struct token token) {
    if (token.kind == TOKEN_OPEN)
        return gauntlet_next_item(scanner, true, &token) && read_rows(scanner, token);
    bool is_row = token.kind == TOKEN_STRING && scanner->draft->puzzle->linear;
    return is_row ? gauntlet_add_row(scanner->draft, token.text) : refuse_shape(scanner, &token);
}

/* Spells a list such as [5, 2] the way that the flag would: 5,2. */
static bool join_items(struct scanner *scanner, char *text, size_t size) {
    struct token token;
    int depth = scanner->depth - 1;
    for (size_t length = 0; length < size;) {
        if (!gauntlet_next_item(scanner, length == 0, &token))
            return false;
        if (scanner->depth == depth)
            return true;
        length += (size_t)snprintf(text + length, size - length, "%s%.*s", length ? "," : "",
                                   (int)length_of(token.text), token.text.at);
    }
    text[0] = '\0';
    return true;
}

static bool read_setting(struct scanner *scanner, int option, struct token token) {
    struct draft *draft = scanner->draft;
    const struct puzzle_option *description = &scanner->draft->puzzle->options[option];
    struct place place = place_of(draft->lines, token.text.at);
    struct span value = trimmed(token.text);
    char joined[64] = "";
    if (token.kind == TOKEN_WORD && gauntlet_spells(value, "null None"))
        return true;
    if (token.kind == TOKEN_OPEN && description->kind == OPTION_SQUARE) {
        if (!join_items(scanner, joined, sizeof joined))
            return false;
        value = (struct span){joined, joined + strlen(joined)};
    }
    return gauntlet_parse_setting(draft->run, description, value.at, value.end, place,
                                  &draft->instance.settings.of[option]);
}

/* `seen` has a bit for each option, and one more for the grid. */
static bool read_member(struct scanner *scanner, const struct token *key, unsigned *seen) {
    const struct puzzle *puzzle = scanner->draft->puzzle;
    int meaning =
        strcmp(key->name, puzzle->key) == 0 ? MAX_OPTIONS : gauntlet_find_option(puzzle, key->name);
    if (meaning >= 0 && *seen >> meaning & 1)
        return REFUSE(scanner->draft, key->text.at, "this object has \"%s\" twice", key->name);
    *seen |= meaning >= 0 ? 1U << meaning : 0;

    struct token value;
    int depth = scanner->depth;
    if (!gauntlet_next_token(scanner, &value))
        return false;
    if (value.kind == TOKEN_CLOSE || value.kind == TOKEN_COMMA || value.kind == TOKEN_KEY)
        return REFUSE(scanner->draft, value.text.at, "a value is missing before this");
    if (meaning < 0)
        return skip_to_depth(scanner, depth);
    return meaning == MAX_OPTIONS ? read_grid(scanner, value)
                                  : read_setting(scanner, meaning, value);
}

/* `token` is the first thing inside the braces. */
static bool read_object(struct scanner *scanner, struct token token) {
    struct place place = scanner->open[scanner->depth - (token.kind != TOKEN_CLOSE)].place;
    for (unsigned seen = 0; token.kind != TOKEN_CLOSE;)
        if (!gauntlet_expect_key(scanner, &token) || !read_member(scanner, &token, &seen) ||
            !gauntlet_next_item(scanner, false, &token))
            return false;
    return scanner->draft->instance.grid.rows > 0 ||
           REFUSE_AT(scanner->draft, place, "this object has no \"%s\"",
                     scanner->draft->puzzle->key);
}

/* Whether the first thing inside a bracket makes it an object. C and Java use braces for lists. */
static bool opens_object(const struct scanner *scanner, const struct token *token) {
    if (token->kind != TOKEN_STRING || scanner->open[scanner->depth - 1].closer != '}')
        return token->kind == TOKEN_KEY;
    /* A key's colon may be on a later line. */
    return is_empty(after_blanks(scanner->rest)) && is_letter(peek(token->text)) &&
           !mostly_cells(gauntlet_tally(scanner->draft, token->text));
}

bool gauntlet_read_literal(struct scanner *scanner) {
    struct token token;
    if (!gauntlet_next_token(scanner, &token))
        return false;
    if (token.kind != TOKEN_OPEN)
        return read_grid(scanner, token);
    /* The second bracket opens a row, or the first object of a list. */
    for (int depth = 1; depth <= 2; depth++) {
        if (!gauntlet_next_item(scanner, true, &token))
            return false;
        if (opens_object(scanner, &token))
            return read_object(scanner, token);
        if (depth == 1 && token.kind != TOKEN_OPEN)
            return read_rows(scanner, token);
    }
    return read_cells(scanner, token) && gauntlet_next_item(scanner, false, &token) &&
           read_rows(scanner, token);
}

bool gauntlet_read_next_object(struct scanner *scanner) {
    struct token token;
    if (!gauntlet_next_item(scanner, false, &token))
        return false;
    if (token.kind == TOKEN_CLOSE)
        return true;
    if (*token.text.at != '{' || token.kind != TOKEN_OPEN)
        return REFUSE(scanner->draft, token.text.at,
                      "this list began with an object, and this is not one");
    return gauntlet_next_item(scanner, true, &token) && read_object(scanner, token);
}
