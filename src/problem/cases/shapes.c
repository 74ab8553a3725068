/* The sizes and shapes of cases. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"
#include "problem/structures/structure.h"

#include <math.h>
#include <string.h>

static const struct shape_of_case shapes[] = {
    {"random", PATTERN_RANDOM, 40, .need = NEEDS_NOTHING},
    {"large-random", PATTERN_RANDOM, .is_worst = true, .need = NEEDS_NOTHING},
    {"large-constant", PATTERN_CONSTANT, .is_worst = true, GRAPH_STAR, NEEDS_NOTHING},
    {"large-sorted", PATTERN_SORTED, .is_worst = true, GRAPH_PATH},
    {"least-constant", PATTERN_CONSTANT, .is_worst = true, .is_untimed = true, .is_least = true},
    {"large-reversed", PATTERN_REVERSED, .is_worst = true, .need = NEEDS_NUMBERS},
    {"large-mountain", PATTERN_MOUNTAIN, .is_worst = true, .need = NEEDS_NUMBERS,
     .is_untimed = true},
    {"large-maze", PATTERN_MAZE, .is_worst = true, .need = NEEDS_GRID},
    {CROWDED_MAP, PATTERN_CROWDED_MAP, .is_worst = true, .need = NEEDS_KEYS, .is_untimed = true},
    {CROWDED_DICT, PATTERN_CROWDED_DICT, .is_worst = true, .need = NEEDS_KEYS, .is_untimed = true},
    {"sorted", PATTERN_SORTED, 6},
    {"reversed", PATTERN_REVERSED, 4},
    {"rotated", PATTERN_ROTATED, 5},
    {"mountain", PATTERN_MOUNTAIN, 3},
    {"distinct", PATTERN_DISTINCT, 6},
    {"constant", PATTERN_CONSTANT, 2},
    {"nearly-constant", PATTERN_NEARLY_CONSTANT, 4},
    {"alternating", PATTERN_ALTERNATING, 3},
    {"walk", PATTERN_WALK, 3},
    {"sparse", PATTERN_SPARSE, 5, .form = GRAPH_SPARSE},
    {"dense", PATTERN_DENSE, 4, .form = GRAPH_DENSE},
    {"palindrome", PATTERN_PALINDROME, 4},
    {"nested", PATTERN_NESTED, 5},
    {"run", PATTERN_RUN, 5},
    {"tiny-values", PATTERN_TINY, 2, .is_full = true},
    {"near-copy", PATTERN_NEAR_COPY, 8, .need = NEEDS_TWO_LISTS, .is_full = true},
    {"colliding", PATTERN_TWINS, 6},
    {"thue-morse", PATTERN_THUE_MORSE, 1, .need = NEEDS_LONG_TEXT},
    {"maze", PATTERN_MAZE, 14, .need = NEEDS_GRID, .is_full = true},
    {"graph", PATTERN_GRAPH, 10, .need = NEEDS_TABLE},
    {"path", PATTERN_RANDOM, 5, false, GRAPH_PATH, NEEDS_GRAPH},
    {"reversed-path", PATTERN_RANDOM, 3, false, GRAPH_REVERSED_PATH, NEEDS_GRAPH},
    {"star", PATTERN_RANDOM, 3, false, GRAPH_STAR, NEEDS_GRAPH},
    {"caterpillar", PATTERN_RANDOM, 5, false, GRAPH_CATERPILLAR, NEEDS_GRAPH},
    {"deep", PATTERN_RANDOM, 8, false, GRAPH_DEEP, NEEDS_GRAPH},
    {"binary", PATTERN_RANDOM, 3, false, GRAPH_BINARY, NEEDS_GRAPH},
    {"disconnected", PATTERN_RANDOM, 10, false, GRAPH_DISCONNECTED, NEEDS_CYCLES},
    {"large-reversed-path", PATTERN_CONSTANT, 0, true, GRAPH_REVERSED_PATH, NEEDS_GRAPH},
    {"large-caterpillar", PATTERN_RANDOM, 0, true, GRAPH_CATERPILLAR, NEEDS_GRAPH},
    {"large-dense", PATTERN_RANDOM, 0, true, GRAPH_DENSE, NEEDS_CYCLES},
};

bool has_lengths(const struct constraints *constraints) {
    for (int argument = 0; argument < constraints->signature->count; argument++)
        if (levels_in(constraints, argument))
            return true;
    return false;
}

/* ---- Sizes ---- */

static int64_t longest_length(struct value value) {
    int64_t longest = value.count;
    for (int i = 0; i < value.count && has_items(value.items[i]); i++)
        longest = max64(longest, longest_length(value.items[i]));
    return longest;
}

static int64_t size_of_number(struct value value) {
    if (value.kind == VALUE_FLOAT)
        return fabs(value.real) < 0x1p63 ? (int64_t)ceil(fabs(value.real)) : INT64_MAX;
    return value.kind == VALUE_INTEGER ? magnitude_of(value.integer) : 0;
}

int64_t size_of_case(const struct constraints *constraints, struct value arguments) {
    int64_t (*size_of)(struct value) = has_lengths(constraints) ? longest_length : size_of_number;
    int64_t size = 0;
    for (int i = 0; i < arguments.count; i++)
        size = max64(size, size_of(arguments.items[i]));
    return size;
}

static struct range sizes_of_lengths(const struct limits *limits, int levels) {
    struct range sizes = {0, 0};
    bool must_exist = true;
    for (int level = 0; level < levels; level++) {
        sizes.least = max64(sizes.least, must_exist ? limits->lengths[level].least : 0);
        sizes.most = max64(sizes.most, limits->lengths[level].most);
        must_exist &= limits->lengths[level].least > 0;
    }
    return sizes;
}

