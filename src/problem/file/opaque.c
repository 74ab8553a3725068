#include "problem/file/opaque.h"

#include <string.h>

static int64_t size_of(const struct problem *problem, struct value arguments) {
    (void)problem;
    return arguments.items[0].count;
}

static bool is_valid(const struct problem *problem, struct value arguments) {
    (void)problem, (void)arguments;
    return true;
}

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    (void)problem;
    add_letters(out, arguments.items[0]);
}

static bool read_input(const struct problem *problem, struct arena *arena, const char *text,
                       struct value *arguments) {
    (void)problem;
    *arguments = new_sequence(arena, VALUE_LIST, 1);
    arguments->items[0] = string_value(arena, text, strlen(text));
    return true;
}

struct problem_file *open_opaque_problem(struct arena *arena) {
    static const struct problem_methods methods = {.size_of = size_of,
                                                   .is_valid = is_valid,
                                                   .write_input = write_input,
                                                   .read_input = read_input};
    static const struct limits limits = {.lengths = {{0, MOST_CASE_CELLS}}, .domain = {0, 255}};
    static const char *const no_shapes[] = {NULL};
    struct problem_file *file = ARENA_NEW(arena, struct problem_file, 1);
    file->problem = (struct problem){
        .name = "stress",
        .flags = "",
        .signature =
            {{"solve"}, .parameters = {{"input", {TYPE_STRING}}}, 1, {TYPE_STRING}, RETURNS},
        .limits = &limits,
        .least_size = 1,
        .most_size = MOST_CASE_CELLS,
        .edge_size = -1,
        .small_size = 200,
        .worst_shapes = no_shapes,
        .is_contest = true,
        .is_opaque = true,
        .methods = &methods,
    };
    return file;
}
