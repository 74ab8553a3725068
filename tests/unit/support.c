#include "support.h"

#include "puzzles/replay.h"
#include "read/reader.h"

gauntlet_instance blank_instance(const struct puzzle *puzzle, int64_t rows, int64_t cols) {
    struct run run = new_run();
    gauntlet_instance instance = {.puzzle = puzzle};
    assert_true(gauntlet_grid_new(&run, &instance.grid, rows, cols, puzzle->max_value));
    gauntlet_disown(instance.grid.words);
    for (int i = 0; puzzle->options[i].name; i++)
        instance.settings.of[i].number = puzzle->options[i].fallback;
    return instance;
}

gauntlet_instance instance_from(const struct puzzle *puzzle, const char *text) {
    struct run run = new_run();
    gauntlet_instance instance = {0};
    if (!gauntlet_read_text(&run, puzzle, &(struct settings){0}, text, &instance))
        fail_msg("%s", run.message);
    gauntlet_disown(instance.grid.words);
    return instance;
}

void assert_route(const gauntlet_instance *instance, const char *route, int64_t answer) {
    if (answer < 0) {
        assert_null(route);
        return;
    }
    struct run run = new_run();
    struct sentence verdict;
    SCOPED_REPLAY replay = {0};
    assert_non_null(route);
    assert_true(gauntlet_play(&run, instance, route, NULL, NULL, &replay));
    assert_false(replay.illegal);
    assert_int_equal(instance->puzzle->score(instance, &replay.walker), answer);
    assert_true(instance->puzzle->appraise(instance, &replay.walker, answer, &verdict));
}

void assert_solves(const gauntlet_instance *instance, int64_t answer) {
    for (int way = 0; way < 4; way++) {
        struct run run = new_run();
        struct solution solution;
        bool with_route = way & 1;
        run.portable = way & 2;
        assert_true(instance->puzzle->solve(&run, instance, with_route, &solution));
        assert_int_equal(solution.answer, answer);
        if (with_route)
            assert_route(instance, solution.route, answer);
        release_solution(&solution);
        assert_int_equal(run.memory_used, 0);
    }
}
