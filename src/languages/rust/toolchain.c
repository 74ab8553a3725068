/* Rust. The function is bound by the types that the text gives it, and rustc checks the call. */
#include "languages/toolchain.h"

#include "languages/rust/adapter.h"
#include "languages/rust/rustc.h"
#include "syntax/functions.h"

static bool may_be_program(const struct source *source) {
    SCOPED_ARENA arena = {0};
    return find_function(list_functions(&arena, &rust_syntax, text_string(&source->text)), "",
                         "main");
}

static bool may_read_input(const struct source *source) {
    return has_any_word(text_string(&source->code),
                        (const char *const[]){"stdin", "from_raw_fd", "proconio", "text_io", NULL});
}

/* What follows a type's name to make an object of it, or NULL if that needs arguments. */
static const char *find_constructor(struct arena *arena, struct listed_functions functions,
                                    const char *owner) {
    const struct listed_function *new = find_function(functions, owner, "new");
    if (new && !new->declared.count)
        return "::new()";
    const struct token *type = find_tokens(
        functions.tokens, arena_format(arena, "struct %s", word_start(owner, strchr(owner, '\0'))));
    if (!type || is_one_of(type + 2, ";") || is_one_of(type + 3, "}"))
        return " {}";
    return find_tokens(functions.tokens, "Default") ? "::default()" : NULL;
}

/* In a generic function, a type that the scanner does not know may be a type parameter. */
static struct declared_type opened(struct arena *arena, struct declared_type type) {
    if (type.item) {
        struct declared_type *item = ARENA_NEW(arena, struct declared_type, 1);
        *item = opened(arena, *type.item);
        type.item = item;
    }
    type.kind = type.kind == DECLARED_OTHER ? DECLARED_UNKNOWN : type.kind;
    return type;
}

/* Returns NULL if the object that it needs cannot be made. */
static const char *write_callee(struct arena *arena, struct listed_functions listed,
                                const struct listed_function *function, bool is_member) {
    const char *owner = function->declared.owner;
    const char *made =
        function->is_method || !function->name ? find_constructor(arena, listed, owner) : NULL;
    if (!function->name) /* a class with no `new` */
        return arena_format(arena, "(|| %s%s)", owner, made ? made : "::default()");
    const char *name = arena_format(arena, "%s%s", is_one_of(function->name - 1, "#") ? "r#" : "",
                                    function->declared.name);
    if (!function->is_method)
        return arena_format(arena, "%s%s%s", owner, *owner ? "::" : "", name);
    if (is_member)
        return arena_format(arena, RUST_OBJECT ".%s", name);
    return made ? arena_format(arena, "%s%s.%s", owner, made, name) : NULL;
}

static struct declared_functions describe_functions(struct build *build) {
    struct arena *arena = &build->recipe.arena;
    bool has_members = is_class(build->signature);
    struct listed_functions listed = (has_members ? list_members : list_functions)(
        arena, &rust_syntax, text_string(&build->source->text));
    struct declared_functions functions = {0};
    for (int i = 0; i < listed.count; i++) {
        const struct listed_function *each = &listed.items[i];
        struct declared_function function = each->declared;
        const char *callee = write_callee(arena, listed, each, has_members);
        function.traits |= callee ? 0 : LACKS_OBJECT;
        function.callee = callee ? callee : function.name;
        for (int k = 0; each->is_generic && k < function.count; k++)
            function.parameters[k].type = opened(arena, function.parameters[k].type);
        function.result = each->is_generic ? opened(arena, function.result) : function.result;
        ARENA_PUSH(arena, &functions) = function;
    }
    return functions;
}

static bool try_build(struct rustc *rustc, const struct binding *binding) {
    SCOPED_TEXT crate = {0};
    write_adapted_crate(&crate, rustc->build->source, binding);
    return build_crate(rustc, &crate);
}

/* An error in the file itself is told before any trouble with calling it. */
static bool build_function(struct rustc *rustc) {
    struct build *build = rustc->build;
    struct declared_functions functions = describe_functions(build);
    const struct binding *binding = bind_build(build, functions);
    if (binding && try_build(rustc, binding))
        return true;
    if (!settle_edition(rustc) || !(binding = bind_build(build, functions)))
        return false;
    if (try_build(rustc, binding))
        return true;
    const char *errors = text_string(&build->reason);
    return fail_build(build, NOT_JUDGED,
                      "cannot call %s; give it the types that 'gauntlet new' writes, in a place "
                      "that main could call. rustc says:\n%.*s",
                      binding->methods ? binding->function->owner : binding->function->name,
                      (int)strcspn(errors, "\n"), errors);
}

static bool build_program(struct rustc *rustc) {
    struct build *build = rustc->build;
    if (try_build(rustc, NULL))
        return true;
    if (!settle_edition(rustc))
        return false;
    /* A main that comes from a macro or a module cannot be wrapped, and runs as it is. */
    if (try_build(rustc, NULL) || build_crate(rustc, &build->source->text))
        return true;
    if (strstr(text_string(&build->reason), "[E0601]"))
        return fail_for_no_entry(build);
    if (strstr(text_string(&build->reason), "error: link"))
        build->verdict = NOT_JUDGED;
    return false;
}

static bool build_rust(struct build *build) {
    SCOPED_RUSTC rustc = {build};
    return open_rustc(&rustc) && (build->as_function ? build_function : build_program)(&rustc);
}

const struct toolchain rust_toolchain = {
    .syntax = &rust_syntax,
    .may_be_program = may_be_program,
    .may_read_input = may_read_input,
    .build = build_rust,
};
