#include "read/tokens.h"

#include "read/rows.h"

static bool take_line(struct scanner *scanner, struct place opened, const char *what) {
    if (!gauntlet_next_line(scanner->draft->lines))
        return REFUSE_AT(scanner->draft, opened, "this %s is never closed", what);
    scanner->rest = gauntlet_without_markup(scanner->draft, false);
    return true;
}

bool gauntlet_skip_block_comment(struct scanner *scanner) {
    if (!starts_with(scanner->rest, "/*"))
        return true;
    struct place opened = place_of(scanner->draft->lines, scanner->rest.at);
    scanner->rest.at += 2;
    while (!starts_with(scanner->rest, "*/")) {
        if (!is_empty(scanner->rest))
            scanner->rest.at++;
        else if (!take_line(scanner, opened, "comment"))
            return false;
    }
    scanner->rest.at += 2;
    return true;
}

/* Stops on the next token's first character. */
static bool skip_to_token(struct scanner *scanner) {
    for (;;) {
        struct span rest = scanner->rest = after_blanks(scanner->rest);
        bool block = starts_with(rest, "/*");
        if (!block && !is_empty(rest) && !gauntlet_is_comment(scanner->draft, rest))
            return true;
        struct place opened = scanner->open[max64(scanner->depth - 1, 0)].place;
        if (!(block ? gauntlet_skip_block_comment(scanner) : take_line(scanner, opened, "bracket")))
            return false;
    }
}

struct span gauntlet_after_type(struct span text) {
    struct span rest = text;
    if (gauntlet_spells(leading_word(rest), "new"))
        rest = after_blanks(rest_after(rest, rest.at + 3));
    const char *name = rest.at;
    while (!is_empty(rest) &&
           (is_word_char(*rest.at) || strchr(".!<>", *rest.at) || starts_with(rest, "::")))
        rest.at += *rest.at == ':' ? 2 : 1;
    if (rest.at - name < 3 || !is_letter(*name))
        return text; /* a cell, more likely */
    while (starts_with(rest, "[]"))
        rest = after_blanks(rest_after(rest, rest.at + 2));
    return is_opener(peek(rest)) ? rest : text;
}

static bool take_bracket(struct scanner *scanner, struct token *token) {
    struct draft *draft = scanner->draft;
    char bracket = *token->text.at;
    struct place place = place_of(draft->lines, token->text.at);
    token->kind = is_opener(bracket) ? TOKEN_OPEN : TOKEN_CLOSE;
    if (token->kind == TOKEN_OPEN) {
        if (scanner->depth == DEEPEST_NESTING)
            return FAIL_AT(draft->run, GAUNTLET_TOO_LARGE, place,
                           "brackets are nested past the limit of %d", DEEPEST_NESTING);
        char closer = (char)(bracket == '[' ? ']' : bracket == '{' ? '}' : ')');
        scanner->open[scanner->depth++] = (struct bracket){closer, place};
        return true;
    }
    const struct bracket *open = &scanner->open[--scanner->depth];
    return bracket == open->closer ||
           REFUSE(draft, token->text.at,
                  "the bracket at %" PRId64 ":%" PRId64 " needs '%c', not '%c'", open->place.line,
                  open->place.column, open->closer, bracket);
}

static void name_key(struct token *token) {
    size_t length = 0;
    struct span rest = trimmed(token->text);
    while (!is_empty(rest) && length + 1 < sizeof token->name) {
        char c = gauntlet_take_char(&rest);
        token->name[length++] = (char)(is_letter(c) ? to_upper(c) - 'A' + 'a' : c);
    }
    token->name[is_empty(rest) ? length : 0] = '\0';
}

/* The apostrophe in 1'200 opens no string. */
static bool ends_word(const char *at) {
    return is_quote(*at) ? !is_digit(at[-1]) || !is_digit(at[1])
                         : !is_digit(*at) && (is_blank(*at) || strchr(",[{(]}):", *at));
}

static bool take_word_or_string(struct scanner *scanner, struct token *token) {
    struct span *rest = &scanner->rest;
    token->kind = is_quote(*token->text.at) ? TOKEN_STRING : TOKEN_WORD;
    if (token->kind == TOKEN_STRING) {
        const char *close = gauntlet_closing_quote(rest_after(*rest, token->text.at));
        if (!close)
            return REFUSE(scanner->draft, token->text.at, "this quote is not closed on its line");
        token->text = (struct span){token->text.at + 1, close};
        rest->at = close + 1;
    } else {
        while (!is_empty(*rest) && !ends_word(rest->at))
            rest->at++;
        token->text.end = rest->at;
    }
    if (peek(after_blanks(*rest)) == ':') {
        rest->at = after_blanks(*rest).at + 1;
        token->kind = TOKEN_KEY;
        name_key(token);
    }
    return true;
}

bool gauntlet_next_token(struct scanner *scanner, struct token *token) {
    if (!skip_to_token(scanner))
        return false;
    scanner->rest = gauntlet_after_type(scanner->rest);
    const char *at = scanner->rest.at++;
    token->text = (struct span){at, at + 1};
    token->kind = TOKEN_COMMA;
    if (is_opener(*at) || is_closer(*at))
        return take_bracket(scanner, token);
    return *at == ',' || take_word_or_string(scanner, token);
}

bool gauntlet_next_item(struct scanner *scanner, bool first, struct token *token) {
    if (!gauntlet_next_token(scanner, token) ||
        (token->kind == TOKEN_COMMA && !first && !gauntlet_next_token(scanner, token)))
        return false;
    return token->kind != TOKEN_COMMA ||
           REFUSE(scanner->draft, token->text.at, "something is missing before this comma");
}

bool gauntlet_expect_key(struct scanner *scanner, struct token *token) {
    if (token->kind == TOKEN_KEY)
        return true;
    struct place place = place_of(scanner->draft->lines, token->text.at);
    bool named = token->kind == TOKEN_STRING || token->kind == TOKEN_WORD;
    name_key(token);
    if (!named || !skip_to_token(scanner) || *scanner->rest.at != ':')
        return REFUSE_AT(scanner->draft, place, "expected a key and a colon here");
    token->text = (struct span){scanner->rest.at, scanner->rest.at + 1};
    token->kind = TOKEN_KEY;
    scanner->rest.at++;
    return true;
}
