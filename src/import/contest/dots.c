/* From a format drawn with subscripts and dots to the lines of an Input section. */
#include "import/contest/latex.h"
#include "import/contest/task.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdlib.h>

/* A name with its subscripts, or a run of them along a line, such as A[1] ... A[N]. */
struct item {
    const char *name;
    const char *row, *index; /* its last two subscripts; either may be NULL */
    const char *last;        /* of a run: the index at its end */
    bool is_joined;          /* of a run: no spaces part it, so it is one word */
};

struct row {
    struct item *items; /* a line of dots has none */
    int count;
};

struct rows {
    struct row *items;
    int count;
};

struct drawing {
    struct task *task;
    struct arena *arena;
    struct text out;
    const char *sample;
    bool has_bare_pairs; /* it writes A[11] for A[1,1] */
    int loops;
};

static const char placeholders[] = "query|case|test|testcase|event|op|operation";

static bool same(const char *one, const char *other) {
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static bool read_item(struct drawing *drawing, const char **at, struct item *item) {
    struct arena *arena = drawing->arena;
    *item = (struct item){arena_bytes(arena, *at, (size_t)word_length(*at))};
    *at += strlen(item->name);
    if (**at == ' ' && after_words(item->name, placeholders)) {
        item->index = *at + 1;
        *at += strlen(*at);
    } else if (**at == '[') {
        const char *start = ++*at, *comma = NULL;
        for (int depth = 1; **at && (depth += (**at == '[') - (**at == ']')); ++*at)
            comma = **at == ',' && depth == 1 ? *at : comma;
        drawing->has_bare_pairs |= starts_with(start, "11]");
        bool is_pair = !comma && drawing->has_bare_pairs && word_length(start) == 2;
        const char *index = comma ? skip_space(comma + 1) : start + is_pair;
        item->row = index > start ? arena_bytes(arena, start, comma ? comma - start : 1) : NULL;
        item->index = arena_bytes(arena, index, (size_t)(*at - index));
        *at += **at == ']';
    }
    return *item->name;
}

/* Two names, as in S[1] S[2], stay two. */
static bool read_row(struct drawing *drawing, const char *at, struct row *row) {
    for (at += at[strspn(at, ".: ")] ? 0 : strlen(at); *(at = skip_space(at));) {
        struct item item, next;
        if (!read_item(drawing, &at, &item))
            return false;
        struct item run = item;
        const char *end = at;
        int count = 1;
        for (const char *ahead = at; item.index; count++, end = ahead, run.last = next.index) {
            run.is_joined |= is_word_char(*ahead);
            ahead = skip_space(ahead);
            count += take(&ahead, "...");
            if (!read_item(drawing, &ahead, &next) || !same(next.name, item.name) ||
                !same(next.row, item.row) || !next.index)
                break;
        }
        bool is_run = run.last && (count > 2 || run.is_joined || run.row);
        ARENA_PUSH(drawing->arena, row) = is_run ? run : item;
        at = is_run ? end : at;
    }
    return true;
}

static bool read_rows(struct drawing *drawing, const char *block, struct rows *rows) {
    for (const char *at = skip_space(block); *at; at = skip_space(next_line(at)))
        if (!read_row(drawing, plain_math(drawing->arena, copy_line(drawing->arena, at)),
                      &ARENA_PUSH(drawing->arena, rows)))
            return false;
    return rows->count;
}

static bool declare(struct drawing *drawing, struct task_name name) {
    struct task *task = drawing->task;
    if (is_digit(*name.name) || find_task_name(task, name.name))
        return is_digit(*name.name) || find_task_name(task, name.name)->loop == name.loop;
    if (task->signature.count == MOST_PARAMETERS)
        return false;
    task->names[task->signature.count] = name;
    task->signature.parameters[task->signature.count++].name = name.name;
    return true;
}

static int number_in(const char *text) {
    enum { LARGEST = 1000000 };
    return (int)max64(-LARGEST, min64(strtoll(text, NULL, 10), LARGEST));
}

/* How many indices there are from `first`, a number, to `last`, such as N-1 or K[1]. */
static const char *count_between(struct drawing *drawing, const char *first, const char *last) {
    SCOPED_TEXT packed = {0};
    for (const char *at = last; *at && *at != '['; at++)
        text_add_bytes(&packed, at, *at != ' ');
    const char *text = text_string(&packed), *tail = strchr(text, '\0');
    while (tail > text && is_digit(tail[-1]))
        tail--;
    tail = tail == text ? tail : *tail && strchr("+-", tail[-1]) ? tail - 1 : strchr(tail, '\0');
    int shift = number_in(tail) + 1 - number_in(first);
    const char *head =
        spell_terms(drawing->task, arena_bytes(drawing->arena, text, (size_t)(tail - text)));
    return !*head  ? arena_format(drawing->arena, "%d", shift)
           : shift ? arena_format(drawing->arena, "%s %c %d", head, "+-"[shift < 0], abs(shift))
                   : head;
}

/* A table whose letters are drawn apart may still come as words. */
static bool has_grid(const char *sample) {
    for (const char *at = sample; *at; at = next_line(at))
        if (strcspn(at, " \n") == strcspn(at, "\n") && strcspn(at, "\n") > 1 &&
            strspn(at, "-0123456789") < strcspn(at, "\n"))
            return true;
    return false;
}

/* `first` is the number of the first line of its loop, or NULL outside one. */
static bool write_row(struct drawing *drawing, const struct row *row, const char *first) {
    for (int i = 0; i < row->count; i++) {
        const struct item *item = &row->items[i];
        const char *name = item->name;
        if (item->row && !(first && item->last))
            return false;
        if (!first && item->index && !item->last)
            name = arena_format(drawing->arena, "%s_%s", name, item->index);
        const char *start = item->last ? item->index : first;
        if (name[word_length(name)] || (item->last && !is_digit(*start)) ||
            after_words(name, placeholders) ||
            !declare(drawing,
                     (struct task_name){name, !!first + !!item->last, start ? number_in(start) : 1,
                                        first ? drawing->loops : 0}))
            return false;
        text_format(&drawing->out, "%s%s", i ? " " : "", name);
        if (!item->last)
            continue;
        const char *length = count_between(drawing, start, item->last);
        if (item->is_joined || (first && row->count == 1 && has_grid(drawing->sample)))
            add_page_rule(drawing->task->parts,
                          (struct page_rule){arena_format(drawing->arena, "len(%s%s) = %s", name,
                                                          first ? "_i" : "", length)});
        else
            text_format(&drawing->out, "[%s]", length);
    }
    return true;
}

static const char *number_of_row(const struct row *row) {
    return row->items->last ? row->items->row : row->items->index;
}

static bool is_alike(const struct row *one, const struct row *other) {
    for (int i = 0; i < one->count && one->count == other->count; i++)
        if (!same(one->items[i].name, other->items[i].name))
            return false;
    return one->count == other->count && number_of_row(one) && number_of_row(other);
}

static bool write_queries(struct drawing *drawing, struct strings blocks) {
    for (int i = 0; i < blocks.count; i++) {
        struct rows kind = {0};
        text_add(&drawing->out, i ? " | " : "");
        if (!read_rows(drawing, blocks.items[i], &kind) || kind.count > 1 ||
            !write_row(drawing, kind.items, "1"))
            return false;
    }
    return blocks.count;
}

static bool write_blocks(struct drawing *drawing, struct strings blocks) {
    struct rows rows = {0};
    if (!blocks.count || !read_rows(drawing, *blocks.items, &rows))
        return false;
    struct strings rest = {blocks.items + 1, blocks.count - 1};
    for (const struct row *row = rows.items, *end = row + rows.count; row < end; row++) {
        const struct row *last = row;
        for (const struct row *next = row + 1;
             row->count && next < end && (!next->count || is_alike(row, next)); next++)
            last = next->count ? next : last;
        if (!row->count)
            return false;
        if (last - row < (row->items->row ? 1 : 2)) {
            if (!write_row(drawing, row, NULL))
                return false;
            text_add_char(&drawing->out, '\n');
            continue;
        }
        const char *first = number_of_row(row),
                   *count = count_between(drawing, first, number_of_row(last));
        if (after_words(row->items->name, "case|test|testcase")) {
            if (drawing->task->signature.count != 1 || last + 1 < end || drawing->task->cases)
                return false;
            drawing->task->cases = count;
            text_truncate(&drawing->out, 0);
            text_format(&drawing->out, "%s cases\n", count);
            return write_blocks(drawing, rest);
        }
        drawing->loops++;
        text_format(&drawing->out, "%s lines: ", count);
        bool has_queries = after_words(row->items->name, placeholders);
        if (!is_digit(*first) ||
            !(has_queries ? write_queries(drawing, rest) : write_row(drawing, row, first)))
            return false;
        text_add_char(&drawing->out, '\n');
        rest.count *= !has_queries;
        row = last;
    }
    return !rest.count;
}

bool read_dots(struct task *task, struct strings blocks, const char *sample) {
    struct drawing drawing = {task, task->parts->arena, .sample = sample};
    bool is_read = write_blocks(&drawing, blocks);
    task->parts->input = is_read ? arena_text(drawing.arena, &drawing.out) : "";
    text_release(&drawing.out);
    return is_read;
}
