/* A person's source file. Its text is searched only for candidates: what the file really defines
 * is for its language's own tools to say. */
#pragma once

#include "languages/syntax.h"
#include "value/cursor.h"

struct source {
    /* Absolute, and with the extension that its tools want. A file such as A.PY, a.py.txt or a
     * notebook is copied to the build's folder, and this is then the copy. */
    const char *path;
    const char *folder; /* where the original lies, for its imports and includes */
    const struct syntax *syntax;
    struct text text;
    struct text code;      /* the same, with comments and the insides of strings blanked */
    bool is_edited;        /* the text is not that of the file at its original path */
    const char *undecoded; /* why the file is no text from where `text` ends, or NULL */
};

/* Decodes the file, and of a notebook keeps only the code. If `syntax` is NULL, the file
 * says which it is. This neither makes the copy nor sets the folder. On failure errno is set, to
 * ENOEXEC if the file holds no code in a language of ours. */
bool read_source(const char *path, const struct syntax *syntax, struct source *source);
void replace_source_text(struct source *source, const char *text);
void release_source(struct source *source);
#define SCOPED_SOURCE __attribute__((cleanup(release_source))) struct source

/* The next place where it stands as a whole word, or NULL. `at` is in or at the start of `code`. */
const char *find_word(const char *code, const char *at, const char *word);

/* Whether any of the words stands in the code. The list ends with NULL. */
bool has_any_word(const char *code, const char *const *words);
