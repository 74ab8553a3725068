#include "base/run.h"

#include "base/observer.h"

#include <stdarg.h>
#include <stdio.h>

void gauntlet_record_error(struct run *run, gauntlet_status status, struct place place,
                           const char *format, ...) {
    if (!run_ok(run))
        return;
    run->status = status;
    run->place = place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->message, sizeof run->message, format, arguments);
    va_end(arguments);
}

bool gauntlet_report_progress(struct run *run, double fraction) {
    int64_t work = run->unreported_work;
    run->unreported_work = 0;
    if (run->observer && (run->observer->effort += work) > MOST_EFFORT)
        return give_up(run);
    if (run->progress && run->progress(run->user, fraction < 1 ? fraction : 1))
        return FAIL(run, GAUNTLET_CANCELLED, "cancelled");
    return true;
}
