#include "syntax/tokens.h"

#include "value/cursor.h"

static bool is_listed(const char *word, size_t length, const char *list, const char *list_end,
                      char separator) {
    for (const char *at = list; at < list_end; at++) {
        const char *start = at;
        while (at < list_end && *at != separator)
            at++;
        if ((size_t)(at - start) == length && memcmp(start, word, length) == 0)
            return true;
    }
    return false;
}

static bool is_among(const char *start, const char *end, const char *words) {
    return words && is_listed(start, (size_t)(end - start), words, words + strlen(words), ' ');
}

/* ---- One token at a time ---- */

struct lexer {
    const struct syntax *syntax;
    int nesting; /* how many literals this code lies within */

    /* The token just read. A literal's inside lies between its marks. */
    enum token_kind kind;
    const char *start, *end, *inside, *inside_end;
    bool follows_line_end;
    bool ends_value; /* a slash after it divides, and does not start a regex */
};

static bool next_token(struct lexer *lexer);

static const char *name_end(const char *at) {
    while (is_word_char(*at) || *at == '$' || (uint8_t)*at >= 0x80)
        at++;
    return at;
}

static const char *block_comment_end(const char *at, bool nests) {
    at += 2;
    for (int depth = 1; *at && depth;) {
        int step = (nests && starts_with(at, "/*")) - starts_with(at, "*/");
        depth += step;
        at += step ? 2 : 1;
    }
    return at;
}

static const char *skip_gap(struct lexer *lexer, const char *at) {
    const struct syntax *syntax = lexer->syntax;
    for (;;) {
        if (starts_with(at, "\\\n") || starts_with(at, "\\\r\n"))
            at = next_line(at);
        else if (is_space(*at) || *at == '\f' || *at == '\v')
            lexer->follows_line_end |= *at++ == '\n';
        else if (strncmp(at, syntax->comment, strcspn(syntax->comment, " ")) == 0 ||
                 (!lexer->start && starts_with(at, "#!") && at[2] != '['))
            at += strcspn(at, "\n");
        else if (syntax->block_comments && starts_with(at, "/*"))
            at = block_comment_end(at, syntax->block_comments == NESTED_BLOCK_COMMENTS);
        else
            return at;
    }
}

/* Passes the code within a literal, which may hold literals of its own. */
static const char *embedded_code_end(const struct lexer *outer, const char *at, bool to_colon) {
    enum { DEEPEST = 32 };
    struct lexer lexer = {outer->syntax, outer->nesting + 1, .start = at, .end = at};
    for (int depth = 0; lexer.nesting < DEEPEST && next_token(&lexer);) {
        char first = lexer.kind == TOKEN_SYMBOL ? *lexer.start : ' ';
        if (depth <= 0 && (first == '}' || (to_colon && first == ':')))
            return lexer.start + 1;
        depth += (strchr("([{", first) != NULL) - (strchr(")]}", first) != NULL);
    }
    return lexer.end;
}

/* Reads a literal of this kind, if one opens at `at`, which is after any prefix. One that is never
 * closed ends with its line, or with the text. */
static bool read_quoted(struct lexer *lexer, const struct quote *quote, const char *at) {
    enum { LONGEST_FENCE = 255 };
    const char *fence = at;
    size_t fence_length = quote->form == HASHED ? strspn(at, "#") : 0;
    if (!starts_with(at + fence_length, quote->mark))
        return false;
    at += fence_length + strlen(quote->mark);
    if (quote->form == DELIMITED) {
        fence = at;
        fence_length = strcspn(at, "( \n");
    }
    if (fence_length > LONGEST_FENCE)
        return false;
    char closer[LONGEST_FENCE + 8] = "";
    strcat(closer, quote->form == DELIMITED ? ")" : quote->mark);
    strncat(closer, fence, fence_length);
    strcat(closer, quote->form == DELIMITED ? quote->mark : "");

    bool has_escapes = quote->form == ESCAPED || quote->form >= TEMPLATE;
    lexer->inside = at;
    while (*at && !starts_with(at, closer) && (quote->spans_lines || *at != '\n')) {
        if (has_escapes && *at == '\\' && at[1])
            at += starts_with(at + 1, "\r\n") ? 3 : 2;
        else if (quote->form == TEMPLATE && starts_with(at, "${"))
            at = embedded_code_end(lexer, at + 2, false);
        else if (quote->form == FORMATTED && *at == '{')
            at = at[1] == '{' ? at + 2 : embedded_code_end(lexer, at + 1, true);
        else
            at++;
    }
    lexer->end = at + (starts_with(at, closer) ? strlen(closer) : 0);
    lexer->inside_end = at < lexer->end && quote->form == DELIMITED ? lexer->end - 1 : at;
    return true;
}

