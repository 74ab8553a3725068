#include "support.h"

#include "base/text.h"

#include <pthread.h>
#include <string.h>

static const int64_t rooms[] = {0, 2, 5, 1, 1, 3, 2, 1, 1};

static gauntlet *handle_for(const char *puzzle, const char *input) {
    gauntlet *handle;
    assert_int_equal(gauntlet_new(puzzle, &handle), GAUNTLET_OK);
    gauntlet_input_bytes(handle, input, strlen(input));
    return handle;
}

static gauntlet_instance *next_instance(gauntlet *handle) {
    gauntlet_instance *instance;
    assert_int_equal(gauntlet_read(handle, &instance), GAUNTLET_OK);
    return instance;
}

static void assert_error(const gauntlet *handle, int64_t line, int64_t column, const char *words) {
    int64_t got_line, got_column;
    assert_non_null(strstr(gauntlet_error(handle, &got_line, &got_column), words));
    assert_int_equal(got_line, line);
    assert_int_equal(got_column, column);
}

TEST(one_call_functions) {
    int64_t answer;
    assert_int_equal(gauntlet_num_clear((const char *[]){"-M-", "-M-", "--M"}, 3, &answer),
                     GAUNTLET_OK);
    assert_int_equal(answer, 3);
    assert_int_equal(gauntlet_remains(12, rooms, 3, 3, &answer), GAUNTLET_OK);
    assert_int_equal(answer, 1);
    assert_int_equal(gauntlet_min_actions("NMSN", &answer), GAUNTLET_OK);
    assert_int_equal(answer, -1);

    assert_int_equal(gauntlet_num_clear((const char *[]){"--", "-"}, 2, &answer),
                     GAUNTLET_BAD_INPUT);
    assert_int_equal(gauntlet_remains(-1, rooms, 3, 3, &answer), GAUNTLET_BAD_ARGUMENT);
    assert_int_equal(gauntlet_remains(1, rooms, SIZE_MAX, 3, &answer), GAUNTLET_TOO_LARGE);
    assert_int_equal(gauntlet_min_actions("", &answer), GAUNTLET_BAD_INPUT);
    assert_int_equal(gauntlet_min_actions(NULL, &answer), GAUNTLET_BAD_ARGUMENT);
    assert_int_equal(gauntlet_min_actions("N", NULL), GAUNTLET_BAD_ARGUMENT);
}

TEST(options_win_over_the_text_and_instances_outlive_the_handle) {
    gauntlet *handle = handle_for("mario", "{\"landscape\": \"NSSN\", \"jump\": 2}\nNSSN");
    assert_int_equal(gauntlet_set(handle, "jump", "3"), GAUNTLET_OK);
    assert_int_equal(gauntlet_set(handle, "jump", "x"), GAUNTLET_BAD_ARGUMENT);
    assert_int_equal(gauntlet_set(handle, "food", "3"), GAUNTLET_BAD_ARGUMENT);
    gauntlet_instance *first = next_instance(handle), *none;
    assert_int_equal(gauntlet_set(handle, "jump", NULL), GAUNTLET_OK);
    gauntlet_instance *second = next_instance(handle);
    for (int again = 0; again < 2; again++)
        assert_int_equal(gauntlet_read(handle, &none), GAUNTLET_END);
    gauntlet_free(handle);

    assert_solves(first, 1);
    assert_solves(second, -1);
    gauntlet_instance_free(first);
    gauntlet_instance_free(second);
}

static ptrdiff_t broken_source(void *user, char *buffer, size_t capacity) {
    (void)user, (void)capacity;
    *buffer = 'x';
    return -1;
}

