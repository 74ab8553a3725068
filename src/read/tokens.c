#include "read/tokens.h"

#include "read/rows.h"

static bool starts_with_pair(struct span text, const char *pair) {
    return text.end - text.at >= 2 && text.at[0] == pair[0] && text.at[1] == pair[1];
}

static bool take_line(struct scanner *scanner, struct place opened, const char *what) {
    struct lines *lines = scanner->draft->lines;
    if (!gauntlet_next_line(lines))
        return FAIL_AT(lines->run, GAUNTLET_BAD_INPUT, opened, "this %s is never closed", what);
    scanner->rest = lines->line;
    return true;
}

bool gauntlet_skip_block_comment(struct scanner *scanner) {
    if (!starts_with_pair(scanner->rest, "/*"))
        return true;
    struct place opened = place_of(scanner->draft->lines, scanner->rest.at);
    scanner->rest.at += 2;
    while (!starts_with_pair(scanner->rest, "*/")) {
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
        scanner->rest = after_blanks(scanner->rest);
        if (starts_with_pair(scanner->rest, "/*")) {
            if (!gauntlet_skip_block_comment(scanner))
                return false;
        } else if (!is_empty(scanner->rest) &&
                   !gauntlet_is_comment(scanner->draft, scanner->rest)) {
            return true;
        } else if (!take_line(scanner, scanner->open[max64(scanner->depth - 1, 0)].place,
                              "bracket")) {
            return false;
        }
    }
}

struct span gauntlet_after_type(struct span text) {
    struct span rest = text;
    if (gauntlet_spells(leading_word(rest), "new"))
        rest = after_blanks(rest_after(rest, rest.at + 3));
    if (!is_letter(peek(rest)))
        return text;
    const char *name = rest.at;
    while (is_word_char(peek(rest)) || peek(rest) == '.' || peek(rest) == '!' ||
           peek(rest) == '<' || peek(rest) == '>' || starts_with_pair(rest, "::"))
        rest.at += peek(rest) == ':' ? 2 : 1;
    if (rest.at - name < 3)
        return text; /* a cell, more likely */
    while (starts_with_pair(rest, "[]"))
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
            return FAIL_AT(draft->lines->run, GAUNTLET_TOO_LARGE, place,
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

static bool ends_word(char c) {
    return is_blank(c) || is_opener(c) || is_closer(c) || c == ',' || c == ':' || is_quote(c);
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
        while (!is_empty(*rest) && !ends_word(*rest->at))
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
    if (!gauntlet_next_token(scanner, token))
        return false;
    if (token->kind == TOKEN_COMMA && !first && !gauntlet_next_token(scanner, token))
        return false;
    return token->kind != TOKEN_COMMA ||
           REFUSE(scanner->draft, token->text.at, "something is missing before this comma");
}

bool gauntlet_expect_key(struct scanner *scanner, struct token *token) {
    if (token->kind == TOKEN_KEY)
        return true;
    struct lines *lines = scanner->draft->lines;
    struct place place = place_of(lines, token->text.at);
    bool named = token->kind == TOKEN_STRING || token->kind == TOKEN_WORD;
    name_key(token);
    if (!named || !skip_to_token(scanner) || *scanner->rest.at != ':')
        return FAIL_AT(lines->run, GAUNTLET_BAD_INPUT, place, "expected a key and a colon here");
    token->text = (struct span){scanner->rest.at, scanner->rest.at + 1};
    token->kind = TOKEN_KEY;
    scanner->rest.at++;
    return true;
}
