/* Blocks are told by their indentation in every language. Where that misleads, an edit is only
 * wasted. */
#include "repair/statements.h"

#include "syntax/functions.h"

#include <stdlib.h>
#include <string.h>

#define CONTINUATIONS "else elif except finally case default {"

/* A line, with any that its brackets join to it. */
struct code_line {
    const struct token *first, *last;
    const struct listed_function *function; /* whose body it is in, or NULL */
    const char *indent;
    int column; /* 0 for the empty lines before the first and after the last */
};

/* Returns the first. */
static const struct code_line *list_lines(struct editor *editor) {
    struct listed_functions all = list_functions(editor->arena, editor->syntax, editor->source);
    const struct token *tokens = editor->tokens.items;
    struct code_line *lines = ARENA_NEW(editor->arena, struct code_line, editor->tokens.count + 2),
                     *line = lines;
    *line = (struct code_line){tokens - 1, tokens - 1};
    const struct token *at = tokens;
    for (; at->kind != TOKEN_END && at < tokens + MOST_TOKENS; at++) {
        if (at->starts_line || line == lines) {
            int start = line_start(editor->source, at->start);
            const char *text = editor->source + start;
            *++line = (struct code_line){
                at, .indent = arena_bytes(editor->arena, text, strspn(text, " \t")),
                .column = at->column};
            for (const struct listed_function *each = all.items; each < all.items + all.count;
                 each++)
                if (each->name->start < at->start &&
                    at->start < each->whole.end[-1].end - !editor->syntax->has_indented_blocks)
                    line->function = each;
        }
        if (at->partner > at - tokens && (editor->syntax->has_indented_blocks || *at->text != '{'))
            at = &tokens[at->partner];
        line->last = at;
    }
    line[1] = (struct code_line){at, at};
    return lines + 1;
}

/* Whether the next line is its whole body, as after `if (x)` in C. */
static bool governs_next(const struct code_line *line) {
    return is_one_of(line->first, "if else for while }") && is_one_of(line->last, ") else");
}

static bool opens_block(const struct code_line *line) {
    return is_one_of(line->last, ": {") || governs_next(line);
}

/* Whether another statement could stand just before it. */
static bool starts_statement(const struct editor *editor, const struct code_line *line) {
    return (line->function || editor->syntax->has_indented_blocks) && !line->first->in_directive &&
           !is_one_of(line->first, CONTINUATIONS " } def class @") && !governs_next(line - 1) &&
           (line[-1].last->kind != TOKEN_SYMBOL || is_one_of(line[-1].last, "; : { } ) ] ++ --"));
}

static bool is_simple(const struct editor *editor, const struct code_line *line) {
    return starts_statement(editor, line) && !opens_block(line) &&
           line->first->kind != TOKEN_STRING && line->first->line == line->last->line;
}

/* The heading of its block, or the empty line. */
static const struct code_line *parent_of(const struct code_line *line) {
    const struct code_line *parent = line;
    while (parent->column >= line->column)
        parent--;
    return parent;
}

static bool follows_if(const struct code_line *line) {
    const struct code_line *heading = line - 1;
    while (heading->column > line->column ||
           (heading->first == heading->last && is_one_of(heading->first, "{ }")))
        heading--;
    return heading->column == line->column && is_one_of(heading->first, "if elif");
}

static struct splice removal(const struct editor *editor, const struct code_line *line) {
    bool is_whole_block = opens_block(line - 1) && line[1].column < line->column;
    if (is_whole_block && editor->syntax->has_indented_blocks)
        return (struct splice){line->first->start, line->last->end, "pass", line->first->line};
    return (struct splice){line_start(editor->source, line->first->start), line->last->end, "",
                           line->first->line};
}

/* ---- The places where a statement could go ---- */

struct gap {
    const struct code_line *after;
    const struct code_line *model; /* a line of the same block */
};

static struct splice insertion(struct editor *editor, struct gap gap, const char *statement) {
    int end = line_end(editor->source, gap.after->last->end);
    return (struct splice){end, end,
                           arena_format(editor->arena, "\n%s%s", gap.model->indent, statement),
                           gap.after->last->line};
}

/* Moves a line and its block sideways, into the gap's block. */
static void reindent(struct editor *editor, const struct code_line *line, struct gap gap) {
    struct source_edit edit = {.rank = LIKELY + 1};
    for (const struct code_line *at = line; at == line || at->column > line->column; at++) {
        int start = line_start(editor->source, at->first->start);
        add_splice(editor->arena, &edit,
                   (struct splice){start,
                                   start + (int)min64((int64_t)strlen(line->indent),
                                                      (int64_t)strlen(at->indent)),
                                   gap.model->indent, at->first->line});
    }
    ARENA_PUSH(editor->arena, &editor->edits) = edit;
}

