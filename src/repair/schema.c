#include "repair/schema.h"

#include "syntax/functions.h"

#include <stdlib.h>
#include <string.h>

struct bodies list_bodies(struct arena *arena, const struct syntax *syntax, const char *source) {
    struct listed_functions all = list_functions(arena, syntax, source);
    struct bodies bodies = {0};
    for (int i = 0; i < all.count && syntax->choose_copy; i++) {
        const struct token *close = all.items[i].whole.end - 1;
        if (is_one_of(close, "}") && close->partner >= 0 &&
            !is_one_of(all.items[i].whole.first, "constexpr consteval"))
            ARENA_PUSH(arena, &bodies) = (struct body){
                all.tokens.items[close->partner].end, close->start,
                all.items[i].declared.result.kind != DECLARED_VOID && !all.items[i].is_constructor};
    }
    return bodies;
}

static int count_within(struct body body, const struct source_edit *edit) {
    int count = 0;
    for (int i = 0; i < edit->count; i++)
        count += edit->items[i].start >= body.start && edit->items[i].end <= body.end;
    return count;
}

int size_in_schema(struct bodies bodies, const struct source_edit *edit) {
    int size = 0, count = 0;
    for (const struct body *body = bodies.items; body < bodies.items + bodies.count; body++) {
        count += count_within(*body, edit);
        size += count_within(*body, edit) ? body->end - body->start : 0;
    }
    return count == edit->count ? size : 0;
}

/* Gives that number to the lines that have been ended since `*counted` bytes were written. */
static void number_lines(struct arena *arena, struct schema *schema, const struct text *code,
                         size_t *counted, int copy) {
    for (; *counted < code->length; ++*counted)
        if (code->bytes[*counted] == '\n')
            ARENA_PUSH(arena, &schema->copies) = copy;
}

struct schema write_schema(struct arena *arena, const struct syntax *syntax, const char *source,
                           struct bodies bodies, struct source_edits edits) {
    struct schema schema = {0};
    SCOPED_TEXT code = {0};
    size_t counted = 0;
    int copied = 0;
    for (const struct body *body = bodies.items; body < bodies.items + bodies.count; body++) {
        bool has_copies = false;
        for (int i = 0; i < edits.count; i++) {
            if (!count_within(*body, &edits.items[i]))
                continue;
            if (!has_copies)
                text_format(&code, "%.*s%s\n", body->start - copied, source + copied,
                            syntax->choose_copy);
            has_copies = true;
            number_lines(arena, &schema, &code, &counted, 0);
            text_format(&code, "if (gauntlet_copy == %d) {", i + 1);
            write_edited(&code, source, body->start, body->end, &edits.items[i]);
            text_add(&code, "} else\n");
            number_lines(arena, &schema, &code, &counted, i + 1);
        }
        if (has_copies) {
            const char *ending = body->gives_result ? syntax->after_copies : NULL;
            text_format(&code, "%s{%.*s}%s", ending ? "if (true) " : "", body->end - body->start,
                        source + body->start, ending ? ending : "");
            number_lines(arena, &schema, &code, &counted, -1);
            copied = body->end;
        }
    }
    text_add(&code, source + copied);
    schema.code = arena_text(arena, &code);
    return schema;
}

/* Every compiler names a place as FILE:LINE. */
bool drop_refused(const struct schema *schema, const char *errors, struct source_edits edits) {
    SCOPED_ARENA arena = {0};
    struct {
        struct source_edit **items;
        int count;
    } refused = {0};
    for (const char *at = errors; (at = strchr(at, ':')); at++) {
        long line =
            is_digit(at[1]) && at > errors && is_letter(at[-1]) ? strtol(at + 1, NULL, 10) : 0;
        const char *path = at;
        while (path > errors && !strchr(" \n", path[-1]))
            path--;
        int copy = line > 0 && line <= schema->copies.count && *path != '/'
                       ? schema->copies.items[line - 1]
                       : 0;
        if (copy < 0)
            return false;
        if (copy && edits.items[copy - 1].count)
            ARENA_PUSH(&arena, &refused) = &edits.items[copy - 1];
    }
    for (int i = 0; i < refused.count; i++)
        refused.items[i]->count = 0;
    return refused.count > 0;
}
