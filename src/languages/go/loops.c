#include "languages/go/loops.h"

#include "base/text.h"
#include "languages/syntax.h"
#include "syntax/tokens.h"

#include <string.h>

/* The next token that is not within a bracket which this one opens. */
static int next_outside(struct tokens tokens, int at) {
    return (int)max64(tokens.items[at].partner, at) + 1;
}

/* The brace that opens a loop's body, or -1. After a literal's braces, the heading goes on. */
static int find_body(struct tokens tokens, int at) {
    for (; at < tokens.count; at = next_outside(tokens, at)) {
        if (!is_one_of(&tokens.items[at], "{") || tokens.items[at].partner < 0)
            continue;
        const struct token *after = &tokens.items[next_outside(tokens, at)];
        if (after->starts_line || is_one_of(after, "}"))
            return at;
        if (is_one_of(after, ";"))
            break;
    }
    return -1;
}

static bool may_be_changed(struct tokens tokens, int at) {
    if (is_one_of(&tokens.items[at - 1], "&") || is_one_of(&tokens.items[at + 1], ". ["))
        return true;
    for (at++; at < tokens.count && !tokens.items[at].starts_line &&
               !is_one_of(&tokens.items[at], "; : { } ) ]");
         at = next_outside(tokens, at))
        if (is_one_of(&tokens.items[at], "= ++ -- += -= *= /= %= &= |= ^= <<= >>= &^="))
            return true;
    return false;
}

/* A variable can outlive its round only through a closure or an address. Outside a range, the next
 * round must see any change that the body makes, which a copy would lose. */
static bool needs_copy(struct tokens tokens, const char *name, int body, bool is_range) {
    bool may_escape = false, escapes = false;
    for (int at = body; at < tokens.items[body].partner; at++) {
        may_escape |= is_one_of(&tokens.items[at], "func &");
        if (strcmp(tokens.items[at].text, name) != 0)
            continue;
        if (!is_range && may_be_changed(tokens, at))
            return false;
        escapes |= may_escape;
    }
    return escapes && strcmp(name, "_") != 0;
}

const char *copy_loop_variables(struct arena *arena, const char *source) {
    struct tokens tokens = split_tokens(arena, &go_syntax, source);
    const char **additions = ARENA_NEW(arena, const char *, tokens.count); /* after each token */
    for (int at = 0; at < tokens.count; at++) {
        int sign = at + 2;
        if (!is_one_of(&tokens.items[at], "for"))
            continue;
        while (sign < tokens.count && is_one_of(&tokens.items[sign], ","))
            sign += 2;
        int body = is_one_of(&tokens.items[sign], ":=") ? find_body(tokens, sign) : -1;
        SCOPED_TEXT copies = {0};
        for (const struct token *name = &tokens.items[at + 1];
             body >= 0 && name < &tokens.items[sign]; name += 2)
            if (needs_copy(tokens, name->text, body, is_one_of(&tokens.items[sign + 1], "range")))
                text_format(&copies, "%s := %s; _ = %s; ", name->text, name->text, name->text);
        if (copies.length) {
            additions[body] = arena_format(arena, "%s{", text_string(&copies));
            additions[tokens.items[body].partner] = "}";
        }
    }
    SCOPED_TEXT out = {0};
    int copied = 0;
    for (int at = 0; at < tokens.count; at++)
        if (additions[at]) {
            text_format(&out, "%.*s%s", tokens.items[at].end - copied, source + copied,
                        additions[at]);
            copied = tokens.items[at].end;
        }
    text_add(&out, source + copied);
    return arena_text(arena, &out);
}