static void move_into(struct editor *editor, const struct code_line *lines, struct gap gap) {
    enum { MOST_LINES_AWAY = 7 };
    for (const struct code_line *line = lines; line->column; line++) {
        int distance = abs((int)(line - gap.after) - (line > gap.after));
        if (line->function != gap.model->function)
            continue;
        bool ends_at_gap = false;
        for (const struct code_line *at = gap.after; at->column > gap.model->column;
             at = parent_of(at))
            ends_at_gap |= at == line;
        if (editor->syntax->has_indented_blocks && (ends_at_gap || line == gap.after + 1))
            reindent(editor, line, gap);
        if (!distance || distance > MOST_LINES_AWAY || !is_simple(editor, line))
            continue;
        add_splice(editor->arena, propose_splice(editor, FAIR + distance, removal(editor, line)),
                   insertion(editor, gap, text_of(editor, line->first, line->last)));
    }
}

/* Proposes `start` and each answer that a forgotten case is likely to have. */
static void add_returns(struct editor *editor, struct gap gap, const char *start, int rank) {
    static const char *const constants[] = {"0", "1", "-1", "False", "True", "[]"};
    const struct declared_function *function = &gap.model->function->declared;
    struct arena *arena = editor->arena;
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        propose_splice(editor, rank,
                       insertion(editor, gap, arena_format(arena, "%s %s", start, constants[i])));
    for (int i = 0; i < function->count; i++) {
        const char *name = function->parameters[i].name;
        propose_splice(editor, rank + 1,
                       insertion(editor, gap, arena_format(arena, "%s %s", start, name)));
        propose_splice(editor, rank + 1,
                       insertion(editor, gap, arena_format(arena, "%s len(%s)", start, name)));
    }
}

static void fill_gap(struct editor *editor, const struct code_line *lines, struct gap gap) {
    const bool is_python = editor->syntax->has_indented_blocks;
    const struct listed_function *function = gap.model->function;
    move_into(editor, lines, gap);
    if (!function ||
        (gap.after->function && (gap.after[1].column >= gap.model->column ||
                                 is_one_of(gap.model->first, "return break continue"))))
        return;
    if (parent_of(gap.model)->function) {
        propose_splice(editor, UNLIKELY, insertion(editor, gap, is_python ? "break" : "break;"));
        propose_splice(editor, REMOTE,
                       insertion(editor, gap, is_python ? "continue" : "continue;"));
    } else if (is_python && gap.after->function) {
        add_returns(editor, gap, "return", FAIR);
    } else if (is_python) {
        for (int i = 0; i < function->declared.count; i++)
            add_returns(editor, gap,
                        arena_format(editor->arena, "if not %s: return",
                                     function->declared.parameters[i].name),
                        UNLIKELY);
    }
}

/* A statement after the line could belong to any of the blocks that end there. */
static void fill_gaps(struct editor *editor, const struct code_line *lines,
                      const struct code_line *after) {
    const struct code_line *next = after + 1;
    if (opens_block(after)) {
        if (!governs_next(after) && next->column)
            fill_gap(editor, lines, (struct gap){after, next});
        return;
    }
    const struct code_line *model = after;
    while (governs_next(model - 1))
        model--;
    int least = editor->syntax->has_indented_blocks
                    ? next->column + is_one_of(next->first, CONTINUATIONS)
                    : model->column;
    for (; model->column && model->column >= least && model->function == after->function;
         model = parent_of(model))
        fill_gap(editor, lines, (struct gap){after, model});
}

/* A table that is filled from its first cell on needs a value there. */
static void add_base_case(struct editor *editor, const struct code_line *line) {
    static const char *const values[] = {"0", "1", "True"};
    for (size_t i = 0; i < COUNT_OF(values) && is_one_of(line->first + 2, "["); i++)
        propose_splice(
            editor, UNLIKELY,
            insertion(editor, (struct gap){line, line},
                      arena_format(editor->arena, "%s[0] = %s", line->first->text, values[i])));
}

void rearrange_statements(struct editor *editor) {
    const bool is_python = editor->syntax->has_indented_blocks;
    const struct code_line *lines = list_lines(editor);
    for (const struct code_line *line = lines; line->column; line++) {
        const struct token *first = line->first;
        if (line->function || line[1].function || is_python)
            fill_gaps(editor, lines, line);
        if (!is_simple(editor, line))
            continue;
        propose_splice(editor, UNLIKELY, removal(editor, line));
        if (is_python && is_one_of(first + 1, "="))
            add_base_case(editor, line);
        if (follows_if(line))
            propose(editor, first, first, FAIR + 1, "else%s %s", is_python ? ":" : "", first->text);
        if (is_one_of(first, "print") && is_one_of(first + 1, "(") && line->last > first + 2)
            propose(editor, first, line->last, FAIR, "return %s",
                    text_of(editor, first + 2, line->last - 1));
        else if (is_name(first) && is_one_of(line->last - !is_python, ")") &&
                 line[1].column < line->column)
            propose(editor, first, first, UNLIKELY, "return %s", first->text);
    }
}

void set_traps(struct editor *editor) {
    for (const struct code_line *line = list_lines(editor); line->column; line++)
        if (starts_statement(editor, line) && line->column > 1 &&
            (line[-1].column != line->column || is_one_of(line[-1].first, "if else }")))
            propose(editor, line->first, line->first, line->column, "%s\n%s%s",
                    editor->syntax->trap, line->indent, line->first->text);
}
