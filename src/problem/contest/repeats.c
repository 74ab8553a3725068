#include "problem/contest/repeats.h"

#include "problem/cases/cases.h"
#include "problem/cases/numbers.h"
#include "problem/file/layout.h"
#include "value/cursor.h"

#include <math.h>
#include <stdlib.h>

/* So many cases count as much towards an input's size as one item of a case does. */
enum { CASES_TO_AN_ITEM = 8 };

static const char many_cases[] = "many-cases", large_first[] = "large-first";

/* ---- Gathering cases ---- */

struct input {
    const struct repeats *repeats;
    struct arena *arena;
    struct cases cases;
    struct value totals[MOST_PARAMETERS]; /* the arguments of the rules on the whole */
};

static struct value whole_of(struct input *input) {
    return (struct value){VALUE_LIST, input->repeats->whole.signature->count,
                          .items = input->totals};
}

/* Adds a case to the count and the totals, or with a sign of -1 takes it out again. */
static void count_case(struct input *input, struct value one, int sign) {
    struct value partial[MOST_PARAMETERS] = {0};
    const struct constraints *measured = &input->repeats->measured;
    struct value widened = {VALUE_LIST, measured->signature->count, .items = partial};
    memcpy(partial, one.items, (size_t)one.count * sizeof *partial);
    for (int i = 0; i < whole_of(input).count; i++) {
        int64_t share = i ? defined_value(measured, widened, one.count + i - 1) : 1;
        input->totals[i] = integer_value(capped_sum(input->totals[i].integer, sign * share));
    }
}

/* The most that any total has taken of its bound, or t of its own. */
static double fullness(struct input *input) {
    double most = 0;
    for (int i = 0; i < whole_of(input).count; i++)
        most = fmax(most, (double)input->totals[i].integer /
                              (double)input->repeats->whole.limits[i].domain.most);
    return most;
}

/* Adds a copy, unless that would pass a bound. */
static bool add_case(struct input *input, struct value one) {
    count_case(input, one, 1);
    if (fullness(input) > 1) {
        count_case(input, one, -1);
        return false;
    }
    ARENA_PUSH(input->arena, &input->cases).arguments = copy_value(input->arena, one);
    return true;
}

static struct value join_cases(struct arena *arena, const struct problem *each,
                               struct cases cases) {
    struct value all = new_sequence(arena, VALUE_LIST, each->signature.count);
    for (int i = 0; i < all.count; i++)
        all.items[i] = new_sequence(arena, VALUE_LIST, cases.count);
    for (int index = 0; index < cases.count; index++)
        put_case(all, index, cases.items[index].arguments);
    return all;
}

const char *line_broken_by_cases(const struct problem_file *file, struct value arguments) {
    struct input input = {file->repeats};
    struct value room[MOST_PARAMETERS];
    for (int index = 0; index < count_cases(arguments); index++) {
        struct value one = case_at(arguments, index, room);
        const char *broken = broken_constraint(&file->constraints, one);
        if (broken)
            return broken;
        count_case(&input, one, 1);
    }
    input.totals[0].kind = VALUE_INTEGER;
    return broken_constraint(&file->repeats->whole, whole_of(&input));
}

/* ---- Drawing ---- */

static bool add_drawn(struct input *input, const struct problem *each, struct random *random,
                      struct case_request request) {
    SCOPED_ARENA scratch = {0};
    struct test_case test;
    request.size = clamp64(request.size, each->least_size, each->most_size);
    return each->methods->draw_case(each, &scratch, random, request, &test) &&
           add_case(input, test.arguments);
}

/* The largest size at which that many cases stay within the totals, and cheap enough to time. */
static int64_t size_of_each(const struct problem *problem, struct random *random, int64_t size,
                            int64_t count) {
    const struct problem *each = problem->each;
    for (size = min64(size, each->most_size); size > each->least_size;) {
        SCOPED_ARENA scratch = {0};
        struct input one = {file_of(problem)->repeats, &scratch};
        if (!add_drawn(&one, each, random, (struct case_request){each->worst_shapes[0], size}))
            return each->least_size;
        double excess = (double)count *
                        fmax(fullness(&one),
                             (double)count_cells(one.cases.items->arguments) / MOST_TIMED_CELLS);
        if (excess <= 1 + 1e-9)
            break;
        size = min64(size - 1, (int64_t)((double)size / sqrt(excess)));
    }
    return size;
}

