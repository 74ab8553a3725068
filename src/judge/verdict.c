#include "judge/verdict.h"

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"accepted",      "wrong-answer", "time-limit",
                                        "memory-limit",  "output-limit", "runtime-error",
                                        "compile-error", "not-judged"};
    return names[verdict];
}

enum verdict verdict_for(enum ending ending) {
    static const enum verdict verdicts[] = {
        [NOT_RUN] = NOT_JUDGED,       [ANSWERED] = ACCEPTED,        [CRASHED] = RUNTIME_ERROR,
        [OVER_TIME] = TIME_LIMIT,     [OVER_MEMORY] = MEMORY_LIMIT, [OVER_OUTPUT] = OUTPUT_LIMIT,
        [NOT_PARSED] = COMPILE_ERROR, [NO_FUNCTION] = NOT_JUDGED,   [NOT_CALLABLE] = NOT_JUDGED,
    };
    return verdicts[ending];
}
