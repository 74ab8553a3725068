#include "export/programs.h"

#include "embedded.h"
#include "languages/syntax.h"
#include "present/json.h"
#include "problem/file/layout.h"
#include "value/cursor.h"
#include "value/notation.h"

static void describe_type(struct text *out, const char *key, struct type type, bool is_there) {
    SCOPED_TEXT name = {0};
    if (is_there)
        write_type(&name, type);
    json_string(out, key, text_string(&name));
}

static void describe_function(struct text *out, const struct signature *signature) {
    json_open(out, "names", '[');
    for (int i = 0; signature->names[i]; i++)
        json_string(out, NULL, signature->names[i]);
    json_close(out, ']');
    json_open(out, "parameters", '[');
    for (int i = 0; i < signature->count && !is_class(signature); i++)
        describe_type(out, NULL, signature->parameters[i].type, true);
    json_close(out, ']');
    describe_type(out, "result", signature->result,
                  signature->changed != RETURNS_NOTHING && !is_class(signature));
    json_integer(out, "changed", signature->changed);
    json_open(out, "methods", '[');
    for (int i = 0; i < signature->method_count; i++) {
        json_open(out, NULL, '{');
        describe_function(out, &signature->methods[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

/* What shares its length with nothing gets an axis of its own. */
static int axis_of(const struct problem *problem, int argument, int level) {
    int shared = level < MOST_LEVELS ? problem->limits[argument].axes[level] : NO_AXIS;
    return shared != NO_AXIS ? shared : AXES + argument * (MOST_LEVELS + 1) + level;
}

static void describe_input(struct text *out, const struct problem_file *file) {
    const struct layout *layout = file->layout;
    json_integer(out, "has_lengths", layout->is_default);
    json_open(out, "fields", '[');
    for (int i = 0; i < layout->fields.count; i++) {
        const struct field *field = &layout->fields.items[i];
        json_open(out, NULL, '{');
        json_integer(out, "argument", field->argument);
        json_integer(out, "level", field->level);
        json_integer(out, "ends_line", field->ends_line);
        json_integer(out, "ends_open_line", i && !field[-1].ends_line);
        json_integer(out, "needs_lines", layout->needs_lines[field->argument]);
        json_open(out, "axes", '[');
        for (int level = 0; level <= MOST_LEVELS; level++)
            json_integer(out, NULL, axis_of(&file->problem, field->argument, level));
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "sizes", '[');
    for (int i = 0; i < file->problem.signature.count; i++)
        for (int level = 0; level < levels_of(type_in(layout, i)); level++) {
            struct range range = file->problem.limits[i].lengths[level];
            json_key(out, NULL);
            text_format(out, "[%d, %" PRId64 "]", axis_of(&file->problem, i, level), range.least);
        }
    json_close(out, ']');
}

/* The description has no true, false or null, so it is Python as well as JSON. */
static void write_harness(struct text *out, const struct problem_file *file, const char *entry,
                          const char *code) {
    const struct problem *problem = &file->problem;
    text_format(out, "%s\n\n%s(", embedded_export_embedded_harness_py, entry);
    text_add_char(out, '{');
    json_integer(out, "is_contest", problem->is_contest);
    json_integer(out, "ignores_case", problem->leeway.ignores_case);
    json_decimal(out, "tolerance", problem->leeway.tolerance, 18);
    json_integer(out, "unordered_levels",
                 problem->in_any_inner_order ? MOST_LEVELS : problem->in_any_order);
    if (!problem->is_contest)
        describe_function(out, &problem->signature);
    if (!problem->is_contest && !is_class(&problem->signature))
        describe_input(out, file);
    text_add(out, code ? "}, \"\"\"\n" : "}, None)\n");
    for (const char *at = code; at && *at; at++)
        text_format(out, "%s%c", *at == '\\' || starts_with(at, "\"\"") ? "\\" : "", *at);
    text_add(out, code ? "\"\"\")\n" : "");
}

void write_as_program(struct text *out, const struct problem_file *file, const char *code) {
    write_harness(out, file, "solve", code);
}

/* Whether comparing word by word, as every judge can, is just what the problem asks for. */
static bool has_plain_answers(const struct exporter *exporter) {
    const struct problem *problem = exporter->plan.problem;
    struct type result = problem->signature.result;
    if (problem->has_checker || problem->leeway.tolerance > 0)
        return false;
    if (!problem->is_contest)
        return !is_class(&problem->signature) && !problem->in_any_order && depth_of(result) < 2 &&
               (element_of(result) == TYPE_INT || element_of(result) == TYPE_LONG);
    const struct cases groups[] = {exporter->samples, exporter->secret};
    SCOPED_TEXT answers = {0};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        for (int64_t k = 0; k < groups[i].count; k++)
            add_letters(&answers, groups[i].items[k].expected);
    return !strchr(text_string(&answers), '.');
}

/* A checker would be shown another answer than the one that was meant. */
static bool loses_in_print(const struct exporter *exporter) {
    const struct problem *problem = exporter->plan.problem;
    for (int64_t i = 0; i < exporter->secret.count; i++) {
        SCOPED_ARENA scratch = {0};
        SCOPED_TEXT printed = {0};
        struct value answer = exporter->secret.items[i].expected, read;
        if (answer.kind == VALUE_NONE)
            continue;
        write_printed(&printed, answer);
        if (!read_printed_like(&scratch, text_string(&printed), problem->signature.result, answer,
                               true, &read) ||
            !values_agree(read, answer))
            return true;
    }
    return false;
}

bool add_validators(struct exporter *exporter, bool reads_input, const char **validation) {
    const struct problem_file *file = exporter->file;
    const struct problem *problem = &file->problem;
    bool checks_function =
        problem->has_checker && !problem->is_contest && !is_class(&problem->signature);
    if (problem->has_checker && syntax_named(file->checker.language) != &python_syntax)
        return REFUSE_EXPORT(exporter, "only a Checker in Python can become a package's output "
                                       "validator; rewrite it in Python");
    if (checks_function && !reads_input && !file->layout->is_default)
        return REFUSE_EXPORT(exporter,
                             "the output validator may misread this Input section; "
                             "remove it, or state each length and give a Python reference");
    if (checks_function && loses_in_print(exporter))
        return REFUSE_EXPORT(exporter, "a program cannot print every answer so that the Checker "
                                       "gets it back, as words may be empty or hold spaces");
    SCOPED_TEXT content = {0};
    text_add(&content, embedded_export_embedded_validate_input_py);
    export_file(exporter, &content, "input_validators/validate/validate.py");
    text_add(&content, file->source);
    export_file(exporter, &content, "input_validators/validate/problem.md");

    *validation = problem->leeway.ignores_case ? "" : "validator_flags: case_sensitive";
    if (!has_plain_answers(exporter)) {
        *validation = "validation: custom";
        write_harness(&content, file, "judge", file->checker.code);
        export_file(exporter, &content, "output_validators/compare/compare.py");
    }
    return run_ok(&exporter->run);
}
