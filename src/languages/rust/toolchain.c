/* Rust. The text suggests calls, and the first that rustc accepts is made. */
#include "languages/toolchain.h"

#include "languages/rust/adapter.h"
#include "languages/rust/rustc.h"
#include "languages/rust/spelling.h"

struct calls {
    struct rust_call *items;
    int64_t count;
};

static bool may_define(const struct source *source, const char *name) {
    SCOPED_ARENA arena = {0};
    struct rust_functions functions = find_rust_functions(&arena, text_string(&source->code));
    for (int64_t i = 0; i < functions.count; i++)
        if (strcmp(functions.items[i].name, name) == 0)
            return true;
    return false;
}

static bool may_be_program(const struct source *source) {
    return may_define(source, "main");
}

static bool may_read_input(const struct source *source) {
    return has_any_word(text_string(&source->code),
                        (const char *const[]){"stdin", "from_raw_fd", "proconio", "text_io", NULL});
}

/* Adds each way to call it. A method gets a new object from whichever constructor exists. */
static void add_calls(struct arena *arena, const struct rust_function *function, bool is_guessed,
                      struct calls *calls) {
    static const char *const constructors[] = {"::new().", "::default().", " {}."};
    size_t ways = function->takes_self ? COUNT_OF(constructors) : 1;
    for (size_t way = 0; way < ways; way++) {
        const char *joint = function->takes_self ? constructors[way] : *function->owner ? "::" : "";
        const char *callee =
            arena_format(arena, "%s%s%s%s", function->owner, joint,
                         is_rust_keyword(function->name) ? "r#" : "", function->name);
        for (int names_types = 0; names_types <= function->is_generic; names_types++)
            ARENA_PUSH(arena, calls) =
                (struct rust_call){function, callee, names_types, is_guessed};
    }
}

/* In the order of the names, and with as few added sizes as will do. */
static struct calls list_named_calls(struct arena *arena, struct rust_functions functions,
                                     const struct signature *signature) {
    struct calls calls = {0};
    int array = last_array(signature);
    int most_sizes = array < 0 ? 0 : (int)min64(2, levels_of(signature->parameters[array].type));
    for (const char *const *name = signature->names; *name; name++)
        for (int sizes = 0; sizes <= most_sizes; sizes++)
            for (int64_t i = 0; i < functions.count; i++)
                if (strcmp(functions.items[i].name, *name) == 0 &&
                    functions.items[i].count == signature->count + sizes)
                    add_calls(arena, &functions.items[i], false, &calls);
    return calls;
}

static bool try_call(struct rustc *rustc, const struct rust_call *call,
                     bool (*use)(struct rustc *, const struct text *)) {
    SCOPED_TEXT crate = {0};
    write_adapted_crate(&crate, rustc->build, call);
    return use(rustc, &crate);
}

/* The only function that takes the arguments and gives such a result, or NULL. */
static const struct rust_call *guess_call(struct arena *arena, struct rustc *rustc,
                                          struct rust_functions functions) {
    struct calls calls = {0};
    for (int64_t i = 0; i < functions.count; i++)
        if (functions.items[i].count == rustc->build->signature->count)
            add_calls(arena, &functions.items[i], true, &calls);
    const struct rust_call *guess = NULL;
    for (int64_t i = 0; i < calls.count; i++) {
        const struct rust_call *call = &calls.items[i];
        if ((guess && guess->function == call->function) || !try_call(rustc, call, check_crate))
            continue;
        if (guess)
            return NULL;
        guess = call;
    }
    return guess;
}

/* The file compiles, so whatever rustc said last is about our call. */
static bool fail_to_call(struct build *build, const char *name, bool was_tried) {
    SCOPED_TEXT reason = {0};
    text_format(&reason, "%s cannot be called as ", name);
    write_signature(&reason, build->signature, true);
    text_add(&reason, ". Give it the types that `gauntlet new` writes, in a place that main could "
                      "call with no other arguments");
    const char *errors = text_string(&build->reason);
    if (was_tried)
        text_format(&reason, ". rustc says:\n%.*s", (int)strcspn(errors, "\n"), errors);
    return fail_build(build, NOT_JUDGED, "%s", text_string(&reason));
}

static bool build_function(struct rustc *rustc) {
    struct build *build = rustc->build;
    SCOPED_ARENA arena = {0};
    struct rust_functions functions =
        find_rust_functions(&arena, text_string(&build->source->code));
    struct calls calls = list_named_calls(&arena, functions, build->signature);
    if (calls.count && try_call(rustc, &calls.items[0], build_crate))
        return true;
    if (!settle_edition(rustc))
        return false;
    for (int64_t i = 0; i < calls.count; i++)
        if (try_call(rustc, &calls.items[i], build_crate))
            return true;
    if (calls.count)
        return fail_to_call(build, calls.items[calls.count - 1].function->name, true);

    const struct rust_call *guess = build->may_guess ? guess_call(&arena, rustc, functions) : NULL;
    if (guess)
        return try_call(rustc, guess, build_crate) ||
               fail_to_call(build, guess->function->name, true);
    for (const char *const *name = build->signature->names; *name; name++)
        if (may_define(build->source, *name))
            return fail_to_call(build, *name, false);
    return fail_for_no_entry(build);
}

static bool build_program(struct rustc *rustc) {
    struct build *build = rustc->build;
    if (try_call(rustc, NULL, build_crate))
        return true;
    if (!settle_edition(rustc))
        return false;
    /* A main that comes from a macro or a module cannot be wrapped, and runs as it is. */
    if (try_call(rustc, NULL, build_crate) || build_crate(rustc, &build->source->text))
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
    .may_define = may_define,
    .may_be_program = may_be_program,
    .may_read_input = may_read_input,
    .build = build_rust,
};
