#pragma once

#include "judge/job.h"

enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    RUNTIME_ERROR,
    COMPILE_ERROR,
    NOT_JUDGED,
};

const char *verdict_name(enum verdict verdict);

/* The verdict that follows from the way a job ended. An answer is ACCEPTED until it is compared. */
enum verdict verdict_for(enum ending ending);
