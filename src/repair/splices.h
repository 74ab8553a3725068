/* An edit of a source file, as replacements that each lie within one line. */
#pragma once

#include "report/report.h"

struct splice {
    int start, end; /* the bytes that it replaces */
    const char *replacement;
    int line;
};

struct source_edit {
    struct splice *items; /* in the file's order */
    int count;
    int rank; /* the lower, the likelier; a probe has the column of its block instead */
    /* Equal for edits that do the same at different places, such as adding 1. May be NULL. */
    const char *change;
    bool is_pair, was_tried;
    /* A bit for each of the first cases that it was screened on. */
    uint32_t ran, passed, crashed_anew;
};

struct source_edits {
    struct source_edit *items;
    int count;
};

/* These return false if two splices would meet. */
bool add_splice(struct arena *arena, struct source_edit *edit, struct splice splice);
bool add_splices(struct arena *arena, struct source_edit *edit, const struct source_edit *other);

/* Drops the edits that change nothing, and of equal ones all but the likeliest, which go first. */
void put_in_order(const char *source, struct source_edits *edits);

/* Adds the source from `start` to `end`, with the splices that lie there. */
void write_edited(struct text *out, const char *source, int start, int end,
                  const struct source_edit *edit);

const char *apply_edit(struct arena *arena, const char *source, const struct source_edit *edit);
struct repair describe_edit(struct arena *arena, const char *source,
                            const struct source_edit *edit);

/* Where the line that holds this byte starts, and where it ends. */
int line_start(const char *source, int at);
int line_end(const char *source, int at);