/* The first case is as the request says, and the rest have any shape and at most `size`. */
static bool draw_cases(const struct problem *problem, struct input *input, struct random *random,
                       struct case_request first, int64_t count, struct range sizes) {
    enum { MOST_MISSES = 20, PERCENT_REPEATED = 10 };
    const int64_t least = input->repeats->whole.limits[0].domain.least;
    if (!add_drawn(input, problem->each, random, first))
        return false;
    for (int misses = 0; input->cases.count < max64(count, least) && misses < MOST_MISSES;) {
        int64_t size = misses ? 0 : draw_evenly(random, sizes);
        bool is_added =
            random_chance(random, PERCENT_REPEATED)
                ? add_case(input, input->cases.items[input->cases.count - 1].arguments)
                : add_drawn(input, problem->each, random, (struct case_request){NULL, size});
        misses = is_added ? 0 : misses + 1;
    }
    return input->cases.count >= least;
}

static bool draw_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test) {
    enum { MOST_AT_RANDOM = 200, FEW = 4 };
    struct input input = {file_of(problem)->repeats, arena};
    const int64_t most = input.repeats->whole.limits[0].domain.most;
    int64_t count = 1, allowed = request.size > most / CASES_TO_AN_ITEM
                                     ? most
                                     : request.size * CASES_TO_AN_ITEM;
    struct range sizes = {1, clamp64(problem->small_size, 1, max64(request.size, 1))};
    struct pin pin = request.pin ? *request.pin : (struct pin){0};
    struct case_request first = {request.shape, request.size, pin.level-- ? &pin : NULL};
    int64_t roll = request.shape || request.pin ? 0 : random_between(random, 0, 99);
    test->shape = request.shape ? request.shape : "mixed";
    if (strcmp(test->shape, many_cases) == 0) {
        count = allowed;
        first = (struct case_request){NULL, size_of_each(problem, random, request.size, most)};
        sizes = (struct range){first.size, first.size};
    } else if (strcmp(test->shape, large_first) == 0) {
        count = min64(allowed, FEW);
        first = (struct case_request){NULL, request.size - request.size / 10};
    } else if (roll >= 25) {
        count = random_between(random, 1, clamp64(allowed, 1, roll < 55 ? FEW : MOST_AT_RANDOM));
    }
    if (!draw_cases(problem, &input, random, first, count, sizes))
        return false;
    test->arguments = join_cases(arena, problem->each, input.cases);
    return !line_broken_by_cases(file_of(problem), test->arguments);
}

static bool make_case(const struct problem *problem, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    struct random random = random_stream(seed, shape ? shape : "", index);
    SCOPED_ARENA scratch = {0};
    struct test_case test;
    if (!draw_case(problem, &scratch, &random, (struct case_request){shape, size}, &test))
        return false;
    *arguments = copy_value(arena, test.arguments);
    return true;
}

/* Offers the cases of a small plan for one case: each alone, and the first ones in pairs too. */
static void offer_tiny(const struct problem *problem, struct schedule *schedule, int64_t count) {
    enum { PAIRED = 5, SHORT = 64 };
    const struct problem *each = problem->each;
    bool is_cheap = size_within(&each->signature, each->limits, each->most_size, NULL, SHORT) ==
                    each->most_size;
    SCOPED_ARENA scratch = {0};
    struct cases plan = {0};
    plan_cases(each, &scratch,
               &(struct plan_options){schedule->options->seed, count - schedule->plan->count,
                                      is_cheap ? each->most_size : max64(SHORT, each->least_size)},
               &plan);
    int64_t paired = min64(plan.count, PAIRED);
    for (int64_t i = -paired * paired; i < plan.count && schedule->plan->count < count; i++) {
        struct test_case pair[] = {plan.items[i < 0 ? (-i - 1) / paired : i],
                                   plan.items[llabs(i) % paired]};
        struct value arguments = join_cases(&scratch, each, (struct cases){pair, i < 0 ? 2 : 1});
        if (!line_broken_by_cases(file_of(problem), arguments))
            offer_case(schedule, arguments, pair[0].shape);
    }
}

static void offer_extreme(const struct problem *problem, struct schedule *schedule, int64_t count) {
    offer_large_shapes(&file_of(problem)->constraints, schedule, count);
    for (int64_t size = timed_size(problem, schedule->sizes.most);
         size > 1 && schedule->plan->count < count; size /= 8)
        offer_shaped(schedule, large_first, size);
}

/* ---- The other methods ---- */

static int64_t size_of(const struct problem *problem, struct value arguments) {
    struct value room[MOST_PARAMETERS];
    int64_t size = count_cases(arguments) / CASES_TO_AN_ITEM;
    for (int index = 0; index < count_cases(arguments); index++)
        size = max64(size, case_size(problem->each, case_at(arguments, index, room)));
    return size;
}

