/* Putting a problem together from the sections of its file. */
#include "problem/file/file.h"

#include "embedded.h"
#include "problem/cases/cases.h"
#include "problem/classes/class.h"
#include "problem/classes/rules.h"
#include "problem/constraints/axes.h"
#include "problem/contest/contest.h"
#include "problem/contest/repeats.h"
#include "problem/file/examples.h"
#include "problem/file/kit.h"
#include "problem/file/statement.h"
#include "problem/trees/flat.h"
#include "problem/trees/trees.h"
#include "syntax/restate.h"
#include "value/cursor.h"

/* ---- The methods, which are given the file's first member ---- */

static int64_t size_of(const struct problem *problem, struct value arguments) {
    return size_of_case(&file_of(problem)->constraints, arguments);
}

static bool is_valid(const struct problem *problem, struct value arguments) {
    return !broken_constraint(&file_of(problem)->constraints, arguments);
}

static void offer_tiny(const struct problem *problem, struct schedule *schedule, int64_t count) {
    offer_tiny_cases(&file_of(problem)->constraints, schedule, count);
}

static void offer_extreme(const struct problem *problem, struct schedule *schedule, int64_t count) {
    offer_extreme_cases(&file_of(problem)->constraints, schedule, count);
}

static bool draw_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test) {
    return build_case(&file_of(problem)->constraints, arena, random, request, test);
}

static bool make_case(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    return make_shaped_case(&file_of(problem)->constraints, arena, shape, size, seed, index,
                            arguments);
}

static void mend(const struct problem *problem, struct value arguments) {
    mend_case(&file_of(problem)->constraints, arguments);
}

static bool keeps_promises(const struct problem *problem, struct value arguments,
                           struct value answer) {
    return !rule_broken_by_result(&file_of(problem)->constraints, arguments, answer);
}

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    write_laid_out(out, file_of(problem)->layout, arguments);
}

static bool read_one_input(const struct problem *problem, struct arena *arena, const char *text,
                           struct value *arguments) {
    struct cases cases = {0};
    if (!read_given_cases(arena, file_of(problem), text, strlen(text), &cases,
                          &(struct file_fault){0}) ||
        cases.count != 1)
        return false;
    *arguments = cases.items->arguments;
    return true;
}

/* ---- The sections ---- */

/* Reads what a section says into the file. A fault is in the passage, or else has no place. */
typedef bool passage_reader(struct arena *arena, const struct passage *passage,
                            struct problem_file *file, struct fault *fault);

static bool read_function(struct arena *arena, const struct passage *passage,
                          struct problem_file *file, struct fault *fault) {
    if (read_signature(arena, passage->text, &file->problem.signature, fault))
        return true;
    const char *restated =
        passage->lines.count ? restate_copied(arena, code_in(arena, passage->lines)) : NULL;
    return restated &&
           read_signature(arena, restated, &file->problem.signature, &(struct fault){0});
}

/* The constraints need the examples' shapes. What is wrong with an example is found later. */
static bool preview_examples(struct arena *arena, const struct passage *passage,
                             struct problem_file *file, struct fault *fault) {
    (void)fault;
    read_written_cases(arena, &file->problem.signature, passage->text, &file->problem.examples,
                       &(struct fault){0});
    return true;
}

static bool read_constraint_lines(struct arena *arena, const struct passage *passage,
                                  struct problem_file *file, struct fault *fault) {
    struct {
        struct constraint_line *items;
        int count;
    } lines = {0};
    /* The lines are cut out of one copy, so that a place in them is a place in the passage. */
    char *copy = ARENA_NEW(arena, char, strlen(passage->text) + 1);
    for (const char *at = skip_space(passage->text); *at;) {
        struct line line = trimmed((struct line){PROSE, at, strchr(at, '\n')});
        ARENA_PUSH(arena, &lines).text =
            memcpy(copy + (at - passage->text), at, (size_t)(line.end - at));
        at = skip_space(line.end);
    }
    struct problem *problem = &file->problem;
    if (is_class(&problem->signature))
        file->class_rules = read_class_rules(arena, &problem->signature, lines.items, lines.count,
                                             &problem->examples, &file->constraints, fault);
    if (is_class(&problem->signature)
            ? file->class_rules != NULL
            : read_flat_constraints(arena, &problem->signature, lines.items, lines.count,
                                    &problem->examples, &file->constraints, fault))
        return true;
    for (; fault && fault->at; fault = fault->next)
        fault->at = passage->text + (fault->at - copy);
    return false;
}

