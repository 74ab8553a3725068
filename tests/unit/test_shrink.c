#include "serving.h"
#include "support.h"

#include "problem/file/file.h"

#include <string.h>

typedef bool property(struct value arguments);

/* Also holds the shrinker to its promises about every candidate. */
static struct value shrunk(struct arena *arena, const struct problem *problem, struct value failing,
                           int64_t least_size, property *fails) {
    struct shrinker shrinker = new_shrinker(problem, arena, failing, least_size);
    struct value_set seen = {0};
    assert_true(fails(failing));
    while (next_candidate(&shrinker)) {
        assert_true(problem->methods->is_valid(problem, shrinker.candidate));
        assert_true(compare_cases(problem, shrinker.candidate, failing) < 0);
        assert_true(add_to_set(arena, &seen, shrinker.candidate));
        shrinker.still_fails = fails(shrinker.candidate);
        failing = shrinker.still_fails ? shrinker.candidate : failing;
    }
    release_shrinker(&shrinker);
    return failing;
}

static struct value full_size(struct arena *arena, const struct problem *problem, uint64_t seed) {
    struct value arguments;
    assert_true(
        make_puzzle_case(problem, arena, "random", problem->most_size, seed, 0, &arguments));
    return arguments;
}

static bool always(struct value arguments) {
    return arguments.count > 0;
}

static bool has_spike_before_mushroom(struct value arguments) {
    struct value landscape = arguments.items[0];
    for (int i = 1; i < landscape.count; i++)
        if (landscape.items[i - 1].integer == 'S' && landscape.items[i].integer == 'M')
            return true;
    return false;
}

/* This holds only while the food and a room go down together. */
static bool food_is_twenty_above_last_room(struct value arguments) {
    struct value grid = arguments.items[1], row = grid.items[grid.count - 1];
    return grid.count > 1 && arguments.items[0].integer == 20 + row.items[row.count - 1].integer;
}

TEST(full_size_cases_come_down_to_the_smallest) {
    SCOPED_ARENA arena = {0};
    const struct problem *mario = puzzle_problem(&arena, &gauntlet_mario),
                         *bears = puzzle_problem(&arena, &gauntlet_bears);
    for (uint64_t seed = 1; seed <= 5; seed++) {
        assert_value(
            shrunk(&arena, mario, full_size(&arena, mario, seed), 0, has_spike_before_mushroom),
            "[\"NSMN\"]");
        assert_value(shrunk(&arena, bears, full_size(&arena, bears, seed), 0, always),
                     "[1, [[0]]]");
        assert_value(shrunk(&arena, bears, full_size(&arena, bears, seed), 2, always),
                     "[1, [[0, 1], [1, 1]]]");
    }
    assert_value(shrunk(&arena, bears,
                        value_from(&arena, "[29, [[0, 4, 6], [3, 8, 2], [5, 7, 9]]]"), 0,
                        food_is_twenty_above_last_room),
                 "[21, [[0, 1], [1, 1]]]");
}

enum { MOST_NODES = 40 };

/* A tree, as a Valid section would say, in which two nodes have three neighbours or more. */
static bool is_tree_with_two_forks(struct value arguments) {
    int64_t part[MOST_NODES], degree[MOST_NODES] = {0}, forks = 0;
    for (int node = 0; node < MOST_NODES; node++)
        part[node] = node;
    for (int i = 0; i < arguments.items[1].count; i++) {
        const struct value *ends = arguments.items[1].items[i].items;
        int64_t from = part[ends[0].integer], to = part[ends[1].integer];
        if (from == to)
            return false;
        for (int node = 0; node < MOST_NODES; node++)
            part[node] = part[node] == from ? to : part[node];
        forks += (++degree[ends[0].integer] == 3) + (++degree[ends[1].integer] == 3);
    }
    return forks >= 2;
}

static const struct problem *problem_from(struct arena *arena, const char *parameters,
                                          const char *lines) {
    const char *text =
        arena_format(arena, "## Function\nf(%s) -> int\n## Constraints\n%s\n", parameters, lines);
    return &read_problem_file(arena, "p.md", text, strlen(text), &(struct file_fault){0})->problem;
}

TEST(a_tree_loses_inner_nodes_and_is_renumbered) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        problem_from(&arena, "n: int, e: int[][]",
                     "1 <= n <= 40\ne.length == n - 1\ne[i] = [u, v]\n0 <= u, v < n");
    struct value tree = value_from(
        &arena, "[10, [[9, 3], [0, 8], [5, 1], [2, 9], [8, 6], [7, 4], [9, 5], [1, 7], [4, 8]]]");
    struct value smallest = shrunk(&arena, problem, tree, 0, is_tree_with_two_forks);
    assert_value(smallest, "[6, [[0, 1], [0, 2], [0, 3], [1, 4], [1, 5]]]");
}

static bool are_large_and_ten_apart(struct value arguments) {
    const struct value *items = arguments.items[0].items;
    return arguments.items[0].count == 2 && items[1].integer >= 100 &&
           items[0].integer - items[1].integer == 10;
}

static bool has_five_items(struct value arguments) {
    return count_cells(arguments) - arguments.items[0].count - 2 >= 5;
}

static bool has_seven_beside_nine(struct value arguments) {
    for (int i = 0; i < arguments.items[0].count; i++)
        if (arguments.items[0].items[i].integer == 7 && arguments.items[1].items[i].integer == 9)
            return true;
    return false;
}

static bool range_runs_from_seven_to_nine(struct value arguments) {
    const struct value *items = arguments.items[0].items;
    return items[arguments.items[1].integer].integer == 7 &&
           items[arguments.items[2].integer].integer == 9;
}

