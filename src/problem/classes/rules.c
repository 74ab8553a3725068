/* Checking and mending calls. */
#include "problem/classes/rules.h"

#include "problem/trees/flat.h"
#include "value/set.h"

bool enter_call(struct arena *arena, const struct class_rules *rules, struct value call,
                struct frame *frame) {
    const struct method_names *names = names_in(rules, call);
    bool has_trees = false;
    for (int i = 1; i < call.count; i++) {
        frame->of[names->of[i - 1]] = call.items[i];
        has_trees |= element_of(rules->names.parameters[names->of[i - 1]].type) == TYPE_TREE_NODE;
    }
    if (!has_trees)
        return true;
    struct value own = new_sequence(arena, VALUE_LIST, rules->names.count);
    for (int name = 0; name < own.count; name++)
        if (names->all >> name & 1)
            own.items[name] = frame->of[name];
    struct value flat = flatten_case(arena, rules->constraints, own);
    for (int name = 0; name < flat.count; name++)
        if (names->all >> name & 1)
            frame->of[name] = flat.items[name];
    return flat.kind != VALUE_NONE;
}

/* Makes the constructor's frame. The shrinker may have moved or removed that call. */
static bool enter_calls(struct arena *arena, const struct class_rules *rules, struct value calls,
                        struct frame *made) {
    for (int place = 0; place < calls.count; place++)
        if (!method_of(rules->class, calls.items[place]) != !place)
            return false;
    if (!calls.count)
        return false;
    *made = (struct frame){{[CALLS] = arguments_of_call(calls)}};
    return enter_call(arena, rules, calls.items[0], made);
}

static const char *broken_order(const struct class_rules *rules, struct value calls, int name) {
    SCOPED_ARENA arena = {0};
    struct value_set seen = {0};
    int64_t last = INT64_MIN;
    for (const struct value *call = calls.items; call < calls.items + calls.count; call++)
        for (int i = 1; i < call->count; i++) {
            if (names_in(rules, *call)->of[i - 1] != name)
                continue;
            if (rules->sorted[name] && call->items[i].integer < last)
                return rules->sorted[name];
            if (rules->distinct[name] && !add_to_set(&arena, &seen, call->items[i]))
                return rules->distinct[name];
            last = call->items[i].integer;
        }
    return NULL;
}

const char *unmet_need(const struct class_rules *rules, const int64_t *counts, int method) {
    for (int i = 0; i < rules->needs.count; i++) {
        const struct need *need = &rules->needs.items[i];
        if (!(need->methods >> method & 1))
            continue;
        int64_t surplus = 0;
        for (int other = 1; other < rules->class->method_count; other++)
            surplus +=
                counts[other] * ((int)(need->more >> other & 1) - (int)(need->than >> other & 1));
        if (surplus <= 0)
            return need->line;
    }
    return NULL;
}

/* With `results`, only the rules about those are tested. */
static const char *first_broken(const struct class_rules *rules, struct value calls,
                                const struct value *results) {
    SCOPED_ARENA arena = {0};
    struct frame made;
    const char *broken =
        enter_calls(&arena, rules, calls, &made) ? NULL : "the constructor comes first";
    for (int place = 0; !broken && place < calls.count; place++) {
        struct frame frame = made;
        const struct constraints *own = &names_in(rules, calls.items[place])->constraints;
        broken = place && !enter_call(&arena, rules, calls.items[place], &frame)
                     ? "every node has a parent"
                 : results ? broken_result_rule(own, frame_value(rules, &frame), results[place])
                           : broken_constraint(own, frame_value(rules, &frame));
    }
    return broken;
}

const char *broken_call_rule(const struct class_rules *rules, struct value calls) {
    const char *broken = first_broken(rules, calls, NULL);
    for (int name = 0; !broken && name < rules->names.count; name++)
        if (rules->sorted[name] || rules->distinct[name])
            broken = broken_order(rules, calls, name);
    int64_t counts[1 + MOST_METHODS] = {0};
    for (int place = 1; !broken && rules->needs.count && place < calls.count; place++) {
        int method = method_of(rules->class, calls.items[place]);
        broken = unmet_need(rules, counts, method);
        counts[method]++;
    }
    return broken;
}

const char *broken_results_rule(const struct class_rules *rules, struct value calls,
                                struct value results) {
    return results.count == calls.count ? first_broken(rules, calls, results.items) : NULL;
}

void mend_calls(const struct class_rules *rules, struct value calls) {
    SCOPED_ARENA arena = {0};
    struct frame made;
    bool is_made = enter_calls(&arena, rules, calls, &made);
    for (int place = 0; is_made && place < calls.count; place++) {
        struct frame own = made, *frame = place ? &own : &made;
        struct value arguments = arguments_of_call(calls.items[place]);
        const int *names = names_in(rules, calls.items[place])->of;
        if (place && !enter_call(&arena, rules, calls.items[place], frame))
            return;
        for (int i = 0; i < arguments.count; i++)
            if (arguments.items[i].kind == VALUE_INTEGER)
                frame->of[names[i]].kind = VALUE_NONE;
        for (int i = 0; i < arguments.count; i++) {
            struct value *number = &arguments.items[i];
            if (number->kind != VALUE_INTEGER)
                continue;
            struct range range =
                range_for(rules->constraints, frame_value(rules, frame), (struct slot){names[i]});
            if (range.least <= range.most)
                number->integer = clamp64(number->integer, range.least, range.most);
            frame->of[names[i]] = *number;
        }
    }
}
