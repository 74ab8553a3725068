#include "problem/puzzle.h"

#include "puzzles/teaching.h"
#include "read/reader.h"

#include <string.h>

static int required_of(const struct problem *problem) {
    return gauntlet_required_option(puzzle_of(problem)->testing->puzzle);
}

/* The grid as a list of rows, even if the puzzle has only one. */
static struct value rows_of(const struct problem *problem, struct value arguments) {
    struct value *grid = &arguments.items[arguments.count - 1];
    return puzzle_of(problem)->testing->puzzle->linear
               ? (struct value){VALUE_LIST, 1, .items = grid}
               : *grid;
}

static int64_t number_in(const struct puzzle *puzzle, struct value cell) {
    int64_t number = 0;
    while (puzzle->alphabet && puzzle->alphabet[number] && puzzle->alphabet[number] != cell.integer)
        number++;
    return puzzle->alphabet ? number : cell.integer;
}

static struct value cell_for(const struct puzzle *puzzle, int64_t number) {
    return puzzle->alphabet ? char_value(puzzle->alphabet[number]) : integer_value(number);
}

struct value arguments_of(struct arena *arena, const gauntlet_instance *instance) {
    const struct puzzle *puzzle = instance->puzzle;
    const struct grid *grid = &instance->grid;
    struct value rows = new_sequence(arena, VALUE_LIST, grid->rows);
    for (int row = 0; row < grid->rows; row++) {
        rows.items[row] =
            new_sequence(arena, puzzle->alphabet ? VALUE_STRING : VALUE_LIST, grid->cols);
        for (int col = 0; col < grid->cols; col++)
            rows.items[row].items[col] = cell_for(puzzle, grid_at(grid, row, col));
    }
    int required = gauntlet_required_option(puzzle);
    struct value arguments = new_sequence(arena, VALUE_LIST, 1 + (required >= 0));
    if (required >= 0)
        arguments.items[0] = integer_value(instance->settings.of[required].number);
    arguments.items[arguments.count - 1] = puzzle->linear ? rows.items[0] : rows;
    return arguments;
}

static struct settings settings_of(const struct problem *problem, struct value arguments) {
    struct settings settings = puzzle_of(problem)->rules;
    if (required_of(problem) >= 0)
        settings.of[required_of(problem)].number = arguments.items[0].integer;
    return settings;
}

bool make_instance(struct run *run, const struct problem *problem, struct value arguments,
                   gauntlet_instance *instance) {
    const struct puzzle *puzzle = puzzle_of(problem)->testing->puzzle;
    struct value rows = rows_of(problem, arguments);
    int64_t cols = rows.items[0].count, largest = puzzle_of(problem)->testing->limits.most_cell;
    for (int row = 0; !puzzle->alphabet && row < rows.count; row++)
        for (int col = 0; col < cols; col++)
            largest = max64(largest, rows.items[row].items[col].integer);
    *instance = (gauntlet_instance){puzzle, .settings = settings_of(problem, arguments)};
    if (!gauntlet_grid_new(run, &instance->grid, rows.count, cols, largest))
        return false;
    for (int row = 0; row < rows.count; row++)
        for (int col = 0; col < cols; col++)
            grid_put(&instance->grid, row, col, number_in(puzzle, rows.items[row].items[col]));
    return true;
}

void make_plain(const struct puzzle_problem *puzzle, struct value arguments, struct plain *plain) {
    struct value rows = rows_of(&puzzle->problem, arguments);
    struct settings settings = settings_of(&puzzle->problem, arguments);
    plain->rows = rows.count;
    plain->cols = rows.items[0].count;
    for (int row = 0; row < plain->rows; row++)
        for (int col = 0; col < plain->cols; col++)
            plain->cells[row * plain->cols + col] =
                (int)number_in(puzzle->testing->puzzle, rows.items[row].items[col]);
    for (int i = 0; i < MAX_OPTIONS; i++)
        plain->options[i] = settings.of[i].number;
}

static int64_t side_of(const struct problem *problem, struct value arguments) {
    struct value rows = rows_of(problem, arguments);
    return rows.count ? max64(rows.count, rows.items[0].count) : 0;
}

