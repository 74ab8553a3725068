/* The syntaxes of all the languages, and which one a file is in. This part is portable. */
#pragma once

#include "problem/problem.h"
#include "syntax/tokens.h"

#define LANGUAGE(name) extern const struct syntax name##_syntax;
#include "languages/list.def"
#undef LANGUAGE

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

/* Whether a script looks as if it reads standard input. */
bool mentions_input(const struct syntax *syntax, const char *source);

/* For messages, as in "A, B or C" and ".a, .b or .c". */
void write_language_names(struct text *out);
void write_usual_extensions(struct text *out);

/* Adds a name, and an underscore if it is one of the keywords, which spaces separate. */
void write_unreserved(struct text *out, const char *name, const char *keywords);

/* A file with the statement and the examples in a comment, and then the empty function
 * or, for a contest, a program that reads the input. */
void write_starter(struct text *out, const struct syntax *syntax, const struct problem *problem,
                   const char *path);

/* The same with only the examples, for where the statement is shown beside it. */
void write_short_starter(struct text *out, const struct syntax *syntax,
                         const struct problem *problem);
