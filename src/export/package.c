#include "export/package.h"

#include "embedded.h"
#include "export/selection.h"
#include "present/document.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

struct package {
    struct run *run;
    const struct puzzle_problem *puzzle;
    uint64_t seed;
    const char *folder;
    struct variables variables;
    struct selection selection;
};

/* Takes the content, and leaves it empty for the next file. */
PRINTF_LIKE(3)
static void add_file(struct package *package, struct text *content, const char *name, ...) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/", package->folder);
    va_list arguments;
    va_start(arguments, name);
    text_vformat(&path, name, arguments);
    va_end(arguments);
    content->failed |= path.failed;
    if (run_ok(package->run) && !write_whole_file(text_string(&path), content, KEEP_EXISTING))
        FAIL(package->run, GAUNTLET_READ_FAILED, "cannot write the package: %s", strerror(errno));
    text_release(content);
}

static void add_from_template(struct package *package, const char *name, const char *template) {
    SCOPED_TEXT content = {0};
    expand_template(&content, template, &package->variables);
    add_file(package, &content, "%s", name);
}

static void write_input(const struct package *package, struct text *out,
                        const struct test_case *test) {
    const struct problem *problem = &package->puzzle->problem;
    problem->methods->write_input(problem, out, test->arguments);
}

static void add_data(struct package *package, const struct cases *cases, const char *group) {
    for (int64_t i = 0; i < cases->count; i++) {
        SCOPED_TEXT content = {0};
        write_input(package, &content, &cases->items[i]);
        add_file(package, &content, "data/%s/%03" PRId64 "-%s.in", group, i + 1,
                 cases->items[i].shape);
        text_format(&content, "%" PRId64 "\n", cases->items[i].expected.integer);
        add_file(package, &content, "data/%s/%03" PRId64 "-%s.ans", group, i + 1,
                 cases->items[i].shape);
    }
}

/* The same statement and seed give the same id, and any others another. */
static void set_uuid(struct variables *variables, const char *statement, uint64_t seed) {
    struct random random = random_stream(seed, statement, 0);
    uint64_t high = random_bits(&random), low = random_bits(&random);
    set_variable(
        variables, "uuid", "%08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-8%03" PRIx64 "-%012" PRIx64,
        high >> 32, high >> 16 & 0xffff, high & 0xfff, low >> 52, low & UINT64_C(0xffffffffffff));
}

static void add_statements(struct package *package) {
    SCOPED_TEXT statement = {0};
    SCOPED_TEXT content = {0};
    write_statement(&statement, package->puzzle->testing, &package->puzzle->rules, true);
    const char *title = text_string(&statement) + strspn(text_string(&statement), "# ");
    set_variable(&package->variables, "title", "%.*s", (int)strcspn(title, "\n"), title);
    set_uuid(&package->variables, text_string(&statement), package->seed);
    write_document(&content, text_string(&statement), FORMAT_TEX);
    add_file(package, &content, "problem_statement/problem.en.tex");

    /* The TeX tools add the samples by themselves. */
    for (int64_t i = 0; i < package->selection.samples.count; i++) {
        const struct test_case *sample = &package->selection.samples.items[i];
        text_format(&statement, "\n## Sample %" PRId64 "\n\n```\n", i + 1);
        write_input(package, &statement, sample);
        text_format(&statement, "```\n\nOutput: `%" PRId64 "`\n", sample->expected.integer);
    }
    write_document(&content, text_string(&statement), FORMAT_HTML);
    content.failed |= statement.failed;
    set_text(&package->variables, "body", &content);
    add_from_template(package, "problem.html", embedded_export_embedded_problem_html);
}

static void add_submission(struct package *package, const char *verdict, const char *name,
                           const char *comment, const struct plain_solution *solution,
                           int variant) {
    const struct plain_solution *right = package->puzzle->testing->right;
    SCOPED_TEXT content = {0};
    text_add(&content, "/* ");
    text_add_wrapped(&content, comment, 3, 96);
    text_format(&content, " */\n#include <stdio.h>\n\n%s\n%s\n", embedded_puzzles_plain_h,
                right->source);
    if (solution != right)
        text_format(&content, "%s\n", solution->source);
    set_variable(&package->variables, "function", "%s", solution->function);
    set_number(&package->variables, "variant", variant);
    expand_template(&content, embedded_export_embedded_main_in, &package->variables);
    add_file(package, &content, "submissions/%s/%s.c", verdict, name);
}

/* The first that the data catches, or -1 if the mistake is no mistake under these rules. */
static int caught_variant(const struct package *package, int mistake) {
    const struct problem *problem = &package->puzzle->problem;
    const struct cases *cases = &package->selection.secret;
    for (int variant = 0; variant < problem->mistakes[mistake].variants; variant++)
        for (int64_t i = 0; i < cases->count; i++)
            if (is_wrong_on(problem, mistake, variant, &cases->items[i]))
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

static void add_submissions(struct package *package, struct package_summary *summary) {
    const struct testing *testing = package->puzzle->testing;
    add_submission(package, "accepted", "right", "Right.", testing->right, 0);
    for (int i = 0; testing->mistakes[i].id; i++) {
        const struct mistake *mistake = &testing->mistakes[i];
        int variant = caught_variant(package, i);
        if (variant >= 0)
            add_submission(package, "wrong_answer", mistake->id, mistake->explanation,
                           &mistake->solution, variant_code(&mistake->solution, variant));
        summary->wrong_submissions += variant >= 0;
    }
    summary->lacks_slow_submission =
        testing->exhaustive &&
        !stops_exhaustive_search(package->puzzle, &package->selection.secret);
    if (testing->exhaustive && !summary->lacks_slow_submission)
        add_submission(package, "time_limit_exceeded", "exhaustive", "Right, but far too slow.",
                       testing->exhaustive, 0);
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
    set_number(variables, "linear", puzzle->linear);
}

bool write_package(struct run *run, const struct puzzle_problem *puzzle, uint64_t seed,
                   const char *folder, struct package_summary *summary) {
    SCOPED_ARENA arena = {0};
    struct package package = {run, puzzle, seed, folder,
                              .selection = select_cases(&arena, puzzle, seed)};
    *summary =
        (struct package_summary){package.selection.samples.count + package.selection.secret.count};
    describe_puzzle(&package.variables, puzzle->testing, &puzzle->rules);
    add_data(&package, &package.selection.samples, "sample");
    add_data(&package, &package.selection.secret, "secret");
    add_statements(&package);
    add_from_template(&package, "problem.yaml", embedded_export_embedded_problem_yaml);
    add_from_template(&package, "domjudge-problem.ini",
                      embedded_export_embedded_domjudge_problem_ini);
    add_from_template(&package, "input_validators/validate.c",
                      embedded_export_embedded_validator_in);
    add_submissions(&package, summary);
    release_variables(&package.variables);
    return run_ok(run);
}
