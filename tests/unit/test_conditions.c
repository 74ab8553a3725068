/* Remainders, alternatives, sums, counts and members: every case, built or mended, meets them by an
 * oracle that knows nothing of the rules, and the cases that matter come at full size. */
#include "judge/examiner.h"
#include "problem/cases/cases.h"
#include "problem/file/file.h"
#include "serving.h"
#include "support.h"

#include <string.h>

/* The lines are separated by semicolons. */
static const struct problem_file *try_file(struct arena *arena, const char *signature,
                                           const char *lines, struct file_fault *fault) {
    char *text =
        (char *)arena_format(arena, "## Function\nf%s\n## Constraints\n%s", signature, lines);
    for (char *at = text; (at = strchr(at, ';'));)
        *at = '\n';
    return read_problem_file(arena, "", text, strlen(text), fault);
}

static const struct problem_file *file_from(struct arena *arena, const char *parameters,
                                            const char *lines) {
    struct file_fault fault;
    const struct problem_file *file =
        try_file(arena, arena_format(arena, "(%s) -> int", parameters), lines, &fault);
    if (!file)
        fail_msg("%s: %s", lines, fault.message);
    return file;
}

/* Of the numbers of a list, or of the lengths of its rows. */
static int64_t total(struct value list) {
    int64_t sum = 0;
    for (int i = 0; i < list.count; i++)
        sum += has_items(list.items[i]) ? list.items[i].count : list.items[i].integer;
    return sum;
}

static int64_t copies(struct value list, int64_t number) {
    int64_t count = 0;
    for (int i = 0; i < list.count; i++)
        count += has_items(list.items[i]) ? copies(list.items[i], number)
                                          : list.items[i].integer == number;
    return count;
}

/* Whether a claim about `item` is true of each item of a list. */
#define EACH(list, claim)                        \
    ({                                           \
        bool all = true;                         \
        for (int i = 0; i < (list).count; i++) { \
            struct value item = (list).items[i]; \
            all = all && (claim);                \
        }                                        \
        all;                                     \
    })

#define A "1 <= a.length <= 300; 0 <= a[i] <= 1000;"
#define G "1 <= a.length <= 12; 1 <= a[i].length <= 12; 0 <= a[i][j] <= 200;"
#define K (b.integer)
#define FULL (a.count == 300)

/* A row has a name, the parameters a and b, their rules, what is true of every case, and two things
 * that are each true of some case. */