static bool read_regex(struct lexer *lexer) {
    const char *at = lexer->inside = lexer->start + 1;
    for (bool in_class = false; *at && *at != '\n' && (in_class || *at != '/'); at++) {
        in_class = *at == '[' || (in_class && *at != ']');
        at += *at == '\\' && at[1];
    }
    lexer->inside_end = at;
    lexer->end = *at == '/' ? name_end(at + 1) : at;
    return *at == '/';
}

static bool read_literal(struct lexer *lexer) {
    const char *start = lexer->start, *word_end = name_end(start);
    if (*start == '/')
        return lexer->syntax->has_regex_literals && !lexer->ends_value && read_regex(lexer);
    for (const struct quote *quote = lexer->syntax->quotes; quote->mark; quote++)
        if (quote->prefixes
                ? is_among(start, word_end, quote->prefixes) && read_quoted(lexer, quote, word_end)
                : read_quoted(lexer, quote, start))
            return true;
    return false;
}

/* The dots of 0..n and of 1.max(x) are no part of a number. */
static const char *number_end(const struct syntax *syntax, const char *start) {
    const char *at = start, *exponents = start[1] == 'x' || start[1] == 'X' ? "pP" : "eE";
    while (is_word_char(*at) || (*at == '.' && is_digit(at[1])) ||
           (*at == '\'' && syntax->has_preprocessor && is_word_char(at[1])) ||
           ((*at == '+' || *at == '-') && strchr(exponents, at[-1]) && !is_letter(at[-2])))
        at++;
    return at;
}

static const char *symbol_end(const char *at) {
    static const char symbols[] = "=== !== <<= >>= //= ..= ... <= >= == != && || ++ -- += -= *= /= "
                                  "%= |= &= ^= << >> // ** -> => :: := ..";
    for (size_t length = strnlen(at, 3); length > 1; length--)
        if (!strchr("()[]{},;", *at) && is_among(at, at + length, symbols))
            return at + length;
    return at + 1;
}

/* An apostrophe before a name starts a lifetime or a label, unless another follows the name. */
static bool is_lifetime(const struct syntax *syntax, const char *at) {
    return syntax->has_lifetimes && *at == '\'' && name_end(at + 1) > at + 1 &&
           *name_end(at + 1) != '\'';
}

static bool next_token(struct lexer *lexer) {
    const struct syntax *syntax = lexer->syntax;
    bool follows_dot = lexer->kind == TOKEN_SYMBOL && *lexer->start == '.';
    lexer->follows_line_end = !lexer->start;
    const char *at = lexer->start = skip_gap(lexer, lexer->end);
    lexer->kind = !*at                      ? TOKEN_END
                  : is_digit(*at)           ? TOKEN_NUMBER
                  : is_lifetime(syntax, at) ? TOKEN_LIFETIME
                  : read_literal(lexer)     ? TOKEN_STRING
                  : name_end(at) > at       ? TOKEN_NAME
                                            : TOKEN_SYMBOL;
    if (lexer->kind != TOKEN_STRING)
        lexer->end = lexer->kind == TOKEN_END      ? at
                     : lexer->kind == TOKEN_NUMBER ? number_end(syntax, at)
                     : lexer->kind == TOKEN_SYMBOL ? symbol_end(at)
                                                   : name_end(at + 1);
    lexer->ends_value =
        lexer->kind == TOKEN_SYMBOL
            ? is_among(at, lexer->end, ") ] ++ --")
            : follows_dot ||
                  !is_among(at, lexer->end, "return typeof case else in of void do yield await");
    return lexer->kind != TOKEN_END;
}

