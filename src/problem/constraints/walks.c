/* Moving a sum or a count, by walking through its parts. */
#include "problem/constraints/repair.h"

#include <string.h>

struct walk {
    struct repair repair; /* inside the aggregate */
    const struct aggregate *aggregate;
    struct position {
        int64_t variables[MOST_LEVELS];
    } * items;
    int64_t count;
};

static bool note_position(struct scope *scope, const struct rule *each) {
    (void)each;
    struct walk *walk = (struct walk *)scope;
    memcpy(&ARENA_PUSH(walk->repair.scratch, walk), scope->variables, sizeof scope->variables);
    return true;
}

/* The positions come in a random order. In a sorted list, each must make room for the next. */
static struct walk start_walk(const struct repair *outer, const struct aggregate *aggregate,
                              bool rises) {
    struct walk walk = {*outer, aggregate};
    walk.repair.scope = scope_inside(&outer->scope, aggregate);
    at_every_position(&walk.repair.scope, aggregate->each, note_position);
    bool is_sorted = outer->constraints->limits[aggregate->each->anchor->argument].is_sorted;
    bool is_shuffled = outer->random && !is_sorted;
    for (int64_t i = 0; i < (is_shuffled ? walk.count : rises ? walk.count / 2 : 0); i++) {
        int64_t other = is_shuffled ? pick(outer, i + 1) : walk.count - 1 - i;
        struct position kept = walk.items[i];
        walk.items[i] = walk.items[other];
        walk.items[other] = kept;
    }
    return walk;
}

static struct repair *go_to(struct walk *walk, int64_t i) {
    memcpy(walk->repair.scope.variables, &walk->items[i], sizeof walk->items[i]);
    return &walk->repair;
}

/* Moves one of the places of a part: those with a position, or else those that all parts share. */
static bool move_part(struct repair *repair, const struct rule *rule, const struct rule *each,
                      enum truth shunned, bool is_shared) {
    for (int i = 0; i < each->leaves.count; i++)
        if (!variables_in(each->leaves.items[i]) == is_shared &&
            move_place(repair, rule, each->leaves.items[i], shunned))
            return true;
    return false;
}

/* Moves a part of a sum towards the goal, to a value that none has had if they must differ. Those
 * are sought from a cursor that never goes back, which keeps the walk linear. */
static void move_summand(struct repair *repair, const struct rule *each, int64_t now, int64_t goal,
                         int64_t *cursor) {
    struct target target;
    if (!find_target(repair, each->left, &target)) {
        struct term amount = {TERM_CONSTANT, .constant = whole_number(goal)};
        move_part(repair,
                  &(struct rule){each->line, AT_MOST, goal < now ? each->left : &amount,
                                 goal < now ? &amount : each->left},
                  each, FAILS, false);
        return;
    }
    struct range range = {max64(target.range.least, min64(now, goal)),
                          min64(target.range.most, max64(now, goal))};
    if (range.least > range.most)
        return;
    goal = nearest_fit(repair->constraints, repair->scope.arguments, target.slot, range,
                       clamp64(goal, range.least, range.most));
    int step = goal < now ? 1 : -1;
    while (!move_target(repair, &target, goal) && target.taken) {
        goal = *cursor = (step > 0 ? max64 : min64)(*cursor, goal) + step;
        if (step > 0 ? goal >= now : goal <= now) {
            *cursor -= step;
            return;
        }
    }
}

/* A first pass may spread the change over all the parts. The last puts it on as few as it can. */
static void move_sum(struct walk *walk, int128 change) {
    const struct rule *each = walk->aggregate->each;
    for (int64_t spreads = pick(&walk->repair, 2); spreads >= 0; spreads--) {
        int64_t cursor = change < 0 ? INT64_MIN : INT64_MAX, before, after;
        for (int64_t i = 0; change && i < walk->count; i++) {
            struct repair *repair = go_to(walk, i);
            if (!whole_value(repair, each->left, &before))
                continue;
            int128 share = spreads ? change / (walk->count - i) : change;
            move_summand(repair, each, before, saturated(whole_number(before + share)), &cursor);
            if (whole_value(repair, each->left, &after))
                change -= (int128)after - before;
        }
    }
}

/* A number that all the parts share changes the whole count, so it is moved once at most. */
static void move_count(struct walk *walk, int128 change) {
    const struct rule *each = walk->aggregate->each;
    enum truth shunned = change > 0 ? FAILS : HOLDS;
    bool may_share = !walk->repair.random || pick(&walk->repair, 2);
    for (int64_t i = 0; change && i < walk->count; i++) {
        struct repair *repair = go_to(walk, i);
        if (truth_of(&repair->scope, each) != shunned)
            continue;
        if (may_share && repair->is_first_round && move_part(repair, each, each, shunned, true))
            return;
        if (move_part(repair, each, each, shunned, false))
            change += shunned == FAILS ? -1 : 1;
        else if (move_part(repair, each, each, shunned, true))
            return;
    }
}

