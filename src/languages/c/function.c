/* Choosing the function to call, and starting the driver on it. */
#include "languages/c/embedded/shapes.h"
#include "languages/c/family.h"
#include "languages/c/nodes.h"
#include "languages/c/shape.h"
#include "system/files.h"
#include "value/calls.h"

#include <errno.h>

struct candidates {
    struct candidate *items;
    int count;
    bool are_guesses; /* none has one of the signature's names */
};

static bool has_wanted_name(const struct signature *signature, const char *name) {
    const char *const *wanted = signature->names;
    while (*wanted && strcmp(*wanted, name) != 0)
        wanted++;
    return *wanted != NULL;
}

static bool seems_callable(const struct listed_function *function) {
    return !(function->declared.traits & IS_PRIVATE) && !function->is_generic &&
           !function->is_constructor;
}

static struct candidate new_candidate(const struct signature *signature,
                                      struct listed_functions all,
                                      const struct listed_function *function) {
    const struct declared_function *own = &function->declared;
    struct candidate candidate = {function, own->count};
    /* A parameter with a default value is left to it, unless the problem has an argument for it. */
    while (candidate.passed > signature->count && own->parameters[candidate.passed - 1].has_default)
        candidate.passed--;
    for (const struct listed_function *other = all.items; other < all.items + all.count; other++)
        candidate.is_overloaded |= other != function &&
                                   strcmp(other->declared.name, own->name) == 0 &&
                                   strcmp(other->declared.owner, own->owner) == 0 &&
                                   (other->declared.count == own->count || !seems_callable(other));
    return candidate;
}

static struct candidates collect(struct build *build, struct listed_functions all, bool are_guesses,
                                 bool seem_callable) {
    const struct signature *signature = build->signature;
    struct candidates found = {.are_guesses = are_guesses};
    for (const struct listed_function *each = all.items; each < all.items + all.count; each++) {
        const struct declared_function *function = &each->declared;
        bool is_wanted =
            are_guesses ? function->count >= signature->count && strcmp(function->name, "main") != 0
                        : has_wanted_name(signature, function->name);
        if (is_wanted && seems_callable(each) == seem_callable &&
            function->count <= GAUNTLET_MOST_PARAMETERS &&
            (!build->owner || find_word(function->owner, function->owner, build->owner) ||
             strcmp(function->owner, build->owner) == 0))
            ARENA_PUSH(&build->recipe.arena, &found) = new_candidate(signature, all, each);
    }
    return found;
}

/* One that does not seem callable is still tried, since the text may mislead. */
static struct candidates find_candidate_functions(struct build *build) {
    struct listed_functions all = list_functions(&build->recipe.arena, build->source->syntax,
                                                 text_string(&build->source->text));
    struct candidates found = collect(build, all, false, true);
    if (!found.count)
        found = collect(build, all, false, false);
    return found.count || !build->may_guess ? found : collect(build, all, true, true);
}

/* The method that a function may be, or NULL. In C, its name starts with the class's. */
static const struct signature *method_for(const struct signature *class,
                                          const struct listed_function *function, bool is_cpp) {
    static const struct signature destructor = {0};
    if (function->is_constructor)
        return class->methods;
    if (is_cpp == ((function->declared.traits & TAKES_OBJECT) != 0) || !seems_callable(function))
        return NULL;
    for (const char *name = function->declared.name; *name; name += is_cpp ? strlen(name) : 1) {
        int method = method_named(class, name);
        if (method > 0)
            return &class->methods[method];
        if (!is_cpp && is_spelling_of(name, "", "free"))
            return &destructor;
    }
    return NULL;
}

