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

/* A line that may be about the calls together, which the parser of rules knows nothing of. */
struct own_line {
    struct class_rules *rules;
    const char *written;
    struct formal_line formal;
    const char *at;
    struct fault *fault;
};

static const char VERBS[] = "is|needs|need";

/* Reads the methods that are named before one of those words, as bits. Returns 0 at a fault. */
static uint64_t read_methods(struct own_line *line, const char *ends) {
    const struct signature *class = line->rules->class;
    uint64_t methods = 0;
    do {
        SCOPED_TEXT word = {0};
        text_add_bytes(&word, line->at, (size_t)word_length(line->at));
        int method = method_named(class, text_string(&word));
        if (method < 1)
            return set_fault(line->fault, line->formal.origins[line->at - line->formal.text],
                             "the class has no method '%.60s'; name its own, in a line such as "
                             "`pop, top need more push than pop`",
                             text_string(&word));
        methods |= UINT64_C(1) << method;
        line->at = after_name(line->at);
    } while (*line->at && !after_words(line->at, ends));
    return methods;
}

/* "pop, top is refused" */
static bool read_refusal(struct own_line *line) {
    struct signature *class = line->rules->class;
    uint64_t methods = read_methods(line, VERBS);
    for (int method = 1; method < class->method_count; method++)
        class->methods[method].may_be_refused |= methods >> method & 1;
    return methods;
}

/* "pop, top need more push than pop", or "median needs add" */
static bool read_need(struct arena *arena, struct own_line *line) {
    struct need need = {read_methods(line, VERBS), .line = line->written};
    if (!need.methods)
        return false;
    line->at = after_name(line->at);
    take(&line->at, "more");
    if (!(need.more = read_methods(line, "than")) ||
        (take(&line->at, "than") && !(need.than = read_methods(line, ";"))))
        return false;
    if (!(need.more & ~need.than & ~need.methods))
        return set_fault(line->fault, line->written,
                         "this could never be met; name another method as the one that is needed, "
                         "as in `pop, top need more push than pop`");
    ARENA_PUSH(arena, &line->rules->needs) = need;
    return true;
}

/* "time is sorted, distinct", for one number. Of several, "are distinct" is about one call. */
static bool take_order(struct own_line *line) {
    struct class_rules *rules = line->rules;
    int name = name_at(&rules->names, line->at);
    const char *rest = after_name(line->at);
    if (name <= CALLS || kind_of(rules->names.parameters[name].type) != VALUE_INTEGER ||
        !take(&rest, "is") || !*rest)
        return false;
    bool is_sorted = false, is_distinct = false;
    for (; after_words(rest, "sorted|distinct"); rest = after_name(rest))
        *(is_word(rest, "sorted") ? &is_sorted : &is_distinct) = true;
    if (!*rest && is_sorted)
        rules->sorted[name] = line->written;
    if (!*rest && is_distinct)
        rules->distinct[name] = line->written;
    return !*rest;
}

enum uptake { LEFT, TAKEN, FAULTY };

static enum uptake take_own_line(struct arena *arena, struct own_line *line) {
    const char *verb = line->at = skip_space(line->formal.text);
    while (word_length(verb) && !after_words(verb, VERBS))
        verb = after_name(verb);
    if (verb > line->at && after_words(verb, "needs|need") &&
        name_at(&line->rules->names, line->at) < 0)
        return read_need(arena, line) ? TAKEN : FAULTY;
    if (take(&verb, "is") && take(&verb, "refused") && !*verb)
        return read_refusal(line) ? TAKEN : FAULTY;
    return take_order(line) ? TAKEN : LEFT;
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
        struct own_line line = {rules, lines[i].text, .fault = fault};
        enum uptake uptake = make_formal(&scratch, &rules->names, line.written, &line.formal, fault)
                                 ? take_own_line(arena, &line)
                                 : LEFT;
        if (uptake == FAULTY)
            return NULL;
        if (uptake == LEFT)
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
