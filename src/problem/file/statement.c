#include "problem/file/statement.h"

#include "problem/classes/class.h"
#include "problem/file/kit.h"
#include "value/cursor.h"

#include <stdlib.h>

/* Leaves one blank line at most between paragraphs, and one at the end. */
static void add_prose(struct text *out, struct lines prose) {
    bool follows_blank = true;
    for (int64_t i = 0; i < prose.count; i++) {
        struct line line = prose.items[i], words = trimmed(line);
        bool is_blank = words.start == words.end;
        if (!is_blank)
            text_add_bytes(out, line.start, (size_t)(words.end - line.start));
        if (!is_blank || !follows_blank)
            text_add_char(out, '\n');
        follows_blank = is_blank;
    }
    text_add(out, follows_blank ? "" : "\n");
}

/* Each line is a rule, so each gets a bullet. Without one it would run on from the line before. */
static void add_rules(struct text *out, struct lines rules) {
    for (int64_t i = 0; i < rules.count; i++) {
        struct line line = trimmed(rules.items[i]);
        const char *rule = skip_block_marks(line);
        if (line.kind != FENCE_OPENING && line.kind != FENCE_CLOSING && rule < line.end)
            text_format(out, "- %.*s\n", (int)(line.end - rule), rule);
    }
    text_add_char(out, '\n');
}

const char *compose_statement(struct arena *arena, const struct sections *sections,
                              const struct problem_file *file) {
    SCOPED_TEXT prose = {0};
    SCOPED_TEXT out = {0};
    add_prose(&prose, sections->statement);
    const char *text = text_string(&prose);
    if (!starts_with(skip_space(text), "# ") && !starts_with(text + strcspn(text, "\n"), "\n=="))
        text_format(&out, "# %s\n\n", file->problem.signature.names[0]);
    text_append(&out, &prose);
    text_add(&out, "## Constraints\n\n");
    add_rules(&out, sections->named[SECTION_CONSTRAINTS].body);
    text_add(&out, "## Input and output\n\n");
    if (file->problem.is_contest) {
        text_format(&out,
                    "A program reads this from standard input, and prints its "
                    "answer.\n\n```text\n%s\n```\n",
                    skip_space(read_passage(arena, sections->named[SECTION_INPUT].body).text));
        return arena_text(arena, &out);
    }
    if (file->class_rules)
        text_add(&out, calls_layout);
    else
        describe_layout(&out, file->layout);
    return arena_text(arena, &out);
}

bool mentions_minus_one(struct lines prose) {
    for (int64_t i = 0; i < prose.count; i++)
        for (const char *first = prose.items[i].start, *at = first; at < prose.items[i].end; at++)
            if ((starts_with(at, "-1") || starts_with(at, "−1")) && !is_digit(strchr(at, '1')[1]) &&
                (at == first || !is_word_char(at[-1])))
                return true;
    return false;
}

double stated_limit(const struct problem *problem, const char *label, const char *unit,
                    double usual) {
    enum { LARGEST = 1 << 16 };
    const char *stated = problem->is_contest ? problem->statement : "";
    for (const char *at = problem->kit ? problem->kit->limits : stated; at && *at;
         at = next_line(at)) {
        if (!starts_with(at, label))
            continue;
        char *end;
        double limit = strtod(at + strlen(label), &end);
        if (limit > 0 && limit <= LARGEST && starts_with(skip_space(end), unit))
            return limit;
    }
    return usual;
}

const char *explain_mistake(struct arena *arena, const struct section *mistake) {
    SCOPED_TEXT out = {0};
    for (int64_t i = 0; i < mistake->body.count; i++) {
        struct line line = trimmed(mistake->body.items[i]);
        if (line.kind == PROSE && line.start < line.end)
            text_format(&out, "%s%.*s", out.length ? " " : "", (int)(line.end - line.start),
                        line.start);
    }
    return out.length ? arena_text(arena, &out)
                      : arena_format(arena, "It answers as the mistake '%s' does.", mistake->id);
}
