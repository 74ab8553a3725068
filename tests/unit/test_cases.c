/* Cases made from constraints: they are valid and distinct, and they meet planted bugs. */
#include "problem/cases/cases.h"
#include "problem/file/file.h"
#include "serving.h"
#include "support.h"
#include "value/set.h"

#include <stdlib.h>
#include <string.h>

enum { FOR_A_PROGRAM = 150, FOR_A_FUNCTION = 2000 };

/* The lines are separated by semicolons. */
static const struct constraints *constraints_from(struct arena *arena, const char *parameters,
                                                  const char *lines) {
    SCOPED_TEXT source = {0};
    text_format(&source, "## Function\nf(%s) -> int\n## Constraints\n", parameters);
    for (; *lines; lines++)
        text_format(&source, "%c", *lines == ';' ? '\n' : *lines);
    const char *text = text_string(&source);
    struct file_fault fault;
    const struct problem_file *file = read_problem_file(arena, "", text, strlen(text), &fault);
    if (!file)
        fail_msg("%s: %s", parameters, fault.message);
    return &file->constraints;
}

static const struct problem *problem_of(const struct constraints *constraints) {
    return (const void *)((const char *)constraints - offsetof(struct problem_file, constraints));
}

static struct cases plan_for(struct arena *arena, const struct constraints *constraints,
                             uint64_t seed, int64_t count, int64_t most_size) {
    struct cases plan = {0};
    plan_cases(problem_of(constraints), arena, &(struct plan_options){seed, count, most_size},
               &plan);
    return plan;
}

static void assert_sound(const struct constraints *constraints, struct cases plan,
                         int64_t most_size) {
    SCOPED_ARENA arena = {0};
    struct value_set seen = {0};
    for (int64_t i = 0; i < plan.count; i++) {
        struct value arguments = plan.items[i].arguments;
        assert_null(broken_constraint(constraints, arguments));
        assert_true(add_to_set(&arena, &seen, arguments));
        assert_true(size_of_case(constraints, arguments) <= most_size);
    }
}

/* ---- Planted bugs. Each says whether a case shows it ---- */

static int64_t at(struct value list, int64_t position) {
    return list.items[position].integer;
}

static bool are_equal_and_not_tiny(const struct value *a) {
    return a[0].integer >= 10 && a[0].integer == a[1].integer;
}

static bool are_neighbours_and_not_tiny(const struct value *a) {
    return a[0].integer >= 10 && llabs(a[0].integer - a[1].integer) == 1;
}

static bool is_least_long(const struct value *a) {
    return a[0].integer == INT64_MIN;
}

static bool overflows_a_division(const struct value *a) {
    return a[0].integer == INT32_MIN && a[1].integer == -1;
}

static bool has_fraction_and_negative_power(const struct value *a) {
    return a[0].real > 0 && a[0].real < 1 && a[1].integer < -1;
}

static bool has_two_cycle(const struct value *a) {
    for (int p = 0; p < a[0].count; p++)
        if (at(a[0], p) != p && at(a[0], at(a[0], p)) == p)
            return true;
    return false;
}

static bool repeats_a_large_kth(const struct value *a) {
    int64_t kth = at(a[0], a[1].integer), copies = 0;
    for (int i = 0; i < a[0].count; i++)
        copies += at(a[0], i) == kth;
    return copies > 1 && llabs(kth) > 1000;
}

static bool overflows_while_short(const struct value *a) {
    int64_t sum = 0;
    for (int i = 0; i < a[0].count; i++)
        sum += at(a[0], i);
    return a[0].count <= 8 && sum > INT32_MAX;
}

static bool has_a_large_pair_sum(const struct value *a) {
    for (int i = 0; i < a[0].count; i++)
        for (int j = 0; j < i; j++)
            if (at(a[0], i) + at(a[0], j) == a[1].integer && llabs(a[1].integer) > 1000)
                return true;
    return false;
}

static bool seeks_the_last_of_many(const struct value *a) {
    return a[0].count > 4 && at(a[0], a[0].count - 1) == a[1].integer;
}

