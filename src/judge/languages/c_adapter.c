/* A C or C++ function's parameters are read from its source, to call it as it is declared. */
#include "embedded.h"
#include "judge/languages/languages.h"

#include <string.h>

/* How a function takes the cells. */
struct data_parameter {
    enum { CONTAINER, FLAT, ROW_POINTERS, ROW_ARRAYS } layout;
    struct text type;  /* of a container, or else of a cell */
    struct text width; /* of row arrays; empty if it is the grid's own */
    bool is_const, is_reference;
};

static void release_data_parameter(struct data_parameter *data) {
    text_release(&data->type);
    text_release(&data->width);
}

#define SCOPED_DATA_PARAMETER __attribute__((cleanup(release_data_parameter))) struct data_parameter

static int count_of(const char *text, char c) {
    int count = 0;
    for (; *text; text++)
        count += *text == c;
    return count;
}

static void read_data_parameter(enum language language, const char *declaration,
                                const char *parameters, struct data_parameter *data) {
    int brackets = count_of(declaration, '['), levels = count_of(declaration, '*') + brackets;
    write_bare_type(&data->type, declaration);
    data->is_const = find_word(declaration, declaration, "const") != NULL;
    data->is_reference = count_of(declaration, '&') == 1;
    if (levels < 2) {
        data->layout = levels == 0 && language == CPP ? CONTAINER : FLAT;
    } else if (brackets > 1 || (brackets && strchr(declaration, '('))) {
        data->layout = ROW_ARRAYS;
        const char *width = strrchr(declaration, '[') + 1;
        text_add_bytes(&data->width, width, strcspn(width, "]"));
        /* A width that names another parameter is the grid's own. */
        const char *named =
            data->width.length ? find_word(parameters, parameters, data->width.bytes) : NULL;
        if (named && is_letter(*named) && named[-1] != '[')
            text_truncate(&data->width, 0);
    } else {
        data->layout = ROW_POINTERS;
    }
}

static void read_parameters(const struct build *build, const char *parameters,
                            enum argument arguments[MOST_ARGUMENTS], struct data_parameter *data) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    int required = gauntlet_required_option(puzzle), count = 0;
    bool wants_amount = required >= 0, wants_rows = !puzzle->linear, has_data = false;
    /* It is the first number, unless a later one has its name. */
    const char *named_amount =
        wants_amount ? find_word(parameters, parameters, puzzle->options[required].name) : NULL;
    named_amount = named_amount && named_amount < strchr(parameters, '{') ? named_amount : NULL;
    for (const char *at = parameters, *end;
         count < MOST_ARGUMENTS && *skip_space(at) && *skip_space(at) != ')';
         at = end + (*end == ',')) {
        SCOPED_TEXT declaration = {0};
        end = parameter_end(at);
        text_add_bytes(&declaration, at, (size_t)(end - at));
        if (strchr(text_string(&declaration), '='))
            break; /* it has a default */
        if (is_scalar_parameter(at)) {
            bool is_amount = wants_amount && !(named_amount && named_amount > end);
            arguments[count++] = is_amount ? THE_AMOUNT : wants_rows ? ROW_COUNT : COLUMN_COUNT;
            wants_rows &= is_amount;
            wants_amount &= !is_amount;
        } else if (has_data) {
            arguments[count++] = EACH_WIDTH; /* as LeetCode passes them */
        } else {
            arguments[count++] = THE_DATA;
            read_data_parameter(build->source->language, text_string(&declaration), parameters,
                                data);
            has_data = true;
        }
    }
    while (count < MOST_ARGUMENTS)
        arguments[count++] = NO_ARGUMENT;
}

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
    if (in_class || qualified < name) {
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
    read_parameters(build, definition.parameters, build->recipe.call.arguments, &data);
    shape_literal(build, &data);

    SCOPED_VARIABLES variables = {0};
    set_number(&variables, "cpp", build->source->language == CPP);
    set_number(&variables, argument_kind(build->contest->options.testing->puzzle), 1);
    set_owner(build, definition.name, &variables, callee);
    set_arguments(build, &data, &variables);
    expand_template(out, embedded_judge_drivers_adapter_in, &variables);
}
