/* Fails each allocation in turn. The linker sends them here; LeakSanitizer sees what is lost. */
#include "support.h"

#include "base/text.h"

#include <string.h>

static int64_t until_failure = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return until_failure-- == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return until_failure-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return until_failure-- == 0 ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static gauntlet_status read_solve_and_replay(const char *puzzle, const char *input) {
    gauntlet *handle;
    gauntlet_status status = gauntlet_new(puzzle, &handle);
    gauntlet_input_bytes(handle, input, strlen(input));
    while (status == GAUNTLET_OK) {
        gauntlet_instance *instance;
        int64_t answer;
        const char *route = NULL;
        status = gauntlet_read(handle, &instance);
        if (status == GAUNTLET_OK)
            status = gauntlet_solve(handle, instance, &answer, &route);
        if (route)
            status = gauntlet_replay(handle, instance, route, NULL, NULL);
        gauntlet_instance_free(instance);
    }
    gauntlet_free(handle);
    return status == GAUNTLET_END ? GAUNTLET_OK : status;
}

static gauntlet_status call_classic(const char *puzzle, const char *input) {
    int64_t answer;
    return strcmp(puzzle, "bears") == 0
               ? gauntlet_remains(3, (int64_t[]){0, 1, 4, 1}, 2, 2, &answer)
               : gauntlet_min_actions(input, &answer);
}

static void fail_each(gauntlet_status (*work)(const char *, const char *), const char *puzzle,
                      const char *input) {
    for (int64_t turn = 0;; turn++) {
        until_failure = turn;
        gauntlet_status status = work(puzzle, input);
        bool struck = until_failure < 0;
        until_failure = -1;
        assert_int_equal(status, struck ? GAUNTLET_NO_MEMORY : GAUNTLET_OK);
        if (!struck) {
            assert_true(turn >= 3);
            return;
        }
    }
}

TEST(mines) {
    fail_each(read_solve_and_replay, "mines",
              "2\n--\n-M\n{\"layout\": [\"---\", \"---\"], \"to\": [2, 3]}\n['-', '-']");
}

TEST(bears) {
    static const int64_t largest[] = {2000, 1000000000000};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(largest); i++) {
        SCOPED_TEXT input = {0};
        text_format(&input, "6 %" PRId64 "\n0", 5 * largest[i]);
        for (int room = 1; room < 36; room++)
            text_format(&input, "%c%" PRId64, room % 6 ? ' ' : '\n',
                        random_between(&random, 0, largest[i]));
        fail_each(read_solve_and_replay, "bears", text_string(&input));
    }
    fail_each(call_classic, "bears", NULL);
}

TEST(mario) {
    SCOPED_TEXT input = {0};
    text_add(&input, "N\nM\nN");
    text_repeat(&input, "M", 300);
    text_repeat(&input, "S", 300);
    text_add(&input, "NN\n[N, M, N]");
    fail_each(read_solve_and_replay, "mario", text_string(&input));
    fail_each(call_classic, "mario", "NMMNN");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mines),
        cmocka_unit_test(bears),
        cmocka_unit_test(mario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