static bool is_rotated_and_holds_target(const struct value *a) {
    int falls = 0, found = 0;
    for (int i = 0; i < a[0].count; i++) {
        falls += at(a[0], i) > at(a[0], (i + 1) % a[0].count);
        found += at(a[0], i) == a[1].integer;
    }
    return a[0].count > 5 && falls == 1 && found && at(a[0], 0) > at(a[0], a[0].count - 1);
}

static bool is_long(const struct value *a) {
    return a[0].count >= 50;
}

static bool has_touching_intervals(const struct value *a) {
    return a[0].count > 2 && at(a[0].items[0], 1) == at(a[0].items[2], 0);
}

static bool is_a_tree_of_some_size(const struct value *a) {
    int64_t nodes = a[0].integer, parts[32];
    if (nodes < 8 || nodes > 32 || a[1].count != nodes - 1)
        return false;
    for (int i = 0; i < nodes; i++)
        parts[i] = i;
    for (int i = 0; i < a[1].count; i++) {
        int64_t from = parts[at(a[1].items[i], 0)], to = parts[at(a[1].items[i], 1)];
        if (from == to)
            return false;
        for (int node = 0; node < nodes; node++)
            parts[node] = parts[node] == from ? to : parts[node];
    }
    return true;
}

static bool is_long_and_balanced(const struct value *a) {
    int64_t open[64], depth = 0;
    if (a[0].count < 10 || a[0].count > 64)
        return false;
    for (int i = 0; i < a[0].count; i++) {
        int64_t letter = at(a[0], i);
        if (strchr("([{", (int)letter))
            open[depth++] = letter == '(' ? ')' : letter + 2;
        else if (!depth || open[--depth] != letter)
            return false;
    }
    return !depth;
}

static bool are_long_anagrams(const struct value *a) {
    int counts[256] = {0}, kinds = 0;
    for (int i = 0; i < a[0].count; i++)
        kinds += !counts[at(a[0], i)]++;
    for (int i = 0; i < a[1].count; i++)
        if (!counts[at(a[1], i)]--)
            return false;
    return kinds > 3 && a[0].count == a[1].count && compare_values(a[0], a[1]) != 0;
}

static bool holds_a_long_word(const struct value *a) {
    SCOPED_ARENA arena = {0};
    for (int i = 0; i < a[1].count; i++)
        if (a[1].items[i].count > 4 &&
            strstr(letters_of(&arena, a[0]), letters_of(&arena, a[1].items[i])))
            return true;
    return false;
}

static bool fills_the_sack_exactly(const struct value *a) {
    return a[0].count > 2 && a[2].integer == at(a[0], 0) + at(a[0], 2);
}

static bool is_a_ring(const struct value *a) {
    if (a[0].count < 3 || a[0].items[0].count < 3)
        return false;
    const struct value *rows = a[0].items;
    return at(rows[1], 1) == '0' && at(rows[0], 1) == '1' && at(rows[2], 1) == '1' &&
           at(rows[1], 0) == '1' && at(rows[1], 2) == '1';
}

static bool falls_from_its_length_to_1(const struct value *a) {
    for (int i = 0; i < a[0].count; i++)
        if (at(a[0], i) != a[0].count - i)
            return false;
    return a[0].count == 5000;
}

static bool halves_many_tiny_items(const struct value *a) {
    int64_t sum = 0;
    for (int i = 0; i < a[0].count; i++)
        sum += at(a[0], i);
    return a[0].count == 100 && sum <= 300 && llabs(sum - 2 * a[1].integer) < sum / 4;
}

static bool differ_with_equal_sums(const struct value *a) {
    int64_t sum = 0, places = 0;
    for (int i = 0; i < a[0].count; i++) {
        sum += at(a[0], i) - at(a[1], i);
        places += at(a[0], i) != at(a[1], i);
    }
    return a[0].count > 8 && !sum && places == 2 && at(a[0], 0) > 100;
}

