/* Finding things in a person's source, without parsing it. */
#pragma once

#include "first_judge/syntax.h"

struct source {
    const char *path; /* absolute */
    enum language language;
    struct text text;
    struct text code; /* the same, with comments and the insides of strings blanked */
};

/* On failure errno is set. */
bool read_source(const char *path, enum language language, struct source *source);
void release_source(struct source *source);
#define SCOPED_SOURCE __attribute__((cleanup(release_source))) struct source

/* The next place where it stands as a whole word, or NULL. `at` is in or at the start of `code`. */
const char *find_word(const char *code, const char *at, const char *word);

static inline const char *skip_space(const char *at) {
    while (*at == ' ' || *at == '\t' || *at == '\n' || *at == '\r')
        at++;
    return at;
}

static inline int name_length(const char *at) {
    int length = 0;
    while (is_word_char(at[length]) || at[length] == '$')
        length++;
    return length;
}

/* A function with a body, in C, C++ or Java. */
struct definition {
    const char *name;       /* in the code; NULL if there is none */
    const char *parameters; /* after the opening bracket */
};

/* Among overloads, one that takes an array or a string, and then the one with fewest parameters. */
struct definition find_definition(const struct source *source, const char *name);

/* The end of the parameter that starts there: a comma, or the closing bracket. */
const char *parameter_end(const char *at);
bool is_scalar_parameter(const char *at);

/* Adds a parameter's declaration without its name, qualifiers, stars and brackets. */
void write_bare_type(struct text *out, const char *declaration);

/* Adds the classes and namespaces around a place, each followed by the separator. Returns
 * whether the innermost is a class. */
bool write_scopes(struct text *out, const struct source *source, const char *place,
                  const char *separator);

bool defines_function(const struct source *source, const char *name);
/* Whether it could be run on its own: it has a main, or is a script. */
bool is_runnable(const struct source *source);
bool reads_standard_input(const struct source *source);
