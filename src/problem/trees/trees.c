#include "problem/trees/trees.h"

#include "problem/cases/cases.h"
#include "problem/draft.h"
#include "problem/trees/flat.h"
#include "problem/trees/forms.h"
#include "value/tree.h"

#include <stdlib.h>
#include <string.h>

static const struct constraints *constraints_of(const struct problem *problem) {
    return &file_of(problem)->constraints;
}

static const struct problem *flat_of(const struct problem *problem) {
    return &file_of(problem)->flat->problem;
}

static struct type type_at(const struct problem *problem, int argument) {
    return problem->signature.parameters[argument].type;
}

static bool is_valid(const struct problem *problem, struct value arguments) {
    return !rule_broken_by_case(constraints_of(problem), arguments);
}

static int64_t longest_length(struct value list) {
    int64_t longest = count_filled(list);
    for (int i = 0; i < list.count && has_items(list.items[i]); i++)
        longest = max64(longest, longest_length(list.items[i]));
    return longest;
}

static int64_t size_of(const struct problem *problem, struct value arguments) {
    int64_t size = 0;
    for (int i = 0; i < problem->signature.count; i++)
        size = max64(size, longest_length(arguments.items[i]));
    return size;
}

/* ---- Growing a flat case ---- */

enum { ANY_FORM = -1 };

static const struct tree_shape {
    const char *name;
    const char *flat_shape; /* NULL for any */
    int form;
    enum { AS_BUILT, SORTED, NEARLY_SORTED } order;
    int weight; /* how often it is drawn when any shape will do; 0 for a worst shape */
} shapes[] = {
    {"large-random", "large-random", FORM_RANDOM},
    {"large-path", "large-sorted", FORM_BENT_PATH},
    {"random", NULL, FORM_RANDOM, .weight = 30},
    {"deep", NULL, FORM_DEEP, .weight = 8},
    {"balanced", NULL, FORM_BALANCED, .weight = 8},
    {"complete", NULL, FORM_COMPLETE, .weight = 6},
    {"full", NULL, FORM_FULL, .weight = 6},
    {"left-path", NULL, FORM_LEFT_PATH, .weight = 3},
    {"right-path", NULL, FORM_RIGHT_PATH, .weight = 3},
    {"zigzag", NULL, FORM_ZIGZAG, .weight = 3},
    {"comb", NULL, FORM_COMB, .weight = 3},
    {"symmetric", "palindrome", FORM_MIRRORED, .weight = 10},
    {"search-tree", "distinct", ANY_FORM, SORTED, 8},
    {"near-search-tree", "distinct", ANY_FORM, NEARLY_SORTED, 12},
};

static const struct tree_shape *choose_tree_shape(struct random *random, const char *name) {
    int64_t roll = random_between(random, 0, 99);
    for (const struct tree_shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++)
        if (name ? strcmp(shape->name, name) == 0 : (roll -= shape->weight) < 0)
            return shape;
    return NULL;
}

/* With `keeps_heights`, the case is as valid as the flat one. Otherwise a tree may have any height
 * that the comparisons allow. */
static struct value grow_case(const struct problem *problem, struct grower *grower,
                              struct value flat, bool keeps_heights) {
    const struct constraints *constraints = constraints_of(problem);
    struct value arguments = new_sequence(grower->arena, VALUE_LIST, problem->signature.count);
    for (int i = 0; i < arguments.count; i++) {
        struct range heights = {0, INT32_MAX};
        int at = find_height(constraints->signature, i);
        if (at >= 0) {
            struct value height = flat.items[at];
            flat.items[at].kind = VALUE_NONE;
            heights = keeps_heights ? (struct range){height.integer, height.integer}
                                    : range_for(constraints, flat, (struct slot){at});
            flat.items[at] = height;
        }
        arguments.items[i] = grow_value(grower, flat.items[i], type_at(problem, i), heights);
    }
    return arguments;
}

static int compare_numbers(const void *a, const void *b) {
    return compare_values(*(const struct value *)a, *(const struct value *)b);
}

/* Numbers that are neighbours from left to right may be far apart in the tree, so one that is just
 * out of order often looks right beside its parent and its children. */
static void put_in_order(struct random *random, struct value numbers, bool nearly) {
    if (numbers.count < 2)
        return;
    qsort(numbers.items, (size_t)numbers.count, sizeof *numbers.items, compare_numbers);
    if (!nearly)
        return;
    int64_t at = random_between(random, 0, numbers.count - 2);
    int64_t other =
        random_chance(random, 70) ? at + 1 : random_between(random, at + 1, numbers.count - 1);
    struct value low = numbers.items[at], high = numbers.items[other];
    int64_t moved = random_between(random, 0, 3);
    numbers.items[at] = moved == 0 ? low : high;
    numbers.items[other] = moved == 1 ? high : low;
}

