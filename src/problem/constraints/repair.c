/* Choosing what to move for each rule that is broken. */
#include "problem/constraints/repair.h"

static bool repair_here(struct scope *scope, const struct rule *rule) {
    struct repair *repair = (struct repair *)scope;
    enum truth truth = truth_of(scope, rule);
    /* A side of an `or` that chance would seldom meet is now and then met on purpose. */
    bool is_forced = rule->relation == ANY_OF && truth == HOLDS && !variables_in_rule(rule) &&
                     repair->is_first_round && pick(repair, 4) == 1;
    if (truth == HOLDS && !is_forced)
        return true;
    if (rule->relation == ANY_OF && truth == UNDECIDED)
        return true;
    for (int64_t i = 0, first = pick(repair, max64(rule->parts.count, 1)); i < rule->parts.count;
         i++) {
        repair_here(scope, rule->parts.items[(first + i) % rule->parts.count]);
        if (truth_of(scope, rule) == HOLDS)
            break;
    }
    if (rule->relation == AMONG && truth == FAILS)
        make_member(repair, rule);
    if (rule->parts.count || rule->relation == AMONG)
        return true;
    /* Numbers move first, then aggregates, and lengths only if nothing else will do. */
    for (int turn = 0; turn < 3; turn++)
        for (int64_t i = 0, first = pick(repair, max64(rule->leaves.count, 1));
             i < rule->leaves.count; i++) {
            const struct term *leaf = rule->leaves.items[(first + i) % rule->leaves.count];
            if (leaf->kind == TERM_AGGREGATE
                    ? turn == 1 && !variables_in_rule(rule) == !leaf->aggregate->row &&
                          move_aggregate(repair, rule, leaf)
                    : turn == 2 * leaf->place.is_length && truth == FAILS &&
                          move_place(repair, rule, leaf, FAILS))
                return true;
        }
    return true;
}

void repair_case(const struct constraints *constraints, struct value partial, struct random *random,
                 struct arena *arena) {
    const struct rule_list *loose = &constraints->rules->loose;
    bool goes_on = loose->count;
    for (int round = 0, rounds = ROUNDS; goes_on && round < rounds; round++) {
        goes_on = false;
        for (int i = 0; i < loose->count; i++) {
            SCOPED_ARENA scratch = {0};
            struct memo memo = {&scratch};
            struct value_set taken[MOST_PARAMETERS] = {0};
            struct repair repair = {new_scope(partial),
                                    {interval_now},
                                    constraints,
                                    random,
                                    arena,
                                    &scratch,
                                    taken,
                                    .is_first_round = !round};
            /* What the memo holds may go stale, which the next round makes up for. */
            repair.scope.memo = &memo;
            at_every_position(&repair.scope, loose->items[i], repair_here);
            goes_on |= repair.has_moved;
            rounds += repair.went_halfway && rounds < MOST_ROUNDS;
        }
    }
}
