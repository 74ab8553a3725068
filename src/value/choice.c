/* Choosing among a file's functions, and saying why there is none to call. */
#include "value/binding.h"

#include "value/cursor.h"

/* Its place among the signature's names, or -1. */
static int name_rank(const struct signature *signature, const char *name) {
    for (int i = 0; signature->names[i]; i++)
        if (strcmp(signature->names[i], name) == 0)
            return i;
    return -1;
}

/* "Solution" is also the owner of a function of "mine::Solution". */
static bool is_owned_by(const struct declared_function *function, const char *owner) {
    const char *whole = function->owner ? function->owner : "";
    const char *last = word_start(whole, whole + strlen(whole));
    return strcmp(whole, owner) == 0 || strcmp(last, owner) == 0;
}

/* Positive if `a` is the likelier to be meant. Of two guesses, only the signs of a helper count. */
static int compare_bindings(const struct binding *a, const struct binding *b) {
    enum { SIGNS_OF_HELPER = 4, FAULTS = 8 };
    int faults[2][FAULTS];
    for (int i = 0; i < 2; i++) {
        const struct binding *each = i ? b : a;
        const struct declared_function *function = each->function;
        const int listed[FAULTS] = {each->misfit != FITS,
                                    (function->traits & IS_IMPORTED) != 0,
                                    each->count,
                                    (function->traits & IS_PRIVATE) != 0,
                                    name_rank(each->signature, function->name),
                                    is_owned_by(function, "Solution") ? 0
                                    : is_owned_by(function, "")       ? 1
                                                                      : 2,
                                    each->conversions,
                                    function->count};
        memcpy(faults[i], listed, sizeof listed);
    }
    for (int i = 0; i < (a->is_guessed ? SIGNS_OF_HELPER : FAULTS); i++)
        if (faults[0][i] != faults[1][i])
            return ORDER(faults[1][i], faults[0][i]);
    return 0;
}

struct bindings {
    struct binding *items;
    int count;
};

static struct bindings bind_candidates(struct arena *arena, const struct target *target,
                                       struct declared_functions functions, bool is_guessed) {
    struct bindings candidates = {0};
    for (int i = 0; i < functions.count; i++) {
        const struct declared_function *function = &functions.items[i];
        /* One that takes nothing is a program's main, whatever it is called. */
        if ((!function->count && !(function->traits & TAKES_MORE)) ||
            (target->owner && !is_owned_by(function, target->owner)) ||
            (name_rank(target->signature, function->name) < 0) != is_guessed)
            continue;
        struct binding binding = bind_function(arena, target->signature, function);
        binding.index = i;
        binding.is_guessed = is_guessed;
        ARENA_PUSH(arena, &candidates) = binding;
    }
    return candidates;
}

static const struct binding *choose_named(struct bindings named) {
    struct binding *best = NULL, *end = named.items + named.count;
    for (struct binding *each = named.items; each < end; each++) {
        for (const struct binding *other = named.items; other < end; other++)
            if (!each->misfit && other->count < each->count && !are_sizes_named(each))
                each->misfit = LIKELY_HELPER;
        best = !best || compare_bindings(each, best) > 0 ? each : best;
    }
    return best;
}

static bool may_be_guessed(const struct binding *binding) {
    const struct declared_function *function = binding->function;
    /* That a function can be called with any number of arguments does not make it fit. */
    bool lists_them = binding->count < function->count
                          ? function->parameters[binding->count].has_default
                          : binding->count == function->count || !(function->traits & TAKES_FEWER);
    return !binding->misfit && lists_them && are_sizes_named(binding) &&
           !(function->traits & IS_IMPORTED) && strcmp(function->name, "main") != 0;
}

static bool calls(const struct declared_function *caller, const char *name) {
    for (const char *at = caller->body; at && *at; at += max64(word_length(at), 1))
        if (*name && is_word(at, name))
            return true;
    return false;
}

/* The one that fits and that no other such function calls, if there is a single best. */
static const struct binding *guess(struct bindings all) {
    const struct binding *best = NULL, *end = all.items + all.count;
    bool is_tied = false;
    for (const struct binding *each = all.items; each < end; each++) {
        bool is_out = !may_be_guessed(each);
        for (const struct binding *other = all.items; other < end && !is_out; other++)
            is_out = strcmp(other->function->name, each->function->name) != 0 &&
                     may_be_guessed(other) && calls(other->function, each->function->name);
        int order = is_out ? -1 : best ? compare_bindings(each, best) : 1;
        is_tied = order == 0 || (is_tied && order < 0);
        best = order > 0 ? each : best;
    }
    return is_tied ? NULL : best;
}

const struct binding *choose_binding(struct arena *arena, const struct target *target,
                                     struct declared_functions functions) {
    static const struct binding none = {.misfit = NO_CANDIDATE};
    struct bindings named = bind_candidates(arena, target, functions, false);
    if (named.count)
        return choose_named(named);
    struct bindings others = bind_candidates(arena, target, functions, true);
    const struct binding *guessed = target->may_guess && others.count ? guess(others) : NULL;
    return guessed ? guessed : &none;
}

static void write_parameter(struct text *out, const struct binding *binding) {
    const struct declared_parameter *parameter = binding->culprit->parameter;
    const char *spelling = parameter->type.spelling;
    if (*parameter->name)
        text_format(out, "its parameter '%s'", parameter->name);
    else
        text_format(out, "its parameter %d", (int)(binding->culprit - binding->slots) + 1);
    if (spelling && *spelling)
        text_format(out, ", of type %s,", spelling);
}

const char *explain_misfit(struct arena *arena, const struct binding *binding) {
    static const char *const clauses[] = {
        [TOO_FEW_PARAMETERS] = "it has too few parameters",
        [SPARE_PARAMETER] = " is neither one of the arguments nor a size",
        [WRONG_PARAMETER] = " cannot take ",
        [UNCHANGEABLE_PARAMETER] = " cannot be changed in place",
        [WRONG_RESULT] = "it does not return the result's type",
        [NO_RESULT_SIZES] = "it lacks 'int *returnSize', or for a table 'int **returnColumnSizes'",
        [NO_OBJECT] = "its class cannot be made without arguments",
        [LIKELY_HELPER] = "the only overload that fits seems to be a helper",
    };
    SCOPED_TEXT text = {0};
    text_format(&text, "cannot call %s as ", binding->function->name);
    write_signature(&text, binding->signature, true);
    text_add(&text, ", since ");
    if (binding->culprit)
        write_parameter(&text, binding);
    text_add(&text, clauses[binding->misfit]);
    if (binding->misfit == WRONG_PARAMETER && binding->culprit)
        text_add(&text, binding->signature->parameters[binding->culprit->argument].name);
    text_add(&text, binding->misfit == NO_OBJECT
                        ? "; make the method static, or give the class such a constructor"
                        : "; 'gauntlet new' writes a form that can be called");
    return arena_text(arena, &text);
}