static bool read_input(struct arena *arena, const struct passage *passage,
                       struct problem_file *file, struct fault *fault) {
    if (file->class_rules)
        return set_fault(fault, NULL,
                         "a class's calls have a layout of their own; remove this section");
    file->layout = read_layout(arena, &file->constraints, passage->text, fault);
    return file->layout;
}

static bool read_section(struct arena *arena, const struct section *section, passage_reader *read,
                         struct problem_file *file, struct fault *fault) {
    if (!section->heading)
        return true;
    struct passage passage = {"\n"};
    if (section->body.count)
        passage = read_passage(arena, section->body);
    if (read(arena, &passage, file, fault))
        return true;
    for (; fault; fault = fault->next)
        if (fault->at && *skip_space(passage.text))
            trace_fault(&passage, fault);
        else
            fault->at = section->heading;
    return false;
}

static bool read_code(struct arena *arena, const struct sections *sections,
                      struct problem_file *file, struct fault *fault) {
    struct known_mistake *known = ARENA_NEW(arena, struct known_mistake, sections->mistake_count);
    file->mistakes = ARENA_NEW(arena, struct code_block, sections->mistake_count);
    file->problem.mistakes = known;
    file->problem.mistake_count = sections->mistake_count;
    for (int i = 0; i < sections->mistake_count; i++) {
        const struct section *mistake = &sections->mistakes[i];
        known[i] = (struct known_mistake){mistake->id, explain_mistake(arena, mistake), 1};
        if (!read_code_block(arena, mistake, &file->mistakes[i], fault))
            return false;
    }
    const struct section *named = sections->named;
    return read_code_block(arena, &named[SECTION_REFERENCE], &file->reference, fault) &&
           read_code_block(arena, &named[SECTION_VALID], &file->validator, fault) &&
           read_code_block(arena, &named[SECTION_CHECKER], &file->checker, fault) &&
           read_code_block(arena, &named[SECTION_GENERATOR], &file->generator, fault);
}

/* ---- The problem ---- */

static void describe_cases(struct arena *arena, struct constraints *constraints,
                           struct problem *problem) {
    enum { SMALL_LENGTH = 8, SMALL_NUMBER = 12 };
    int64_t small = SMALL_NUMBER;
    for (int i = 0; i < problem->signature.count; i++)
        if (levels_of(problem->signature.parameters[i].type))
            small = SMALL_LENGTH;
    find_axes(constraints);
    problem->limits = constraints->limits;
    struct range sizes = sizes_of_cases(constraints);
    problem->least_size = sizes.least;
    problem->most_size = sizes.most;
    problem->small_size = min64(max64(small, min64(sizes.least, INT64_MAX - 2) + 2), sizes.most);
    problem->edge_size = sizes.least <= 1 ? 1 : -1;
    problem->worst_shapes = list_worst_shapes(arena, constraints);
}

static void describe_problem(struct arena *arena, const struct sections *sections,
                             struct problem_file *file) {
    struct problem *problem = &file->problem;
    describe_cases(arena, &file->constraints, problem);
    problem->statement = compose_statement(arena, sections, file);
    if (kind_of(problem->signature.result) == VALUE_INTEGER &&
        mentions_minus_one(sections->statement))
        problem->no_answer = integer_value(-1);
    problem->has_validator = file->constraints.has_validator = file->validator.code;
    problem->has_checker = file->checker.code;
    problem->has_generator = file->generator.code;
    problem->in_any_order = file->constraints.in_any_order;
    problem->in_any_inner_order = file->constraints.in_any_inner_order;
    problem->leeway = file->constraints.leeway;

    struct problem_methods *methods = ARENA_NEW(arena, struct problem_methods, 1);
    *methods = (struct problem_methods){
        .size_of = size_of,
        .is_valid = is_valid,
        .offer_tiny = offer_tiny,
        .offer_extreme = offer_extreme,
        .draw_case = draw_case,
        .make_case = make_case,
        .mend = mend,
        .simplify = contract_edge,
        .keeps_promises = file->constraints.has_promise ? keeps_promises : NULL,
        .write_input = write_input,
        .read_input = read_one_input,
        .write_arguments = problem->is_contest ? write_contest_arguments : NULL,
    };
    problem->methods = methods;
    file->shapes = list_shapes(arena, &file->constraints);
    (file->class_rules ? describe_class : add_tree_methods)(arena, file);
}

