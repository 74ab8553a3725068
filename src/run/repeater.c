#include "run/repeater.h"

#include "run/tree.h"

#include <string.h>

void make_repeater(struct recipe *recipe) {
    if (!recipe->repeats_itself)
        WORDS_ADD(&recipe->repeater, "/bin/sh", "-c",
                  "while read -r words <&3; do \"$@\" $words 3<&- 4>&-; echo $? >&4; done", "sh");
    words_append(&recipe->repeater, &recipe->command);
}

bool try_repeater(const struct workspace *workspace, struct recipe *recipe,
                  struct value arguments) {
    enum { WARMING_RUNS = 2, TIMED_RUNS = 8 };
    /* A virtual machine is still compiling its own library during these runs. */
    const double allowed = TIMED_RUNS * 0.012 + recipe->head_start / 4;
    SCOPED_ARENA arena = {0};
    SCOPED_WORKER worker = {workspace, recipe};
    const struct batch batch = {.seconds = workspace->limits.seconds / 4, .arena = &arena};
    struct job ordinary = {arguments, .fresh = true}, repeated = {arguments};
    run_job(&worker, &batch, &ordinary);
    bool may_vary = recipe->target.signature->duty == GENERATES;
    bool agrees = ordinary.outcome.output;
    double before = 0, spent = 0;
    for (int run = -WARMING_RUNS; agrees && spent <= allowed && run < TIMED_RUNS; run++) {
        run_job(&worker, &batch, &repeated);
        agrees = repeated.outcome.was_repeated && repeated.outcome.output &&
                 (may_vary || strcmp(repeated.outcome.output, ordinary.outcome.output) == 0);
        double seconds = agrees ? measure_tree(worker.process.id).seconds : 0;
        before = run < 0 ? seconds : before;
        spent = seconds - before;
    }
    if (!agrees)
        words_release(&recipe->repeater);
    return agrees && spent <= allowed;
}
