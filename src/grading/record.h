/* A folder of grades, in which nothing is ever lost. Its record has a line for each grading, added
 * as soon as that is done, and a student's last line counts. */
#pragma once

#include "grading/grade.h"

#define RECORD_NAME "record.jsonl"

struct record {
    const char *folder;
    size_t length; /* of its whole lines */
    int shelf;     /* the N of earlier/N, where this run puts what it replaces; 0 until it does */
};

/* Sets the seed, and adds each student's latest grade. */
bool read_record(struct arena *arena, struct record *record, struct grades *grades,
                 struct text *why_not);

/* On failure these set errno. `name` is within the folder. */
bool add_to_record(struct record *record, struct grades grades, const struct grade *grade);
bool replace_file(struct record *record, const char *name, const struct text *content);