static bool is_valid(const struct problem *problem, struct value arguments) {
    return !line_broken_by_cases(file_of(problem), arguments);
}

static void mend(const struct problem *problem, struct value arguments) {
    struct value room[MOST_PARAMETERS];
    for (int index = 0; index < count_cases(arguments); index++) {
        struct value one = case_at(arguments, index, room);
        problem->each->methods->mend(problem->each, one);
        put_case(arguments, index, one);
    }
}

static void write_input(const struct problem *problem, struct text *out, struct value arguments) {
    struct value room[MOST_PARAMETERS];
    text_format(out, "%d\n", count_cases(arguments));
    for (int index = 0; index < count_cases(arguments); index++)
        write_laid_out(out, file_of(problem)->layout, case_at(arguments, index, room));
}

static void write_arguments(const struct problem *problem, struct text *out,
                            struct value arguments) {
    struct value room[MOST_PARAMETERS];
    text_add(out, "{\"cases\": [");
    for (int index = 0; index < count_cases(arguments); index++) {
        text_add(out, index ? ", " : "");
        problem->each->methods->write_arguments(problem->each, out,
                                                case_at(arguments, index, room));
    }
    text_add(out, "]}");
}

bool read_repeated_input(struct arena *arena, const struct problem_file *file, const char *text,
                         struct cases *cases, struct fault *fault) {
    char *rest;
    struct cases read = {0};
    long long stated = strtoll(text, &rest, 10);
    if (rest == text || rest[strspn(rest, " \t")] != '\n')
        return set_fault(fault, skip_space(text),
                         "the first line must hold just the number of cases");
    if (!read_laid_out(arena, file->layout, rest, &read, fault))
        return false;
    if (read.count != stated)
        return set_fault(fault, skip_space(text),
                         "this says %lld, but %" PRId64 " case%s follow; correct it", stated,
                         read.count, plural(read.count));
    ARENA_PUSH(arena, cases) =
        (struct test_case){join_cases(arena, file->problem.each, read), .shape = "given"};
    return true;
}

/* ---- The problem ---- */

static const char *const *with_shape(struct arena *arena, const char *const *shapes,
                                     const char *added) {
    struct {
        const char **items;
        int count;
    } all = {0};
    for (; *shapes; shapes++)
        ARENA_PUSH(arena, &all) = *shapes;
    ARENA_PUSH(arena, &all) = added;
    ARENA_PUSH(arena, &all) = NULL;
    return all.items;
}

/* A plan counts an input's cells as those of one case, since the drawing keeps the rest in bounds.
 * The cases are an axis, along which the shrinker cuts. What is within a case it cuts there. */
static struct limits lift_limits(const struct limits *own) {
    struct limits lifted = {{{1, 1}, own->lengths[0], own->lengths[1]},
                            {true, true, true},
                            {1},
                            .domain = own->domain,
                            own->least_real,
                            own->most_real};
    return lifted;
}

void repeat_problem(struct arena *arena, struct problem_file *file) {
    struct problem_file *each = ARENA_NEW(arena, struct problem_file, 1);
    struct problem *problem = &file->problem;
    *each = *file;
    each->repeats = NULL;
    problem->each = &each->problem;

    struct limits *limits = ARENA_NEW(arena, struct limits, problem->signature.count);
    for (int i = 0; i < problem->signature.count; i++) {
        limits[i] = lift_limits(&problem->limits[i]);
        problem->signature.parameters[i].type =
            array_of(arena, problem->signature.parameters[i].type);
    }
    problem->limits = limits;
    const struct domain *count = &file->repeats->whole.limits[0].domain;
    problem->least_size = max64(problem->least_size, count->least / CASES_TO_AN_ITEM);
    problem->most_size = max64(problem->most_size, count->most / CASES_TO_AN_ITEM);
    problem->edge_size = -1;
    problem->worst_shapes = with_shape(arena, problem->worst_shapes, many_cases);
    file->shapes = with_shape(arena, with_shape(arena, file->shapes, many_cases), large_first);

    struct problem_methods *methods = ARENA_NEW(arena, struct problem_methods, 1);
    *methods = (struct problem_methods){.size_of = size_of,
                                        .is_valid = is_valid,
                                        .offer_tiny = offer_tiny,
                                        .offer_extreme = offer_extreme,
                                        .draw_case = draw_case,
                                        .make_case = make_case,
                                        .mend = mend,
                                        .write_input = write_input,
                                        .read_input = problem->methods->read_input,
                                        .write_arguments = write_arguments};
    problem->methods = methods;
}