/* Each repeat takes the next free value after the last that was given out. */
static void remove_repeats(struct walk *walk) {
    const struct term *place = walk->aggregate->each->left;
    struct arena *scratch = walk->repair.scratch;
    struct value_set used = {0}, seen = {0};
    int64_t value, cursor = 0, laps = 0;
    for (int64_t i = 0; i < walk->count; i++)
        if (whole_value(go_to(walk, i), place, &value))
            add_to_set(scratch, &used, integer_value(value));
    for (int64_t i = 0; i < walk->count && laps < ROUNDS; i++) {
        struct target target;
        if (!find_target(go_to(walk, i), place, &target) ||
            add_to_set(scratch, &seen, integer_value(target.now)))
            continue;
        cursor = clamp64(cursor, target.range.least, target.range.most);
        for (int64_t tries = 0; tries <= walk->count + UINT8_MAX && laps < ROUNDS; tries++) {
            if (add_to_set(scratch, &used, integer_value(cursor)) &&
                move_target(&walk->repair, &target, cursor))
                break;
            laps += cursor == target.range.most;
            cursor = cursor == target.range.most ? target.range.least : cursor + 1;
        }
    }
}

/* Whether moving it may move another aggregate of the rule to meet it, as when both count one list.
 */
static bool has_rival(const struct rule *rule, const struct term *leaf) {
    for (int i = 0; i < rule->leaves.count; i++) {
        const struct term *other = rule->leaves.items[i];
        if (other != leaf && other->kind == TERM_AGGREGATE &&
            other->aggregate->each->anchor->argument == leaf->aggregate->each->anchor->argument)
            return true;
    }
    return false;
}

bool move_aggregate(struct repair *repair, const struct rule *rule, const struct term *leaf) {
    const struct aggregate *aggregate = leaf->aggregate;
    int64_t now;
    if (aggregate->kind == MEMBERS || aggregate->takes_whole_items || is_real(leaf) ||
        !whole_value(repair, leaf, &now))
        return false;
    struct range allowed = range_of(allowed_by(&repair->narrower, rule, leaf, aggregate->bounds));
    const struct term *part = aggregate->each->left;
    if (aggregate->kind == SUM && part->kind == TERM_PLACE && part->place.is_length &&
        !repair->growth)
        allowed.most = min64(allowed.most, now);
    struct search search = {repair, rule, leaf, FAILS, allowed, now};
    if (!find_value(&search) || search.best == now)
        return false;
    int128 change = (int128)search.best - now;
    if (has_rival(rule, leaf) && change / 2) {
        change /= 2;
        repair->went_halfway = true;
    }
    struct walk walk = start_walk(repair, aggregate, change > 0);
    walk.repair.has_moved = false;
    if (aggregate->kind == REPEATS)
        remove_repeats(&walk);
    else
        (aggregate->kind == SUM ? move_sum : move_count)(&walk, change);
    if (!aggregate->row)
        repair->scope.memo->count = 0;
    repair->has_moved |= walk.repair.has_moved;
    return walk.repair.has_moved;
}

/* Binds the list's variables to one of its items, and returns how many it might have been.
 * Successive turns go through the whole list, in a scattered order. */
static int64_t choose_member(struct scope *scope, const struct path *item, int64_t turn) {
    enum { PRIME_STRIDE = 5000011 };
    int64_t choices = 1;
    for (struct path list = {item->argument}; list.depth < item->depth; list.depth++) {
        const struct value *found = find_place(scope, &list);
        int variable = (list.index[list.depth] = item->index[list.depth]).variable;
        if (!found || !found->count)
            return 0;
        if (variable != NO_VARIABLE && scope->variables[variable] == UNBOUND) {
            scope->variables[variable] = turn / choices * PRIME_STRIDE % found->count;
            choices *= found->count;
        }
    }
    return choices;
}

void make_member(struct repair *repair, const struct rule *rule) {
    const struct aggregate *members = rule->right->aggregate;
    const struct term *item = members->each->left;
    struct repair inner = *repair;
    struct target target;
    bool can_move = find_target(repair, rule->left, &target),
         takes_turns = can_move && target.taken;
    int64_t choices;
    do {
        inner.scope = scope_inside(&repair->scope, members);
        choices = choose_member(&inner.scope, &item->place,
                                takes_turns ? repair->members_tried++ : pick(repair, INT32_MAX));
        struct value from = item_value(&inner.scope, members, item);
        /* A case that is being mended must not have two slots that share their items. */
        if (can_move && has_items(from) && repair->random)
            *target.value = from;
        if (!choices || from.kind != VALUE_INTEGER ||
            (can_move && move_target(repair, &target, from.integer)))
            return;
    } while (takes_turns && repair->members_tried < choices);
    struct value subject = item_value(&repair->scope, members, rule->left);
    if (subject.kind == VALUE_INTEGER && find_target(&inner, item, &target))
        repair->has_moved |= move_target(&inner, &target, subject.integer);
}
