/* Choosing the function to call, and starting the driver on it. */
#include "languages/c/binding.h"
#include "languages/c/family.h"
#include "system/files.h"

#include <errno.h>

struct search {
    struct build *build;
    const struct dialect *dialect;
    struct arena *arena;
    struct definitions candidates;
    bool is_guess; /* none has one of the signature's names */
    int fewest;    /* parameters that any of them takes */
};

/* Its place among the signature's names, or MOST_FUNCTION_NAMES. */
static int name_rank(const struct signature *signature, const char *name) {
    for (int i = 0; signature->names[i]; i++)
        if (strcmp(signature->names[i], name) == 0)
            return i;
    return MOST_FUNCTION_NAMES;
}

/* A parameter with a default value is left to it, unless the problem has an argument for it. */
static int passed_count(const struct search *search, const struct definition *function) {
    return (int)clamp64(search->build->signature->count, function->required, function->count);
}

static void collect(struct search *search, struct definitions all, bool named, bool ordinary) {
    const struct signature *signature = search->build->signature;
    for (const struct definition *each = all.items; each < all.items + all.count; each++) {
        bool is_wanted = named ? name_rank(signature, each->name) < MOST_FUNCTION_NAMES
                               : each->count >= signature->count && strcmp(each->name, "main") != 0;
        if (is_wanted && each->is_ordinary == ordinary && each->count <= GAUNTLET_MOST_PARAMETERS)
            ARENA_PUSH(search->arena, &search->candidates) = *each;
    }
}

static void find_candidates(struct search *search) {
    struct definitions all = find_definitions(search->arena, search->build->source);
    collect(search, all, true, true);
    if (!search->candidates.count)
        collect(search, all, true, false);
    search->is_guess = !search->candidates.count;
    if (search->is_guess && search->build->may_guess)
        collect(search, all, false, true);
    search->fewest = GAUNTLET_MOST_PARAMETERS;
    for (int i = 0; i < search->candidates.count; i++)
        search->fewest = (int)min64(search->fewest, search->candidates.items[i].required);
}

static enum compiled compile_candidates(const struct search *search, struct definitions some) {
    SCOPED_TEXT adapter = {0};
    text_add(&adapter, "\n");
    for (int i = 0; i < some.count; i++)
        search->dialect->write_caller(&adapter, i, &some.items[i],
                                      passed_count(search, &some.items[i]));
    text_add(&adapter,
             "#undef int\nGAUNTLET_EXTERN void gauntlet_call(int gauntlet_candidate) {\n");
    for (int i = 0; i < some.count; i++)
        text_format(&adapter, "    if (gauntlet_candidate == %d)\n        gauntlet_call_%d();\n", i,
                    i);
    text_add(&adapter, "}\nGAUNTLET_END_OF_FILE\n");
    return compile_c_family(search->build, search->dialect, text_string(&adapter));
}

/* A candidate may be no function after all, as under #if 0, and must not hide the others. */
static enum compiled compile_callable(struct search *search) {
    struct definitions all = search->candidates, callable = {0};
    enum compiled compiled = compile_candidates(search, all);
    if (compiled != ADAPTER_REFUSED || all.count == 1)
        return compiled;
    for (int i = 0; i < all.count; i++)
        if (compile_candidates(search, (struct definitions){&all.items[i], 1}) == BUILT)
            ARENA_PUSH(search->arena, &callable) = all.items[i];
    if (!callable.count)
        return ADAPTER_REFUSED;
    search->candidates = callable;
    return compile_candidates(search, callable);
}

/* Fills in a binding for each candidate, from the descriptions in the executable. */
static bool read_descriptions(const struct search *search, const char *path,
                              struct binding *bindings) {
    SCOPED_TEXT executable = {0};
    if (!read_whole_file(path, INT32_MAX, &executable))
        return fail_build(search->build, NOT_JUDGED, "cannot read what the compiler built: %s",
                          strerror(errno));
    struct gauntlet_description found;
    const char *at = text_string(&executable), *end = at + executable.length;
    for (; (at = memmem(at, (size_t)(end - at), GAUNTLET_MARK, sizeof GAUNTLET_MARK)) &&
           (size_t)(end - at) >= sizeof found;
         at++) {
        memcpy(&found, at, sizeof found);
        if (found.candidate < 0 || found.candidate >= search->candidates.count)
            continue;
        bindings[found.candidate].result = found.result;
        for (int i = 0; i < GAUNTLET_MOST_PARAMETERS; i++)
            bindings[found.candidate].slots[i].shape = found.parameters[i];
    }
    for (int k = 0; k < search->candidates.count; k++) {
        struct binding *binding = &bindings[k];
        binding->signature = search->build->signature;
        binding->function = &search->candidates.items[k];
        binding->count = passed_count(search, binding->function);
        for (int i = 0; i < binding->count; i++)
            binding->slots[i].declaration = &binding->function->parameters[i];
    }
    return true;
}

