/* How each language looks: enough to write a starter and a call in it. */
#pragma once

#include "puzzles/testing.h"

enum language { PYTHON, JAVA, CPP, C, JAVASCRIPT, LANGUAGES };

struct syntax {
    const char *name;
    const char *extensions; /* each with a space after it */
    const char *comment, *starter;
    const char *strings_open, *rows_open, *row_open, *close;
    bool size_follows;
};

extern const struct syntax syntaxes[LANGUAGES];

/* By its extension; LANGUAGES if it is none of them. */
enum language language_of(const char *path);

/* Of C or C++. */
bool is_header(const char *path);

/* What the puzzle's function takes: "strings", "string" or "numbers". */
const char *argument_kind(const struct puzzle *puzzle);

/* A file that builds and runs, and answers 0 to everything. */
bool write_starter(struct run *run, struct text *out, enum language language,
                   const struct testing *testing, const struct settings *rules, const char *path);
