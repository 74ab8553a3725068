/* A person's file, made into a compilation unit that javac accepts. Every line keeps its number. */
#pragma once

#include "languages/source.h"

struct unit {
    struct text path;    /* of the copy, within the build's folder and named as javac insists */
    struct text content; /* of the copy */
    struct text imports; /* those that were added to one of its lines */
    struct text classes; /* the top-level ones by their full names, each with a comma after it */
    bool is_wrapped;     /* it had members with no class round them, and has been given one */
    bool is_compact;     /* one of those is a main that is not static, as Java 25 allows */
};

/* Replaces the unit. It gets what LeetCode imports, and with `has_modules` all of java.base, as a
 * compact source file does. */
void make_unit(const struct source *source, bool has_modules, struct unit *unit);
void release_unit(struct unit *unit);
#define SCOPED_UNIT __attribute__((cleanup(release_unit))) struct unit