TEST(the_rules_tell_what_moves_together) {
    static const struct {
        const char *parameters, *lines, *failing, *smallest;
        property *fails;
    } rows[] = {
        {"a: int[]", "a.length <= 9\n0 <= a[i] <= 10^9", "[[134621148, 134621138]]", "[[110, 100]]",
         are_large_and_ten_apart},
        {"a: int[][]", "a.length <= 9\na[i].length <= 9\n0 <= a[i][j] <= 9",
         "[[[1, 2], [3], [4, 5, 6]]]", "[[[0, 0, 0, 0, 0]]]", has_five_items},
        {"a: int[], b: int[], n: int", "n == a.length == b.length <= 9\n0 <= a[i], b[i] <= 9",
         "[[1, 7, 3], [4, 9, 6], 3]", "[[7], [9], 1]", has_seven_beside_nine},
        {"a: int[], l: int, r: int", "0 <= l <= r < a.length <= 9\n0 <= a[i] <= 9",
         "[[1, 2, 7, 3, 4, 9, 5], 2, 5]", "[[7, 9], 0, 1]", range_runs_from_seven_to_nine},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        assert_value(shrunk(&arena, problem_from(&arena, rows[i].parameters, rows[i].lines),
                            value_from(&arena, rows[i].failing), 0, rows[i].fails),
                     rows[i].smallest);
    }
}

static bool has_many_queries(struct value arguments) {
    return arguments.items[1].count >= 150;
}

TEST(a_failure_that_must_stay_large_loses_all_that_it_can) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem = problem_from(
        &arena, "a: int[], q: int[][]",
        "1 <= a.length, q.length <= 20000\n0 <= a[i] <= 9\nq[i] = [l, r]\n0 <= l <= r < a.length");
    struct value failing;
    assert_true(
        problem->methods->make_case(problem, &arena, "large-constant", 20000, 1, 0, &failing));
    struct value smallest = shrunk(&arena, problem, failing, 0, has_many_queries);
    assert_value(smallest.items[0], "[0]");
    assert_int_equal(smallest.items[1].count, 150);
}

static int64_t sum_of(struct value list) {
    int64_t sum = 0;
    for (int i = 0; i < list.count; i++)
        sum += list.items[i].integer;
    return sum;
}

static bool product_is_large(struct value arguments) {
    return arguments.items[0].items[0].integer * arguments.items[1].count > 1000000;
}

static bool have_one_sum(struct value arguments) {
    const struct value *lists = arguments.items;
    return sum_of(lists[0]) == sum_of(lists[1]) && sum_of(lists[0]) >= 50 &&
           compare_values(lists[0], lists[1]);
}

static bool are_long_and_equal(struct value arguments) {
    return arguments.items[0].count >= 30 && values_agree(arguments.items[0], arguments.items[1]);
}

/* Whether the second half of the list repeats its first half, forwards or backwards. */
static bool has_echo(struct value list, bool is_mirrored) {
    int half = list.count / 2;
    for (int i = 0; i < half; i++)
        if (list.items[i].integer !=
            list.items[is_mirrored ? list.count - 1 - i : half + i].integer)
            return false;
    return half >= 20 && list.items[0].integer != list.items[half - 1].integer;
}

static bool repeats(struct value arguments) {
    return has_echo(arguments.items[0], false);
}

static bool is_mirrored(struct value arguments) {
    return has_echo(arguments.items[0], true);
}

enum order { FORWARDS, BACKWARDS, TWICE, THERE_AND_BACK };

static struct value long_list(struct arena *arena, enum order order) {
    enum { ITEMS = 2000 };
    struct value list = new_sequence(arena, VALUE_LIST, ITEMS);
    for (int64_t i = 0; i < ITEMS; i++) {
        int64_t back = ITEMS - 1 - i, places[] = {i, back, i % (ITEMS / 2), min64(i, back)};
        list.items[i] = integer_value(600 + places[order] * places[order] % 397);
    }
    return list;
}

TEST(long_lists_keep_what_the_failure_needs_as_they_shorten) {
    static const struct {
        property *fails;
        enum order orders[2];
        int items;
    } rows[] = {
        {product_is_large, {FORWARDS, FORWARDS}, 1 + 1001},
        {have_one_sum, {FORWARDS, BACKWARDS}, 1 + 2},
        {are_long_and_equal, {FORWARDS, FORWARDS}, 30 + 30},
        {repeats, {TWICE, FORWARDS}, 40 + 1},
        {is_mirrored, {THERE_AND_BACK, FORWARDS}, 40 + 1},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem =
            problem_from(&arena, "a: int[], b: int[]",
                         "1 <= a.length, b.length <= 2000\n0 <= a[i], b[i] <= 1000");
        struct value lists = new_sequence(&arena, VALUE_LIST, 2);
        for (int k = 0; k < 2; k++)
            lists.items[k] = long_list(&arena, rows[i].orders[k]);
        lists = shrunk(&arena, problem, lists, 0, rows[i].fails);
        assert_int_equal(lists.items[0].count + lists.items[1].count, rows[i].items);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_size_cases_come_down_to_the_smallest),
        cmocka_unit_test(a_tree_loses_inner_nodes_and_is_renumbered),
        cmocka_unit_test(the_rules_tell_what_moves_together),
        cmocka_unit_test(a_failure_that_must_stay_large_loses_all_that_it_can),
        cmocka_unit_test(long_lists_keep_what_the_failure_needs_as_they_shorten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