/* A copy of a tree or of one of its subtrees, which may have one flaw. */
static struct value draw_relative(struct arena *arena, struct random *random, struct value value) {
    struct tree tree = link_tree(arena, value);
    int64_t root = random_chance(random, 50) ? 0 : random_between(random, 0, tree.count - 1);
    struct value relative = subtree_value(arena, tree, (int)root);
    struct tree copy = link_tree(arena, relative);
    struct node *node = &copy.nodes[random_between(random, 0, copy.count - 1)];
    switch (random_between(random, 0, 5)) {
    case 0:
        *node->cell = *tree.nodes[random_between(random, 0, tree.count - 1)].cell;
        return relative;
    case 1:
        return prune_tree(arena, relative, PRUNINGS * (node - copy.nodes));
    case 2:
        *node = (struct node){node->cell, {node->children[1], node->children[0]}};
        return subtree_value(arena, copy, 0);
    default:
        return relative;
    }
}

/* What the shape wishes for beyond a form may break the rules, and the caller checks it. */
static struct value grow_freely(const struct problem *problem, struct grower *grower,
                                const struct tree_shape *shape, struct value flat) {
    struct random *random = &grower->random;
    flat = shape->order ? copy_value(grower->arena, flat) : flat;
    for (int i = 0; shape->order && i < problem->signature.count; i++)
        if (type_at(problem, i).kind == TYPE_TREE_NODE)
            put_in_order(random, flat.items[i], shape->order == NEARLY_SORTED);
    struct value arguments = grow_case(problem, grower, flat, false), first = {VALUE_NONE};
    for (int i = 0; i < arguments.count; i++) {
        if (type_at(problem, i).kind != TYPE_TREE_NODE)
            continue;
        if (!first.count)
            first = arguments.items[i];
        else if (shape->weight && arguments.items[i].count <= 2 * first.count &&
                 random_chance(random, 60))
            arguments.items[i] = draw_relative(grower->arena, random, first);
    }
    return arguments;
}

static struct value grow_shaped(const struct problem *problem, struct arena *arena,
                                struct random *random, const struct tree_shape *shape,
                                struct value flat) {
    struct grower grower = {arena,
                            (enum tree_form)(shape->form == ANY_FORM
                                                 ? random_between(random, 0, FORM_MIRRORED)
                                                 : shape->form),
                            {random_bits(random)}};
    struct value arguments = grow_freely(problem, &grower, shape, flat);
    if (!is_valid(problem, arguments))
        arguments = grow_case(problem, &grower, flat, false);
    return is_valid(problem, arguments) ? arguments : grow_case(problem, &grower, flat, true);
}

static bool draw_case(const struct problem *problem, struct arena *arena, struct random *random,
                      struct case_request request, struct test_case *test) {
    const struct problem *flat = flat_of(problem);
    const struct tree_shape *shape = choose_tree_shape(random, request.shape);
    request.shape = shape ? shape->flat_shape : NULL;
    if (!shape || !flat->methods->draw_case(flat, arena, random, request, test))
        return false;
    test->arguments = grow_shaped(problem, arena, random, shape, test->arguments);
    test->shape = shape->name;
    return true;
}

static bool make_case(const struct problem *problem, struct arena *arena, const char *name,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments) {
    SCOPED_ARENA scratch = {0};
    const struct problem *flat = flat_of(problem);
    struct random random = random_stream(~seed, name ? name : "", index);
    const struct tree_shape *shape = choose_tree_shape(&random, name);
    if (!shape ||
        !flat->methods->make_case(flat, &scratch, shape->flat_shape, size, seed, index, arguments))
        return false;
    *arguments = copy_value(arena, grow_shaped(problem, &scratch, &random, shape, *arguments));
    return true;
}

/* The factorial of a flat case's number of nodes, or of six if it has more. */
static uint64_t count_seeds(const struct problem *problem, struct value flat) {
    int64_t nodes = 0, seeds = 1;
    for (int i = 0; i < problem->signature.count; i++)
        if (element_of(type_at(problem, i)) == TYPE_TREE_NODE)
            nodes += count_cells(flat.items[i]) - 1;
    for (nodes = min64(nodes, 6); nodes > 1; nodes--)
        seeds *= nodes;
    return (uint64_t)seeds;
}