static uint64_t polynomial_of(struct value text, int64_t first, int64_t end, uint64_t base) {
    uint64_t hash = 0;
    for (int64_t i = first; i < end; i++)
        hash = hash * base + (uint64_t)at(text, i);
    return hash;
}

static bool has_pieces_that_hash_alike(const struct value *a) {
    return a[0].count >= 2048 && at(a[0], 0) != at(a[0], 1024) &&
           polynomial_of(a[0], 0, 1024, 12345) == polynomial_of(a[0], 1024, 2048, 12345);
}

static bool share_a_hash_code(const struct value *a) {
    for (int i = 1; i < a[0].count; i++) {
        struct value one = a[0].items[0], other = a[0].items[i];
        if (compare_values(one, other) != 0 &&
            (uint32_t)polynomial_of(one, 0, one.count, 31) ==
                (uint32_t)polynomial_of(other, 0, other.count, 31))
            return true;
    }
    return false;
}

/* The moves are tried in the order down, right, up, left. */
static bool leads_out(struct value grid, int row, int col, int moves, bool seen[12][12]) {
    if (row < 0 || col < 0 || row == grid.count || col == grid.items[0].count || seen[row][col] ||
        at(grid.items[row], col) == '#')
        return false;
    seen[row][col] = true;
    bool found = row == grid.count - 1 && col == grid.items[0].count - 1;
    for (int move = 0; move < moves && !found; move++)
        found = leads_out(grid, row + (move == 0) - (move == 2), col + (move == 1) - (move == 3),
                          moves, seen);
    return found;
}

static bool needs_a_step_left(const struct value *a) {
    return leads_out(a[0], 0, 0, 4, (bool[12][12]){0}) &&
           !leads_out(a[0], 0, 0, 3, (bool[12][12]){0});
}

