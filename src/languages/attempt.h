/* One way of running one file: built, rehearsed, and held against other ways. */
#pragma once

#include "languages/toolchain.h"

/* Where, in a build's folder, a file is copied that its tools would not take by its own name. */
#define COPIES "handed-in/"

/* From the worst to the best. */
enum standing {
    NOT_TRIED,
    NO_ENTRY,
    SILENT, /* a program that prints nothing, as any file of functions does when it is run */
    FAILED_TO_BUILD,
    FAILED_TO_LOAD,
    CANNOT_JUDGE,
    RUNS,
};

/* Of the build, only what the toolchain filled in may be used once its source has been released. */
struct attempt {
    struct build build;
    enum standing standing;
};

void release_attempt(struct attempt *attempt);

static inline bool is_ready(const struct attempt *attempt) {
    return attempt->standing == RUNS || attempt->standing == SILENT;
}

/* Whether no other way could do better. */
static inline bool is_all_right(const struct attempt *attempt) {
    return attempt->build.rehearsal.may_be_right &&
           attempt->build.rehearsal.last.ending == ANSWERED;
}

/* Gives the build a folder of its own, and a recipe that lacks only the command. */
bool open_build(struct build *build);

/* `way` has all that a toolchain is given but the folder. A program is rehearsed
 * only if it `has_rivals`. */
struct attempt attempt_way(struct build way, bool has_rivals);

/* Leaves the better in `best`, and releases the other. True if the new one was better. */
bool keep_better(struct attempt *best, struct attempt attempt);
