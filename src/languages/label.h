/* The names that course sites give to what students hand in. */
#pragma once

#include "base/common.h"

/* Where a name came from, and so what its id stands for. The record of a class stores these
 * numbers, so a new one goes at the end. */
enum site {
    NO_SITE,
    CANVAS,           /* a user; for a group, the member who stands for it */
    CANVAS_ANONYMOUS, /* a submission, under anonymous marking */
    MOODLE,           /* a participant in the assignment */
    MOODLE_TEAM,      /* a group */
};

/* The parts of an entry's name. */
struct label {
    enum site site;
    const char *name, *name_end; /* the student's */
    const char *id, *id_end;     /* NULL if there is none */
    const char *own_name;        /* what the student called the file */
    bool is_late;
    double file_id; /* Canvas's, if the entry can be read in one way only; otherwise 0 */
};

/* `usual_file_id` is that of another entry in the download, or 0. */
struct label read_label(const char *entry, bool is_a_folder, double usual_file_id);

/* Whether the names at which two paths part have the ids of two students. */
bool are_classmates(const char *path, const char *other);
