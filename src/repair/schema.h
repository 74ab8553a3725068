/* A schema is many edits in one source file, so that one run of a compiler builds them all. Each
 * function that they touch gets a numbered copy of its body for each of them:
 *
 *     int f(int n) { int gauntlet_copy = ...; if (gauntlet_copy == 1) { return n + 1; }
 *                                        else if (gauntlet_copy == 2) { return n - 1; }
 *                                        else { return n; } }
 *
 * A process reads its number from GAUNTLET_COPY in its environment. Java's take so long to start
 * that one serves all the copies: there the number is the length of the file gauntlet_copy. */
#pragma once

#include "repair/splices.h"
#include "syntax/syntax.h"

struct bodies {
    struct body {
        int start, end; /* within the braces */
        bool gives_result;
    } * items;
    int count;
};

/* None, if the language has no schemata. */
struct bodies list_bodies(struct arena *arena, const struct syntax *syntax, const char *source);

/* What the edit adds to a schema, in bytes. It is 0 if it does not lie wholly within bodies. */
int size_in_schema(struct bodies bodies, const struct source_edit *edit);

struct schema {
    const char *code;
    struct {
        int *items;
        int count;
    } copies; /* for each line, the number of the copy that it is in, or 0; -1 for the original */
};

/* The copies are numbered from 1. That of an edit without splices is left out. */
struct schema write_schema(struct arena *arena, const struct syntax *syntax, const char *source,
                           struct bodies bodies, struct source_edits edits);

/* Takes the splices from each edit whose copy a compiler's errors point into. Returns whether there
 * was one, and none points into an original body. */
bool drop_refused(const struct schema *schema, const char *errors, struct source_edits edits);