static bool is_within_limits(const struct problem *problem, struct value arguments) {
    struct value rows = rows_of(problem, arguments);
    for (int row = 0; row < rows.count; row++)
        if (!rows.items[row].count || rows.items[row].count != rows.items[0].count)
            return false;
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    return rows.count && make_instance(&run, problem, arguments, &instance) &&
           within_contest_limits(puzzle_of(problem)->testing, &instance);
}

/* A cut can bring another cell to a corner that must be 0, or take the 0 away from its corner. */
static void mend_corners(const struct problem *problem, struct value arguments) {
    const struct testing *testing = puzzle_of(problem)->testing;
    struct value rows = rows_of(problem, arguments), zero = cell_for(testing->puzzle, 0);
    if (!rows.count || !rows.items[0].count || !rows.items[rows.count - 1].count)
        return;
    struct value last_row = rows.items[rows.count - 1];
    rows.items[0].items[0] = zero;
    if (testing->limits.last_cell_is_zero)
        last_row.items[last_row.count - 1] = zero;
}

static struct value solve_case(const struct problem *problem, struct value arguments) {
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    struct solution solution;
    return make_instance(&run, problem, arguments, &instance) &&
                   instance.puzzle->solve(&run, &instance, false, &solution)
               ? integer_value(solution.answer)
               : (struct value){VALUE_NONE};
}

static struct value solve_wrongly(const struct problem *problem, const struct variant *variants,
                                  int count, struct value arguments) {
    const struct mistake *mistakes = puzzle_of(problem)->testing->mistakes;
    const struct plain_solution *first = &mistakes[variants->mistake].solution;
    int code = 0;
    for (int i = 0; i < count; i++) {
        const struct plain_solution *solution = &mistakes[variants[i].mistake].solution;
        if (i && !(first->composes && solution->answer == first->answer))
            return (struct value){VALUE_NONE};
        code |= variant_code(solution, variants[i].index);
    }
    struct plain plain;
    make_plain(puzzle_of(problem), arguments, &plain);
    return integer_value(first->answer(&plain, code));
}

static void write_case(const struct problem *problem, struct text *out, struct value arguments) {
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    if (make_instance(&run, problem, arguments, &instance))
        write_contest_form(out, &instance);
    else
        out->failed = true;
}

static void write_route(const struct problem *problem, struct text *out, struct value arguments) {
    struct run run = new_run();
    SCOPED_INSTANCE instance = {0};
    SCOPED_SOLUTION solution = {0};
    if (!make_instance(&run, problem, arguments, &instance) ||
        !instance.puzzle->solve(&run, &instance, true, &solution))
        return;
    if (!solution.route)
        text_add(out, ", as there is no route");
    else if (!*solution.route)
        text_add(out, ", with no move");
    else
        text_format(out, ", by the route %s", solution.route);
}

static bool draw_solution(const struct problem *problem, struct run *run, struct value arguments,
                          struct scene *scene) {
    SCOPED_INSTANCE instance = {0};
    return make_instance(run, problem, arguments, &instance) &&
           draw_instance(run, &instance, THE_SOLUTION, NULL, scene);
}

static void describe_function(struct arena *arena, const struct testing *testing,
                              struct problem *problem) {
    const struct puzzle *puzzle = testing->puzzle;
    const struct contest_limits *limits = &testing->limits;
    struct signature *signature = &problem->signature;
    *signature = (struct signature){.class_name = testing->class_name, .changed = RETURNS};
    for (int i = 0; testing->function_names[i]; i++)
        signature->names[i] = testing->function_names[i];

    int required = gauntlet_required_option(puzzle);
    struct limits *own = ARENA_NEW(arena, struct limits, 2);
    problem->limits = own;
    if (required >= 0) {
        signature->parameters[signature->count++].name = puzzle->options[required].name;
        own[0].domain = (struct domain){limits->least_required, limits->most_required};
    }
    int letters = puzzle->alphabet ? (int)strlen(puzzle->alphabet) : 0;
    int64_t *choices = ARENA_NEW(arena, int64_t, letters);
    for (int i = 0; i < letters; i++)
        choices[i] = cell_for(puzzle, i).integer;
    struct range sides = {limits->least_size, limits->most_size};
    own[signature->count] = (struct limits){{sides, sides},
                                            {true, true},
                                            .axes = {1, 1},
                                            .domain = {0, limits->most_cell, choices, letters}};
    struct type row =
        letters ? (struct type){TYPE_STRING} : array_of(arena, (struct type){TYPE_INT});
    signature->parameters[signature->count++] =
        (struct parameter){puzzle->key, puzzle->linear ? row : array_of(arena, row)};
}

