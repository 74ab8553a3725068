#include "languages/syntax.h"

#include "value/cursor.h"

#include <strings.h>

const struct syntax *const syntaxes[] = {
#define LANGUAGE(name) &name##_syntax,
#include "languages/list.def"
#undef LANGUAGE
    NULL};

/* The last dot of the file's name before `end`, or else `end`. */
static const char *dot_before(const char *path, const char *end) {
    for (const char *at = end; at > path && at[-1] != '/'; at--)
        if (at[-1] == '.')
            return at - 1;
    return end;
}

const char *stem_end(const char *path) {
    const char *dot = dot_before(path, path + strlen(path));
    return strcasecmp(dot, ".txt") == 0 ? dot_before(path, dot) : dot;
}

struct match {
    const struct syntax *syntax;
    const char *extension;
};

/* An exact match goes first, since two languages' extensions may differ in case alone. */
static struct match match_extension(const char *path) {
    const char *given = stem_end(path);
    size_t length = *given ? 1 + strcspn(given + 1, ".") : 0;
    struct match loose = {0};
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        for (const char *const *listed = (*syntax)->extensions; *listed; listed++) {
            if (strlen(*listed) != length || strncasecmp(given, *listed, length) != 0)
                continue;
            if (starts_with(given, *listed))
                return (struct match){*syntax, *listed};
            if (!loose.syntax)
                loose = (struct match){*syntax, *listed};
        }
    return loose;
}

const struct syntax *syntax_of(const char *path) {
    return match_extension(path).syntax;
}

const char *listed_extension(const char *path) {
    return match_extension(path).extension;
}

bool has_listed_extension(const char *path) {
    const char *listed = listed_extension(path);
    return listed && strcmp(stem_end(path), listed) == 0;
}

static const char *separator_before(const struct syntax *const *syntax) {
    return syntax == syntaxes ? "" : syntax[1] ? ", " : " or ";
}

void write_language_names(struct text *out) {
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        text_format(out, "%s%s", separator_before(syntax), (*syntax)->name);
}

void write_usual_extensions(struct text *out) {
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        text_format(out, "%s%s", separator_before(syntax), (*syntax)->extensions[0]);
}

void write_unreserved(struct text *out, const char *name, const char *keywords) {
    text_format(out, "%s%s", name, is_word_of(keywords, name) ? "_" : "");
}

const struct syntax *syntax_named(const char *word) {
    SCOPED_TEXT as_file = {0};
    text_format(&as_file, "block.%s", word);
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++) {
        size_t length = strlen((*syntax)->name);
        if (strncasecmp(word, (*syntax)->name, length) != 0)
            continue;
        const char *rest = word + length;
        if (!rest[strspn(rest, "0123456789.")] || strcasecmp(rest, "lang") == 0)
            return *syntax;
    }
    return syntax_of(text_string(&as_file));
}

bool mentions_input(const struct syntax *syntax, const char *source) {
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, syntax, source);
    const char *const *way = syntax->ways_to_read;
    while (*way && !find_tokens(tokens, *way))
        way++;
    return *way != NULL;
}
