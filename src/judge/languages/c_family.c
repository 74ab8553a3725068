/* C and C++. A function's parameters are read from its source, to call it as it is declared. */
#include "embedded.h"
#include "judge/languages/languages.h"
#include "system/files.h"

#include <string.h>

static int count_of(const char *text, char c) {
    int count = 0;
    for (; *text; text++)
        count += *text == c;
    return count;
}

/* The declaration without its name, qualifiers, stars and brackets. */
static void write_bare_type(struct text *out, const char *declaration) {
    const char *end = declaration + strcspn(declaration, "*&[(");
    if (!*end || *end == '[') {
        while (end > declaration && !is_word_char(end[-1]))
            end--;
        while (end > declaration && is_word_char(end[-1]))
            end--;
    }
    for (const char *at = declaration; at < end; at += max64(name_length(at), 1))
        if (find_word(declaration, at, "const") != at)
            text_add_bytes(out, at, (size_t)max64(name_length(at), 1));
}

/* Sets how the adapter holds the cells, and writes the argument that passes them. */
static void describe_data(const struct build *build, const char *declaration,
                          const char *parameters, struct variables *variables,
                          struct text *arguments) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    int levels = count_of(declaration, '*') + count_of(declaration, '[');
    SCOPED_TEXT type = {0};
    write_bare_type(&type, declaration);
    if (levels == 0 && build->source->language == CPP) {
        bool is_view = strstr(declaration, "string_view");
        set_variable(variables, "container", "%s", is_view ? "std::string" : text_string(&type));
        set_variable(variables, "cell", "char");
        set_number(variables, "view", is_view);
        text_add(arguments, "g_data");
        return;
    }

    set_variable(variables, "cell", "%s", text_string(&type));
    const char *width = strrchr(declaration, '[');
    bool rows_are_arrays =
        levels > 1 && width && (count_of(declaration, '[') > 1 || strchr(declaration, '('));
    SCOPED_TEXT stride = {0};
    if (rows_are_arrays)
        text_add_bytes(&stride, width + 1, strcspn(width + 1, "]"));
    /* A width that names another parameter is the grid's own. */
    const char *named = stride.length ? find_word(parameters, parameters, stride.bytes) : NULL;
    bool is_fixed = rows_are_arrays && !(named && is_letter(*named) && named[-1] != '[');
    bool has_ends = levels > 1 && puzzle->alphabet && !rows_are_arrays;
    set_variable(variables, "stride", "%s",
                 is_fixed   ? text_string(&stride)
                 : has_ends ? "g_cols + 1"
                            : "g_cols");

    if (build->source->language == C)
        text_add(arguments, "(void *)");
    else if (rows_are_arrays)
        text_format(arguments, "(g_cell (*)[%s])", text_string(&stride));
    else if (levels > 1)
        text_format(arguments, "(%sg_cell **)",
                    find_word(declaration, declaration, "const") ? "const " : "");
    text_add(arguments, levels > 1 && !rows_are_arrays ? "g_pointers" : "g_flat");
}

static void describe_parameters(const struct build *build, const char *parameters,
                                struct variables *variables) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    bool wants_amount = gauntlet_required_option(puzzle) >= 0, has_data = false,
         wants_rows = !puzzle->linear;
    /* It is the first number, unless a later one has its name. */
    const char *named_amount =
        wants_amount ? find_word(parameters, parameters,
                                 puzzle->options[gauntlet_required_option(puzzle)].name)
                     : NULL;
    named_amount = named_amount && named_amount < strchr(parameters, '{') ? named_amount : NULL;
    SCOPED_TEXT arguments = {0};
    for (const char *at = parameters, *end; *skip_space(at) && *skip_space(at) != ')';
         at = end + (*end == ',')) {
        SCOPED_TEXT declaration = {0};
        end = parameter_end(at);
        text_add_bytes(&declaration, at, (size_t)(end - at));
        if (strchr(text_string(&declaration), '='))
            break; /* it has a default */
        text_add(&arguments, arguments.length ? ", " : "");
        if (is_scalar_parameter(at)) {
            bool is_amount = wants_amount && !(named_amount && named_amount > end);
            text_add(&arguments, is_amount ? "g_amount" : wants_rows ? "g_rows" : "g_cols");
            wants_rows &= is_amount;
            wants_amount &= !is_amount;
        } else if (has_data) {
            text_add(&arguments, "g_widths"); /* as LeetCode passes each row's length */
        } else {
            describe_data(build, text_string(&declaration), parameters, variables, &arguments);
            has_data = true;
        }
    }
    set_text(variables, "arguments", &arguments);
}

