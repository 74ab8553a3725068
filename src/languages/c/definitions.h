/* The functions that a C or C++ file seems to define. These are only candidates, and the names and
 * text of their parameters: what the types are is for the compiler to say. */
#pragma once

#include "languages/c/embedded/shapes.h"
#include "languages/source.h"

struct declaration {
    const char *before, *name, *after; /* its text is these three, without any default value */
};

struct definition {
    const char *name;
    const char *scope; /* such as "mine::Solution", or "" */
    bool needs_object; /* the scope is a class, and the function is not static */
    bool is_ordinary;  /* it is public, no template, no constructor, and within no function */
    bool has_twin;     /* its name and its number of parameters do not single it out */
    int count;
    int required; /* how many of the parameters have no default value */
    struct declaration *parameters;
};

struct definitions {
    struct definition *items;
    int count;
};

struct definitions find_definitions(struct arena *arena, const struct source *source);

bool defines_c_function(const struct source *source, const char *name);
