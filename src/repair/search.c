#include "repair/search.h"

#include "repair/ranking.h"

#include <math.h>
#include <string.h>

/* ---- Screening ---- */

/* The small cases that failed, or that passed. Their order is scattered, so that any few of them
 * are of all sizes. */
static struct results choose_small(struct arena *arena, const struct report *report, bool failed) {
    enum { LARGE_PRIME = 1000003 };
    const struct results all = report->judgement.results;
    struct results chosen = {0};
    for (int64_t i = 0; i < all.count; i++) {
        const struct result *result = &all.items[i * LARGE_PRIME % all.count];
        if (has_failed(result) == failed &&
            case_size(report->problem, result->test.arguments) <= report->problem->small_size)
            ARENA_PUSH(arena, &chosen) = *result;
    }
    return chosen;
}

/* The smallest failure comes first, and then cases that passed and failed take turns. */
static void choose_cases(struct arena *arena, struct repair_search *search) {
    const struct report *report = search->report;
    const struct failure *failure = &report->judgement.smallest;
    struct results passing = choose_small(arena, report, false),
                   failing = choose_small(arena, report, true);
    for (int64_t i = 0; i < failure->calls.count; i++)
        ARENA_PUSH(arena, &search->cases) = (struct result){failure->calls.items[i]};
    ARENA_PUSH(arena, &search->cases) = failure->result;
    for (int64_t i = 0; i < (is_function(report) ? 500 : 20); i++) {
        if (i < passing.count)
            ARENA_PUSH(arena, &search->cases) = passing.items[i];
        if (i < failing.count)
            ARENA_PUSH(arena, &search->cases) = failing.items[i];
    }
    search->needs_sanitizers = failure->result.outcome.broke_rule && !failing.count;
}

/* Edits make endless loops, so screening has a short time limit. */
static double choose_seconds(const struct repair_search *search) {
    double slowest = 0, limit = search->report->seconds;
    for (int64_t i = 0; i < search->cases.count; i++)
        slowest = fmax(slowest, search->cases.items[i].outcome.seconds);
    bool is_large = case_size(search->report->problem,
                              search->report->judgement.smallest.result.test.arguments) >
                    search->report->problem->small_size;
    return fmin(limit / (is_large ? 4 : 10), limit / 30 + (is_large ? 20 : 4) * slowest);
}

int64_t take_screening(const struct repair_search *search, struct source_edit *edit,
                       const struct result *results, int64_t done) {
    const int64_t few = is_function(search->report) ? 12 : 4;
    bool mends = false, fails = false;
    for (int64_t i = 0; i < done; i++) {
        const struct result *before = &search->cases.items[i], *now = &results[i];
        const char *was = before->outcome.text, *is = now->outcome.text;
        const uint32_t bit = i < 32 && has_run(now) ? UINT32_C(1) << i : 0;
        edit->ran |= bit;
        edit->passed |= has_failed(now) ? 0 : bit;
        if (now->outcome.ending == CRASHED && !(was && is && strcmp(was, is) == 0))
            edit->crashed_anew |= bit;
        if (ends_run(now))
            return 0;
        mends |= has_failed(before) && !has_failed(now);
        fails |= has_failed(now);
    }
    /* More cases show how much good an edit does that mends some but not all. */
    bool goes_on = search->round == PROBES
                       ? done < 2 * few
                       : !fails || (mends && done == few && search->round == SINGLES);
    return goes_on ? min64(done ? done : few, search->cases.count - done) : 0;
}

/* ---- Rounds ---- */

struct repair_search open_repair_search(struct arena *arena, const struct syntax *syntax,
                                        const struct report *report) {
    struct repair_search search = {report, syntax, list_bodies(arena, syntax, report->source)};
    choose_cases(arena, &search);
    search.seconds = choose_seconds(&search);
    /* Where calls depend on earlier ones, so does the way that each takes through the code. */
    if (syntax->trap && !report->judgement.smallest.calls.count && !search.needs_sanitizers)
        search.edits = list_probes(arena, syntax, report->source);
    return search;
}

/* An edit that needs a build of its own costs as much as a hundred in a schema, so only the likely
 * ones are kept. They share a rank, and so split the others only once. */
static void drop_costly(const struct repair_search *search, struct source_edits *edits) {
    enum { LIKELY_ENOUGH = 2, PUT_OFF = 9 };
    int kept = 0;
    for (int i = 0; i < edits->count; i++) {
        struct source_edit edit = edits->items[i];
        if (search->bodies.count && !size_in_schema(search->bodies, &edit)) {
            if (edit.rank > LIKELY_ENOUGH || edit.is_pair)
                continue;
            edit.rank = PUT_OFF;
        }
        edits->items[kept++] = edit;
    }
    edits->count = kept;
}

void end_round(struct arena *arena, struct repair_search *search) {
    const struct report *report = search->report;
    const struct source_edits last = search->edits;
    struct source_edits next = {0};
    if (search->round == PROBES) {
        next = list_source_edits(arena, search->syntax, report->source, is_function(report));
        rank_by_reach(report, search->cases, last, next);
    } else if (search->round == SINGLES) {
        next = list_pairs(arena, report->source, search->cases, last);
    }
    drop_costly(search, &next);
    search->singles += search->round == PROBES ? next.count : 0;
    for (int i = 0; i < last.count && search->round != PROBES; i++)
        if (last.items[i].was_tried)
            ++*(last.items[i].is_pair ? &search->pairs_tried : &search->singles_tried);
        else if (last.items[i].count)
            ARENA_PUSH(arena, &next) = last.items[i];
    put_in_order(report->source, &next);
    search->edits = next;
    search->round++;
}

/* The first schemata are small, since the likeliest edits should not wait long for the compiler.
 * Java allows a method 64 kB of code. */
int count_for_schema(const struct repair_search *search, int first) {
    enum { MOST_BYTES = 80000, FEWEST_COPIES = 120, MOST_COPIES = 250 };
    const int64_t most =
        min64(clamp64(first, FEWEST_COPIES, MOST_COPIES), search->edits.count - first);
    int count = 0;
    for (int bytes = 0; count < most && bytes < MOST_BYTES; count++) {
        int size = size_in_schema(search->bodies, &search->edits.items[first + count]);
        if (!size)
            break;
        bytes += size;
    }
    return count;
}

const char *describe_search(struct arena *arena, const struct repair_search *search) {
    if (search->singles_tried < search->singles)
        return arena_format(arena,
                            "In %d seconds it tried the likeliest %d of %d small edits, and %d "
                            "pair%s of them. None makes every case pass.",
                            REPAIR_SECONDS, search->singles_tried, search->singles,
                            search->pairs_tried, plural(search->pairs_tried));
    return arena_format(
        arena,
        "None of %d small edits makes every case pass, nor any of %d pair%s of them. "
        "The fix may be of a kind that is not tried, or lie in the method.",
        search->singles, search->pairs_tried, plural(search->pairs_tried));
}
