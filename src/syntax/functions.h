/* The functions that a file defines, read from its tokens by the data in its language's syntax.
 *
 * Those at the top level and in classes and modules are listed, and not those within a function. No
 * macro is expanded and no import followed, so the language's own tools have the last word. */
#pragma once

#include "syntax/tokens.h"
#include "value/declaration.h"

/* The tokens from `first` up to `end`. */
struct token_range {
    const struct token *first, *end;
};

struct parameter_place {
    struct token_range whole; /* without any default value */
    const struct token *name; /* NULL if it has none */
};

struct listed_function {
    /* All but the callee. The parts of an owner have "::" between them. A type's spelling is "" if
     * none is written, as for a constructor's result. */
    struct declared_function declared;

    bool is_method;      /* it is called on an object */
    bool is_constructor; /* it is named as its class is, or "constructor" or "__init__" */
    bool is_generic;     /* it has type parameters, or its owner has */
    const struct token *name;
    struct token_range whole; /* from its first word to the end of its body */
    struct parameter_place *places;
};

struct listed_functions {
    struct listed_function *items;
    int count;
    struct tokens tokens; /* the file's, without its preprocessor lines */
};

/* In the file's order. What a C++ prototype says (defaults, static, access) goes to its definition.
 */
struct listed_functions list_functions(struct arena *arena, const struct syntax *syntax,
                                       const char *source);

/* The same for a problem that is a class. Every class gets a constructor with that trait: one that
 * is only implied has no `name` token. Go's Constructor and C's cacheCreate are owned by the type
 * that they make, and so is C's cacheGet, whose first parameter is then left out. */
struct listed_functions list_members(struct arena *arena, const struct syntax *syntax,
                                     const char *source);

/* The first of that name, or NULL. `owner` is "" for a free function, and NULL for any. */
const struct listed_function *find_function(struct listed_functions functions, const char *owner,
                                            const char *name);

/* Whether the file has a function of that name, with any owner. */
bool defines_function(const struct syntax *syntax, const char *source, const char *name);

/* The tokens on one line, with a space wherever the source has a gap. */
const char *spell_tokens(struct arena *arena, struct token_range range);
