#include "languages/go/functions.h"

#include "value/cursor.h"

static const char *take_name(struct arena *arena, const char **at) {
    const char *name = arena_bytes(arena, *at, (size_t)word_length(*at));
    *at = skip_space(*at + word_length(*at));
    return name;
}

/* Reads the rest of "(s *Solution)", whose last word is the type. */
static const char *take_receiver(struct arena *arena, const char **at) {
    const char *type = NULL;
    while (**at && !take(at, ")")) {
        if (word_length(*at))
            type = take_name(arena, at);
        else
            ++*at;
    }
    return type;
}

static bool read_declaration(struct arena *arena, const char *at, struct go_function *function) {
    *function = (struct go_function){.is_variable = take(&at, "var")};
    if (!function->is_variable && !take(&at, "func"))
        return false;
    if (!function->is_variable && take(&at, "("))
        function->owner = take_receiver(arena, &at);
    function->at = at;
    function->name = take_name(arena, &at);
    function->rest = at;
    return *function->name && (function->is_variable || *at == '(' || *at == '[');
}

struct go_functions find_go_functions(struct arena *arena, const char *code) {
    struct go_functions functions = {0};
    int depth = 0;
    bool starts_statement = true;
    for (const char *at = code; *at; at++) {
        struct go_function function;
        if (depth == 0 && starts_statement && read_declaration(arena, at, &function))
            ARENA_PUSH(arena, &functions) = function;
        depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
        starts_statement = *at == '\n' || *at == ';' || (starts_statement && is_space(*at));
    }
    return functions;
}

const struct go_function *free_go_function(struct go_functions functions, const char *name) {
    for (int64_t i = 0; i < functions.count; i++)
        if (!functions.items[i].owner && strcmp(functions.items[i].name, name) == 0)
            return &functions.items[i];
    return NULL;
}

const char *go_callee(struct arena *arena, struct go_functions functions,
                      const struct go_function *function) {
    const char *owner = function->owner;
    if (!owner)
        return function->name;
    bool needs_arguments = false;
    for (int64_t i = 0; i < functions.count; i++) {
        const struct go_function *maker = &functions.items[i];
        const char *at = maker->rest, *result = strchr(at, ')');
        if (maker->owner || maker->is_variable || !result ||
            !(starts_with(maker->name, "New") || starts_with(maker->name, "new") ||
              strcmp(maker->name, "Constructor") == 0))
            continue;
        take(&result, ")");
        bool gives_pointer = take(&result, "*");
        if (!is_word(result, owner))
            continue;
        if (!take(&at, "(") || *at != ')')
            needs_arguments = true;
        else if (gives_pointer)
            return arena_format(arena, "%s().%s", maker->name, function->name);
        else
            return arena_format(arena, "func() *%s { object := %s(); return &object }().%s", owner,
                                maker->name, function->name);
    }
    return needs_arguments ? NULL : arena_format(arena, "new(%s).%s", owner, function->name);
}
