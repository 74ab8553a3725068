/* Go. The text suggests functions, and the driver picks one by the types that the compiler gives
 * them. */
#include "languages/toolchain.h"

#include "languages/go/crash.h"
#include "languages/go/functions.h"
#include "languages/go/module.h"
#include "languages/go/syntax.h"

static bool may_define(const struct source *source, const char *name) {
    SCOPED_ARENA arena = {0};
    struct go_functions functions = find_go_functions(&arena, text_string(&source->code));
    for (int64_t i = 0; i < functions.count; i++)
        if (strcmp(functions.items[i].name, name) == 0)
            return true;
    return false;
}

static bool may_be_program(const struct source *source) {
    SCOPED_ARENA arena = {0};
    return free_go_function(find_go_functions(&arena, text_string(&source->code)), "main");
}

static bool may_read_input(const struct source *source) {
    return has_any_word(text_string(&source->code),
                        (const char *const[]){"Stdin", "Scan", "Scanf", "Scanln", NULL});
}

static void write_candidate(struct text *out, const char *callee) {
    text_format(out, "{Callee: \"%s\", Get: func() interface{} { return %s }},\n", callee, callee);
}

/* In the order of the names. Returns false if all of them are methods that cannot have an object.
 */
static bool write_named(struct text *out, struct go_functions functions, const char *const *names) {
    SCOPED_ARENA arena = {0};
    bool lacks_object = false;
    for (; *names; names++)
        for (int64_t i = 0; i < functions.count; i++) {
            const struct go_function *function = &functions.items[i];
            if (strcmp(function->name, *names) != 0)
                continue;
            const char *callee = go_callee(&arena, functions, function);
            if (callee && (!function->is_variable || strstr(function->rest, "func")))
                write_candidate(out, callee);
            lacks_object |= !callee;
        }
    return out->length || !lacks_object;
}

/* The methods of a type other than Solution are taken for helpers. */
static void write_guesses(struct text *out, struct go_functions functions) {
    for (int64_t i = 0; i < functions.count; i++) {
        const struct go_function *function = &functions.items[i];
        SCOPED_ARENA arena = {0};
        const char *callee = go_callee(&arena, functions, function);
        if (callee && !function->is_variable && *function->rest == '(' &&
            (!function->owner || strcmp(function->owner, "Solution") == 0) &&
            !is_word(callee, "main") && !is_word(callee, "init") && !is_word(callee, "_"))
            write_candidate(out, callee);
    }
}

static void describe_signature(struct variables *main_file, const struct signature *signature) {
    SCOPED_TEXT text = {0};
    for (int i = 0; i < signature->count; i++) {
        text_add_char(&text, '"');
        write_type(&text, signature->parameters[i].type);
        text_add(&text, "\", ");
    }
    set_text(main_file, "parameters", &text);
    write_type(&text, signature->result);
    set_text(main_file, "result", &text);
    write_go_declaration(&text, signature);
    set_text(main_file, "declaration", &text);
    set_number(main_file, "changed", signature->changed);
}

static bool describe_candidates(struct variables *main_file, struct build *build) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT candidates = {0};
    struct go_functions functions = find_go_functions(&arena, text_string(&build->source->code));
    if (!write_named(&candidates, functions, build->signature->names))
        return fail_build(build, NOT_JUDGED,
                          "cannot call its method: the receiver cannot be made without arguments; "
                          "add a function that makes one and calls it");
    set_variable(main_file, "guesses", "%s", candidates.length ? "false" : "true");
    if (!candidates.length && build->may_guess)
        write_guesses(&candidates, functions);
    set_text(main_file, "candidates", &candidates);
    return true;
}

static bool build_go(struct build *build) {
    SCOPED_VARIABLES main_file = {0};
    set_number(&main_file, "memory", (int64_t)build->workspace->limits.memory);
    set_number(&main_file, "as_function", build->as_function);
    describe_signature(&main_file, build->signature);
    if (!build->as_function && !may_be_program(build->source))
        return fail_for_no_entry(build);
    if ((build->as_function && !describe_candidates(&main_file, build)) ||
        !build_go_module(build, &main_file))
        return false;
    words_format(&build->recipe.command, "%s/solution", build->folder);
    build->recipe.read_crash = read_go_crash;
    return true;
}

const struct toolchain go_toolchain = {
    .syntax = &go_syntax,
    .may_define = may_define,
    .may_be_program = may_be_program,
    .may_read_input = may_read_input,
    .build = build_go,
};