/* The text is enough to choose the class, though not to tell whether its methods fit. */
static struct candidates find_candidate_members(struct build *build, bool is_cpp) {
    struct arena *arena = &build->recipe.arena;
    struct listed_functions all =
        list_members(arena, build->source->syntax, text_string(&build->source->text));
    struct declared_functions members = {0};
    for (int i = 0; i < all.count; i++)
        ARENA_PUSH(arena, &members) = all.items[i].declared;
    const struct binding *class = choose_binding(arena, &build->recipe.target, members);
    struct candidates found = {0};
    if (class->misfit == NO_CANDIDATE)
        return found;
    const char *owner = class->function->owner;
    bool inherits = find_tokens(all.tokens, arena_format(arena, "class|struct %s :", owner));
    for (struct listed_function *each = all.items; each < all.items + all.count; each++) {
        if (inherits && each->is_method && !each->is_constructor &&
            !find_function(all, owner, each->declared.name))
            each->declared.owner = owner;
        const struct signature *method = method_for(build->signature, each, is_cpp);
        if (!method || strcmp(each->declared.owner, owner) != 0)
            continue;
        struct candidate member = new_candidate(method, all, each);
        member.is_member = true;
        ARENA_PUSH(arena, &found) = member;
    }
    return found;
}

static enum compiled compile_candidates(struct build *build, const struct dialect *dialect,
                                        struct candidates some) {
    SCOPED_TEXT adapter = {0};
    text_add(&adapter, "\n");
    if (!dialect->is_cpp)
        write_c_node_forms(&adapter, build);
    for (int i = 0; i < some.count; i++)
        dialect->write_caller(&adapter, i, &some.items[i]);
    text_add(&adapter,
             "#undef int\nGAUNTLET_EXTERN void gauntlet_call(int gauntlet_candidate) {\n");
    for (int i = 0; i < some.count; i++)
        text_format(&adapter, "    if (gauntlet_candidate == %d)\n        gauntlet_call_%d();\n", i,
                    i);
    text_add(&adapter, "}\nGAUNTLET_END_OF_FILE\n");
    return compile_c_family(build, dialect, text_string(&adapter));
}

/* A candidate may be no function after all, as under #if 0, and must not hide the others. Or it may
 * have an overload in a header, as `remove` has. This keeps those that can be called. */
static enum compiled compile_callable(struct build *build, const struct dialect *dialect,
                                      struct candidates *candidates) {
    enum compiled compiled = compile_candidates(build, dialect, *candidates);
    if (compiled != ADAPTER_REFUSED)
        return compiled;
    struct candidates callable = {.are_guesses = candidates->are_guesses};
    for (struct candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++) {
        struct candidates alone = {each, 1};
        bool builds = candidates->count > 1 && compile_candidates(build, dialect, alone) == BUILT;
        if (!builds && dialect->is_cpp && !each->is_overloaded && !callable.are_guesses) {
            each->is_overloaded = true;
            builds = compile_candidates(build, dialect, alone) == BUILT;
        }
        if (builds)
            ARENA_PUSH(&build->recipe.arena, &callable) = *each;
    }
    if (!callable.count)
        return ADAPTER_REFUSED;
    *candidates = callable;
    return compile_candidates(build, dialect, callable);
}

static struct declared_functions describe_candidates(struct arena *arena,
                                                     struct candidates candidates) {
    struct declared_functions functions = {0};
    for (int i = 0; i < candidates.count; i++) {
        struct declared_function function = candidates.items[i].function->declared;
        const char *joint = candidates.items[i].function->is_method ? "()."
                            : *function.owner                       ? "::"
                                                                    : "";
        function.callee = arena_format(arena, "%s%s%s", function.owner, joint, function.name);
        ARENA_PUSH(arena, &functions) = function;
    }
    return functions;
}

/* Whether the code hands a parameter of that name to free, realloc or delete. */
static bool may_free(const struct source *source, const char *name) {
    static const char *const words[] = {"free", "realloc", "delete"};
    const char *code = text_string(&source->code);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        for (const char *at = code; (at = find_word(code, at, words[i]));) {
            at += strlen(words[i]);
            if (is_word(at + strspn(at, " ([]"), name))
                return true;
        }
    return false;
}

/* The answer's type for the driver, which has no other way to know letters from numbers. */
static struct type answer_type(const struct binding *binding) {
    struct type type = binding->signature->result;
    if (binding->answer != RETURNS)
        return binding->slots[binding->answer].passing == PASS_FLAT ? item_type(type) : type;
    bool spells_letter =
        type.kind == TYPE_CHAR && binding->function->result.kind >= DECLARED_STRING;
    return spells_letter ? (struct type){TYPE_STRING} : type;
}

