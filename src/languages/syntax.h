/* How each language looks: enough to know its files and to write a starter in it.
 *
 * This part is portable. A language gives it in its syntax.c, as NAME_syntax. */
#pragma once

#include "problem/problem.h"

struct syntax {
    const char *name;              /* as people write it, such as "C++" */
    const char *const *extensions; /* with their dots, the usual one first; ends with NULL */
    const char *comment;           /* what starts each line of a comment, with its space */
    const char *before_max;        /* what max and min are qualified with, as "Math.", or NULL */

    /* Overwrites comments and the insides of strings with spaces, and keeps the line ends. */
    void (*blank)(char *code);

    /* Adds source that builds and runs, with a function that gives an empty or zero result. */
    void (*write_function)(struct text *out, const struct signature *signature);

    /* Adds, as JSON, the call form (see value/call.h) of the function that write_function writes.
     */
    void (*write_call_form)(struct text *out, const struct signature *signature);
};

#define LANGUAGE(name) extern const struct syntax name##_syntax;
#include "languages/list.def"
#undef LANGUAGE

/* Ends with NULL. */
extern const struct syntax *const syntaxes[];

/* By the file's extension, in any letter case and with or without .txt after it. NULL if it is
 * none of ours. */
const struct syntax *syntax_of(const char *path);

/* By the word after a fence in Markdown, such as "python3", "c++" or "js". NULL if it is none. */
const struct syntax *syntax_named(const char *word);

/* The entry of its syntax's `extensions` that such a file stands for, or NULL. */
const char *listed_extension(const char *path);

/* Whether it ends in exactly that, so that its tools take it as it is. */
bool has_listed_extension(const char *path);

/* Where a file's name ends: at its extension, or at the one before .txt. */
const char *stem_end(const char *path);

/* For messages, as in "A, B or C" and ".a, .b or .c". */
void write_language_names(struct text *out);
void write_usual_extensions(struct text *out);

/* For a `blank`: blanks from `at` up to the closer, or to the end of the line if `one_line`, and
 * returns what follows. With `escapes`, a backslash protects the next character. */
char *blank_until(char *at, const char *closer, bool escapes, bool one_line);

/* Adds a name, and an underscore if it is one of the keywords, which spaces separate. */
void write_unreserved(struct text *out, const char *name, const char *keywords);

/* A `blank` for C, C++, Java and their kin. */
void blank_like_c(char *code);

/* A file with the statement and the examples in a comment, and then the empty function. */
void write_starter(struct text *out, const struct syntax *syntax, const struct problem *problem,
                   const char *path);

/* The same with only the examples, for where the statement is shown beside it. */
void write_short_starter(struct text *out, const struct syntax *syntax,
                         const struct problem *problem);