static struct range sizes_of_number(const struct limits *limits, enum type_kind element) {
    struct range range = {limits->domain.least, limits->domain.most};
    if (element == TYPE_BOOL || element == TYPE_CHAR)
        return (struct range){0, 0};
    return (struct range){magnitude_of(nearest_in(range, 0)),
                          max64(magnitude_of(range.least), magnitude_of(range.most))};
}

struct range sizes_of_cases(const struct constraints *constraints) {
    struct range sizes = {0, 0};
    for (int i = 0; i < constraints->signature->count; i++) {
        const struct limits *limits = &constraints->limits[i];
        struct range own =
            has_lengths(constraints)
                ? sizes_of_lengths(limits, levels_in(constraints, i))
                : sizes_of_number(limits, element_of(type_of_argument(constraints, i)));
        sizes = (struct range){max64(sizes.least, own.least), max64(sizes.most, own.most)};
    }
    return sizes;
}

/* ---- Shapes ---- */

/* A bit for each need that an argument with lengths meets. */
static unsigned needs_met_by(const struct constraints *constraints, int argument) {
    enum { MAZE_SIDE = 5, MANY_KEYS = 10000, LONG_TEXT = 128 };
    const struct limits *limits = &constraints->limits[argument];
    const struct structure *structure = constraints->structures[argument];
    enum type_kind element = element_of(type_of_argument(constraints, argument));
    int levels = levels_in(constraints, argument);
    bool is_graph =
        structure && (structure->kind == &graph_kind || structure->kind == &parents_kind);
    bool is_whole = !structure && (element == TYPE_INT || element == TYPE_LONG);
    bool is_text = element == TYPE_STRING || element == TYPE_CHAR;
    bool is_grid = levels == 2 && limits->is_uniform[1] && !limits->is_distinct &&
                   min64(limits->lengths[0].most, limits->lengths[1].most) >= MAZE_SIDE;
    return 1U << NEEDS_LENGTHS | (levels > 1) << NEEDS_TABLE | (levels > 1) << NEEDS_TWO_LISTS |
           is_grid << NEEDS_GRID |
           (is_whole && levels == 1 && !limits->is_sorted) << NEEDS_NUMBERS |
           (is_whole && min64(limits->lengths[0].most, limits->domain.most) >= MANY_KEYS)
               << NEEDS_KEYS |
           (is_text && limits->lengths[levels - 1].most >= LONG_TEXT) << NEEDS_LONG_TEXT |
           is_graph << NEEDS_GRAPH | (is_graph && !structure->is_tree) << NEEDS_CYCLES;
}

static unsigned needs_met(const struct constraints *constraints) {
    unsigned met = 1U << NEEDS_NOTHING;
    for (int argument = 0, lists = 0; argument < constraints->signature->count; argument++)
        if (levels_in(constraints, argument))
            met |= needs_met_by(constraints, argument) | (lists++ > 0) << NEEDS_TWO_LISTS;
    return met;
}

bool shape_suits(const struct constraints *constraints, const struct shape_of_case *shape) {
    return needs_met(constraints) >> shape->need & 1;
}

static const char *const *list_names(struct arena *arena, const struct constraints *constraints,
                                     bool only_worst) {
    const char **names = ARENA_NEW(arena, const char *, COUNT_OF(shapes) + 1);
    for (size_t i = 0, listed = 0; i < COUNT_OF(shapes); i++)
        if (shape_suits(constraints, &shapes[i]) &&
            (!only_worst || (shapes[i].is_worst && !shapes[i].is_untimed)))
            names[listed++] = shapes[i].name;
    return names;
}

const char *const *list_shapes(struct arena *arena, const struct constraints *constraints) {
    return list_names(arena, constraints, false);
}

const char *const *list_worst_shapes(struct arena *arena, const struct constraints *constraints) {
    return list_names(arena, constraints, true);
}

const struct shape_of_case *choose_shape(const struct constraints *constraints,
                                         struct random *random, const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(shapes); i++)
        if (strcmp(shapes[i].name, name) == 0)
            return &shapes[i];
    if (name)
        return NULL;
    unsigned met = needs_met(constraints);
    int64_t total = 0;
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        total += shapes[i].weight * (met >> shapes[i].need & 1);
    const struct shape_of_case *shape = shapes;
    for (int64_t roll = random_between(random, 1, total);
         (roll -= shape->weight * (met >> shape->need & 1)) > 0;)
        shape++;
    return shape;
}

bool make_shaped_case(const struct constraints *constraints, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    enum { TRIES = 4 };
    struct random random = random_stream(seed, shape ? shape : "", index);
    const struct shape_of_case *chosen = choose_shape(constraints, &random, shape);
    if (!chosen)
        return false;
    size = size_within(constraints->signature, constraints->limits,
                       nearest_in(sizes_of_cases(constraints), size), NULL, MOST_CASE_CELLS);
    SCOPED_ARENA scratch = {0};
    int64_t least_miss = -1;
    for (int tries = 0; tries < TRIES && least_miss; tries++) {
        struct test_case built;
        if (!build_case(constraints, &scratch, &random, (struct case_request){chosen->name, size},
                        &built))
            continue;
        int64_t miss = magnitude_of(size_of_case(constraints, built.arguments) - size);
        if (least_miss < 0 || miss < least_miss) {
            *arguments = copy_value(arena, built.arguments);
            least_miss = miss;
        }
        /* Another try at a worst shape would end much the same, and numbers need room to vary. */
        if (chosen->is_worst || !has_lengths(constraints))
            break;
    }
    return least_miss >= 0;
}
