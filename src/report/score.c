#include "report/score.h"

#include <math.h>

static const struct score unscored = {.groups = {{"examples", 5},
                                                 {"tiniest", 5},
                                                 {"tiny", 20},
                                                 {"small", 25},
                                                 {"medium", 20},
                                                 {"large", 25}}};

static double ratio(int64_t part, int64_t whole) {
    return whole ? (double)part / (double)whole : 1;
}

/* From 0, for no more right answers than a constant has, to 1. */
static double lead_over_guess(struct answer_counts answers) {
    return ratio(max64(answers.right - answers.guessed, 0), answers.compared - answers.guessed);
}

/* The share of its points that a group earns. Where one answer fits all its cases, passing them
 * proves nothing, so they are worth what the solution shows in all groups together. Where no answer
 * is known, they are worth as much as those of the group before. */
static double share_of(const struct tally *tally, enum group group) {
    const struct group_tally *own = &tally->groups[group];
    const struct answer_counts answers = own->answers;
    double worth = !answers.compared && group > GROUP_TINY ? share_of(tally, group - 1)
                   : answers.guessed < answers.compared
                       ? lead_over_guess(answers)
                       : lead_over_guess(tally->answers) * ratio(answers.right, answers.compared);
    int64_t crashed_without_answer = own->tried - own->passed - (answers.compared - answers.right);
    return own->is_forfeit ? 0 : worth * ratio(own->tried - crashed_without_answer, own->tried);
}

struct score score_judgement(const struct judgement *judgement, struct scoring scoring) {
    struct score score = unscored;
    score.is_given = judgement->verdict != NOT_JUDGED;
    score.out_of = scoring.out_of;
    score.is_all_or_nothing = scoring.is_all_or_nothing;
    for (int i = 0; score.is_given && i < GROUPS; i++) {
        struct group_score *group = &score.groups[i];
        group->tally = judgement->tally.groups[i];
        bool is_clean = group->tally.fault == ACCEPTED;
        if (!judgement->cases)
            group->tally.fault = judgement->verdict;
        else if (!scoring.is_all_or_nothing)
            group->percent = (int)min64(lround(group->weight * share_of(&judgement->tally, i)),
                                        group->weight - !is_clean);
        else if (is_clean && (i <= GROUP_TINY || is_passed(group - 1)))
            group->percent = group->weight;
        score.percent += group->percent;
    }
    return score;
}

void write_group_cases(struct text *out, const struct score *score, enum group group) {
    const struct group_tally *own = &score->groups[group].tally;
    if (group == GROUP_EXAMPLES) {
        text_add(out, "those in the statement");
    } else if (!own->most_size && !own->least_size) {
        text_add(out, "not run");
    } else if (own->least_size > own->most_size) {
        text_add(out, "none in this problem");
    } else {
        text_add(out, own->least_size < own->most_size ? "sizes " : "size ");
        text_add_grouped(out, own->least_size);
        if (own->least_size < own->most_size) {
            text_add(out, " to ");
            text_add_grouped(out, own->most_size);
        }
    }
}

static void write_share(struct text *out, const struct group_tally *tally) {
    const struct answer_counts answers = tally->answers;
    if (tally->tried)
        text_format(out, "Passed %" PRId64 " of the %" PRId64 " case%s counted. ", tally->passed,
                    tally->tried, plural(tally->tried));
    if (!answers.compared)
        text_add(out, "With no answers to compare, the points follow the other groups.");
    else if (answers.guessed == answers.compared)
        text_add(out, "One answer fits them all, so the points follow the other groups.");
    else
        text_format(out, "A constant answer would pass %" PRId64 ".", answers.guessed);
}

void write_group_outcome(struct text *out, const struct score *score, enum group group) {
    const struct group_score *own = &score->groups[group];
    bool has_fault = own->tally.fault != ACCEPTED;
    if (has_fault)
        text_format(out, "Failed: %s.", verdict_name(own->tally.fault));
    if (is_passed(own)) {
        text_add(out, "Passed.");
    } else if (score->is_all_or_nothing) {
        if (!has_fault)
            text_format(out, "Counts only once \"%s\" is passed.", own[-1].name);
    } else if (own->tally.is_forfeit) {
        text_add(out, has_fault ? " " : "");
        text_add(out, "A limit at this size or below forfeits the group.");
    } else if (own->tally.tried || !has_fault) {
        text_add(out, has_fault ? " " : "");
        write_share(out, &own->tally);
    }
}
