#include "puzzles/testing.h"

#include <string.h>

const struct testing *testing_of(const struct puzzle *puzzle) {
#define PUZZLE(name)                \
    if (puzzle == &gauntlet_##name) \
        return &name##_testing;
#include "puzzles/list.def"
#undef PUZZLE
    __builtin_unreachable();
}

static int64_t number_of(const struct puzzle *puzzle, const struct settings *settings, int option) {
    return settings->of[option].given ? settings->of[option].number
                                      : puzzle->options[option].fallback;
}

struct settings with_defaults(const struct puzzle *puzzle, const struct settings *rules) {
    struct settings settings = *rules;
    for (int i = 0; puzzle->options[i].name; i++) {
        settings.of[i].number = number_of(puzzle, rules, i);
        settings.of[i].given |= puzzle->options[i].required;
    }
    return settings;
}

bool new_instance(struct run *run, const struct puzzle *puzzle, const struct settings *rules,
                  int64_t size, gauntlet_instance *instance) {
    *instance = (gauntlet_instance){.puzzle = puzzle, .settings = with_defaults(puzzle, rules)};
    return gauntlet_grid_new(run, &instance->grid, puzzle->linear ? 1 : size, size,
                             testing_of(puzzle)->limits.most_cell);
}

static const struct shape *pick_shape(const struct shape *shapes, struct random random) {
    int64_t total = 0;
    for (const struct shape *shape = shapes; shape->name; shape++)
        total += shape->weight;
    for (int64_t roll = random_between(&random, 1, max64(total, 1)); roll > shapes->weight;
         shapes++)
        roll -= shapes->weight;
    return shapes;
}

bool generate_instance(struct run *run, const struct testing *testing, const struct settings *rules,
                       const struct shape **shape, int64_t size, uint64_t seed, int64_t index,
                       gauntlet_instance *instance) {
    if (!*shape)
        *shape = pick_shape(testing->shapes, random_stream(seed, "", index));
    if (new_instance(run, testing->puzzle, rules, size, instance))
        (*shape)->make(
            &(struct maker){run, random_stream(seed, (*shape)->name, index), size, instance});
    return run_ok(run);
}

const struct shape *find_shape(const struct testing *testing, const char *name) {
    for (const struct shape *shape = testing->shapes; shape->name; shape++)
        if (strcmp(shape->name, name) == 0)
            return shape;
    return NULL;
}

bool within_contest_limits(const struct testing *testing, const gauntlet_instance *instance) {
    const struct contest_limits *limits = &testing->limits;
    const struct grid *grid = &instance->grid;
    int required = gauntlet_required_option(testing->puzzle);
    int64_t amount = required < 0 ? 0 : instance->settings.of[required].number;
    if (grid->cols < limits->least_size || grid->cols > limits->most_size ||
        grid->rows != (testing->puzzle->linear ? 1 : grid->cols) ||
        amount < limits->least_required || amount > limits->most_required)
        return false;
    for (int64_t i = 0, count = grid->rows * grid->cols; i < count; i++) {
        int64_t cell = grid_at(grid, i / grid->cols, i % grid->cols);
        bool is_zero = i == 0 || (i == count - 1 && limits->last_cell_is_zero);
        if (is_zero ? cell != 0 : cell < limits->least_cell || cell > limits->most_cell)
            return false;
    }
    return true;
}

void write_size_line(struct text *out, const gauntlet_instance *instance) {
    const struct grid *grid = &instance->grid;
    int required = gauntlet_required_option(instance->puzzle);
    if (!instance->puzzle->linear && grid->rows != grid->cols)
        text_format(out, "%" PRId64 " ", grid->rows);
    text_format(out, "%" PRId64, grid->cols);
    if (required >= 0)
        text_format(out, " %" PRId64, instance->settings.of[required].number);
    text_add_char(out, '\n');
}

void write_contest_row(struct text *out, const gauntlet_instance *instance, int64_t row) {
    const char *alphabet = instance->puzzle->alphabet;
    for (int64_t col = 0; col < instance->grid.cols; col++) {
        int64_t cell = grid_at(&instance->grid, row, col);
        if (col && !alphabet)
            text_add_char(out, ' ');
        if (alphabet || cell < 10)
            text_add_char(out, (alphabet ? alphabet : "0123456789")[cell]);
        else
            text_format(out, "%" PRId64, cell);
    }
    text_add_char(out, '\n');
}

void write_contest_form(struct text *out, const gauntlet_instance *instance) {
    write_size_line(out, instance);
    for (int64_t row = 0; row < instance->grid.rows; row++)
        write_contest_row(out, instance, row);
}

void set_option_variables(struct variables *variables, const struct puzzle *puzzle,
                          const struct settings *settings) {
    for (int i = 0; puzzle->options[i].name; i++)
        if (puzzle->options[i].kind != OPTION_SQUARE)
            set_number(variables, puzzle->options[i].name, number_of(puzzle, settings, i));
}

void set_limit_variables(struct variables *variables, const struct contest_limits *limits) {
    set_number(variables, "least_size", limits->least_size);
    set_number(variables, "most_size", limits->most_size);
    set_number(variables, "least_cell", limits->least_cell);
    set_number(variables, "most_cell", limits->most_cell);
    set_number(variables, "least_required", limits->least_required);
    set_number(variables, "most_required", limits->most_required);
    set_number(variables, "last_cell_is_zero", limits->last_cell_is_zero);
}

void write_rule_flags(struct text *out, const struct puzzle *puzzle, const struct settings *rules) {
    for (int i = 0; puzzle->options[i].name; i++) {
        const struct puzzle_option *option = &puzzle->options[i];
        if (option->of_instance || number_of(puzzle, rules, i) == option->fallback)
            continue;
        text_format(out, " --%s", option->name);
        if (option->kind == OPTION_NUMBER)
            text_format(out, " %" PRId64, rules->of[i].number);
    }
}

void write_statement(struct text *out, const struct testing *testing, const struct settings *rules,
                     bool for_program) {
    SCOPED_VARIABLES variables = {0};
    set_option_variables(&variables, testing->puzzle, rules);
    set_number(&variables, "program", for_program);
    set_limit_variables(&variables, &testing->limits);
    expand_template(out, testing->statement, &variables);
}
