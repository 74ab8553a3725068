/* Reading the constraints of a class. */
#include "problem/classes/rules.h"

#include "problem/constraints/phrases.h"
#include "problem/constraints/rules.h"
#include "problem/trees/flat.h"
#include "value/cursor.h"

static int name_at(const struct signature *names, const char *at) {
    int index = names->count - 1;
    while (index >= 0 && !is_word(at, names->parameters[index].name))
        index--;
    return index;
}

static bool add_names(struct class_rules *rules, int index, struct fault *fault) {
    const struct signature *method = &rules->class->methods[index];
    struct signature *names = &rules->names;
    if (method->changed == RETURNS && levels_of(method->result) >= levels_of(names->result))
        names->result = method->result;
    for (int i = 0; i < method->count; i++) {
        struct parameter own = method->parameters[i];
        int name = name_at(names, own.name);
        if (name < 0 && names->count == MOST_PARAMETERS)
            return set_fault(fault, NULL,
                             "a class's arguments may have %d different names at most; give one "
                             "name to those that have the same bounds",
                             MOST_PARAMETERS - 1);
        if (name < 0)
            names->parameters[name = names->count++] = own;
        struct type first = names->parameters[name].type;
        if (element_of(first) != element_of(own.type) || depth_of(first) != depth_of(own.type))
            return set_fault(fault, NULL,
                             "a rule on '%s' holds in every call, but it has two types; rename it "
                             "in %s",
                             own.name, method->names[0]);
        rules->methods[index].of[i] = name;
        rules->methods[index].all |= 1U << name;
    }
    return true;
}

/* Moves from one name in a list such as "a, b and c" to the next, or to what follows the list. */
static const char *after_name(const char *at) {
    at = skip_space(at + word_length(at));
    take(&at, ",");
    take(&at, "and");
    return at;
}

/* Takes a formal line that is about the calls together: "pop, top is refused", or "time is sorted,
 * distinct" for a number. It is left if it is no such line. */
static bool take_own_line(struct class_rules *rules, struct formal_line formal, const char *line,
                          bool *is_taken, struct fault *fault) {
    const char *first = skip_space(formal.text), *verb = first;
    while (word_length(verb) && !is_word(verb, "is"))
        verb = after_name(verb);
    const char *rest = verb;
    if (!take(&rest, "is"))
        return true;
    bool is_refused = take(&rest, "refused"), is_sorted = false, is_distinct = false;
    for (; !is_refused && (is_word(rest, "sorted") || is_word(rest, "distinct"));
         rest = after_name(rest))
        *(is_word(rest, "sorted") ? &is_sorted : &is_distinct) = true;
    /* Of several numbers, "are distinct" is about one call. */
    int name = after_name(first) == verb ? name_at(&rules->names, first) : -1;
    bool is_number = name > 0 && kind_of(rules->names.parameters[name].type) == VALUE_INTEGER;
    *is_taken = !*rest && (is_refused || (is_number && (is_sorted || is_distinct)));
    if (*is_taken && is_sorted)
        rules->sorted[name] = line;
    if (*is_taken && is_distinct)
        rules->distinct[name] = line;
    for (const char *at = first; *is_taken && is_refused && at < verb; at = after_name(at)) {
        SCOPED_TEXT word = {0};
        text_add_bytes(&word, at, (size_t)word_length(at));
        int method = method_named(rules->class, text_string(&word));
        if (method < 1)
            return set_fault(fault, formal.origins[at - formal.text],
                             "the class has no method '%.60s'; name one such as %s",
                             text_string(&word), rules->class->methods[1].names[0]);
        rules->class->methods[method].may_be_refused = true;
    }
    return true;
}

/* The examples' calls, each as a case in which only its own names have values. */
static struct cases list_frames(struct arena *arena, const struct class_rules *rules,
                                const struct cases *examples) {
    struct cases frames = {0};
    for (int64_t i = 0; i < examples->count; i++) {
        struct value calls = examples->items[i].arguments.items[0];
        for (const struct value *call = calls.items; call < calls.items + calls.count; call++) {
            struct value frame = new_sequence(arena, VALUE_LIST, MOST_PARAMETERS);
            for (int k = 1; k < call->count; k++)
                frame.items[names_in(rules, *call)->of[k - 1]] = call->items[k];
            ARENA_PUSH(arena, &frames).arguments = frame;
        }
    }
    return frames;
}

static void choose_rules(struct arena *arena, struct class_rules *rules, int index) {
    const struct signature *method = &rules->class->methods[index];
    struct method_names *own = &rules->methods[index];
    for (int i = 0; i < method->count; i++) {
        int height = find_height(rules->constraints->signature, own->of[i]);
        own->all |= height < 0 ? 0 : 1U << height;
    }
    own->all |= index ? 0 : 1U << CALLS;
    bool has_such_result = method->changed == RETURNS && method->result.kind != TYPE_BOOL &&
                           element_of(method->result) != TYPE_TREE_NODE &&
                           levels_of(method->result) == levels_of(rules->names.result);
    unsigned mine = own->all | (unsigned)has_such_result << RESULT;

    struct rule_list all = rules->constraints->rules->all;
    struct rules *chosen = ARENA_NEW(arena, struct rules, 1);
    *chosen = *rules->constraints->rules;
    chosen->all = (struct rule_list){0};
    for (int i = 0; i < all.count; i++) {
        unsigned named = 0;
        for (int k = 0; k < all.items[i]->places.count; k++)
            named |= 1U << all.items[i]->places.items[k]->argument;
        if (!(named & mine) || named & ~(mine | rules->methods[0].all))
            continue;
        ARENA_PUSH(arena, &chosen->all) = all.items[i];
        for (int k = 0; index && k < method->count; k++)
            if (named >> own->of[k] & 1 && levels_of(method->parameters[k].type))
                rules->bounds_lists |= named & ~mine;
    }
    own->constraints = *rules->constraints;
    own->constraints.rules = chosen;
}

struct class_rules *read_class_rules(struct arena *arena, struct signature *class,
                                     const struct constraint_line *lines, int count,
                                     const struct cases *examples, struct constraints *constraints,
                                     struct fault *fault) {
    struct class_rules *rules = ARENA_NEW(arena, struct class_rules, 1);
    *rules =
        (struct class_rules){class,
                             {{class->class_name},
                              .parameters = {{"calls", array_of(arena, (struct type){TYPE_BOOL})}},
                              1,
                              .changed = RETURNS},
                             constraints,
                             ARENA_NEW(arena, struct method_names, class->method_count)};
    for (int i = 0; i < class->method_count; i++)
        if (!add_names(rules, i, fault))
            return NULL;
    struct constraint_line *others = ARENA_NEW(arena, struct constraint_line, count);
    int other_count = 0;
    for (int i = 0; i < count; i++) {
        SCOPED_ARENA scratch = {0};
        struct formal_line formal;
        bool is_taken = false;
        if (make_formal(&scratch, &rules->names, lines[i].text, &formal, fault) &&
            !take_own_line(rules, formal, lines[i].text, &is_taken, fault))
            return NULL;
        if (!is_taken)
            others[other_count++] = lines[i];
    }
    struct cases frames = list_frames(arena, rules, examples);
    if (!read_flat_constraints(arena, &rules->names, others, other_count, &frames, constraints,
                               fault))
        return NULL;
    for (int i = 0; i < class->method_count; i++)
        choose_rules(arena, rules, i);
    return rules;
}
