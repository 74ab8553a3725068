#include "repair/editor.h"

#include <string.h>

struct source_edit *propose_splice(struct editor *editor, int rank, struct splice splice) {
    struct source_edit edit = {.rank = rank};
    add_splice(editor->arena, &edit, splice);
    ARENA_PUSH(editor->arena, &editor->edits) = edit;
    return &editor->edits.items[editor->edits.count - 1];
}

void propose(struct editor *editor, const struct token *first, const struct token *last, int rank,
             const char *format, ...) {
    SCOPED_TEXT replacement = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&replacement, format, arguments);
    va_end(arguments);
    if (first->line != last->line)
        return;
    const char *old = text_of(editor, first, last), *new = arena_text(editor->arena, &replacement);
    struct source_edit *edit =
        propose_splice(editor, rank, (struct splice){first->start, last->end, new, first->line});
    /* To add " + 1" is the same change whatever it follows. */
    size_t word = strcspn(old, " ");
    size_t kept = word == strcspn(new, " ") && strncmp(old, new, word) == 0 ? word : 0;
    edit->change = arena_format(editor->arena, "%s\n%s", old + kept, new + kept);
}

const char *text_of(const struct editor *editor, const struct token *first,
                    const struct token *last) {
    return arena_bytes(editor->arena, editor->source + first->start,
                       (size_t)(last->end - first->start));
}

bool is_keyword(const struct token *token) {
    return is_one_of(
        token,
        "and as assert auto bool boolean break case catch char class const constexpr continue "
        "def default del do double elif else enum except false False final float fn for func "
        "function global i32 i64 if impl in inline int int64 is lambda let long loop match mut "
        "new nil None nonlocal not null or pass private pub public range return self short "
        "size_t static std struct switch this throw true True try typedef u32 u64 undefined "
        "unsigned usize var void while with yield");
}

bool is_name(const struct token *token) {
    return token->kind == TOKEN_NAME && !is_keyword(token);
}

bool ends_operand(const struct token *token) {
    return is_name(token) || token->kind == TOKEN_NUMBER || token->kind == TOKEN_STRING ||
           is_one_of(token, ") ]");
}

bool is_variable(const struct token *token) {
    return is_name(token) && !is_one_of(token - 1, ". -> ::") && !is_one_of(token + 1, "( :: !") &&
           !(is_name(token + 1) && token[1].line == token->line);
}

void swap_spans(struct editor *editor, const struct token *first, const struct token *between,
                const struct token *second, const struct token *last, int rank) {
    if (first < between && second <= last && first->line == last->line)
        propose(editor, first, last, rank, "%s%.*s%s", text_of(editor, second, last),
                second->start - between[-1].end, editor->source + between[-1].end,
                text_of(editor, first, between - 1));
}