TEST(errors_have_a_code_a_message_and_a_place) {
    gauntlet *handle = handle_for("mines", "--\n-X\n");
    gauntlet_instance *instance;
    assert_int_equal(gauntlet_read(handle, &instance), GAUNTLET_BAD_INPUT);
    assert_null(instance);
    assert_error(handle, 2, 2, "'X' is not a square");
    assert_int_equal(gauntlet_read(handle, &instance), GAUNTLET_BAD_ARGUMENT);
    assert_int_equal(gauntlet_from_strings(handle, (const char *[]){"M"}, 1, &instance),
                     GAUNTLET_BAD_INPUT);
    assert_error(handle, 1, 1, "start on a mine");
    assert_int_equal(gauntlet_from_numbers(handle, rooms, 3, 3, &instance), GAUNTLET_BAD_ARGUMENT);
    gauntlet_input(handle, broken_source, NULL);
    assert_int_equal(gauntlet_read(handle, &instance), GAUNTLET_READ_FAILED);
    gauntlet_free(handle);
    assert_int_equal(gauntlet_new("chess", &handle), GAUNTLET_BAD_ARGUMENT);
    assert_null(handle);
}

TEST(replay_scores_or_names_the_move) {
    gauntlet *handle = handle_for("bears", "3 7\n0 2 5\n1 1 3\n2 1 1\n");
    gauntlet_instance *instance = next_instance(handle);
    int64_t score;
    size_t move;
    assert_int_equal(gauntlet_replay(handle, instance, "d r, d r", &score, &move), GAUNTLET_OK);
    assert_int_equal(score, 3);
    assert_int_equal(gauntlet_replay(handle, instance, "D", &score, &move), GAUNTLET_OK);
    assert_int_equal(score, -1);
    assert_int_equal(gauntlet_replay(handle, instance, "RRDD", &score, &move),
                     GAUNTLET_ILLEGAL_MOVE);
    assert_int_equal(move, 3);
    assert_error(handle, 0, 0, "eats 3");
    assert_int_equal(gauntlet_replay(handle, instance, "RX", NULL, NULL), GAUNTLET_BAD_INPUT);
    assert_error(handle, 1, 2, "not a move");
    gauntlet_instance_free(instance);
    gauntlet_free(handle);
}

static int cancel_at_once(void *calls, double fraction) {
    assert_true(fraction >= 0 && fraction <= 1);
    return ++*(int *)calls;
}

TEST(a_handle_recovers_from_its_memory_cap_and_from_cancelling) {
    SCOPED_TEXT landscape = {0};
    text_repeat(&landscape, "NNM", 100000);
    gauntlet *handle = handle_for("mario", text_string(&landscape));
    gauntlet_instance *instance = next_instance(handle);
    int64_t answer;
    int calls = 0;
    assert_int_equal(gauntlet_set(handle, "max-memory", "1M"), GAUNTLET_OK);
    assert_int_equal(gauntlet_solve(handle, instance, &answer, NULL), GAUNTLET_NO_MEMORY);
    assert_error(handle, 0, 0, "max-memory (1M)");
    assert_int_equal(gauntlet_set(handle, "max-memory", NULL), GAUNTLET_OK);
    gauntlet_on_progress(handle, cancel_at_once, &calls);
    assert_int_equal(gauntlet_solve(handle, instance, &answer, NULL), GAUNTLET_CANCELLED);
    assert_int_equal(calls, 1);
    gauntlet_on_progress(handle, NULL, NULL);
    assert_int_equal(gauntlet_solve(handle, instance, &answer, NULL), GAUNTLET_OK);
    gauntlet_instance_free(instance);
    gauntlet_free(handle);
}

static void *solve_often(void *instance) {
    gauntlet *handle;
    bool right = gauntlet_new("mines", &handle) == GAUNTLET_OK;
    for (int i = 0; right && i < 500; i++) {
        int64_t answer;
        const char *route;
        right = gauntlet_solve(handle, instance, &answer, &route) == GAUNTLET_OK && answer == 21 &&
                gauntlet_remains(7, rooms, 3, 3, &answer) == GAUNTLET_OK && answer == 0;
    }
    gauntlet_free(handle);
    return right ? instance : NULL;
}

TEST(threads_share_an_instance) {
    SCOPED_INSTANCE instance = instance_from(&gauntlet_mines, gauntlet_mines.example);
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_often, &instance), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_functions),
        cmocka_unit_test(options_win_over_the_text_and_instances_outlive_the_handle),
        cmocka_unit_test(errors_have_a_code_a_message_and_a_place),
        cmocka_unit_test(replay_scores_or_names_the_move),
        cmocka_unit_test(a_handle_recovers_from_its_memory_cap_and_from_cancelling),
        cmocka_unit_test(threads_share_an_instance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
