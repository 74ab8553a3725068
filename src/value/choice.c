/* Choosing among a file's functions, and saying why there is none to call. */
#include "value/binding.h"

#include "value/calls.h"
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
        if (function->traits & IS_CONSTRUCTOR ||
            (!function->count && !(function->traits & TAKES_MORE)) ||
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

static const struct binding none = {.misfit = NO_CANDIDATE};

/* ---- Classes ---- */

/* For a NULL name, whether it is one of the class's constructors. */
static bool is_member(const struct declared_function *function,
                      const struct declared_function *constructor, const char *name) {
    if (strcmp(function->owner, constructor->owner) != 0 ||
        !(function->traits & IS_CONSTRUCTOR) == !name)
        return false;
    if (!name || is_spelling_of(function->name, "", name))
        return true;
    /* In C, each name starts as the constructor's does before its Create. */
    SCOPED_TEXT prefix = {0};
    text_format(&prefix, "%.*s",
                (int)max64((int64_t)strlen(constructor->name) - (int64_t)strlen("Create"), 0),
                constructor->name);
    return function->traits & TAKES_OBJECT &&
           (is_spelling_of(function->name, text_string(&prefix), name) ||
            is_spelling_of(function->name, constructor->owner, name));
}

static struct binding bind_method(struct arena *arena, const struct signature *class, int index,
                                  struct declared_functions functions,
                                  const struct declared_function *constructor) {
    const struct signature *method = &class->methods[index];
    struct bindings named = {0};
    for (int i = 0; i < functions.count; i++) {
        if (!is_member(&functions.items[i], constructor, index ? method->names[0] : NULL))
            continue;
        struct binding binding = bind_function(arena, method, &functions.items[i]);
        binding.index = i;
        binding.misfit = binding.misfit == NO_OBJECT ? FITS : binding.misfit;
        ARENA_PUSH(arena, &named) = binding;
    }
    return named.count ? *choose_named(named)
                       : (struct binding){method, constructor, .misfit = NO_METHOD};
}

/* Sets `score` higher the more of the class is there, and to 0 if nothing suggests it. */
static const struct binding *bind_class(struct arena *arena, const struct signature *class,
                                        struct declared_functions functions,
                                        const struct declared_function *constructor, int *score) {
    struct binding *whole = ARENA_NEW(arena, struct binding, 1 + class->method_count);
    const struct binding *misfit = NULL;
    int found = 0;
    for (int i = 0; i < class->method_count; i++) {
        struct binding *method = &whole[1 + i];
        *method = bind_method(arena, class, i, functions, constructor);
        misfit = !misfit && method->misfit ? method : misfit;
        found += i && method->misfit != NO_METHOD;
    }
    const char *owner = constructor->owner;
    bool is_named = is_spelling_of(word_start(owner, owner + strlen(owner)), "", class->class_name);
    *whole = (struct binding){class,     whole[1].function, whole[1].index,
                              !is_named, .answer = RETURNS, .methods = whole + 1};
    for (const struct declared_function *each = functions.items;
         each < functions.items + functions.count && method_named(class, "free") < 1; each++)
        if (each->traits & TAKES_OBJECT && !each->count && is_member(each, constructor, "free"))
            whole->destructor = each;
    /* Under another name, it may be a helper such as a list's node, or the library's own. */
    bool is_own = !(constructor->traits & IS_IMPORTED);
    *score = is_named ? 1000 + is_own : is_own * found * (misfit ? 1 : 2);
    return misfit ? misfit : whole;
}

static const struct binding *choose_class(struct arena *arena, const struct signature *class,
                                          struct declared_functions functions) {
    const struct binding *best = &none;
    for (int i = 0, best_score = 0, score; i < functions.count; i++) {
        if (!(functions.items[i].traits & IS_CONSTRUCTOR))
            continue;
        const struct binding *each =
            bind_class(arena, class, functions, &functions.items[i], &score);
        /* Of two that fit, the later is more likely to be built on the other. */
        if (score && score >= best_score) {
            best = each;
            best_score = score;
        }
    }
    return best;
}

/* ---- The choice, or why there is none ---- */

const struct binding *choose_binding(struct arena *arena, const struct target *target,
                                     struct declared_functions functions) {
    if (is_class(target->signature))
        return choose_class(arena, target->signature, functions);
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
        [NO_RESULT] = "it returns nothing, and printing the answer is not returning it",
        [NO_RESULT_SIZES] = "it lacks 'int *returnSize', or for a table 'int **returnColumnSizes'",
        [NO_OBJECT] = "its class cannot be made without arguments",
        [LIKELY_HELPER] = "the only overload that fits seems to be a helper",
    };
    SCOPED_TEXT text = {0};
    if (binding->function->line)
        text_format(&text, "line %d: ", binding->function->line);
    if (binding->misfit == NO_METHOD) {
        text_format(&text, "the class %s has no method %s; add ", binding->function->owner,
                    binding->signature->names[0]);
        write_signature(&text, binding->signature, true);
        text_add(&text, ADVICE(", which 'gauntlet new' writes in your language",
                               ", as the starter has it"));
        return arena_text(arena, &text);
    }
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
                        : "; " ADVICE("'gauntlet new' writes",
                                      "the starter has") " a form that can be called");
    return arena_text(arena, &text);
}