/* Each of the simplest flat cases takes every form, as long as it has no more than six nodes. */
static void offer_tiny(const struct problem *problem, struct schedule *schedule, int64_t count) {
    SCOPED_ARENA scratch = {0};
    struct cases rows = {0};
    struct schedule inner = {flat_of(problem), &scratch, schedule->options, &rows,
                             schedule->sizes,  &scratch};
    inner.problem->methods->offer_tiny(inner.problem, &inner, count);
    for (int64_t i = 0; i < rows.count; i++)
        for (uint64_t seed = 0, seeds = count_seeds(problem, rows.items[i].arguments);
             seed < seeds && schedule->plan->count < count; seed++) {
            SCOPED_ARENA trees = {0};
            struct grower grower = {&trees, FORM_NUMBERED, {seed}};
            offer_case(schedule, grow_case(problem, &grower, rows.items[i].arguments, true),
                       "tiny");
        }
}

/* ---- Shrinking ---- */

/* The shrinker cuts and swaps a tree's items like those of any list, which can leave orphans. */
static void drop_orphans(struct value *value, struct type type) {
    for (int i = 0; is_array(type) && i < value->count; i++)
        drop_orphans(&value->items[i], item_type(type));
    if (type.kind != TYPE_TREE_NODE)
        return;
    int orphan = find_orphan(*value);
    value->count = orphan < 0 ? value->count : orphan;
    *value = without_last_gaps(*value);
}

static void mend(const struct problem *problem, struct value arguments) {
    SCOPED_ARENA scratch = {0};
    for (int i = 0; i < arguments.count; i++)
        drop_orphans(&arguments.items[i], type_at(problem, i));
    struct value flat = flatten_case(&scratch, constraints_of(problem), arguments);
    flat_of(problem)->methods->mend(flat_of(problem), flat);
    for (int i = 0; i < arguments.count; i++)
        restore_value(&arguments.items[i], flat.items[i], type_at(problem, i));
}

/* The trees of a case, those in arrays too. */
struct forest {
    struct value **items;
    int64_t count;
};

static void find_trees(struct arena *arena, struct value *value, struct type type,
                       struct forest *forest) {
    for (int i = 0; is_array(type) && has_nodes(type) && i < value->count; i++)
        find_trees(arena, &value->items[i], item_type(type), forest);
    if (type.kind == TYPE_TREE_NODE)
        ARENA_PUSH(arena, forest) = value;
}

/* Each pruning is tried on each tree, and then on all at once, since they may have to be alike. */
static int64_t prune(struct draft *draft, int64_t step) {
    struct forest forest = {0};
    for (int i = 0; i < draft->arguments.count; i++)
        find_trees(draft->arena, &draft->arguments.items[i], type_at(draft->problem, i), &forest);
    int64_t choices = forest.count + (forest.count > 1), nodes = 0;
    for (int64_t i = 0; i < forest.count; i++) {
        nodes = max64(nodes, count_filled(*forest.items[i]));
        if (step >= 0 && (step % choices == i || step % choices == forest.count))
            *forest.items[i] = prune_tree(draft->arena, *forest.items[i], step / choices);
    }
    return choices * nodes * PRUNINGS;
}

/* ---- The problem ---- */

static const char *const *list_names(struct arena *arena, bool only_worst) {
    const char **names = ARENA_NEW(arena, const char *, COUNT_OF(shapes) + 1);
    for (size_t i = 0; i < COUNT_OF(shapes) && !(only_worst && shapes[i].weight); i++)
        names[i] = shapes[i].name;
    return names;
}

void add_tree_methods(struct arena *arena, struct problem_file *file) {
    struct problem *problem = &file->problem;
    if (!takes_element(&problem->signature, TYPE_TREE_NODE))
        return;
    struct problem_file *flat = ARENA_NEW(arena, struct problem_file, 1);
    *flat = *file;
    flat->problem.signature = *file->constraints.signature;
    file->flat = flat;
    file->shapes = list_names(arena, false);
    problem->worst_shapes = list_names(arena, true);

    struct problem_methods *methods = ARENA_NEW(arena, struct problem_methods, 1);
    *methods = *problem->methods;
    methods->size_of = size_of;
    methods->is_valid = is_valid;
    methods->offer_tiny = offer_tiny;
    methods->draw_case = draw_case;
    methods->make_case = make_case;
    methods->mend = mend;
    methods->simplify = prune;
    problem->methods = methods;
}
