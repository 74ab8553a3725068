/* Any bytes, as a problem file: they are refused with a place, or give cases that meet the
 * constraints. What follows a form feed is read as cases that a person gives. */
#include "problem/cases/schedule.h"
#include "problem/file/file.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(int condition) {
    if (!condition)
        abort();
}

static void require_place(const struct file_fault *fault) {
    require(*fault->message && fault->line > 0 && fault->column > 0);
}

static void check_case(struct arena *arena, const struct problem_file *file,
                       struct value arguments) {
    const struct problem *problem = &file->problem;
    require(problem->methods->is_valid(problem, arguments));
    for (int i = 0; i < arguments.count; i++) {
        struct value argument = arguments.items[i];
        struct type type = problem->signature.parameters[i].type;
        require(conform_value(arena, &argument, type) && fits_type(argument, type));
    }
    SCOPED_TEXT input = {0};
    problem->methods->write_input(problem, &input, arguments);
    struct cases read = {0};
    struct file_fault fault;
    /* Only a line break among a string's letters can keep a case from being read back. */
    if (read_given_cases(arena, file, text_string(&input), input.length, &read, &fault) &&
        read.count == 1) {
        /* A contest's line of one kind leaves out the columns of the other kinds. */
        SCOPED_TEXT again = {0};
        problem->methods->write_input(problem, &again, read.items[0].arguments);
        require(problem->is_contest ? strcmp(text_string(&again), text_string(&input)) == 0
                                    : compare_values(read.items[0].arguments, arguments) == 0);
    }
    problem->methods->mend(problem, copy_value(arena, arguments));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { CASES = 4, LARGEST = 20 };
    SCOPED_ARENA arena = {0};
    struct file_fault fault = {0};
    const char *text = (const char *)bytes, *given = memchr(text, '\f', size);
    size_t length = given ? (size_t)(given - text) : size;
    const struct problem_file *file = read_problem_file(&arena, "p.md", text, length, &fault);
    if (!file) {
        require_place(&fault);
        return 0;
    }
    const struct problem *problem = &file->problem;
    struct cases cases = {0};
    if (problem->least_size <= LARGEST)
        plan_cases(problem, &arena, &(struct plan_options){size, CASES, LARGEST}, &cases);
    for (int64_t i = 0; i < cases.count; i++)
        check_case(&arena, file, cases.items[i].arguments);

    if (given && !read_given_cases(&arena, file, given + 1, size - length - 1, &cases, &fault))
        require_place(&fault);
    for (int64_t i = 0; i < cases.count; i++)
        problem->methods->is_valid(problem, cases.items[i].arguments);
    return 0;
}