static bool refuse(const struct search *search, const char *why) {
    if (search->is_guess)
        return fail_for_no_entry(search->build);
    SCOPED_TEXT wanted = {0};
    write_signature(&wanted, search->build->signature, true);
    return fail_build(search->build, NOT_JUDGED,
                      "it builds, but the judge cannot call %s as %s, since %s; 'gauntlet new' "
                      "writes a form that it can, and --as program runs a main",
                      search->candidates.items[0].name, text_string(&wanted), why);
}

/* Lower is better: an earlier name, and then fewer parameters, since a helper has more. */
static int rank_of(const struct binding *binding) {
    return name_rank(binding->signature, binding->function->name) * (GAUNTLET_MOST_PARAMETERS + 1) +
           binding->count;
}

static const struct binding *choose(const struct search *search, struct binding *bindings) {
    const struct binding *best = NULL;
    const char *first_fault = NULL;
    int fitting = 0;
    for (struct binding *each = bindings; each < bindings + search->candidates.count; each++) {
        const char *fault = bind_parameters(search->arena, each);
        /* A recursive helper's index would fit as a length, were it not for its name. */
        bool may_be_helper = search->is_guess || each->function->required > search->fewest;
        if (!fault && may_be_helper && !sizes_are_named(each))
            fault = "the only overload that fits seems to be a helper";
        first_fault = first_fault ? first_fault : fault;
        if (fault)
            continue;
        fitting++;
        best = !best || rank_of(each) < rank_of(best) ? each : best;
    }
    if (best && (!search->is_guess || fitting == 1))
        return best;
    refuse(search, first_fault);
    return NULL;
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

/* The command line that embedded/driver.c describes. */
static void add_driver_arguments(const struct search *search, const struct binding *binding) {
    const struct signature *signature = binding->signature;
    struct words *command = &search->build->recipe.command;
    SCOPED_TEXT form = {0};
    write_bound_call(&form, binding, search->dialect->is_cpp);
    words_format(command, "[\"ready\",%s,%s]", text_string(&form),
                 search->is_guess ? "true" : "false");
    words_format(command, "%d", (int)(binding->function - search->candidates.items));

    int answer = -1;
    struct type type = signature->result;
    if (signature->changed != RETURNS) {
        const struct slot *slot = find_slot(binding, GAUNTLET_VALUE, signature->changed);
        slot = slot ? slot : find_slot(binding, GAUNTLET_FLAT, signature->changed);
        answer = (int)(slot - binding->slots);
        type = signature->parameters[signature->changed].type;
    }
    words_format(command, "%d,%d,%s", answer, depth_of(type), element_names[element_of(type)]);
    for (const struct slot *slot = binding->slots; slot < binding->slots + binding->count; slot++)
        words_format(command, "%c%d,%d,%d", slot->role, slot->argument,
                     may_free(search->build->source, slot->declaration->name),
                     !find_slot(binding, GAUNTLET_LENGTH, slot->argument));
}

static bool build_function(struct build *build, const struct dialect *dialect, const char *path) {
    SCOPED_ARENA arena = {0};
    struct search search = {build, dialect, &arena};
    find_candidates(&search);
    /* A file with neither a candidate nor a main may be too broken to show its function. */
    if (!search.candidates.count && has_c_main(build->source))
        return fail_for_no_entry(build);
    enum compiled compiled = compile_callable(&search);
    if (compiled == ADAPTER_REFUSED)
        return refuse(&search, "it is private, is a template, has a parameter of a type that the "
                               "judge cannot make, or is in a class that cannot be made without "
                               "arguments");
    struct binding *bindings = ARENA_NEW(&arena, struct binding, search.candidates.count);
    if (compiled == NOT_BUILT || !read_descriptions(&search, path, bindings))
        return false;
    const struct binding *chosen = choose(&search, bindings);
    if (chosen)
        add_driver_arguments(&search, chosen);
    return chosen != NULL;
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
    return defines_c_function(source, "main");
}

bool reads_c_input(const struct source *source) {
    static const char *const words[] = {"stdin", "cin",  "scanf", "getchar", "getchar_unlocked",
                                        "gets",  "read", NULL};
    return has_any_word(text_string(&source->code), words);
}