/* Sets the function's name, and its class if it has one. */
static void describe_owner(const struct build *build, const char *name, struct variables *variables,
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

static bool add_adapter(struct build *build, struct words *command, struct text *callee) {
    bool cpp = build->source->language == CPP;
    struct definition definition = find_definition(build->source, build->function);
    SCOPED_VARIABLES variables = {0};
    SCOPED_TEXT adapter = {0};
    set_number(&variables, "cpp", cpp);
    set_number(&variables, argument_kind(build->contest->options.testing->puzzle), 1);
    describe_owner(build, definition.name, &variables, callee);
    describe_parameters(build, definition.parameters, &variables);
    expand_template(&adapter, embedded_judge_drivers_adapter_in, &variables);

    WORDS_ADD(command, "-Wl,--wrap=main", "-include", build->source->path);
    /* -include applies to every file of a command, so the others are compiled first. */
    return add_file(build, command, cpp ? "adapter.cpp" : "adapter.c", text_string(&adapter));
}

/* Whether a neighbour is a part of this program, and not another program or an included file. */
static bool belongs(const struct build *build, const char *path) {
    SCOPED_SOURCE other = {0};
    SCOPED_TEXT included = {0};
    text_format(&included, "%s\"", base_name(path));
    return !is_header(path) && read_source(path, build->source->language, &other) &&
           !is_runnable(&other) &&
           !(build->function && defines_function(&other, build->function)) &&
           !strstr(text_string(&build->source->text), text_string(&included));
}

static bool add_object(struct build *build, const struct words *compiler, const char *path,
                       struct words *objects) {
    SCOPED_WORDS command = {0};
    words_append(&command, compiler);
    words_format(objects, "part%d.o", objects->count);
    if (objects->failed)
        return fail_build(build, NOT_JUDGED, "the system is out of memory");
    WORDS_ADD(&command, "-c", path, "-o", objects->items[objects->count - 1]);
    return compile(build, &command);
}

static bool build_with(struct build *build, const char *const *flags) {
    bool cpp = build->source->language == CPP;
    SCOPED_WORDS command = {0};
    SCOPED_WORDS objects = {0};
    SCOPED_TEXT callee = {0};
    if (!add_tool(build, &command, cpp ? "g++ c++ clang++" : "gcc cc clang", true))
        return false;
    WORDS_ADD(&command, "-O2", "-w");
    words_add_list(&command, flags);
    for (int i = 0; i < build->neighbours->count; i++) {
        const char *path = build->neighbours->items[i];
        if (is_header(path))
            words_format(&command, "-I%.*s", (int)(base_name(path) - path), path);
    }
    for (int i = 0; i < build->neighbours->count; i++)
        if (belongs(build, build->neighbours->items[i]) &&
            !add_object(build, &command, build->neighbours->items[i], &objects))
            return false;

    const char *driver = cpp ? "driver.cpp" : "driver.c";
    if (!build->function)
        WORDS_ADD(&command, build->source->path);
    else if (!add_file(build, NULL, driver, embedded_judge_drivers_driver_c) ||
             !add_object(build, &command, driver, &objects) ||
             !add_adapter(build, &command, &callee))
        return false;
    words_append(&command, &objects);
    WORDS_ADD(&command, "-o", "solution", "-lm");

    words_release(&build->recipe.command);
    words_format(&build->recipe.command, "%s/solution", build->folder);
    if (build->function) {
        add_driver_arguments(build);
        WORDS_ADD(&build->recipe.command, text_string(&callee));
    }
    return compile(build, &command);
}

bool build_c_family(struct build *build) {
    if (build_with(build, NULL))
        return true;
    if (build->verdict != COMPILE_ERROR || build->source->language != CPP)
        return false;
    /* LeetCode supplies the includes, and older contests had fewer names in std to clash with. */
    SCOPED_TEXT first_reason = {0};
    text_append(&first_reason, &build->reason);
    bool is_bare = !strstr(text_string(&build->source->code), "#include");
    bool built = is_bare ? add_file(build, NULL, "usual.h",
                                    "#include <bits/stdc++.h>\nusing namespace std;\n") &&
                               build_with(build, (const char *const[]){"-include", "usual.h", NULL})
                         : build_with(build, (const char *const[]){"-std=gnu++11", NULL});
    return built || fail_build(build, COMPILE_ERROR, "%s", text_string(&first_reason));
}
