/* A language's program.in has a template for each piece, after a line such as "-- loop". A piece
 * that it leaves out is empty. */
#include "languages/program.h"

#include "languages/syntax.h"
#include "present/template.h"
#include "problem/file/layout.h"
#include "value/cursor.h"

#include <math.h>

struct writer {
    struct arena *arena;
    const struct syntax *syntax;
    const struct constraints *constraints;
    struct variables variables;
};

static const char *piece(struct writer *writer, const char *name) {
    const char *heading = arena_format(writer->arena, "-- %s\n", name),
               *start = strstr(writer->syntax->program, heading);
    if (!start)
        return "";
    start += strlen(heading);
    const char *end = strstr(start, "\n-- ");
    SCOPED_TEXT out = {0};
    expand_template(
        &out, arena_bytes(writer->arena, start, end ? (size_t)(end - start) : strlen(start) - 1),
        &writer->variables);
    return arena_text(writer->arena, &out);
}

static void set(struct writer *writer, const char *name, const char *value) {
    set_variable(&writer->variables, name, "%s", value);
}

/* A name must differ from the language's words, and from those that the starters use. */
static const char *variable_for(struct writer *writer, const char *name) {
    static const char taken[] =
        "tokens token input output solve kind print range next float fmt make scanf calloc strcmp "
        "printf cin cout pow i j";
    return arena_format(writer->arena, "%s%s", name,
                        is_word_of(taken, name) || is_word_of(writer->syntax->keywords, name) ? "_"
                                                                                              : "");
}

/* Reads operands that are joined by operators of that level or a tighter one. */
static const char *translate_length(struct writer *writer, const char **at, int level) {
    static const char *const levels[] = {"+-", "*/", "^"};
    struct arena *arena = writer->arena;
    *at = skip_space(*at);
    if (level == COUNT_OF(levels) && take(at, "(")) {
        const char *inner = translate_length(writer, at, 0);
        take(at, ")");
        return arena_format(arena, "(%s)", inner);
    }
    if (level == COUNT_OF(levels)) {
        const char *word = arena_bytes(arena, *at, word_length(*at));
        *at += strlen(word);
        return variable_for(writer, word);
    }
    const char *left = translate_length(writer, at, level + 1);
    while (*(*at = skip_space(*at)) && strchr(levels[level], **at)) {
        char sign = *(*at)++;
        const char *right = translate_length(writer, at, level + 1);
        set(writer, "left", left);
        set(writer, "right", right);
        const char *own = sign == '^'   ? piece(writer, "power")
                          : sign == '/' ? piece(writer, "quotient")
                                        : "";
        left = *own ? own : arena_format(arena, "%s %c %s", left, sign, right);
    }
    return left;
}

static void set_count(struct writer *writer, const char *length) {
    set(writer, "count", translate_length(writer, &length, 0));
}

static const char *indented(struct writer *writer, const char *lines) {
    SCOPED_TEXT out = {0};
    text_add_prefixed(&out, strchr(writer->syntax->program, '\t') ? "\t" : "    ", lines);
    text_truncate(&out, out.length - (out.length > 0));
    return arena_text(writer->arena, &out);
}

static const char *read_name(struct writer *writer, const char *name, const char *sort,
                             const char *length) {
    if (length)
        set_count(writer, length);
    set(writer, "name", name);
    set(writer, "read", piece(writer, sort));
    set(writer, "type", piece(writer, arena_format(writer->arena, "%s type", sort)));
    return piece(writer, length ? "array" : "single");
}

static const char *read_field(struct writer *writer, const struct field *field) {
    bool is_value = field->level == THE_VALUE;
    enum type_kind element =
        element_of(writer->constraints->signature->parameters[field->argument].type);
    struct domain domain = writer->constraints->limits[field->argument].domain;
    double most = is_value ? fmax(-(double)domain.least, (double)domain.most) : 0;
    set_number(&writer->variables, "is_long", most > INT32_MAX);
    set_number(&writer->variables, "is_huge", most > 0x1p53);
    return read_name(writer, variable_for(writer, field->name),
                     !is_value || element == TYPE_LONG ? "number"
                     : element == TYPE_FLOAT           ? "real"
                                                       : "word",
                     field->length);
}

static const char *read_fields(struct writer *writer, const struct fields *fields);

static const char *read_loop(struct writer *writer, const struct field *loop) {
    SCOPED_TEXT body = {0};
    text_add(&body, loop->kinds.count > 1 ? read_name(writer, "kind", "word", NULL)
                                          : read_fields(writer, loop->kinds.items));
    for (int i = 0; loop->kinds.count > 1 && i < loop->kinds.count; i++) {
        set(writer, "body", indented(writer, read_fields(writer, &loop->kinds.items[i])));
        set(writer, "name", "kind");
        set(writer, "tag", loop->kinds.items[i].tag);
        text_format(&body, "\n%s", piece(writer, "branch"));
    }
    set_count(writer, loop->length);
    set(writer, "body", indented(writer, text_string(&body)));
    return piece(writer, "loop");
}

static const char *read_fields(struct writer *writer, const struct fields *fields) {
    SCOPED_TEXT out = {0};
    for (const struct field *field = fields->items; field < fields->items + fields->count; field++)
        text_format(&out, "%s%s", out.length ? "\n" : "",
                    field->kinds.count ? read_loop(writer, field) : read_field(writer, field));
    return arena_text(writer->arena, &out);
}

void write_program(struct text *out, const struct syntax *syntax, const struct problem_file *file) {
    SCOPED_ARENA arena = {0};
    struct writer writer = {&arena, syntax, file->layout->constraints};
    const char *body = indented(&writer, read_fields(&writer, &file->layout->fields));
    set(&writer, "body", body);
    set(&writer, "deeper_body", indented(&writer, body));
    set_number(&writer.variables, "cases", file->layout->cases != NULL);
    text_format(out, "%s\n", piece(&writer, "program"));
    release_variables(&writer.variables);
}
