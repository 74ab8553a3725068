/* How a report writes a call to a function, so that it compiles in the person's own file. */
#include "languages/c/binding.h"
#include "present/json.h"

struct writer {
    struct text *out;
    struct arena *arena;
    bool is_cpp;
};

static void add_pair(const struct writer *writer, const char *opening, const char *closing) {
    json_string(writer->out, NULL, opening);
    json_string(writer->out, NULL, closing);
}

static const char *cell_name(const struct writer *writer, int cell) {
#define CELL_NAME(name, type) [name] = #type,
    static const char *const names[] = {GAUNTLET_CELLS(CELL_NAME)};
    return writer->is_cpp && cell == GAUNTLET_BOOL ? "bool" : names[cell];
}

/* A container's type as the person wrote it, without what makes it a reference or a pointer. */
static const char *container_name(const struct writer *writer, const struct slot *slot) {
    const char *start = slot->declaration->before, *end = start + strlen(start);
    while (end > start && (is_space(end[-1]) || end[-1] == '&' || end[-1] == '*'))
        end--;
    return arena_bytes(writer->arena, start, (size_t)(end - start));
}

/* The pair for an array that has `levels` levels of the slot's. */
static void add_array(const struct writer *writer, const struct slot *slot, int levels) {
    struct gauntlet_shape shape = slot->shape;
    SCOPED_TEXT opening = {0};
    text_add(&opening, writer->is_cpp ? "new " : "(");
    if (shape.containers)
        text_add(&opening, container_name(writer, slot));
    else
        text_format(&opening, "%s%s", shape.is_const ? "const " : "",
                    cell_name(writer, shape.cell));
    if (!shape.containers && !shape.has_inline_rows && levels > 1)
        text_format(&opening, " %.*s", levels - 1, "**");
    text_add(&opening, "[]");
    if (shape.has_inline_rows)
        text_format(&opening, shape.width ? "[%d]" : "[#]", shape.width);
    text_add(&opening, writer->is_cpp ? "{" : "){");
    add_pair(writer, text_string(&opening), "}");
}

static void add_value(const struct writer *writer, const struct slot *slot, struct type type,
                      bool is_changed) {
    struct gauntlet_shape shape = slot->shape;
    bool has_letters = element_of(type) == TYPE_CHAR || element_of(type) == TYPE_STRING;
    /* A string literal serves wherever the letters are a string or a plain array of char. */
    bool is_quoted = has_letters && shape.levels &&
                     (shape.containers ? shape.is_string
                                       : shape.cell == GAUNTLET_CHAR && !is_changed &&
                                             element_of(type) == TYPE_STRING);
    if (slot->role == GAUNTLET_FLAT) {
        is_quoted = has_letters;
        json_string(writer->out, NULL, "flat");
    } else if (element_of(type) == TYPE_CHAR && is_quoted) {
        json_string(writer->out, NULL, "strings");
    } else {
        bool is_spelt = element_of(type) == TYPE_STRING && !is_quoted && shape.containers;
        json_string(writer->out, NULL, is_spelt ? "letters" : "value");
    }
    for (int levels = shape.levels; levels > 0; levels--) {
        bool is_outermost = levels == shape.levels, is_container = levels <= shape.containers;
        if (is_outermost && is_container && shape.needs_variable)
            add_pair(writer, arena_format(writer->arena, "*new %s{", container_name(writer, slot)),
                     "}");
        else if (levels == 1 && is_quoted)
            break;
        else if (is_container || (!is_outermost && shape.has_inline_rows))
            add_pair(writer, "{", "}");
        else
            add_array(writer, slot, levels);
    }
    if (element_of(type) == TYPE_BOOL && !writer->is_cpp)
        add_pair(writer, "1", "0");
    else if (!shape.levels && shape.needs_variable && element_of(type) != TYPE_BOOL)
        add_pair(writer, arena_format(writer->arena, "*new %s(", cell_name(writer, shape.cell)),
                 ")");
}

static void add_slot(const struct writer *writer, const struct signature *signature,
                     const struct slot *slot) {
    json_open(writer->out, NULL, '[');
    json_integer(writer->out, NULL, slot->argument);
    switch (slot->role) {
    case GAUNTLET_VALUE:
    case GAUNTLET_FLAT:
        add_value(writer, slot, signature->parameters[slot->argument].type,
                  slot->argument == signature->changed);
        break;
    case GAUNTLET_LENGTH:
    case GAUNTLET_WIDTH:
        json_string(writer->out, NULL, slot->role == GAUNTLET_LENGTH ? "length" : "width");
        break;
    case GAUNTLET_ROW_LENGTHS:
        json_string(writer->out, NULL, "row-lengths");
        add_array(writer, slot, 1);
        break;
    case GAUNTLET_RESULT_LENGTH:
    case GAUNTLET_RESULT_ROW_LENGTHS:
        json_string(writer->out, NULL, "nothing");
        add_pair(writer,
                 arena_format(writer->arena, writer->is_cpp ? "new %s%s" : "&(%s%s){0}",
                              cell_name(writer, slot->shape.cell),
                              slot->shape.levels > 1 ? " *" : ""),
                 "");
        break;
    }
    json_close(writer->out, ']');
}

void write_bound_call(struct text *out, const struct binding *binding, bool is_cpp) {
    SCOPED_ARENA arena = {0};
    const struct writer writer = {out, &arena, is_cpp};
    const struct definition *function = binding->function;
    const char *joint = function->needs_object ? "()." : *function->scope ? "::" : "";
    json_open(out, NULL, '[');
    json_string(out, NULL, arena_format(&arena, "%s%s%s", function->scope, joint, function->name));
    for (int i = 0; i < binding->count; i++)
        add_slot(&writer, binding->signature, &binding->slots[i]);
    json_close(out, ']');
}
