/* A person's file, made into a compilation unit that javac accepts. Every line keeps its number. */
#pragma once

#include "languages/source.h"

struct unit {
    struct text path;    /* of the copy, within the build's folder and named as javac insists */
    struct text content; /* of the copy */
    struct text classes; /* the top-level ones by their full names, each with a comma after it */
    bool is_wrapped;     /* it had members with no class round them, and has been given one */
};

/* What LeetCode imports for every solution. It is added to a line of the file. */
extern const char java_implicit_imports[];

void make_unit(const struct source *source, struct unit *unit);
void release_unit(struct unit *unit);
#define SCOPED_UNIT __attribute__((cleanup(release_unit))) struct unit