static void list_examples(struct arena *arena, const struct settings *rules,
                          struct puzzle_problem *puzzle) {
    for (const char *const *text = puzzle->testing->examples; *text; text++) {
        struct run run = new_run();
        SCOPED_INSTANCE instance = {0};
        if (!gauntlet_read_text(&run, puzzle->testing->puzzle, rules, *text, &instance))
            continue;
        struct value arguments = arguments_of(arena, &instance);
        ARENA_PUSH(arena, &puzzle->problem.examples) =
            (struct test_case){arguments, solve_case(&puzzle->problem, arguments), "example",
                               SOLVED, .is_example = true};
    }
}

static void list_mistakes(struct arena *arena, const struct testing *testing,
                          struct problem *problem) {
    while (testing->mistakes[problem->mistake_count].id)
        problem->mistake_count++;
    struct known_mistake *known = ARENA_NEW(arena, struct known_mistake, problem->mistake_count);
    for (int i = 0; i < problem->mistake_count; i++) {
        const struct mistake *mistake = &testing->mistakes[i];
        known[i] = (struct known_mistake){mistake->id, mistake->explanation,
                                          mistake->solution.last_variant -
                                              mistake->solution.first_variant + 1};
        if (mistake->right_under)
            known[i].explanation =
                arena_format(arena, "%s If your statement reads the other way, test with %s.",
                             mistake->explanation, mistake->right_under);
        if (mistake == testing->edge_mistake)
            problem->edge_mistake = &known[i];
    }
    problem->mistakes = known;
}

static const char *const *worst_shapes_among(struct arena *arena, const struct shape *shape) {
    struct {
        const char **items;
        int count;
    } names = {0};
    for (; shape->name; shape++)
        if (shape->is_worst_case)
            ARENA_PUSH(arena, &names) = shape->name;
    ARENA_PUSH(arena, &names) = NULL;
    return names.items;
}

const struct puzzle_problem *open_puzzle(struct arena *arena, const struct puzzle *puzzle,
                                         const struct settings *rules) {
    static const struct problem_methods methods = {
        .size_of = side_of,
        .is_valid = is_within_limits,
        .offer_tiny = offer_tiny_instances,
        .offer_extreme = offer_extreme_instances,
        .draw_case = draw_puzzle_case,
        .make_case = make_puzzle_case,
        .mend = mend_corners,
        .answer = solve_case,
        .wrong_answer = solve_wrongly,
        .write_input = write_case,
        .justify = write_route,
        .draw = draw_solution,
    };
    const struct testing *testing = testing_of(puzzle);
    SCOPED_TEXT flags = {0};
    SCOPED_TEXT statement = {0};
    write_rule_flags(&flags, puzzle, rules);
    write_statement(&statement, testing, rules, false);

    struct puzzle_problem *opened = ARENA_NEW(arena, struct puzzle_problem, 1);
    *opened = (struct puzzle_problem){.testing = testing, .rules = with_defaults(puzzle, rules)};
    opened->problem = (struct problem){
        .name = puzzle->name,
        .flags = arena_text(arena, &flags),
        .statement = arena_text(arena, &statement),
        .least_size = testing->limits.least_size,
        .most_size = testing->limits.most_size,
        .edge_size = testing->edge_size,
        .small_size = testing->small_size,
        .worst_shapes = worst_shapes_among(arena, testing->shapes),
        .no_answer = integer_value(-1),
        .methods = &methods,
    };
    describe_function(arena, testing, &opened->problem);
    list_examples(arena, rules, opened);
    list_mistakes(arena, testing, &opened->problem);
    return opened;
}
