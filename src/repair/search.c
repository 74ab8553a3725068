#include "repair/search.h"

struct repair_search open_repair_search(struct arena *arena, const struct syntax *syntax,
                                        const struct report *report) {
    int64_t suspect_line = report->judgement.smallest.result.outcome.line;
    return (struct repair_search){
        report, list_source_edits(arena, syntax, report->source, suspect_line, is_function(report)),
        screening_plan(arena, report)};
}

/* Edits make endless loops, so screening has a short time limit. */
double seconds_for_hurdle(const struct repair_search *search, enum hurdle hurdle) {
    const struct report *report = search->report;
    if (hurdle != SCREENING_PLAN)
        return report->seconds;
    return report->seconds / (report->judgement.smallest.result.verdict == TIME_LIMIT ? 4 : 10);
}

struct repair conclude_repair_search(struct arena *arena, const struct repair_search *search,
                                     int tried, int found) {
    if (found < search->edits.count)
        return describe_edit(arena, search->report->source, &search->edits.items[found]);
    if (tried == search->edits.count)
        return (struct repair){
            .note = arena_format(
                arena,
                "None of %d small edits makes every case pass. The fix may be "
                "of a kind that is not tried, or lie in more than one place, or in the method.",
                tried)};
    return (struct repair){.note = arena_format(arena,
                                                "In %d seconds it tried the likeliest %d of %d "
                                                "small edits, and none makes every case pass.",
                                                REPAIR_SECONDS, tried, search->edits.count)};
}
