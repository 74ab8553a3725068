#include "languages/python/dialect.h"

#include "value/cursor.h"

#include <string.h>

static bool is_only_python_3(const struct token *token) {
    return is_one_of(token, "-> := nonlocal") ||
           (token->kind == TOKEN_STRING && *token->text == 'f') ||
           (is_one_of(token, "end sep") && is_one_of(token - 1, ",") && is_one_of(token + 1, "="));
}

/* A name that Python 3 dropped shows nothing if the file gives it a meaning of its own. */
static bool is_only_python_2(struct arena *arena, struct tokens tokens, const struct token *token) {
    const struct token *before = token - 1, *next = token + 1;
    if (is_one_of(token, "print"))
        return (token->starts_line || is_one_of(before, ": ;")) && !next->starts_line &&
               (next->kind != TOKEN_SYMBOL || is_one_of(next, "[ { - >>"));
    bool is_dropped =
        is_one_of(before, ".") ? is_one_of(token, "iteritems itervalues iterkeys has_key") ||
                                     (is_one_of(token, "maxint") && is_one_of(before - 1, "sys"))
        : is_one_of(before, "import from")
            ? is_one_of(token, "izip imap ifilter izip_longest") ||
                  (before->starts_line && is_one_of(token, "Queue cStringIO"))
            : is_one_of(token, "xrange raw_input long unichr") && is_one_of(next, "(");
    return is_dropped && !find_tokens(tokens, "ImportError|NameError|version_info|six") &&
           !find_tokens(tokens, arena_format(arena, "def|class|as %s", token->text)) &&
           !find_tokens(tokens, arena_format(arena, "%s =", token->text));
}

enum dialect dialect_of(struct arena *arena, const char *text, struct tokens tokens) {
    const char *first_line =
        arena_bytes(arena, text, starts_with(text, "#!") ? strcspn(text, "\n") : 0);
    if (strstr(first_line, "python2") || strstr(first_line, "python3"))
        return strstr(first_line, "python2") ? PYTHON_2 : PYTHON_3;
    enum dialect dialect = EITHER_PYTHON;
    for (const struct token *token = tokens.items; token->kind != TOKEN_END; token++) {
        if (is_only_python_3(token))
            return PYTHON_3;
        if (dialect == EITHER_PYTHON && is_only_python_2(arena, tokens, token))
            dialect = PYTHON_2;
    }
    return dialect;
}
