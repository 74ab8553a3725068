#include "first_judge/source.h"

#include "system/files.h"

#include <errno.h>
#include <string.h>

static bool starts_with(const char *at, const char *prefix) {
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

/* Blanks up to the closer, or the end of the line if `one_line`, and returns what follows. */
static char *blank_until(char *at, const char *closer, bool escapes, bool one_line) {
    for (; *at && !starts_with(at, closer) && !(one_line && *at == '\n'); at++) {
        if (escapes && *at == '\\' && at[1])
            *at++ = ' ';
        *at = *at == '\n' ? '\n' : ' ';
    }
    return at + (starts_with(at, closer) ? strlen(closer) : 0);
}

static void blank_comments_and_strings(char *code, enum language language) {
    for (char *at = code; *at;) {
        char quotes[] = {*at, *at, *at, '\0'};
        /* The apostrophe in 1'000 opens nothing. */
        bool in_number = *at == '\'' && language != PYTHON && at > code && is_digit(at[-1]);
        if (language == PYTHON ? *at == '#' : starts_with(at, "//")) {
            at = blank_until(at, "\n", false, true);
        } else if (language != PYTHON && starts_with(at, "/*")) {
            at[0] = at[1] = ' ';
            at = blank_until(at, "*/", false, false);
            at[-1] = at[-2] = ' ';
        } else if ((*at == '"' || *at == '\'') && starts_with(at, quotes)) {
            at = blank_until(at + 3, quotes, true, false);
        } else if (*at == '"' || (*at == '\'' && !in_number) ||
                   (*at == '`' && language == JAVASCRIPT)) {
            at = blank_until(at + 1, quotes + 2, true, *at != '`');
        } else {
            at++;
        }
    }
}

bool read_source(const char *path, enum language language, struct source *source) {
    enum { LARGEST_SOURCE = 4 << 20 };
    *source = (struct source){.path = path, .language = language};
    if (!read_whole_file(path, LARGEST_SOURCE, &source->text))
        return false;
    text_add(&source->text, "");
    text_append(&source->code, &source->text);
    errno = ENOMEM;
    if (!source->code.failed)
        blank_comments_and_strings(source->code.bytes, language);
    return !source->code.failed;
}

void release_source(struct source *source) {
    text_release(&source->text);
    text_release(&source->code);
}

const char *find_word(const char *code, const char *at, const char *word) {
    for (; (at = strstr(at, word)); at++)
        if ((at == code || !is_word_char(at[-1])) && !is_word_char(at[strlen(word)]))
            return at;
    return NULL;
}

const char *parameter_end(const char *at) {
    for (int depth = 0; *at && (depth > 0 || (*at != ',' && *at != ')')); at++)
        depth += (strchr("(<[{", *at) != NULL) - (strchr(")>]}", *at) != NULL);
    return at;
}

bool is_scalar_parameter(const char *at) {
    static const char *const types[] = {"int",     "long",    "short",   "unsigned",
                                        "size_t",  "int32_t", "int64_t", "ll",
                                        "Integer", "bool",    "boolean"};
    const char *end = parameter_end(at);
    if (at + strcspn(at, "*[<") < end)
        return false;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *type = find_word(at, at, types[i]);
        if (type && type < end)
            return true;
    }
    return false;
}

void write_bare_type(struct text *out, const char *declaration) {
    const char *end = declaration + strcspn(declaration, "*&[("),
               *dots = strstr(declaration, "...");
    end = dots && dots < end ? dots : end;
    /* Brackets follow the name in C, and may follow the type in Java. */
    const char *last_bracket = strrchr(declaration, ']');
    if (!*end || (*end == '[' && !name_length(skip_space(last_bracket ? last_bracket + 1 : end)))) {
        while (end > declaration && !is_word_char(end[-1]))
            end--;
        end = word_start(declaration, end);
    }
    size_t start = out->length;
    for (const char *at = skip_space(declaration); at < end; at = skip_space(at)) {
        int length = (int)max64(name_length(at), 1);
        if (find_word(declaration, at, "const") != at &&
            find_word(declaration, at, "final") != at) {
            bool after_word = out->length > start && is_word_char(out->bytes[out->length - 1]);
            text_format(out, "%s%.*s", after_word && is_word_char(*at) ? " " : "", length, at);
        }
        at += length;
    }
}