#define ROWS(ROW)                                                                                 \
    ROW(shared_total, "a: string[]",                                                              \
        "1 <= a.length; 1 <= a[i].length; a[i] consists of 'ab'; sum(a[i].length) <= 3000",       \
        total(a) <= 3000, a.count == 3000, a.items[0].count == 3000)                              \
    ROW(exact_total, "a: int[][]", G "sum(a[i].length) is 20 or 40",                              \
        total(a) == 20 || total(a) == 40, a.count == 12, total(a) == 40)                          \
    ROW(bounded_sum, "a: int[]", A "sum(a) <= 1000", total(a) <= 1000, FULL && total(a) == 1000,  \
        copies(a, 1000))                                                                          \
    ROW(exact_sum, "a: int[]", A "sum(a) == 5000; a is sorted",                                   \
        total(a) == 5000 && EACH(a, !i || a.items[i - 1].integer <= item.integer), FULL,          \
        a.count == 5)                                                                             \
    ROW(distinct_sum, "a: int[]", A "sum(a) <= 60000; a is distinct",                             \
        total(a) <= 60000 && EACH(a, copies(a, item.integer) == 1), FULL, total(a) == 60000)      \
    ROW(odd_sum, "a: int[]", A "The sum of a is odd; a.length is even",                           \
        total(a) % 2 == 1 && a.count % 2 == 0, FULL, a.count == 2)                                \
    ROW(sum_and_number, "a: int[], b: int", A "0 <= b <= 2000; sum(a) <= b", total(a) <= K, FULL, \
        total(a) + 100 < K)                                                                       \
    ROW(multiples, "a: int[], b: int", A "b == a.length; b % 6 == 0; a[i] % 7 == 3",              \
        K == a.count && K % 6 == 0 && EACH(a, item.integer % 7 == 3), FULL, copies(a, 997))       \
    ROW(distinct_multiples, "a: int[], b: int", A "2 <= b <= 3; a[i] % b == 0; a is distinct",    \
        EACH(a, item.integer % K == 0 && copies(a, item.integer) == 1), FULL &&K == 3, K == 2)    \
    ROW(scaled_name, "a: int[]", "a.length == 3 * n; 1 <= n <= 100; 0 <= a[i] <= n",              \
        a.count % 3 == 0 && EACH(a, 3 * item.integer <= a.count), FULL, a.count == 3)             \
    ROW(balanced, "a: string",                                                                    \
        "2 <= a.length <= 300; a consists of 'xyz'; count(a[i] == 'x') == count(a[i] == 'y')",    \
        copies(a, 'x') == copies(a, 'y'), FULL && copies(a, 'x') > 50, !copies(a, 'z'))           \
    ROW(divisor, "a: int[], b: int", A "2 <= b <= 300; a.length is divisible by b",               \
        a.count % K == 0, FULL, K > 2 && K < a.count)                                             \
    ROW(either, "a: int[], b: int", A "b == -1 or (100 <= b <= 10^9 and b % 2 == 0)",             \
        K == -1 || (K >= 100 && K % 2 == 0), FULL && K == -1, FULL && K > 0)                      \
    ROW(either_item, "a: int[]", "1 <= a.length <= 300; a[i] is -1 or 500 <= a[i] <= 900",        \
        EACH(a, item.integer == -1 || (item.integer >= 500 && item.integer <= 900)),              \
        FULL &&copies(a, -1), FULL &&copies(a, 900))                                              \
    ROW(counted, "a: string",                                                                     \
        "1 <= a.length <= 300; a consists of 'a-z'; count(a[i] == 'q') == 3; 'a' <= a[0] <= 'h'", \
        copies(a, 'q') == 3 && a.items[0].integer <= 'h', FULL, a.count == 4)                     \
    ROW(one_in_a_grid, "a: int[][]", G "There is exactly one 7 in a", copies(a, 7) == 1,          \
        total(a) == 144, total(a) == 1)                                                           \
    ROW(member, "a: int[], b: int", A "b in a; 0 not in a", copies(a, K) && !copies(a, 0), FULL,  \
        K == 1000)                                                                                \
    ROW(stranger, "a: int[], b: int", A "0 <= b <= 3; b not in a", !copies(a, K), FULL,           \
        copies(a, K + 1))                                                                         \
    ROW(subset, "a: int[], b: int[]",                                                             \
        A "1 <= b.length <= a.length; b[i] in a; a is distinct; b is distinct",                   \
        EACH(b, copies(a, item.integer) == 1 && copies(b, item.integer) == 1), b.count == 300,    \
        b.count == 1)                                                                             \
    ROW(row_sums, "a: int[][]", G "sum(a[i]) == 100", EACH(a, total(item) == 100),                \
        total(a) == 144, copies(a, 100))                                                          \
    ROW(distinct_cells, "a: int[][]", G "All the values in a are unique",                         \
        EACH(a, copies(a, item.items[0].integer) == 1), total(a) == 144, copies(a, 200))          \
    ROW(ordered_column, "a: int[][]", G "a[i][0] is distinct; a[i][0] is sorted",                 \
        EACH(a, !i || a.items[i - 1].items[0].integer < item.items[0].integer), a.count == 12,    \
        a.count == 1)

#define ORACLE(name, parameters, lines, always, first, second)      \
    static int name(struct value a, struct value b) {               \
        (void)b;                                                    \
        return (always) ? 1 | !!(first) << 1 | !!(second) << 2 : 0; \
    }
ROWS(ORACLE)

#define ENTRY(name, parameters, lines, ...) {parameters, lines, name},
static const struct {
    const char *parameters, *lines;
    int (*oracle)(struct value a, struct value b);
} rows[] = {ROWS(ENTRY)};

