#include "judge/inquiry/printing.h"

#include "base/coroutine.h"
#include "value/cursor.h"
#include "value/notation.h"

#include <string.h>

/* Such a function returns nothing, or else one thing throughout, as a starter does. Only then are
 * a few of its failures run again, with the prints kept. */
static bool choose_reruns(struct printing *printing, const struct examiner *examiner) {
    enum { RERUNS = 4, MOST_CELLS = 200 };
    const struct result *first = NULL;
    struct results failures = {0};
    for (int64_t i = 0; i < examiner->record.count; i++) {
        const struct result *result = examiner->record.items[i];
        if (result->outcome.ending != ANSWERED)
            continue;
        first = first ? first : result;
        if (result->outcome.output ||
            (result->outcome.answer.kind != VALUE_NONE &&
             !values_agree(result->outcome.answer, first->outcome.answer)))
            return false;
        if (result->verdict == WRONG_ANSWER && result->test.state == SOLVED &&
            count_cells(result->test.arguments) <= MOST_CELLS)
            ARENA_PUSH(examiner->arena, &failures) = (struct result){result->test};
    }
    for (int64_t i = 0; i < failures.count; i += failures.count / RERUNS + 1)
        ARENA_PUSH(examiner->arena, &printing->reruns) = failures.items[i];
    return failures.count > 0;
}

/* The answer may come after a label, and be written as a literal or as a program would print it. */
static bool ends_with_answer(const struct problem *problem, const struct result *result) {
    const char *prints = result->outcome.prints ? result->outcome.prints : "";
    for (const char *at = prints; *at; at++) {
        if (at > prints && !is_space(at[-1]) && !strchr(":=", at[-1]))
            continue;
        SCOPED_ARENA scratch = {0};
        struct value printed, literal;
        const char *end = at;
        if ((read_printed(&scratch, at, problem->signature.result, &printed) &&
             are_same_answer(problem, printed, result->test.expected)) ||
            (read_value(&scratch, &end, &literal, &(struct fault){0}) &&
             !end[strspn(end, " \r\n")] &&
             conform_value(&scratch, &literal, problem->signature.result) &&
             are_same_answer(problem, literal, result->test.expected)))
            return true;
    }
    return false;
}

bool look_for_printing(struct printing *printing, struct examiner *examiner) {
    BEGIN(printing);
    if (!choose_reruns(printing, examiner))
        FINISH(printing);
    examiner->keeps_prints = true;
    AWAIT(printing, run_cases(examiner, printing->reruns.items, printing->reruns.count));
    examiner->keeps_prints = false;
    printing->prints_answer = true;
    for (int64_t i = 0; i < printing->reruns.count; i++)
        printing->prints_answer &= ends_with_answer(examiner->problem, &printing->reruns.items[i]);
    END(printing);
}
