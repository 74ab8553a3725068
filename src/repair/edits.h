/* Small edits of one line that might mend a solution. None changes an import, a string, or the name
 * of a function that is called, other than by a fixed list such as min for max. */
#pragma once

#include "judge/judgement.h"
#include "report/report.h"
#include "syntax/syntax.h"

struct source_edit {
    int start, end; /* the bytes that it replaces */
    const char *replacement;
    int line;
    int rank; /* the lower, the likelier */
};

struct source_edits {
    struct source_edit *items;
    int count;
};

/* The likeliest first. `suspect_line` is where the solution crashed, or 0. In a function's file,
 * what follows the start of main comes last. */
struct source_edits list_source_edits(struct arena *arena, const struct syntax *syntax,
                                      const char *source, int64_t suspect_line, bool is_function);

const char *apply_edit(struct arena *arena, const char *source, const struct source_edit *edit);
struct repair describe_edit(struct arena *arena, const char *source,
                            const struct source_edit *edit);

/* A few cases that nearly every useless edit fails: the smallest failure, and some more that failed
 * and passed. Only an edit that passes these is worth a whole plan. */
struct plan screening_plan(struct arena *arena, const struct report *report);
