/* The runner, with shell scripts for solutions and drivers. */
#include "run/server.h"

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    (void)problem;
    text_format(out, "%" PRId64 "\n", arguments.items[0].integer);
}

static const struct problem problem = {
    .signature = {.names = {"f"}, .parameters = {{"n"}}, .count = 1, .changed = RETURNS},
    .methods = &(const struct problem_methods){.write_input = write_input},
};

/* What one test uses. */
static struct workspace workspace;
static struct recipe recipe;
static struct server *server;
static struct arena arena;
static struct batch batch;

static int set_up(void **state) {
    (void)state;
    SCOPED_TEXT why_not = {0};
    workspace = (struct workspace){.limits = {10, 64 << 20, 1000}};
    batch = (struct batch){.seconds = 10, .arena = &arena};
    return !open_workspace(&workspace, false, &(struct words){0}, &why_not);
}

static int tear_down(void **state) {
    (void)state;
    close_server(server);
    server = NULL;
    release_recipe(&recipe);
    release_arena(&arena);
    close_workspace(&workspace);
    return 0;
}

static void use_script(const char *script, bool is_function) {
    static const struct recipe *const recipes[] = {&recipe};
    close_server(server);
    release_recipe(&recipe);
    recipe = (struct recipe){
        .is_function = is_function, .target = {&problem.signature}, .problem = &problem};
    WORDS_ADD(&recipe.command, "bash", "-c", script);
    text_append(&recipe.folder, &workspace.folder);
    server = open_server(&workspace, recipes, 1, 2);
}

static void use_program(const char *script) {
    use_script(script, false);
}

/* The body runs for each job, with its argument in $n. */
static void use_function(const char *body) {
    use_script(
        arena_format(&arena,
                     "answer() { echo \"[\\\"value\\\", ${2:-0}, $1]\" >&4; }\n"
                     "echo \"['ready', [['f', '', 'f', ['int'], [['n', ['int']]]]], '']\" >&4\n"
                     "while read -r n <&3; do n=${n##*[}; n=${n//[^0-9]/}; %s; done",
                     body),
        true);
}

/* Serves jobs whose arguments count from 0, and returns the first one's outcome. */
static struct outcome serve(int count, int lanes) {
    batch.jobs = ARENA_NEW(&arena, struct job, count);
    batch.count = count;
    for (int i = 0; i < count; i++) {
        struct value *n = ARENA_NEW(&arena, struct value, 1);
        *n = (struct value){.kind = VALUE_INTEGER, .integer = i};
        batch.jobs[i] = (struct job){{.kind = VALUE_LIST, .count = 1, .items = n}, i % lanes};
    }
    assert_true(serve_batch(server, &batch));
    return batch.jobs[0].outcome;
}

static void assert_answer(int job, int64_t answer, int64_t earlier) {
    assert_int_equal(batch.jobs[job].outcome.ending, ANSWERED);
    assert_int_equal(batch.jobs[job].outcome.answer.integer, answer);
    assert_int_equal(batch.jobs[job].outcome.earlier, earlier);
}

#define TEST(name) static void name(void **state __attribute__((unused)))

TEST(lanes_keep_their_processes) {
    use_function("answer $((n * n))");
    serve(6, 3);
    for (int i = 0; i < 6; i++)
        assert_answer(i, i * i, i / 3);
    serve(1, 1);
    assert_answer(0, 0, 2);
    batch.jobs[0].fresh = true;
    assert_true(serve_batch(server, &batch));
    assert_answer(0, 0, 0);
}

TEST(a_reply_may_be_long) {
    use_function("answer \"[$(seq -s, 300000)]\"");
    assert_int_equal(serve(1, 1).answer.count, 300000);
}

TEST(only_a_program_has_an_output_limit) {
    use_program("seq 10000");
    assert_int_equal(serve(1, 1).ending, OVER_OUTPUT);
    use_function("seq 100000; echo \"kept$GAUNTLET_PRINTS\"; answer 1");
    assert_null(serve(1, 1).prints);
    batch.keeps_prints = true;
    assert_non_null(strstr(serve(1, 1).prints, "100000\nkept1\n"));
}

TEST(time_is_that_of_the_whole_tree) {
    static const char *const scripts[] = {
        "while :; do :; done",
        "(while :; do :; done) & wait",
        "(setsid sh -c 'while :; do :; done' &); sleep 60",
        "while :; do seq 100000 >/dev/null; done",
        "sleep 60",
    };
    batch.seconds = 0.15;
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        use_program(scripts[i]);
        assert_int_equal(serve(1, 1).ending, OVER_TIME);
    }
    use_function("answer 1 0.2");
    assert_int_equal(serve(1, 1).ending, OVER_TIME);
}