static const struct {
    const char *parameters, *constraints;
    bool (*shows_bug)(const struct value *arguments);
} problems[] = {
    {"a: int, b: int", "1 <= a, b <= 10^9", are_equal_and_not_tiny},
    {"a: int, b: int", "1 <= a, b <= 10^9", are_neighbours_and_not_tiny},
    {"a: int, b: int", "-2^31 <= a, b <= 2^31 - 1; b != 0", overflows_a_division},
    {"a: long", "-2^63 <= a <= 2^63 - 1", is_least_long},
    {"x: float, n: int", "-100 < x < 100; -2^31 <= n <= 2^31 - 1", has_fraction_and_negative_power},
    {"a: int[]", "a.length <= 10; 0 <= a[i] < a.length", has_two_cycle},
    {"a: int[]", "n == a.length; 1 <= n <= 1000; 0 <= a[i] < n; a is distinct", has_two_cycle},
    {"a: int[], k: int", "0 <= k < a.length <= 100; -10^6 <= a[i] <= 10^6", repeats_a_large_kth},
    {"a: int[]", "a.length <= 10^5; 0 <= a[i] <= 10^9", overflows_while_short},
    {"a: int[], t: int", "2 <= a.length <= 100; -10^9 <= a[i], t <= 10^9", has_a_large_pair_sum},
    {"a: int[], t: int", "1 <= a.length <= 10^4; -10^4 < a[i], t < 10^4; a is sorted and distinct",
     seeks_the_last_of_many},
    {"a: int[], t: int", "1 <= a.length <= 5000; -10^4 <= a[i], t <= 10^4; a is distinct",
     is_rotated_and_holds_target},
    {"a: long[]", "1 <= a.length <= 1000; -2^63 <= a[i] <= 2^63 - 1; a[i] > a[i + 1]", is_long},
    {"a: int[], n: int", "1 <= n <= 500; a.length == 2 * n; 1 <= a[i] <= 1000", is_long},
    {"a: int[][], n: int", "1 <= n <= 60; a.length == n; a[i].length == n; 0 <= a[i][j] <= 1",
     is_long},
    {"a: string[][]", "a.length <= 60; a[i].length <= 3; a[i][j].length <= 3; a consists of digits",
     is_long},
    {"a: int[][]", "1 <= a.length <= 10^4; a[i].length == 2; 0 <= a[i][0] < a[i][1] <= 10^9",
     has_touching_intervals},
    {"n: int, e: int[][]",
     "1 <= n <= 10^4; e.length <= 10^4; e[i].length == 2; 0 <= e[i][j] < n; e[i][0] != e[i][1];"
     "e is distinct",
     is_a_tree_of_some_size},
    {"n: int, e: int[][]", "2 <= n <= 10^5; e.length == n - 1; e[i].length == 2; 0 <= e[i][j] < n",
     is_a_tree_of_some_size},
    {"s: string", "1 <= s.length <= 10^4; s consists of \"()[]{}\"", is_long_and_balanced},
    {"s: string, t: string",
     "1 <= s.length, t.length <= 5 * 10^4; s and t consist of lowercase letters",
     are_long_anagrams},
    {"s: string, w: string[]",
     "1 <= s.length <= 300; 1 <= w.length <= 1000; 1 <= w[i].length <= 20; w is distinct;"
     "s and w consist of lowercase letters",
     holds_a_long_word},
    {"w: int[], v: int[], c: int",
     "1 <= w.length == v.length <= 100; 1 <= w[i], v[i] <= 10^6; 0 <= c <= 10^9",
     fills_the_sack_exactly},
    {"g: char[][]", "m == g.length; n == g[i].length; 1 <= m, n <= 300; g[i][j] is '0' or '1'",
     is_a_ring},
    {"a: int[]", "1 <= a.length <= 5000; -10^9 <= a[i] <= 10^9", falls_from_its_length_to_1},
    {"a: int[], t: int", "1 <= a.length <= 100; 1 <= a[i], t <= 10^4", halves_many_tiny_items},
    {"a: int[], b: int[]", "1 <= a.length == b.length <= 100; 0 <= a[i], b[i] <= 10^6",
     differ_with_equal_sums},
    {"s: string", "1 <= s.length <= 10^4; s consists of lowercase letters",
     has_pieces_that_hash_alike},
    {"w: string[]", "w.length <= 50; w[i].length <= 20; w consists of lowercase letters",
     share_a_hash_code},
    {"g: string[]", "m == g.length; n == g[i].length; 1 <= m, n <= 12; g consists of \"#.x\"",
     needs_a_step_left},
};

TEST(plans_are_full_and_show_the_bugs) {
    enum { SEEDS = 2, MOST_PLANNED_CELLS = 2000000 };
    for (size_t p = 0; p < COUNT_OF(problems); p++)
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            SCOPED_ARENA arena = {0};
            const struct constraints *constraints =
                constraints_from(&arena, problems[p].parameters, problems[p].constraints);
            struct cases plan = plan_for(&arena, constraints, seed, FOR_A_FUNCTION, INT64_MAX);
            assert_sound(constraints, plan, INT64_MAX);
            int64_t hits = 0, cells = 0, largest = 0;
            for (int64_t i = 0; i < plan.count; i++) {
                hits += problems[p].shows_bug(plan.items[i].arguments.items);
                cells += count_cells(plan.items[i].arguments);
                largest = max64(largest, size_of_case(constraints, plan.items[i].arguments));
            }
            if (plan.count != FOR_A_FUNCTION || !hits || cells > MOST_PLANNED_CELLS ||
                largest != sizes_of_cases(constraints).most)
                fail_msg("%s: %" PRId64 " cases up to size %" PRId64 ", with %" PRId64
                         " cells and %" PRId64 " hits",
                         problems[p].constraints, plan.count, largest, cells, hits);
        }
}

