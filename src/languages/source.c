#include "languages/source.h"

#include "languages/notebook.h"
#include "system/files.h"

#include <errno.h>

bool read_source(const char *path, const struct syntax *syntax, struct source *source) {
    /* A notebook holds its pictures too. */
    enum { LARGEST_SOURCE = 4 << 20, LARGEST_NOTEBOOK = 64 << 20 };
    *source = (struct source){.path = path, .syntax = syntax ? syntax : syntax_of(path)};
    SCOPED_TEXT file = {0};
    if (!read_whole_file(path, is_notebook(path) ? LARGEST_NOTEBOOK : LARGEST_SOURCE, &file))
        return false;
    if ((source->undecoded = text_add_decoded(&source->text, text_string(&file), file.length))) {
        errno = EILSEQ;
        return false;
    }
    /* Every language's tools read UTF-8 with \n or \r\n. Only a file in UTF-16 has NULs by now. */
    const char *bytes = text_string(&file);
    source->is_edited =
        strlen(bytes) < file.length || (strchr(bytes, '\r') && !strchr(bytes, '\n'));
    if (is_notebook(path)) {
        SCOPED_TEXT json = source->text;
        source->text = (struct text){.failed = json.failed};
        source->syntax = read_notebook(text_string(&json), &source->text);
    }
    text_add(&source->text, "");
    text_append(&source->code, &source->text);
    if (!source->syntax || source->code.failed) {
        errno = source->syntax ? ENOMEM : ENOEXEC;
        return false;
    }
    blank_code(source->syntax, source->code.bytes);
    return true;
}

void release_source(struct source *source) {
    text_release(&source->text);
    text_release(&source->code);
}

const char *find_word(const char *code, const char *at, const char *word) {
    for (; *at && (at = strstr(at, word)); at++)
        if ((at == code || !is_word_char(at[-1])) && !is_word_char(at[strlen(word)]))
            return at;
    return NULL;
}

bool has_any_word(const char *code, const char *const *words) {
    while (*words && !find_word(code, code, *words))
        words++;
    return *words != NULL;
}

void replace_source_text(struct source *source, const char *text) {
    release_source(source);
    text_add(&source->text, text);
    text_add(&source->code, text);
    if (source->code.bytes)
        blank_code(source->syntax, source->code.bytes);
    source->is_edited = true;
}
