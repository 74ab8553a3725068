/* Finding each class's constructor and methods, in languages that write them as plain functions. */
#include "syntax/functions.h"

#include "value/calls.h"
#include "value/cursor.h"

/* The last name in a type, as the Cache of `struct Cache *` and `*Cache`. */
static const char *class_in(struct arena *arena, const struct declared_type *type) {
    const char *start = type->spelling ? type->spelling : "", *end = start + strlen(start);
    while (end > start && !is_word_char(end[-1]))
        end--;
    start = word_start(start, end);
    return arena_bytes(arena, start, (size_t)(end - start));
}

static bool has_owner(const struct listed_function *function, const char *owner) {
    return strcmp(function->declared.owner, owner) == 0;
}

/* Whether a function with no receiver is named as its language names a constructor. */
static bool makes_object(const struct syntax *syntax, const struct listed_function *function,
                         const char *class) {
    const char *name = function->name->text;
    if (syntax->has_lifetimes)
        return *function->declared.owner && is_word(name, "new");
    if (syntax->parameter_form == NAME_THEN_TYPE)
        return strcasestr(name, "constructor") || is_spelling_of(name, "new", class) ||
               is_spelling_of(name, "make", class) || is_word(name, "New");
    size_t length = strlen(name), suffix = strlen("create");
    return syntax->has_preprocessor && !*function->declared.owner && length > suffix &&
           is_spelling_of(name + length - suffix, "", "create");
}

static bool has_constructor(struct listed_functions all, const char *owner) {
    for (int i = 0; i < all.count; i++)
        if (all.items[i].is_constructor && has_owner(&all.items[i], owner))
            return true;
    return false;
}

/* In C, a method is a function whose first parameter is the object. */
static void take_object(struct arena *arena, struct listed_functions all,
                        struct listed_function *function) {
    struct declared_function *declared = &function->declared;
    if (*declared->owner || !declared->count)
        return;
    const char *class = class_in(arena, &declared->parameters[0].type);
    if (!has_constructor(all, class))
        return;
    declared->owner = class;
    declared->traits |= TAKES_OBJECT;
    declared->parameters++;
    declared->count--;
    function->places++;
}

static int line_of_class(struct arena *arena, struct tokens tokens, const char *class) {
    const struct token *word =
        find_tokens(tokens, arena_format(arena, "class|struct|type %s", class));
    return word ? word->line : 0;
}

struct listed_functions list_members(struct arena *arena, const struct syntax *syntax,
                                     const char *source) {
    struct listed_functions all = list_functions(arena, syntax, source);
    if (!all.count)
        return all;
    for (struct listed_function *each = all.items; each < all.items + all.count; each++) {
        /* JavaScript's older form: a function, and methods assigned to its prototype. */
        if (syntax->has_assigned_functions && is_one_of(each->name - 2, "prototype"))
            each->declared.owner = each->name[-4].text;
        if (syntax->has_assigned_functions && !*each->declared.owner &&
            find_tokens(all.tokens, arena_format(arena, "%s . prototype", each->declared.name))) {
            each->is_constructor = true;
            each->declared.owner = each->declared.name;
        }
        const char *made = class_in(arena, &each->declared.result);
        if (!each->is_method && makes_object(syntax, each, made)) {
            each->is_constructor = true;
            each->declared.owner = *each->declared.owner ? each->declared.owner : made;
        }
    }
    for (int i = 0; i < all.count; i++) {
        const char *owner = all.items[i].declared.owner;
        if (all.items[i].is_method && !has_constructor(all, owner))
            ARENA_PUSH(arena, &all) = (struct listed_function){
                {word_start(owner, owner + strlen(owner)), owner, .result.spelling = ""},
                .is_constructor = true};
    }
    for (struct listed_function *each = all.items; each < all.items + all.count; each++) {
        if (syntax->has_preprocessor)
            take_object(arena, all, each);
        if (each->is_constructor) {
            each->declared.traits |= IS_CONSTRUCTOR;
            each->declared.line = line_of_class(arena, all.tokens, each->declared.owner);
        }
        if (!each->declared.line && each->name)
            each->declared.line = each->name->line;
    }
    return all;
}