static void add_notes(struct build *build, const struct binding *binding) {
    SCOPED_TEXT type = {0};
    write_type(&type, answer_type(binding));
    WORDS_ADD(&build->recipe.command, text_string(&type));
    for (const struct bound_parameter *slot = binding->slots;
         slot < binding->slots + binding->count; slot++) {
        int notes = slot->passing >= PASS_RESULT_LENGTH ? GAUNTLET_RESULT_SIZES : 0;
        /* An object may keep an argument, and free it under another name. */
        notes |= is_class(build->signature) || may_free(build->source, slot->parameter->name)
                     ? GAUNTLET_IS_FREED
                     : 0;
        notes |= slot_for(binding, PASS_LENGTH, slot->argument) ? 0 : GAUNTLET_ENDS_WITH_NULL;
        words_format(&build->recipe.command, "%d", notes);
    }
}

/* The command line that embedded/driver.c describes. */
static void add_driver_arguments(struct build *build, const struct binding *binding,
                                 struct declared_functions functions) {
    words_format(&build->recipe.command, "%d",
                 binding->destructor ? (int)(binding->destructor - functions.items) : -1);
    if (!binding->methods)
        add_notes(build, binding);
    for (int i = 0; binding->methods && i < build->signature->method_count; i++)
        add_notes(build, &binding->methods[i]);
}

static bool build_function(struct build *build, const struct dialect *dialect, const char *path) {
    struct candidates candidates = is_class(build->signature)
                                       ? find_candidate_members(build, dialect->is_cpp)
                                       : find_candidate_functions(build);
    /* A file with neither a candidate nor a main may be too broken to show its function. */
    if (!candidates.count && has_c_main(build->source))
        return fail_for_no_entry(build);
    enum compiled compiled = compile_callable(build, dialect, &candidates);
    if (compiled == NOT_BUILT)
        return false;
    if (compiled == ADAPTER_REFUSED && (candidates.are_guesses || !candidates.count))
        return fail_for_no_entry(build);
    if (compiled == ADAPTER_REFUSED)
        return fail_build(
            build, NOT_JUDGED,
            "cannot call %s, since it is private, is a template, has a parameter of a "
            "type that the judge cannot make, or is in a class that cannot be made "
            "without arguments; 'gauntlet new' writes a form that can be called",
            candidates.items[0].function->declared.name);

    SCOPED_TEXT executable = {0};
    if (!read_whole_file(path, INT32_MAX, &executable))
        return fail_build(build, NOT_JUDGED, "cannot read what the compiler built: %s",
                          strerror(errno));
    struct declared_functions functions = describe_candidates(&build->recipe.arena, candidates);
    read_compiled_types(&build->recipe.arena, &executable, dialect->is_cpp, functions);
    const struct binding *binding = bind_build(build, functions);
    if (binding)
        add_driver_arguments(build, binding, functions);
    return binding != NULL;
}

static bool build_program(struct build *build, const struct dialect *dialect) {
    if (compile_c_family(build, dialect, NULL) == BUILT)
        return true;
    /* A macro or a header may supply main, so only the linker can say that there is none. */
    if (!has_c_main(build->source) && strstr(text_string(&build->reason), "`main'")) {
        text_truncate(&build->reason, 0);
        return fail_for_no_entry(build);
    }
    return false;
}

bool build_c_family(struct build *build, const struct dialect *dialect) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/solution", build->folder);
    WORDS_ADD(&build->recipe.command, text_string(&path));
    return build->as_function ? build_function(build, dialect, text_string(&path))
                              : build_program(build, dialect);
}

bool has_c_main(const struct source *source) {
    return defines_function(source->syntax, text_string(&source->text), "main");
}

bool reads_c_input(const struct source *source) {
    static const char *const words[] = {"stdin", "cin",  "scanf", "getchar", "getchar_unlocked",
                                        "gets",  "read", NULL};
    return has_any_word(text_string(&source->code), words);
}
