/* From a file, a folder or a command to a recipe that runs it. */
#pragma once

#include "judge/verdict.h"
#include "languages/syntax.h"
#include "run/worker.h"

enum role { EITHER_ROLE, AS_FUNCTION, AS_PROGRAM };

/* Other text for the file that runs. The file itself is left as it is. */
struct edited_file {
    const char *name; /* within a folder; NULL if the submission is one file */
    const char *text; /* NULL if there is no edit */
};

struct submission {
    const char *path;            /* a file or a folder, or NULL */
    const struct words *command; /* otherwise */
    enum role role;
    const char *function_name, *run_with; /* or NULL */

    struct edited_file edited;
    bool is_checked;      /* build it with sanitizers */
    bool is_draft;        /* as in a runnable */
    bool is_problems_own; /* a reference or its like */
    bool is_one_persons;  /* so among unrelated solutions in a folder, the best one counts */

    const struct signature *signature;
    const struct problem *problem;
    const struct cases *examples; /* at least one; their expected answers may be unknown */
};

/* Its strings are in the arena, and NULL if they have nothing to say. */
struct prepared {
    struct recipe recipe;
    const struct call_form *call_form; /* NULL for a program */
    bool repeats_quickly; /* it is a program that can have as many cases as a function */
    const char *runner;   /* such as "Python 3.11" */
    const char *note;     /* what else to know about how it runs */
    const char *file;     /* within a folder, the one that runs */
    const char *source;   /* that file's code, whose lines an outcome counts */

    const struct syntax *syntax; /* its language, or NULL */
    bool has_rivals;             /* the folder holds other solutions, which seemed less likely */

    /* If it cannot be run: why, as the compiler or the runtime put it where they did. */
    enum verdict verdict;
    const char *reason;
    int64_t line; /* or 0 */
};

/* Releases the recipe, and removes what was built. */
void discard_prepared(struct prepared *prepared);

/* Several threads may do this at once. The recipe must be released either way. */
bool prepare(struct arena *arena, const struct workspace *workspace,
             const struct submission *submission, struct prepared *prepared);