/* ---- A whole text ---- */

static void blank_span(char *code, const char *start, const char *end) {
    for (char *at = code + (start - code); at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
}

void blank_code(const struct syntax *syntax, char *code) {
    struct lexer lexer = {syntax, .end = code};
    for (bool goes_on = true; goes_on;) {
        const char *gap = lexer.end;
        goes_on = next_token(&lexer);
        /* Indentation and the backslashes that join lines stay as they are. */
        for (const char *at = gap; at < lexer.start; at++)
            if (!is_space(*at) && !(*at == '\\' && skip_space(gap) == at))
                blank_span(code, at, at + 1);
        if (lexer.kind == TOKEN_STRING)
            blank_span(code, lexer.inside, lexer.inside_end);
    }
}

struct tokens drop_tokens(struct arena *arena, struct tokens tokens, const bool *is_dropped) {
    enum { MARGIN = 6 };
    struct tokens kept = {ARENA_NEW(arena, struct token, tokens.count + 2 * MARGIN) + MARGIN};
    int *open = ARENA_NEW(arena, int, tokens.count), depth = 0;
    for (int i = 0; i < tokens.count; i++) {
        if (is_dropped && is_dropped[i])
            continue;
        struct token *token = &kept.items[kept.count];
        *token = tokens.items[i];
        token->partner = -1;
        if (is_one_of(token, "( [ {")) {
            open[depth++] = kept.count;
        } else if (depth && is_one_of(token, ") ] }")) {
            token->partner = open[--depth];
            kept.items[token->partner].partner = kept.count;
        }
        kept.count++;
    }
    for (int i = 0; i < MARGIN; i++)
        kept.items[-1 - i] = kept.items[kept.count + i] =
            (struct token){TOKEN_END, "", .partner = -1, .starts_line = true};
    return kept;
}

struct tokens split_tokens(struct arena *arena, const struct syntax *syntax, const char *source) {
    SCOPED_ARENA scratch = {0};
    struct tokens tokens = {0};
    struct token token = {.line = 1};
    const char *line_start = source;
    for (struct lexer lexer = {syntax, .end = source}; next_token(&lexer);) {
        for (const char *at = source + token.start; at < lexer.start; at++)
            if (*at == '\n') {
                token.line++;
                line_start = at + 1;
            }
        token.kind = lexer.kind;
        token.text = arena_bytes(arena, lexer.start, (size_t)(lexer.end - lexer.start));
        token.start = (int)(lexer.start - source);
        token.end = (int)(lexer.end - source);
        token.column = (int)(lexer.start - line_start) + 1;
        token.starts_line = lexer.follows_line_end;
        if (token.starts_line)
            token.in_directive = syntax->has_preprocessor && *lexer.start == '#';
        ARENA_PUSH(&scratch, &tokens) = token;
    }
    return drop_tokens(arena, tokens, NULL);
}

bool is_one_of(const struct token *token, const char *words) {
    return is_among(token->text, token->text + (token->end - token->start), words);
}

static bool matches(const struct token *token, const char *pattern) {
    for (const char *at = pattern; *at; token++) {
        const char *end = at + strcspn(at, " ");
        bool is_any = starts_with(at, "ANY") && token->kind != TOKEN_SYMBOL;
        if (token->kind == TOKEN_END ||
            !(is_any || is_listed(token->text, strlen(token->text), at, end, '|')))
            return false;
        at = skip_space(end);
    }
    return true;
}

const struct token *find_tokens(struct tokens tokens, const char *pattern) {
    for (int i = 0; i < tokens.count; i++)
        if (matches(&tokens.items[i], pattern))
            return &tokens.items[i];
    return NULL;
}
