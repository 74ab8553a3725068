#include "export/puzzle.h"

#include "embedded.h"
#include "export/package.h"
#include "problem/order.h"
#include "value/call.h"

static void survey_puzzle(struct exporter *exporter, const struct problem *problem) {
    struct plan plan =
        make_plan(exporter->arena, problem,
                  &(struct plan_options){exporter->seed, usual_case_count(problem, true),
                                         problem->most_size});
    adopt_plan(exporter, &plan);
    struct cases limits = cases_at_limits(problem, exporter->arena, problem->most_size);
    for (struct test_case *test = limits.items; test < limits.items + limits.count; test++) {
        test->expected = problem->methods->answer(problem, test->arguments);
        test->state = SOLVED;
        add_witness(exporter, *test);
    }
    sort_cases(problem, &exporter->plan.cases);
    for (int64_t i = 0; i < exporter->plan.cases.count; i++) {
        struct result result = {exporter->plan.cases.items[i]};
        for (int mistake = 0, variant = 0; mistake < problem->mistake_count; mistake++)
            for (int k = 0; k < problem->mistakes[mistake].variants; k++) {
                struct value answer = problem->methods->wrong_answer(
                    problem, &(struct variant){mistake, k}, 1, result.test.arguments);
                result.outcome = (struct outcome){ANSWERED, answer};
                result.verdict =
                    values_agree(answer, result.test.expected) ? ACCEPTED : WRONG_ANSWER;
                note_mistaken(exporter, variant++, &result);
            }
    }
}

static void describe_puzzle(struct variables *variables, const struct testing *testing,
                            const struct settings *settings) {
    const struct puzzle *puzzle = testing->puzzle;
    int required = gauntlet_required_option(puzzle);
    SCOPED_TEXT options = {0};
    for (int i = 0; i < MAX_OPTIONS; i++)
        text_format(&options, "%s%" PRId64, i ? ", " : "",
                    i == required ? 0 : settings->of[i].number);
    set_variable(variables, "options", "%s ", text_string(&options));
    set_limit_variables(variables, &testing->limits);
    set_variable(variables, "required", "%s", required < 0 ? "" : puzzle->options[required].name);
    set_number(variables, "required_index", required);
    set_variable(variables, "alphabet", "%s", puzzle->alphabet ? puzzle->alphabet : "");
    set_variable(variables, "cell", "%s", puzzle->cell);
    set_variable(variables, "first_letter", "%.1s", puzzle->alphabet ? puzzle->alphabet : "");
    set_variable(variables, "grid", "%s", puzzle->key);
    set_number(variables, "linear", puzzle->linear);
}

/* The puzzle as a problem file, whose Input is the contest form. */
static bool write_puzzle_kit(struct exporter *exporter, struct variables *variables) {
    const struct problem *problem = exporter->plan.problem;
    SCOPED_TEXT text = {0};
    set_variable(variables, "statement", "%s", problem->statement);
    write_signature(&text, &problem->signature, true);
    set_text(variables, "signature", &text);
    for (int64_t i = 0; i < problem->examples.count; i++) {
        text_add(&text, "- ");
        write_call(&text, &(struct call_form){problem->signature.names[0]},
                   problem->examples.items[i].arguments);
        text_format(&text, " == %" PRId64 "\n", problem->examples.items[i].expected.integer);
    }
    set_text(variables, "examples", &text);
    expand_template(&text, embedded_export_embedded_puzzle_md, variables);
    return write_kit_folder(exporter, text_string(&text));
}

/* ---- A package ---- */

static void add_submission(struct exporter *exporter, struct variables *variables, const char *path,
                           const char *comment, const struct plain_solution *solution,
                           int variant) {
    const struct plain_solution *right = puzzle_of(exporter->plan.problem)->testing->right;
    SCOPED_TEXT content = {0};
    text_add(&content, "/* ");
    text_add_wrapped(&content, comment, 3, 96);
    text_format(&content, " */\n#include <stdio.h>\n\n%s\n%s\n", embedded_puzzles_plain_h,
                right->source);
    if (solution != right)
        text_format(&content, "%s\n", solution->source);
    set_variable(variables, "function", "%s", solution->function);
    set_number(variables, "variant", variant);
    expand_template(&content, embedded_export_embedded_main_in, variables);
    export_file(exporter, &content, "submissions/%s.c", path);
}

/* The first of a mistake's variants that the data catches, or -1 if it is no mistake under these
 * rules. */
static int caught_variant(const struct cases *cases, int first, int count) {
    for (int variant = 0; variant < count; variant++)
        for (int64_t i = 0; i < cases->count; i++)
            if (is_caught_by(&cases->items[i], first + variant))
                return variant;
    return -1;
}

static bool stops_exhaustive_search(const struct puzzle_problem *puzzle,
                                    const struct cases *cases) {
    const double beyond_any_computer = 2e10; /* calls, in a few seconds */
    const struct testing *testing = puzzle->testing;
    struct plain plain;
    for (int64_t i = 0; testing->exhaustive_calls && i < cases->count; i++) {
        make_plain(puzzle, cases->items[i].arguments, &plain);
        if (testing->exhaustive_calls(&plain) > beyond_any_computer)
            return true;
    }
    return !testing->exhaustive_calls;
}

static void add_submissions(struct exporter *exporter, const struct puzzle_problem *puzzle,
                            struct variables *variables) {
    const struct testing *testing = puzzle->testing;
    int wrong = 0;
    add_submission(exporter, variables, "accepted/right", "Right.", testing->right, 0);
    for (int i = 0, first = 0; testing->mistakes[i].id; i++) {
        const struct mistake *mistake = &testing->mistakes[i];
        int variant =
            caught_variant(&exporter->secret, first, puzzle->problem.mistakes[i].variants);
        if (variant >= 0)
            add_submission(exporter, variables,
                           arena_format(exporter->arena, "wrong_answer/%s", mistake->id),
                           mistake->explanation, &mistake->solution,
                           variant_code(&mistake->solution, variant));
        wrong += variant >= 0;
        first += puzzle->problem.mistakes[i].variants;
    }
    if (testing->exhaustive && stops_exhaustive_search(puzzle, &exporter->secret))
        add_submission(exporter, variables, "time_limit_exceeded/exhaustive",
                       "Right, but far too slow.", testing->exhaustive, 0);
    else if (testing->exhaustive)
        add_note(exporter, "under these rules exhaustive search may be quick enough, so there is "
                           "no slow submission");
    sum_up_package(exporter, wrong);
}

bool export_puzzle(struct exporter *exporter, const struct puzzle_problem *puzzle, bool is_kit) {
    SCOPED_VARIABLES variables = {0};
    SCOPED_TEXT text = {0};
    survey_puzzle(exporter, &puzzle->problem);
    describe_puzzle(&variables, puzzle->testing, &puzzle->rules);
    if (is_kit)
        return write_puzzle_kit(exporter, &variables);
    select_cases(exporter);
    add_submissions(exporter, puzzle, &variables);
    expand_template(&text, embedded_export_embedded_validator_in, &variables);
    export_file(exporter, &text, "input_validators/validate.c");
    write_statement(&text, puzzle->testing, &puzzle->rules, true);
    return write_package(exporter, text_string(&text), "");
}
