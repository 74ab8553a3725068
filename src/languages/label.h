/* The names that course sites give to what students hand in. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The parts of an entry's name. */
struct label {
    const char *name_end; /* the student's name is all that comes before */
    const char *id;       /* its digits, or NULL */
    size_t id_length;
    const char *own_name; /* what the student called the file */
};

struct label read_label(const char *entry, bool is_a_folder);

/* Whether the names at which two paths part have the ids of two students. */
bool are_classmates(const char *path, const char *other);