/* How poorly the parameters suit a puzzle's function, or -1 if no body follows them. */
static int misfit(const char *parameters) {
    enum { NO_DATA = 100 };
    const char *at = parameters;
    int count = 0, penalty = NO_DATA;
    for (; *skip_space(at) && *skip_space(at) != ')'; at += *at == ',', count++) {
        penalty = is_scalar_parameter(at) ? penalty : 0;
        at = parameter_end(at);
    }
    at = skip_space(at);
    at += *at == ')';
    /* const, noexcept, throws A, B, or -> int */
    while (is_word_char(*(at = skip_space(at))) || (*at && strchr("->.,", *at)))
        at++;
    return *at == '{' ? penalty + count : -1;
}

struct definition find_definition(const struct source *source, const char *name) {
    const char *code = text_string(&source->code);
    struct definition best = {0};
    int least = INT32_MAX;
    for (const char *at = code; (at = find_word(code, at, name)); at++) {
        const char *bracket = skip_space(at + strlen(name));
        int fit = *bracket == '(' ? misfit(bracket + 1) : -1;
        if (fit >= 0 && fit < least) {
            best = (struct definition){at, bracket + 1};
            least = fit;
        }
    }
    return best;
}

bool write_scopes(struct text *out, const struct source *source, const char *place,
                  const char *separator) {
    enum { DEEPEST = 16 };
    static const char *const keywords[] = {"class", "struct", "enum", "interface", "namespace"};
    struct scope {
        const char *name;
        bool is_class;
    } open[DEEPEST], next = {0};
    int depth = 0;
    for (const char *at = text_string(&source->code); at < place; at += max64(name_length(at), 1)) {
        for (size_t i = 0; i < COUNT_OF(keywords); i++)
            if ((size_t)name_length(at) == strlen(keywords[i]) && starts_with(at, keywords[i]))
                next = (struct scope){skip_space(at + name_length(at)), i + 1 < COUNT_OF(keywords)};
        if (*at == '{' && depth++ < DEEPEST)
            open[depth - 1] = next;
        depth -= *at == '}' && depth > 0;
        if (strchr("{};(", *at))
            next = (struct scope){0};
    }
    bool in_class = false;
    for (int i = 0; i < depth && i < DEEPEST; i++)
        if (open[i].name && name_length(open[i].name)) {
            text_format(out, "%.*s%s", name_length(open[i].name), open[i].name, separator);
            in_class = open[i].is_class;
        }
    return in_class;
}

static bool follows_word(const char *code, const char *at, const char *word) {
    while (at > code && at[-1] == ' ')
        at--;
    return (size_t)(at - code) >= strlen(word) && starts_with(at - strlen(word), word);
}

/* Errs towards yes: the driver has the last word. */
static bool script_defines(const char *code, const char *name) {
    for (const char *at = code; (at = find_word(code, at, name)); at++) {
        const char *next = skip_space(at + strlen(name)),
                   *value = skip_space(next + (*next != '\0'));
        bool bound = (*next == '=' && *value != '=') || *next == ':';
        bool to_function = !is_digit(*value) && *value != '-' && *value != '[';
        if (follows_word(code, at, "def") || follows_word(code, at, "function") ||
            (bound && to_function))
            return true;
    }
    return false;
}

bool defines_function(const struct source *source, const char *name) {
    bool script = source->language == PYTHON || source->language == JAVASCRIPT;
    return (script && script_defines(text_string(&source->code), name)) ||
           (source->language != PYTHON && find_definition(source, name).name);
}

bool is_runnable(const struct source *source) {
    return source->language == PYTHON || source->language == JAVASCRIPT ||
           find_definition(source, "main").name;
}

bool reads_standard_input(const struct source *source) {
    static const char *const words[] = {
        "stdin",     "cin",       "scanf",     "getchar",  "getchar_unlocked", "gets",
        "System.in", "raw_input", "fileinput", "readline", "readFileSync"};
    const char *code = text_string(&source->code);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (find_word(code, code, words[i]))
            return true;
    return strstr(code, "input(") || strstr(code, "open(0") || strstr(code, "read(0");
}