TEST(plans_keep_to_the_count_and_the_size_and_repeat) {
    static const int64_t counts[] = {1, 2, 7, FOR_A_PROGRAM};
    for (size_t p = 0; p < COUNT_OF(problems); p++)
        for (size_t c = 0; c < COUNT_OF(counts); c++) {
            SCOPED_ARENA arena = {0};
            const struct constraints *constraints =
                constraints_from(&arena, problems[p].parameters, problems[p].constraints);
            struct cases plan = plan_for(&arena, constraints, c, counts[c], 90);
            struct cases again = plan_for(&arena, constraints, c, counts[c], 90);
            assert_int_equal(plan.count, counts[c]);
            assert_sound(constraints, plan, 90);
            for (int64_t i = 0; i < plan.count; i++)
                assert_int_equal(compare_values(plan.items[i].arguments, again.items[i].arguments),
                                 0);
        }
}

TEST(the_tiniest_cases_come_in_order) {
    static const char *const first[] = {"[[]]", "[[0]]", "[[1]]", "[[0, 0]]", "[[-1]]"};
    SCOPED_ARENA arena = {0};
    struct cases plan = plan_for(
        &arena, constraints_from(&arena, "a: int[]", "a.length <= 9; -9 <= a[i] <= 9"), 0, 40, 9);
    for (size_t i = 0; i < COUNT_OF(first); i++)
        assert_value(plan.items[i].arguments, first[i]);
}

TEST(a_plan_lists_all_cases_where_there_are_few) {
    static const struct {
        const char *parameters, *constraints;
        int64_t count;
    } few[] = {
        {"n: int", "0 <= n <= 30", 31},
        {"n: int", "-700 <= n <= 900", 1601},
        {"a: bool[]", "a.length <= 8", 511},
        {"a: int[]", "a.length == 5; 1 <= a[i] <= 5; a is distinct", 120},
        {"c: char, n: int", "c consists of digits; n is 3 or 5", 20},
    };
    for (size_t p = 0; p < COUNT_OF(few); p++) {
        SCOPED_ARENA arena = {0};
        const struct constraints *constraints =
            constraints_from(&arena, few[p].parameters, few[p].constraints);
        assert_int_equal(plan_for(&arena, constraints, p, FOR_A_FUNCTION, INT64_MAX).count,
                         few[p].count);
    }
}

TEST(a_plan_stays_small_when_no_case_is) {
    SCOPED_ARENA arena = {0};
    const struct constraints *constraints =
        constraints_from(&arena, "a: int[]", "a.length == 10^5; 0 <= a[i] <= 9");
    assert_in_range(plan_for(&arena, constraints, 0, FOR_A_FUNCTION, INT64_MAX).count, 10, 30);
}

TEST(every_length_reaches_its_bound_in_few_cells) {
    static const struct {
        const char *parameters, *constraints;
        int64_t rows, width, most_cells;
    } bounds[] = {
        {"g: int[][]", "1 <= g.length <= 10^5; 1 <= g[i].length <= 10^5; 0 <= g[i][j] <= 1", 100000,
         100000, 5000000},
        {"g: int[][]",
         "m == g.length; n == g[i].length; 1 <= m, n <= 10^5; m * n <= 10^5; 0 <= g[i][j] <= 1",
         100000, 100000, 1500000},
        {"w: string[]", "w.length <= 10^4; w[i].length <= 3000; w consists of digits", 10000, 3000,
         5000000},
        {"g: int[][]", "g.length == g[i].length; 1 <= g.length <= 1100; 0 <= g[i][j] <= 1", 1100,
         1100, 6500000},
    };
    for (size_t p = 0; p < COUNT_OF(bounds); p++) {
        SCOPED_ARENA arena = {0};
        struct cases plan =
            plan_for(&arena, constraints_from(&arena, bounds[p].parameters, bounds[p].constraints),
                     p, FOR_A_PROGRAM, INT64_MAX);
        int64_t rows = 0, width = 0, cells = 0;
        for (int64_t i = 0; i < plan.count; i++) {
            struct value table = plan.items[i].arguments.items[0];
            rows = max64(rows, table.count);
            width = max64(width, table.count ? table.items[0].count : 0);
            cells += count_cells(table);
        }
        assert_int_equal(plan.count, FOR_A_PROGRAM);
        assert_int_equal(rows, bounds[p].rows);
        assert_int_equal(width, bounds[p].width);
        assert_in_range(cells, 0, bounds[p].most_cells);
    }
}

