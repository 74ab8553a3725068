#include "problem/classes/class.h"

#include "problem/classes/sequences.h"
#include "value/tree.h"

static const struct class_rules *rules_of(const struct problem *problem) {
    return file_of(problem)->class_rules;
}

static int64_t longest_in(struct value list) {
    int64_t longest = 0;
    for (int i = 0; i < list.count; i++)
        if (list.items[i].count)
            longest = max64(longest, max64(count_filled(list.items[i]), longest_in(list.items[i])));
    return longest;
}

static int64_t size_of(const struct problem *problem, struct value arguments) {
    (void)problem;
    int64_t size = arguments.items[0].count - 1;
    for (int i = 0; i < arguments.items[0].count; i++)
        size = max64(size, longest_in(arguments.items[0].items[i]));
    return size;
}

static bool is_valid(const struct problem *problem, struct value arguments) {
    return !broken_call_rule(rules_of(problem), arguments.items[0]);
}

static void offer_tiny(const struct problem *problem, struct schedule *schedule, int64_t count) {
    offer_tiny_sequences(rules_of(problem), schedule, count);
}

static void offer_extreme(const struct problem *problem, struct schedule *schedule, int64_t count) {
    offer_extreme_sequences(rules_of(problem), schedule, count);
}

static bool draw_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test) {
    /* A pin on the length of one call means nothing. */
    request.pin = request.pin && !request.pin->level ? request.pin : NULL;
    return draw_sequence(rules_of(problem), arena, random, request, test);
}

static bool make_case(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    struct random random = random_stream(seed, shape ? shape : "", index);
    SCOPED_ARENA scratch = {0};
    struct test_case test;
    size = clamp64(size, problem->least_size, problem->most_size);
    if (!draw_case(problem, &scratch, &random, (struct case_request){shape, size}, &test))
        return false;
    *arguments = copy_value(arena, test.arguments);
    return true;
}

static void mend(const struct problem *problem, struct value arguments) {
    mend_calls(rules_of(problem), arguments.items[0]);
}

static bool keeps_promises(const struct problem *problem, struct value arguments,
                           struct value answer) {
    return !broken_results_rule(rules_of(problem), arguments.items[0], answer);
}

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    (void)problem;
    write_laid_out_calls(out, arguments.items[0]);
}

/* The limits of `calls` come first, and then those of each method's parameters. */
static const struct limits *list_limits(struct arena *arena, const struct class_rules *rules) {
    const struct signature *class = rules->class;
    struct limits *all = ARENA_NEW(arena, struct limits, limits_of_method(class->method_count));
    *all = rules->constraints->limits[CALLS];
    /* A plan counts its cells by this, so every call is taken to be as wide as the widest. */
    int64_t width = 1;
    for (int method = 0; method < class->method_count; method++)
        width = max64(width, 1 + class->methods[method].count);
    all->lengths[1] = (struct range){width, width};
    all->domain = (struct domain){0};
    for (int method = 0; method < class->method_count; method++)
        for (int i = 0; i < class->methods[method].count; i++) {
            struct limits *own = &all[limits_of_method(method) + i];
            *own = rules->constraints->limits[rules->methods[method].of[i]];
            own->is_uniform[0] = !method; /* each call's may be cut alone */
            all->domain.least = min64(all->domain.least, own->domain.least);
            all->domain.most = max64(all->domain.most, own->domain.most);
            all->positions = own->positions.axis ? own->positions : all->positions;
        }
    return all;
}

void describe_class(struct arena *arena, struct problem_file *file) {
    enum { SMALL_SIZE = 12 };
    struct problem *problem = &file->problem;
    problem->limits = list_limits(arena, file->class_rules);
    problem->small_size = clamp64(SMALL_SIZE, problem->small_size, problem->most_size);
    problem->edge_size = -1;
    file->shapes = sequence_shapes;
    problem->worst_shapes = worst_sequence_shapes;
    struct problem_methods *methods = ARENA_NEW(arena, struct problem_methods, 1);
    *methods = (struct problem_methods){
        .size_of = size_of,
        .is_valid = is_valid,
        .offer_tiny = offer_tiny,
        .offer_extreme = offer_extreme,
        .draw_case = draw_case,
        .make_case = make_case,
        .mend = mend,
        .keeps_promises = file->constraints.has_promise ? keeps_promises : NULL,
        .write_input = write_input,
    };
    problem->methods = methods;
}
