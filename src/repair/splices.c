#include "repair/splices.h"

#include "value/cursor.h"

#include <stdlib.h>
#include <string.h>

bool add_splice(struct arena *arena, struct source_edit *edit, struct splice splice) {
    ARENA_PUSH(arena, edit) = splice;
    struct splice *first = edit->items, *last = first + edit->count - 1, *at = last;
    for (; at > first && at[-1].start > splice.start; at--)
        *at = at[-1];
    *at = splice;
    return (at == first || at[-1].end < at->start) && (at == last || at->end < at[1].start);
}

bool add_splices(struct arena *arena, struct source_edit *edit, const struct source_edit *other) {
    bool are_apart = true;
    for (int i = 0; i < other->count; i++)
        are_apart &= add_splice(arena, edit, other->items[i]);
    return are_apart;
}

static int compare_splices(const struct source_edit *first, const struct source_edit *second) {
    int order = ORDER(first->count, second->count);
    for (int i = 0; i < first->count && !order; i++) {
        const struct splice *a = &first->items[i], *b = &second->items[i];
        order = a->start != b->start ? ORDER(a->start, b->start) : ORDER(a->end, b->end);
        order = order ? order : strcmp(a->replacement, b->replacement);
    }
    return order;
}

static int compare_edits(const void *a, const void *b) {
    const struct source_edit *first = a, *second = b;
    int order = compare_splices(first, second);
    return order ? order : ORDER(first->rank, second->rank);
}

static int compare_ranks(const void *a, const void *b) {
    const struct source_edit *first = a, *second = b;
    return first->rank != second->rank ? ORDER(first->rank, second->rank) : compare_splices(a, b);
}

static bool is_idle(const char *source, const struct splice *splice) {
    return strlen(splice->replacement) == (size_t)(splice->end - splice->start) &&
           starts_with(source + splice->start, splice->replacement);
}

void put_in_order(const char *source, struct source_edits *edits) {
    struct source_edit *items = edits->items;
    int kept = 0;
    if (!items)
        return;
    qsort(items, (size_t)edits->count, sizeof *items, compare_edits);
    for (const struct source_edit *edit = items; edit < items + edits->count; edit++)
        if (!is_idle(source, edit->items) && (!kept || compare_splices(&items[kept - 1], edit)))
            items[kept++] = *edit;
    edits->count = kept;
    qsort(items, (size_t)kept, sizeof *items, compare_ranks);
}

void write_edited(struct text *out, const char *source, int start, int end,
                  const struct source_edit *edit) {
    for (const struct splice *each = edit->items; each < edit->items + edit->count; each++)
        if (each->start >= start && each->end <= end) {
            text_format(out, "%.*s%s", each->start - start, source + start, each->replacement);
            start = each->end;
        }
    text_add_bytes(out, source + start, (size_t)(end - start));
}

const char *apply_edit(struct arena *arena, const char *source, const struct source_edit *edit) {
    SCOPED_TEXT edited = {0};
    write_edited(&edited, source, 0, (int)strlen(source), edit);
    return arena_text(arena, &edited);
}

int line_start(const char *source, int at) {
    while (at > 0 && source[at - 1] != '\n')
        at--;
    return at;
}

int line_end(const char *source, int at) {
    return at + (int)strcspn(source + at, "\r\n");
}

struct repair describe_edit(struct arena *arena, const char *source,
                            const struct source_edit *edit) {
    struct repair repair = {0};
    for (const struct splice *each = edit->items; each < edit->items + edit->count; each++) {
        if (each > edit->items && each->line == each[-1].line)
            continue;
        int start = line_start(source, each->start), end = line_end(source, each->start);
        SCOPED_TEXT after = {0};
        write_edited(&after, source, start, end, edit);
        ARENA_PUSH(arena, &repair) = (struct changed_line){
            each->line, arena_bytes(arena, source + start, (size_t)(end - start)),
            arena_text(arena, &after)};
    }
    return repair;
}
