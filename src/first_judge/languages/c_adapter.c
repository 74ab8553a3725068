/* Calling a C or C++ function as it is declared: in the adapter, and in the report. */
#include "embedded.h"
#include "first_judge/languages/c_parameters.h"

#include <string.h>

/* ---- The call in the adapter ---- */

/* Sets how the adapter holds the cells, and writes the argument that passes them. */
static void pass_data(const struct build *build, const struct data_parameter *data,
                      struct variables *variables, struct text *out) {
    const char *type = text_string(&data->type), *width = text_string(&data->width);
    if (data->layout == CONTAINER) {
        bool is_view = strstr(type, "string_view");
        set_variable(variables, "container", "%s", is_view ? "std::string" : type);
        set_variable(variables, "cell", "char");
        set_number(variables, "view", is_view);
        text_add(out, "g_data");
        return;
    }
    if (data->layout == ROW_CONTAINERS) {
        set_variable(variables, "container", "std::vector<%s >", type);
        set_variable(variables, "cell", "char");
        set_number(variables, "rows_in_vector", 1);
        text_add(out, "g_data.data()");
        return;
    }

    bool has_ends =
        data->layout == ROW_POINTERS && build->contest->options.testing->puzzle->alphabet;
    set_variable(variables, "cell", "%s", type);
    set_variable(variables, "stride", "%s", *width ? width : has_ends ? "g_cols + 1" : "g_cols");
    if (build->source->language == C)
        text_add(out, "(void *)");
    else if (data->layout == ROW_ARRAYS)
        text_format(out, "(g_cell (*)[%s])", width);
    else if (data->layout == ROW_POINTERS)
        text_format(out, "(%sg_cell **)", data->is_const ? "const " : "");
    text_add(out, data->layout == ROW_POINTERS ? "g_pointers" : "g_flat");
}

static void set_arguments(const struct build *build, const struct data_parameter *data,
                          struct variables *variables) {
    static const char *const names[] = {[THE_AMOUNT] = "g_amount",
                                        [ROW_COUNT] = "g_rows",
                                        [COLUMN_COUNT] = "g_cols",
                                        [EACH_WIDTH] = "g_widths"};
    const enum argument *arguments = build->recipe.call.arguments;
    SCOPED_TEXT out = {0};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++) {
        text_add(&out, i ? ", " : "");
        if (arguments[i] == THE_DATA)
            pass_data(build, data, variables, &out);
        else
            text_add(&out, names[arguments[i]]);
    }
    set_text(variables, "arguments", &out);
}

static bool is_namespace(const char *code, const char *name) {
    for (const char *at = code; (at = find_word(code, at, "namespace")); at++) {
        const char *declared = skip_space(at + strlen("namespace"));
        if (name_length(declared) == name_length(name) &&
            strncmp(declared, name, (size_t)name_length(name)) == 0)
            return true;
    }
    return false;
}

/* Sets the function's name, and its class if it has one. */
static void set_owner(const struct build *build, const char *name, struct variables *variables,
                      struct text *callee) {
    const char *code = text_string(&build->source->code), *qualified = name;
    SCOPED_TEXT owner = {0};
    bool in_class =
        build->source->language == CPP && write_scopes(&owner, build->source, name, "::");
    while (qualified > code &&
           (qualified[-1] == ':' || (qualified < name && is_word_char(qualified[-1]))))
        qualified--;
    text_add_bytes(&owner, qualified, (size_t)(name - qualified));
    if (in_class || (qualified < name && !is_namespace(code, qualified))) {
        set_variable(variables, "class", "%.*s", (int)owner.length - 2, text_string(&owner));
        text_format(callee, "%.*s().", (int)owner.length - 2, text_string(&owner));
        text_truncate(&owner, 0);
    }
    set_variable(variables, "function", "%s%s", text_string(&owner), build->function);
    text_format(callee, "%s%s", text_string(&owner), build->function);
}

/* ---- The call in the report ---- */

static void shape_container(const struct puzzle *puzzle, const struct data_parameter *data,
                            struct call_form *call) {
    const char *type = text_string(&data->type);
    call->letters_apart = puzzle->alphabet && find_word(type, type, "char");
    if (call->letters_apart)
        call->row = wrapping_of("}", "{");
    if (!data->is_reference || data->is_const)
        return;
    /* Such a reference does not bind to a temporary. */
    if (!puzzle->linear)
        call->grid = wrapping_of("}", "*new %s{", type);
    else
        call->row = call->letters_apart ? wrapping_of("}", "*new %s{", type)
                                        : wrapping_of("\"}", "*new %s{\"", type);
}

/* `rest` is what an item's type has after the cell's, with the array's brackets. */
static struct wrapping array_of(enum language language, const char *cell, const char *rest) {
    return language == C ? wrapping_of("}", "(%s%s){", cell, rest)
                         : wrapping_of("}", "new %s%s{", cell, rest);
}

static void shape_literal(struct build *build, const struct data_parameter *data) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    enum language language = build->source->language;
    struct call_form *call = &build->recipe.call;
    SCOPED_TEXT cell = {0};
    SCOPED_TEXT brackets = {0};
    text_format(&cell, "%s%s", data->is_const ? "const " : "", text_string(&data->type));
    text_format(&brackets, "[][%s]", data->width.length ? data->width.bytes : WIDTH_MARK);

    struct wrapping row = {"{", "}"};
    switch (data->layout) {
    case CONTAINER:
        shape_container(puzzle, data, call);
        return;
    case ROW_CONTAINERS:
        call->grid = array_of(language, text_string(&cell), "[]");
        break;
    case FLAT:
        call->rows_joined = puzzle->alphabet != NULL;
        row = (struct wrapping){0};
        call->grid = call->rows_joined ? row : array_of(language, text_string(&cell), "[]");
        break;
    case ROW_POINTERS:
        call->grid = array_of(language, text_string(&cell), " *[]");
        row = array_of(language, text_string(&cell), "[]");
        break;
    case ROW_ARRAYS:
        call->grid = array_of(language, text_string(&cell), text_string(&brackets));
        break;
    }
    if (!puzzle->alphabet)
        call->row = row;
}

void write_c_adapter(struct text *out, struct build *build, struct text *callee) {
    struct definition definition = find_definition(build->source, build->function);
    SCOPED_DATA_PARAMETER data = {0};
    read_c_parameters(build, definition.parameters, build->recipe.call.arguments, &data);
    shape_literal(build, &data);

    SCOPED_VARIABLES variables = {0};
    set_number(&variables, "cpp", build->source->language == CPP);
    set_number(&variables, argument_kind(build->contest->options.testing->puzzle), 1);
    set_owner(build, definition.name, &variables, callee);
    set_arguments(build, &data, &variables);
    expand_template(out, embedded_first_judge_drivers_adapter_in, &variables);
}
