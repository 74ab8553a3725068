#include "cli/input.h"
#include "cli/terminal.h"
#include "present/json.h"
#include "puzzles/replay.h"

struct given_route {
    struct text moves;
    const char *name;
};

static void write_json(struct text *out, const struct replay *replay, bool optimal, int64_t best,
                       const char *reason) {
    json_open(out, NULL, '{');
    json_bool(out, "legal", !replay->illegal);
    json_bool(out, "optimal", optimal);
    json_integer(out, "best", best);
    if (replay->illegal)
        json_integer(out, "move", replay->walker.moves + 1);
    else
        json_null(out, "move");
    json_string(out, "reason", reason);
    json_close(out, '}');
    text_add_char(out, '\n');
}

static enum exit_status check_one(struct task *task, const gauntlet_instance *instance) {
    const struct given_route *route = task->user;
    SCOPED_REPLAY replay = {0};
    SCOPED_SOLUTION best = {0};
    if (!gauntlet_play(&task->run, instance, text_string(&route->moves), NULL, NULL, &replay)) {
        task->input_name = route->name;
        return EXIT_TROUBLE;
    }
    release_replay(&replay); /* the solver may need the memory */
    bool needs_best = !replay.illegal || task->invocation->flag[FLAG_JSON];
    if (needs_best && !instance->puzzle->solve(&task->run, instance, false, &best))
        return EXIT_TROUBLE;

    struct sentence reason = replay.why_not;
    bool optimal = !replay.illegal &&
                   instance->puzzle->appraise(instance, &replay.walker, best.answer, &reason);
    SCOPED_TEXT out = {0};
    if (task->invocation->flag[FLAG_JSON])
        write_json(&out, &replay, optimal, best.answer, reason.text);
    else if (replay.illegal)
        text_format(&out, "illegal at move %" PRId64 " (%c): %s\n", replay.walker.moves + 1,
                    replay.illegal, reason.text);
    else
        text_format(&out, "legal, %s: %s\n", optimal ? "and the best" : "but not the best",
                    reason.text);
    enum exit_status status = print_text(&out);
    return status == EXIT_DONE && !optimal ? EXIT_NOT_RIGHT : status;
}

static enum exit_status run_check(const struct invocation *invocation) {
    struct given_route route = {0};
    enum exit_status status = read_moves(invocation, &route.moves, &route.name);
    if (status == EXIT_DONE)
        status = for_the_instance(invocation, check_one, &route);
    text_release(&route.moves);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "PUZZLE [FILE] --moves ROUTE",
    .summary = "replay a route: is it legal, and is it the best",
    .description = "Replays your route on one instance, and says which move breaks which rule, or "
                   "how far the route is from the best. Exits with 0 only if it is legal and the "
                   "best.",
    .examples = "  gauntlet check mario --text NMMNN --moves AJ\n"
                "  gauntlet check bears --example --moves DRDR\n",
    .flags = TAKES_INPUT | TAKES(MOVES) | TAKES(MOVES_FILE) | TAKES(JSON),
    .most_operands = 1,
    .reads_instances = true,
    .run = run_check,
};
