#include "languages/rust/functions.h"

#include "value/cursor.h"

enum { DEEPEST_MODULE = 32 };

/* The first of the `stops` that is outside all brackets, or else the end of the code. */
static const char *find_outside(const char *at, const char *stops) {
    for (int depth = 0; *at && (depth || !strchr(stops, *at)); at++) {
        if (starts_with(at, "->"))
            at++;
        else
            depth += (strchr("([<", *at) != NULL) - (strchr(")]>", *at) != NULL);
    }
    return at;
}

static const char *skip_generics(const char *at) {
    if (*at != '<')
        return at;
    at = find_outside(at + 1, ">");
    return skip_space(at + (*at != '\0'));
}

static const char *skip_block(const char *at) {
    int depth = 0;
    do
        depth += (*at == '{') - (*at == '}');
    while (*++at && depth);
    return at;
}

const char *next_rust_parameter(const char *at) {
    at = find_outside(at, ",)");
    return skip_space(at + (*at == ','));
}

static bool has_word_before(const char *at, const char *end, const char *word) {
    for (; at < end; at += max64(1, word_length(at)))
        if (is_word(at, word))
            return true;
    return false;
}

/* `at` is just after `fn`. */
static void add_function(struct arena *arena, const char *at, const char *owner,
                         struct rust_functions *functions) {
    take(&at, "r#");
    int length = word_length(at);
    const char *generics = skip_space(at + length), *first = skip_generics(generics);
    if (!length || !take(&first, "("))
        return;
    struct rust_function function = {arena_bytes(arena, at, (size_t)length), owner};
    function.takes_self = has_word_before(first, find_outside(first, ":,)"), "self");
    function.parameters = function.takes_self ? next_rust_parameter(first) : first;
    for (at = function.parameters; *at && *at != ')'; at = next_rust_parameter(at))
        function.count++;
    function.is_generic = *generics == '<' || has_word_before(first, at, "impl");
    ARENA_PUSH(arena, functions) = function;
}

/* Where the name of a module, or of the type that an `impl` is for, stands in the block's head. */
static const char *find_owner(const char *head, const char *end) {
    const char *name = skip_generics(head);
    for (const char *at = name; at < end && !is_word(at, "where"); at += max64(1, word_length(at)))
        if (is_word(at, "for") || starts_with(at, "::"))
            name = skip_space(at + (*at == ':' ? 2 : 3));
    return name;
}

struct rust_functions find_rust_functions(struct arena *arena, const char *code) {
    struct rust_functions functions = {0};
    const char *owners[DEEPEST_MODULE] = {""};
    int depth = 0;
    for (const char *at = code; *at;) {
        if (take(&at, "fn")) {
            add_function(arena, at, owners[depth], &functions);
            at = find_outside(at, "{;=");
        } else if (depth + 1 < DEEPEST_MODULE && (take(&at, "mod") || take(&at, "impl"))) {
            const char *head = at;
            at = find_outside(at, "{;");
            const char *name = find_owner(head, at);
            if (!take(&at, "{"))
                continue;
            owners[depth + 1] = arena_format(arena, "%s%s%.*s", owners[depth], depth ? "::" : "",
                                             word_length(name), name);
            depth++;
        } else if (*at == '{') {
            at = skip_block(at);
        } else {
            depth -= depth && *at == '}';
            at += max64(1, word_length(at));
        }
    }
    return functions;
}