TEST(a_small_range_gets_every_value) {
    SCOPED_ARENA arena = {0};
    const struct constraints *constraints = constraints_from(
        &arena, "a: int[], k: int", "1 <= a.length <= 200; 0 <= a[i] <= 9; 1 <= k <= 250");
    assert_int_equal(count_swept_values(problem_of(constraints)), 250);
    for (int argument = 0; argument < 2; argument++) {
        struct cases plan = plan_for(&arena, constraints, 0, argument ? 300 : FOR_A_FUNCTION, 200);
        struct value_set seen = {0};
        for (int64_t i = 0; i < plan.count; i++) {
            struct value value = plan.items[i].arguments.items[argument];
            add_to_set(&arena, &seen, argument ? value : integer_value(value.count));
        }
        assert_int_equal(seen.count, argument ? 250 : 200);
    }
}

TEST(every_shape_gives_valid_cases_of_the_size) {
    for (size_t p = 0; p < COUNT_OF(problems); p++) {
        SCOPED_ARENA arena = {0};
        const struct constraints *constraints =
            constraints_from(&arena, problems[p].parameters, problems[p].constraints);
        for (const char *const *shape = list_shapes(&arena, constraints); *shape; shape++) {
            struct value arguments;
            assert_true(make_shaped_case(constraints, &arena, *shape, 8, p, 0, &arguments));
            assert_null(broken_constraint(constraints, arguments));
            assert_in_range(size_of_case(constraints, arguments),
                            strchr(problems[p].parameters, '[') ? 6 : 0, 8);
        }
    }
}

TEST(another_index_gives_another_case) {
    SCOPED_ARENA arena = {0};
    const struct constraints *constraints =
        constraints_from(&arena, "a: int[]", "a.length <= 10^4; 0 <= a[i] <= 10^9");
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct value_set seen = {0};
        struct value arguments;
        for (int index = 0; index < 100; index++)
            if (make_shaped_case(constraints, &arena, NULL, 8, seed, index, &arguments))
                add_to_set(&arena, &seen, arguments);
        assert_in_range(seen.count, 85, 100);
    }
}

TEST(mending_repairs_what_a_cut_breaks) {
    static const char *const cuts[][4] = {
        {"n: int, a: int[]", "1 <= n == a.length <= 9; 0 <= a[i] < n", "[4, [3, 0]]",
         "[2, [1, 0]]"},
        {"a: int[], k: int", "0 <= k < a.length <= 9; 0 <= a[i] <= 9", "[[7, 8], 5]",
         "[[7, 8], 1]"},
        {"a: int[]", "1 <= a.length <= 9; 0 <= a[i] <= 9; a[0] == 0", "[[7, 8]]", "[[0, 8]]"},
        {"a: int[], b: int[]", "a.length == b.length <= 9; 0 <= a[i], b[i] <= 9", "[[1], [2, 3]]",
         "[[1], [2]]"},
    };
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        SCOPED_ARENA arena = {0};
        struct value arguments = value_from(&arena, cuts[i][2]);
        mend_case(constraints_from(&arena, cuts[i][0], cuts[i][1]), arguments);
        assert_value(arguments, cuts[i][3]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_are_full_and_show_the_bugs),
        cmocka_unit_test(plans_keep_to_the_count_and_the_size_and_repeat),
        cmocka_unit_test(the_tiniest_cases_come_in_order),
        cmocka_unit_test(a_plan_lists_all_cases_where_there_are_few),
        cmocka_unit_test(a_plan_stays_small_when_no_case_is),
        cmocka_unit_test(every_length_reaches_its_bound_in_few_cells),
        cmocka_unit_test(a_small_range_gets_every_value),
        cmocka_unit_test(every_shape_gives_valid_cases_of_the_size),
        cmocka_unit_test(another_index_gives_another_case),
        cmocka_unit_test(mending_repairs_what_a_cut_breaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