static bool read_contest_file(struct arena *arena, const struct sections *sections,
                              struct problem_file *file, struct fault *fault) {
    if (!read_contest(arena, sections, file, fault) || !read_code(arena, sections, file, fault))
        return false;
    describe_problem(arena, sections, file);
    if (file->repeats)
        repeat_problem(arena, file);
    return read_contest_examples(arena, &sections->named[SECTION_EXAMPLES], file, fault);
}

static bool read_function_file(struct arena *arena, const struct sections *sections,
                               struct problem_file *file, struct fault *fault) {
    const struct section *named = sections->named;
    if (!read_section(arena, &named[SECTION_FUNCTION], read_function, file, fault) ||
        !read_section(arena, &named[SECTION_EXAMPLES], preview_examples, file, fault) ||
        !read_section(arena, &named[SECTION_CONSTRAINTS], read_constraint_lines, file, fault) ||
        !read_section(arena, &named[SECTION_INPUT], read_input, file, fault) ||
        !read_section(arena, &named[SECTION_EXAMPLES], read_examples, file, fault) ||
        !read_code(arena, sections, file, fault))
        return false;
    if (!file->layout)
        file->layout = default_layout(arena, &file->constraints);
    describe_problem(arena, sections, file);
    return true;
}

struct problem_file *read_problem_file(struct arena *arena, const char *name, const char *text,
                                       size_t length, struct file_fault *fault) {
    const char *source = clean_source(arena, text, length, fault);
    if (!source)
        return NULL;
    const char *store = find_store(source);
    size_t size = store ? (size_t)(store - source) : strlen(source);
    if (length > LARGEST_PROBLEM_FILE || size > LARGEST_PROBLEM_FILE - LARGEST_STORE) {
        *fault = (struct file_fault){1, 1, "a problem file may have 1 MiB at most; shorten it"};
        return NULL;
    }
    struct problem_file *file = ARENA_NEW(arena, struct problem_file, 1);
    file->problem = (struct problem){.name = arena_format(arena, "%s", name), .flags = ""};
    file->source = arena_bytes(arena, source, size);

    /* Comments are erased from a copy, since a column counts their characters too. */
    char *copy = memcpy(ARENA_NEW(arena, char, size + 1), source, size);
    struct sections sections = {0};
    struct fault cause = {0};
    if (read_sections(arena, copy, &sections, &cause) &&
        (sections.named[SECTION_FUNCTION].heading ? read_function_file : read_contest_file)(
            arena, &sections, file, &cause)) {
        if (!store || read_store(arena, store, &sections, &file->problem, &cause))
            return file;
        locate_fault(source, &cause, fault);
        return NULL;
    }
    for (struct fault *each = &cause; each; each = each->next, fault = fault->next) {
        each->at = source + (each->at - copy);
        locate_fault(source, each, fault);
        fault->next = each->next ? ARENA_NEW(arena, struct file_fault, 1) : NULL;
    }
    return NULL;
}

bool read_given_cases(struct arena *arena, const struct problem_file *file, const char *text,
                      size_t length, struct cases *cases, struct file_fault *fault) {
    const struct signature *signature = &file->problem.signature;
    const char *source = clean_source(arena, text, length, fault);
    if (!source || !length)
        return source;
    if (file->problem.is_opaque)
        return file->problem.methods->read_input(&file->problem, arena, source,
                                                 &ARENA_PUSH(arena, cases).arguments);
    struct fault cause = {0};
    if (file->repeats ? read_repeated_input(arena, file, source, cases, &cause)
        : !file->problem.is_contest && starts_with_written_case(signature, source)
            ? read_written_cases(arena, signature, source, cases, &cause)
        : file->class_rules ? read_laid_out_calls(arena, signature, source, cases, &cause)
                            : read_laid_out(arena, file->layout, source, cases, &cause))
        return true;
    locate_fault(source, &cause, fault);
    return false;
}

const char *line_broken_by(const struct problem_file *file, struct value arguments,
                           struct value result) {
    if (file->repeats)
        return line_broken_by_cases(file, arguments);
    const struct class_rules *class = file->class_rules;
    const char *broken = class ? broken_call_rule(class, arguments.items[0])
                               : rule_broken_by_case(&file->constraints, arguments);
    if (broken || result.kind == VALUE_NONE)
        return broken;
    return class ? broken_results_rule(class, arguments.items[0], result)
                 : rule_broken_by_result(&file->constraints, arguments, result);
}

const char *sample_problem(bool is_contest) {
    return is_contest ? embedded_problem_file_embedded_contest_md
                      : embedded_problem_file_embedded_sample_md;
}
