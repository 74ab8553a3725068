#include "export/package.h"

#include "base/random.h"
#include "embedded.h"
#include "present/document.h"
#include "present/escape.h"
#include "present/template.h"
#include "problem/classes/class.h"
#include "value/cursor.h"
#include "value/notation.h"

static void add_from_template(struct exporter *exporter, const char *name, const char *template,
                              const struct variables *variables) {
    SCOPED_TEXT content = {0};
    expand_template(&content, template, variables);
    export_file(exporter, &content, "%s", name);
}

/* A case has no answer if a checker alone marks it. */
static void write_answer(struct text *out, const struct problem *problem, struct value answer) {
    if (problem->is_contest)
        add_letters(out, answer);
    else if (answer.kind != VALUE_NONE)
        (is_class(&problem->signature) ? write_printed_results : write_printed)(out, answer);
    if (problem->is_contest && out->length && out->bytes[out->length - 1] != '\n')
        text_add_char(out, '\n');
}

static void add_data(struct exporter *exporter, const struct cases *cases, const char *group) {
    const struct problem *problem = exporter->plan.problem;
    for (int64_t i = 0; i < cases->count; i++) {
        const struct test_case *test = &cases->items[i];
        SCOPED_TEXT content = {0};
        SCOPED_TEXT stem = {0};
        text_format(&stem, "data/%s/%03" PRId64 "-", group, i + 1);
        for (const char *at = test->shape; *at; at++)
            text_add_char(&stem, (char)(is_word_char(*at) ? *at : '-'));
        problem->methods->write_input(problem, &content, test->arguments);
        export_file(exporter, &content, "%s.in", text_string(&stem));
        write_answer(&content, problem, test->expected);
        export_file(exporter, &content, "%s.ans", text_string(&stem));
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

static void add_statements(struct exporter *exporter, const char *statement,
                           struct variables *variables) {
    const struct problem *problem = exporter->plan.problem;
    SCOPED_TEXT whole = {0};
    SCOPED_TEXT content = {0};
    write_document(&content, statement, FORMAT_TEX);
    export_file(exporter, &content, "problem_statement/problem.en.tex");

    /* The TeX tools add the samples by themselves. */
    text_add(&whole, statement);
    for (int64_t i = 0; i < exporter->samples.count; i++) {
        text_format(&whole, "\n## Sample %" PRId64 "\n\n```\n", i + 1);
        problem->methods->write_input(problem, &whole, exporter->samples.items[i].arguments);
        text_add(&whole, "```\n\nOutput:\n\n```\n");
        write_answer(&whole, problem, exporter->samples.items[i].expected);
        text_add(&whole, "```\n");
    }
    write_document(&content, text_string(&whole), FORMAT_HTML);
    content.failed |= whole.failed;
    set_text(variables, "body", &content);
    add_from_template(exporter, "problem.html", embedded_export_embedded_problem_html, variables);
}

bool write_package(struct exporter *exporter, const char *statement, const char *validation) {
    SCOPED_VARIABLES variables = {0};
    SCOPED_TEXT escaped = {0};
    const char *title = statement + strspn(statement, "# \n");
    title = arena_bytes(exporter->arena, title, strcspn(title, "\n"));
    escape_markup(&escaped, title, strlen(title));
    set_text(&variables, "title", &escaped);
    if (exporter->file)
        escape_json(&escaped, title);
    set_variable(&variables, "name", "%s", exporter->file ? text_string(&escaped) : title);
    set_uuid(&variables, statement, exporter->seed);
    set_number(&variables, "is_ours", !exporter->file);
    set_variable(&variables, "seconds", "%g", exporter->seconds);
    set_number(&variables, "memory", max64(exporter->memory >> 20, 1));
    set_variable(&variables, "validation", "%s", validation);

    add_data(exporter, &exporter->samples, "sample");
    add_data(exporter, &exporter->secret, "secret");
    add_statements(exporter, statement, &variables);
    add_from_template(exporter, "problem.yaml", embedded_export_embedded_problem_yaml, &variables);
    add_from_template(exporter, "domjudge-problem.ini",
                      embedded_export_embedded_domjudge_problem_ini, &variables);
    return run_ok(&exporter->run);
}

void sum_up_package(struct exporter *exporter, int wrong_submissions) {
    exporter->summary = arena_format(exporter->arena, "%" PRId64 " cases and %d wrong submission%s",
                                     exporter->samples.count + exporter->secret.count,
                                     wrong_submissions, plural(wrong_submissions));
}