TEST(a_limit_stops_only_later_jobs) {
    use_program("read n; case $n in 0) sleep 0.2; echo 7;; 1) seq 10000;; *) echo 8;; esac");
    serve(3, 2);
    assert_answer(0, 7, 0);
    assert_int_equal(batch.jobs[1].outcome.ending, OVER_OUTPUT);
    assert_int_equal(batch.jobs[2].outcome.ending, NOT_RUN);

    use_program("read n; [ $n = 0 ] && seq 10000; sleep 60");
    assert_int_equal(serve(2, 2).ending, OVER_OUTPUT);
    assert_int_equal(batch.jobs[1].outcome.ending, NOT_RUN);
}

TEST(shared_pages_count_once) {
    use_program("printf -v x %8000000s; for i in {1..12}; do (sleep 0.2; :) & done; wait; echo 1");
    assert_int_equal(serve(1, 1).ending, ANSWERED);
    use_program("for i in {1..12}; do (printf -v x %8000000s; sleep 60; :) & done; wait");
    assert_int_equal(serve(1, 1).ending, OVER_MEMORY);
}

TEST(the_stack_is_as_large_as_the_memory_limit) {
    use_program("ulimit -s");
    assert_int_equal(serve(1, 1).answer.integer, 64 << 10);
}

TEST(a_death_is_described_and_blames_no_other_job) {
    use_function("[ $n = 0 ] && echo alas >&2 && kill -ABRT $$; answer 5");
    struct outcome outcome = serve(2, 1);
    assert_int_equal(outcome.ending, CRASHED);
    assert_string_equal(outcome.text, "signal 6 (Aborted)");
    assert_string_equal(outcome.trace, "alas\n");
    assert_true(outcome.lost_process && !outcome.failed_to_load);
    assert_answer(1, 5, 0);

    use_function("[ $n = 0 ] && echo '[\"error\", \"raised\", 3, \"bad\", \"\"]' >&4 && exit 1; "
                 "answer 5");
    outcome = serve(2, 1);
    assert_true(outcome.lost_process && outcome.line == 3);
    assert_answer(1, 5, 0);

    use_function("answer $n; sleep 0.05; exit 1");
    serve(2, 1);
    assert_answer(1, 1, 0);
}

TEST(a_driver_may_survive_an_error) {
    use_function("echo '[\"error\", \"raised\", 0, \"bad\", \"\"]' >&4");
    assert_false(serve(2, 1).lost_process);
    assert_int_equal(batch.jobs[1].outcome.earlier, 1);
}

TEST(a_program_may_refine_its_crash) {
    use_program("echo '[\"error\", \"stack-overflow\", 9, \"deep\", \"\"]' >&4; exit 1");
    struct outcome outcome = serve(1, 1);
    assert_true(outcome.ending == CRASHED && outcome.overflowed_stack && outcome.line == 9);
    use_program("echo MemoryError >&2; exit 3");
    outcome = serve(1, 1);
    assert_int_equal(outcome.ending, CRASHED);
    assert_string_equal(outcome.text, "exit status 3");
}

TEST(failures_to_start_and_to_load) {
    use_script("exit 2", true);
    struct outcome outcome = serve(1, 1);
    assert_true(outcome.ending == CRASHED && outcome.failed_to_load);
    words_release(&recipe.command);
    WORDS_ADD(&recipe.command, "/no/such/program");
    outcome = serve(2, 2);
    assert_int_equal(outcome.ending, NOT_CALLABLE);
    assert_string_equal(outcome.text, "cannot run /no/such/program: No such file or directory");
    assert_int_equal(batch.jobs[1].outcome.ending, NOT_RUN);
}

TEST(no_descriptor_is_inherited) {
    int descriptor = fcntl(STDERR_FILENO, F_DUPFD, 20);
    use_program(arena_format(&arena, "[ -e /proc/$$/fd/%d ]; echo $?", descriptor));
    serve(1, 1);
    close(descriptor);
    assert_answer(0, 1, 0);
}

TEST(tasks_are_counted_and_none_is_left) {
    workspace.limits.tasks = 5;
    use_program("for i in {1..6}; do sleep 60 & done; wait");
    assert_string_equal(serve(1, 1).text, "more than 5 processes and threads at once");
    use_program("sleep 60 & echo $!");
    assert_int_equal(kill((pid_t)serve(1, 1).answer.integer, 0), -1);
}

#define LISTED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        LISTED(lanes_keep_their_processes),
        LISTED(a_reply_may_be_long),
        LISTED(only_a_program_has_an_output_limit),
        LISTED(time_is_that_of_the_whole_tree),
        LISTED(a_limit_stops_only_later_jobs),
        LISTED(shared_pages_count_once),
        LISTED(the_stack_is_as_large_as_the_memory_limit),
        LISTED(a_death_is_described_and_blames_no_other_job),
        LISTED(a_driver_may_survive_an_error),
        LISTED(a_program_may_refine_its_crash),
        LISTED(failures_to_start_and_to_load),
        LISTED(no_descriptor_is_inherited),
        LISTED(tasks_are_counted_and_none_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