TEST(every_case_meets_its_rules_and_the_bounds_are_reached) {
    int failures = 0;
    for (size_t r = 0; r < COUNT_OF(rows); r++) {
        SCOPED_ARENA arena = {0};
        const struct problem_file *file = file_from(&arena, rows[r].parameters, rows[r].lines);
        struct cases plan = {0};
        plan_cases(&file->problem, &arena, &(struct plan_options){r, 400, INT64_MAX}, &plan);
        int seen = 0, cuts = 0, mended = 0;
        for (int64_t i = 0; i < plan.count; i++) {
            struct value arguments = plan.items[i].arguments, *a = arguments.items,
                         *b = &a[arguments.count - 1];
            int found = rows[r].oracle(*a, *b);
            assert_true(found);
            seen |= found;
            if (a->count < 8)
                continue;
            a->count--;
            cuts++;
            mend_case(&file->constraints, arguments);
            if (broken_constraint(&file->constraints, arguments))
                continue;
            assert_true(rows[r].oracle(*a, *b));
            mended++;
        }
        if (plan.count < 400 || seen != 7 || mended < cuts / 4) {
            print_error("%s: %d cases, seen %d, %d of %d mended\n", rows[r].lines, (int)plan.count,
                        seen, mended, cuts);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

TEST(bounds_move_to_what_a_remainder_allows) {
    SCOPED_ARENA arena = {0};
    const struct problem_file *file = file_from(&arena, "a: int[]", A "a.length % 70 == 0");
    assert_int_equal(file->problem.least_size, 70);
    assert_int_equal(file->problem.most_size, 280);
}

TEST(a_condition_means_what_it_says) {
    static const struct {
        const char *line, *meets, *breaks;
    } lines[] = {
        {"b % 2 == 1", "[[1], -3]", "[[1], -2]"},
        {"b == 1 or b == 2 and a[0] == 5", "[[1], 1]", "[[1], 2]"},
        {"(b == 1 or b == 2) and a[0] == 5", "[[5], 2]", "[[1], 1]"},
        {"((b < 0) or (b + 1) * 2 > 9)", "[[5], 4]", "[[1], 3]"},
        {"b is 1 or 2 or a[0] is 3", "[[3], 7]", "[[1], 3]"},
        {"(count(a[i] > b or a[i] == 0) + 1) % 2 == 0", "[[0, 1], 4]", "[[0, 5], 4]"},
        {"count(a[i] < a[i + 1]) == 1", "[[1, 2, 2], 0]", "[[1, 2, 3], 0]"},
        {"2 * a[i] <= sum(a)", "[[1, 2, 3], 0]", "[[1, 2, 4], 0]"},
        {"sum(a[i] * i) == b", "[[9, 2, 3], 8]", "[[9, 2, 3], 14]"},
        {"b + 1 in a and b not in a", "[[3], 2]", "[[2, 3], 2]"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem_file *file =
            file_from(&arena, "a: int[], b: int",
                      arena_format(&arena, A "-20 <= b <= 20; %s", lines[i].line));
        if (broken_constraint(&file->constraints, value_from(&arena, lines[i].meets)) ||
            !broken_constraint(&file->constraints, value_from(&arena, lines[i].breaks)))
            fail_msg("%s", lines[i].line);
    }
}

TEST(a_fault_has_its_line_and_says_what_to_write) {
    static const char *const faults[][2] = {
        {"sum(a) < 0", "contradict"},
        {"sum(a) > 10^9", "a.length"},
        {"b > 50 or b < -50", "contradict"},
        {"b % 2 == 2", "contradict"},
        {"sum(b) < 9", "as in sum(a)"},
        {"count(b > 0) < 9", "as in sum(a)"},
        {"b % 0 == 1", "dividing by zero"},
        {"a is sorted or b == 1", "a line of its own"},
        {"'x' in a", "whose items are like"},
        {"result is within 10^-5", "has floats"},
        {"result is in any letter case", "has letters"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        assert_null(try_file(&arena, "(a: int[], b: int) -> int",
                             arena_format(&arena, A "-20 <= b <= 20; %s", faults[i][0]), &fault));
        if (!strstr(fault.message, faults[i][1]) || fault.line < 4)
            fail_msg("%s: line %d: %s", faults[i][0], (int)fault.line, fault.message);
    }
}

TEST(a_result_may_differ_as_its_line_allows) {
    static const char *const results[][5] = {
        {"int[][]", "in any order at every level", "[[1, 2], [3]]", "[[3], [2, 1]]",
         "[[1, 3], [2]]"},
        {"int[][]", "in any order", "[[1, 2], [3]]", "[[3], [1, 2]]", "[[3], [2, 1]]"},
        {"string[]", "in any letter case", "[\"Yes\", \"no\"]", "[\"YES\", \"No\"]",
         "[\"no\", \"Yes\"]"},
        {"float", "within 10^-3", "0.5", "0.5009", "0.502"},
        {"float", "within 10^-9", "0.5", "0.5000000001", "0.5000001"},
    };
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        const char *const *row = results[i];
        const struct problem_file *file =
            try_file(&arena, arena_format(&arena, "(a: int[]) -> %s", row[0]),
                     arena_format(&arena, A "result is %s", row[1]), &fault);
        assert_non_null(file);
        struct value right = value_from(&arena, row[2]);
        assert_true(are_same_result(&file->problem, right, value_from(&arena, row[3])));
        assert_false(are_same_result(&file->problem, right, value_from(&arena, row[4])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_meets_its_rules_and_the_bounds_are_reached),
        cmocka_unit_test(bounds_move_to_what_a_remainder_allows),
        cmocka_unit_test(a_condition_means_what_it_says),
        cmocka_unit_test(a_fault_has_its_line_and_says_what_to_write),
        cmocka_unit_test(a_result_may_differ_as_its_line_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
