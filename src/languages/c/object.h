/* Compiling the person's file to solution.o, with what the cache has to offer. */
#pragma once

#include "languages/toolchain.h"

struct unit {
    const struct words *compiler; /* the tool and its flags, without search paths */
    const char *maker;            /* as identify_compiler gives it */
    bool is_cpp;
    const char *prelude;                  /* code to put before the file, or NULL */
    const char *adapter_header, *adapter; /* before that, and after the file; NULL for a program */
    bool needs_errors;                    /* they may be shown */
};

/* Adds the folders in which the solution's own headers lie. */
void add_search_paths(const struct build *build, struct words *command);

/* Adds the flags that put the adapter's header and the prelude before a file. */
bool add_preludes(struct build *build, const struct unit *unit, struct words *command);

bool compile_object(struct build *build, const struct unit *unit);
