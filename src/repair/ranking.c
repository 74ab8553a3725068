#include "repair/ranking.h"

#include <math.h>
#include <string.h>

/* What is added to a rank. */
enum {
    ON_CRASHING_LINE = -4,
    ON_LEAST_SUSPECT_LINE = 8,
    ON_UNREACHED_LINE = 16,
    FOR_A_PAIR = 4,
    FOR_TWINS = -5,
    FOR_MENDING_ALL = -12,
    FOR_BREAKING_ALL = 10,
};

static uint32_t failing_bits(struct results cases) {
    uint32_t bits = 0;
    for (int i = 0; i < min64(cases.count, 32); i++)
        bits |= (uint32_t)has_failed(&cases.items[i]) << i;
    return bits;
}

/* The share of the cases in `whole` that are in `part`. */
static double share(uint32_t part, uint32_t whole) {
    return whole ? (double)__builtin_popcount(part & whole) / __builtin_popcount(whole) : 0;
}

/* Ochiai's measure: 1 if just the failing cases reach the probe, and 0 if none of them does. */
static double suspicion(const struct source_edit *probe, uint32_t failing) {
    return sqrt(share(probe->crashed_anew, failing & probe->ran) *
                share(failing, probe->crashed_anew));
}

/* The last one before the splice that is in its block or around that, or NULL. */
static const struct source_edit *probe_for(const char *source, struct source_edits probes,
                                           const struct splice *splice) {
    const struct source_edit *found = NULL;
    int column = 1 + (int)strspn(source + line_start(source, splice->start), " \t");
    for (int i = 0; i < probes.count; i++)
        if (probes.items[i].ran && probes.items[i].items->line <= splice->line &&
            probes.items[i].rank <= column)
            found = &probes.items[i];
    return found;
}

void rank_by_reach(const struct report *report, struct results cases, struct source_edits probes,
                   struct source_edits edits) {
    const uint32_t failing = failing_bits(cases);
    double highest = 0;
    for (int i = 0; i < probes.count; i++)
        highest = fmax(highest, suspicion(&probes.items[i], failing));
    for (struct source_edit *edit = edits.items; edit < edits.items + edits.count; edit++) {
        int64_t least = ON_UNREACHED_LINE;
        for (const struct splice *each = edit->items; each < edit->items + edit->count; each++) {
            const struct source_edit *probe = probe_for(report->source, probes, each);
            double suspect = probe && highest > 0 ? suspicion(probe, failing) / highest : 1;
            if (each->line == report->judgement.smallest.result.outcome.line)
                least = ON_CRASHING_LINE;
            else if (suspect > 0)
                least = min64(least, lround(ON_LEAST_SUSPECT_LINE * (1 - suspect)));
        }
        edit->rank += (int)least;
    }
}

struct source_edits list_pairs(struct arena *arena, const char *source, struct results cases,
                               struct source_edits singles) {
    enum { MOST_PAIRS = 2500, MOST_PRODUCT = 6000, MOST_HALVES = 1000 };
    const uint32_t failing = failing_bits(cases);
    struct source_edits halves = {0}, pairs = {0};
    for (int i = 0; i < singles.count; i++) {
        struct source_edit half = singles.items[i];
        /* One that ran no further than the first case may have reached a limit there. */
        double broken =
            half.ran & ~failing ? share(~half.passed, half.ran & ~failing) : half.ran == 1;
        half.rank += (int)lround(FOR_MENDING_ALL * sqrt(share(half.passed, half.ran & failing)) +
                                 FOR_BREAKING_ALL * sqrt(broken));
        if (half.ran)
            ARENA_PUSH(arena, &halves) = half;
    }
    put_in_order(source, &halves);
    for (int j = 0; j < min64(halves.count, MOST_HALVES); j++)
        for (int i = 0; i < j; i++) {
            const struct source_edit *a = &halves.items[i], *b = &halves.items[j];
            bool are_twins = a->change && b->change && strcmp(a->change, b->change) == 0;
            if (i * j > MOST_PRODUCT && !are_twins)
                continue;
            struct source_edit pair = {
                .rank = a->rank + b->rank + FOR_A_PAIR + are_twins * FOR_TWINS, .is_pair = true};
            if (add_splices(arena, &pair, a) && add_splices(arena, &pair, b))
                ARENA_PUSH(arena, &pairs) = pair;
        }
    put_in_order(source, &pairs);
    pairs.count = (int)min64(pairs.count, MOST_PAIRS);
    return pairs;
}
