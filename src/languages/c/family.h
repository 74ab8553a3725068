/* What C and C++ share: all of a build but the adapter's text.
 *
 * The file's text gives candidates for the function (function.c). An adapter that can call each of
 * them is compiled after the file (compiler.c), and leaves their types in the executable (shape.c).
 * The binder chooses one by those types, so one compilation is enough. */
#pragma once

#include "languages/toolchain.h"
#include "syntax/functions.h"

struct candidate {
    const struct listed_function *function;
    int passed;         /* how many parameters; any others keep their default values */
    bool is_overloaded; /* its name and its number of parameters do not single it out */
    bool is_member;     /* of the class that the problem asks for */
};

struct dialect {
    bool is_cpp;
    const char *compilers; /* as add_tool takes them */
    /* Both lists start with the newest and end with NULL. A compiler may lack the recent ones. */
    const char *const *recent_standards, *const *older_standards;
    const char *adapter_header; /* comes before the person's file */

    /* Adds `static void gauntlet_call_INDEX(void)`, which describes the function and calls it. */
    void (*write_caller)(struct text *out, int index, const struct candidate *candidate);

    /* Whether another standard could mend what the compiler said. NULL if it is cheap to try. */
    bool (*may_depend_on_standard)(const struct source *source, const char *errors);
};

bool build_c_family(struct build *build, const struct dialect *dialect);

bool has_c_main(const struct source *source);
bool reads_c_input(const struct source *source);

/* ---- Within the build ---- */

bool is_header(const char *path);

/* Turns the build's compile error into not-judged, if a header or a library is missing or too old.
 * `compiler` is the tool and its flags. */
void excuse_missing_library(struct build *build, const struct words *compiler);

enum compiled { BUILT, ADAPTER_REFUSED, NOT_BUILT };

/* Makes the executable `solution` in the build's folder. `adapter` is NULL for a program. The build
 * has a verdict after NOT_BUILT, while ADAPTER_REFUSED means that the file is sound by itself. */
enum compiled compile_c_family(struct build *build, const struct dialect *dialect,
                               const char *adapter);
