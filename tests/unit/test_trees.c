/* Trees and linked lists. The oracles here work on pointers and by recursion, and share no code
 * with what they test. */
#include "serving.h"
#include "support.h"

#include "problem/cases/schedule.h"
#include "problem/file/file.h"
#include "report/trees.h"
#include "value/notation.h"

#include <string.h>

struct linked {
    int64_t number;
    struct linked *sides[2];
};

static struct linked *linked_tree(struct arena *arena, struct value value) {
    struct linked *root = NULL, ***open = ARENA_NEW(arena, struct linked **, 2 * value.count + 1);
    int opened = 0;
    open[opened++] = &root;
    for (int i = 0; i < value.count; i++) {
        assert_true(i < opened);
        if (value.items[i].kind == VALUE_NULL) {
            assert_true(i + 1 < value.count);
            continue;
        }
        struct linked *node = *open[i] = ARENA_NEW(arena, struct linked, 1);
        node->number = value.items[i].integer;
        open[opened++] = &node->sides[0];
        open[opened++] = &node->sides[1];
    }
    return root;
}

static int64_t count(const struct linked *node) {
    return node ? 1 + count(node->sides[0]) + count(node->sides[1]) : 0;
}

static int64_t height(const struct linked *node) {
    return node ? 1 + max64(height(node->sides[0]), height(node->sides[1])) : 0;
}

static bool is_ordered(const struct linked *node, int64_t least, int64_t most) {
    return !node || (least <= node->number && node->number <= most &&
                     is_ordered(node->sides[0], least, node->number - 1) &&
                     is_ordered(node->sides[1], node->number + 1, most));
}

static bool are_alike(const struct linked *a, const struct linked *b, int flip) {
    return !a || !b ? a == b
                    : a->number == b->number && are_alike(a->sides[0], b->sides[flip], flip) &&
                          are_alike(a->sides[1], b->sides[!flip], flip);
}

static const struct problem_file *try_file(struct arena *arena, const char *parameters,
                                           const char *rest, struct file_fault *fault) {
    const char *text = arena_format(
        arena, "## Function\nf(%s) -> int\n## Constraints\n%s\n## Reference\n```c\nx\n```\n",
        parameters, rest);
    return read_problem_file(arena, "p.md", text, strlen(text), fault);
}

static const struct problem_file *file_with(struct arena *arena, const char *parameters,
                                            const char *rest) {
    struct file_fault fault;
    const struct problem_file *file = try_file(arena, parameters, rest, &fault);
    if (!file)
        fail_msg("%s: %s", rest, fault.message);
    return file;
}

static struct cases cases_of(struct arena *arena, const struct problem *problem, int64_t wanted) {
    struct cases plan = {0};
    plan_cases(problem, arena, &(struct plan_options){7, wanted, problem->most_size}, &plan);
    return plan;
}

typedef bool property(struct linked *const *trees, struct value arguments);

static bool has(property *holds, struct value arguments) {
    SCOPED_ARENA arena = {0};
    struct linked *trees[MOST_PARAMETERS] = {0};
    for (int i = 0; i < arguments.count; i++)
        trees[i] = linked_tree(&arena, arguments.items[i]);
    return holds(trees, arguments);
}

/* Every candidate must have `meets`. */
static struct value shrunk(struct arena *arena, const struct problem *problem, struct value failing,
                           property *meets, property *fails) {
    struct shrinker shrinker = new_shrinker(problem, arena, failing, 0);
    while (next_candidate(&shrinker)) {
        assert_true(has(meets, shrinker.candidate));
        shrinker.still_fails = has(fails, shrinker.candidate);
        failing = shrinker.still_fails ? shrinker.candidate : failing;
    }
    release_shrinker(&shrinker);
    return failing;
}

#define PROPERTY(name, ...)                                          \
    static bool name(struct linked *const *t, struct value values) { \
        (void)t, (void)values;                                       \
        return __VA_ARGS__;                                          \
    }

PROPERTY(anything, true)
PROPERTY(is_search_tree, count(t[0]) >= 2 && count(t[0]) <= 500 && is_ordered(t[0], 0, 600))
PROPERTY(is_of_middling_height, height(t[0]) >= 3 && height(t[0]) <= 7 && count(t[0]) <= 100)
PROPERTY(has_level, values.items[1].integer >= 1 && values.items[1].integer <= height(t[0]) + 1)
PROPERTY(has_rank, values.items[1].integer == count(t[0]) && is_ordered(t[0], 1, count(t[0])))
PROPERTY(are_equally_high, height(t[0]) == height(t[1]) && count(t[0]) <= 40)
PROPERTY(is_three_high, height(t[0]) >= 3)

TEST(every_case_built_or_shrunk_meets_its_rules) {
    static const struct {
        const char *parameters, *rules;
        property *meets;
        int64_t largest;
    } problems[] = {
        {"root: TreeNode",
         "The number of nodes in the tree is in the range [2, 500].\n0 <= Node.val <= 600\n"
         "root is guaranteed to be a valid binary search tree.",
         is_search_tree, 500},
        {"root: TreeNode",
         "root.length <= 100\n0 <= root[i] <= 9\nheight(root) >= 3\n"
         "The depth of the tree will not exceed 7.",
         is_of_middling_height, 100},
        {"root: TreeNode, d: int",
         "1 <= root.length <= 300\n0 <= root[i] <= 9\n1 <= d <= height(root) + 1", has_level, 300},
        {"root: TreeNode, n: int",
         "The number of nodes in the tree is n.\n1 <= n <= 50\n1 <= Node.val <= n\n"
         "root is a search tree",
         has_rank, 50},
        {"a: TreeNode, b: TreeNode",
         "The number of nodes in both trees is in the range [0, 40].\n0 <= Node.val <= 9\n"
         "height(a) == height(b)",
         are_equally_high, 40},
    };
    for (size_t p = 0; p < COUNT_OF(problems); p++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem =
            &file_with(&arena, problems[p].parameters, problems[p].rules)->problem;
        struct cases plan = cases_of(&arena, problem, 300);
        int64_t largest = 0;
        assert_int_equal(plan.count, 300);
        for (int64_t i = 0; i < plan.count; i++) {
            struct value arguments = plan.items[i].arguments;
            assert_true(has(problems[p].meets, arguments));
            largest = max64(largest, count(linked_tree(&arena, arguments.items[0])));
            if (i % 40 == 39 && has(is_three_high, arguments)) {
                arguments = shrunk(&arena, problem, arguments, problems[p].meets, is_three_high);
                assert_int_equal(count(linked_tree(&arena, arguments.items[0])), 3);
            }
        }
        assert_int_equal(largest, problems[p].largest);
    }
}

TEST(a_small_space_is_listed_whole) {
    SCOPED_ARENA arena = {0};
    const struct problem_file *file =
        file_with(&arena, "root: TreeNode", "root.length <= 6\nroot[i] == 0");
    assert_int_equal(cases_of(&arena, &file->problem, 1000).count, 1 + 1 + 2 + 5 + 14 + 42 + 132);
}

static bool looks_ordered(const struct linked *node) {
    return !node || ((!node->sides[0] || node->sides[0]->number < node->number) &&
                     (!node->sides[1] || node->sides[1]->number > node->number) &&
                     looks_ordered(node->sides[0]) && looks_ordered(node->sides[1]));
}

PROPERTY(only_looks_ordered, looks_ordered(t[0]) && !is_ordered(t[0], -999, 999))
PROPERTY(is_symmetric, count(t[0]) >= 5 && are_alike(t[0], t[0], 1))
PROPERTY(are_copies, count(t[0]) >= 4 && are_alike(t[0], t[1], 0))

TEST(the_trees_that_break_solutions_come_and_shrink) {
    static const struct {
        property *fails;
        int64_t least;
    } faults[] = {{only_looks_ordered, 3}, {is_symmetric, 5}, {are_copies, 4}};
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        &file_with(&arena, "a: TreeNode, b: TreeNode",
                   "0 <= a.length, b.length <= 60\n-999 <= Node.val <= 999")
             ->problem;
    struct cases plan = cases_of(&arena, problem, 1000);
    for (size_t f = 0; f < COUNT_OF(faults); f++) {
        struct value last = {0};
        int found = 0;
        for (int64_t i = 0; i < plan.count; i++)
            if (has(faults[f].fails, plan.items[i].arguments)) {
                last = plan.items[i].arguments;
                found++;
            }
        assert_in_range(found, 5, plan.count);
        last = shrunk(&arena, problem, last, anything, faults[f].fails);
        assert_in_range(count(linked_tree(&arena, last.items[0])), faults[f].least,
                        faults[f].least + 2);
    }
}

static const char *drawn(struct arena *arena, const struct problem *problem, struct value arguments,
                         bool is_terminal) {
    SCOPED_TEXT out = {0};
    struct sheet sheet = {&out, {is_terminal, is_terminal ? 80 : 640}};
    add_trees(&sheet, problem, &(struct result){{arguments}});
    add_test_box(&sheet, problem, arguments);
    return arena_text(arena, &out);
}

TEST(a_long_path_is_built_checked_and_drawn) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        &file_with(&arena, "root: TreeNode", "root.length <= 10^5\n0 <= root[i] <= 9")->problem;
    struct value path;
    assert_true(problem->methods->make_case(problem, &arena, "right-path", 100000, 1, 0, &path));
    assert_int_equal(path.items[0].count, 199999);
    assert_int_equal(case_size(problem, path), 100000);
    assert_non_null(strstr(drawn(&arena, problem, path, true), "the top of 100,000 nodes"));
    assert_in_range(strlen(drawn(&arena, problem, path, true)), 100, 1000);

    struct value small = value_from(&arena, "[[5, 1, 12, null, null, 7]]");
    assert_string_equal(drawn(&arena, problem, small, true), "\n"
                                                             "    root:\n"
                                                             "      5__\n"
                                                             "     /   \\\n"
                                                             "    1     12\n"
                                                             "         /\n"
                                                             "        7\n"
                                                             "\n"
                                                             "To paste into LeetCode's test box\n"
                                                             "[5,1,12,null,null,7]\n");
    assert_non_null(strstr(drawn(&arena, problem, small, false), "class=\"middle\">12</text>"));
}

TEST(a_programs_input_is_read_back) {
    static const char *const inputs[] = {"", "\n## Input\nk\nroot\nwoods.length\nwoods\nhead\n"
                                             "cube.length cube[i].length\ncube"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem_file *file = file_with(
            &arena, "k: int, root: TreeNode, woods: TreeNode[], head: ListNode, cube: int[][][]",
            arena_format(&arena,
                         "root.length <= 9\nwoods.length <= 3\nwoods[i].length <= 5\n"
                         "head.length <= 5\ncube.length <= 3\ncube[i].length == 2\n"
                         "cube[i][j].length <= 3\n0 <= k <= height(root)\n"
                         "-9 <= Node.val, cube[i][j][k] <= 9\nThe list is sorted%s",
                         inputs[i]));
        struct cases plan = cases_of(&arena, &file->problem, 100);
        assert_int_equal(plan.count, 100);
        for (struct test_case *test = plan.items; test < plan.items + plan.count; test++) {
            SCOPED_TEXT text = {0};
            struct cases read = {0};
            file->problem.methods->write_input(&file->problem, &text, test->arguments);
            assert_true(read_given_cases(&arena, file, text.bytes, text.length, &read,
                                         &(struct file_fault){0}));
            assert_int_equal(read.count, 1);
            assert_int_equal(compare_values(read.items[0].arguments, test->arguments), 0);
        }
    }
}

TEST(a_programs_output_is_read) {
    const struct {
        struct type type;
        const char *printed, *value;
    } rows[] = {
        {{TYPE_TREE_NODE}, "1 null 2 null null\n", "[1, null, 2]"},
        {{TYPE_TREE_NODE}, "1 null null 2\n", NULL},
        {{TYPE_LIST_NODE}, "1 null 2\n", NULL},
        {ARRAY_OF({TYPE_TREE_NODE}), "1 null 2\n2 1\n", "[[1, null, 2], [2, 1]]"},
        {ARRAY_OF({TYPE_ARRAY, &ARRAY_OF({TYPE_INT})}), "[[1], [2, 3]]\n[]\n",
         "[[[1], [2, 3]], []]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct value value;
        assert_int_equal(read_printed(&arena, rows[i].printed, rows[i].type, &value),
                         rows[i].value != NULL);
        if (rows[i].value)
            assert_value(value, rows[i].value);
    }
}

TEST(a_fault_says_what_to_write) {
    static const struct {
        const char *line, *words;
    } rows[] = {
        {"root[0] == 1", "no positions"},
        {"root is sorted", "`root is a search tree`"},
        {"head is a search tree", "`head is sorted`"},
        {"height(head) <= 3", "only an argument that is a TreeNode"},
        {"## Examples\nf([1, null, null, 2], []) = 0", "no parent for its item number 4"},
        {"## Examples\nf([1], [1, null]) = 0", "of type ListNode"},
        {"root is a BST\n## Examples\nf([1, 2], []) = 0", "breaks the constraint 'root is a BST'"},
        {"## Input\nroot head", "end the line with it"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        assert_null(try_file(
            &arena, "root: TreeNode, head: ListNode",
            arena_format(&arena, "0 <= root.length, head.length <= 9\n0 <= Node.val <= 9\n%s",
                         rows[i].line),
            &fault));
        if (!strstr(fault.message, rows[i].words))
            fail_msg("%s: %s", rows[i].line, fault.message);
        assert_in_range(fault.line, 6, 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_built_or_shrunk_meets_its_rules),
        cmocka_unit_test(a_small_space_is_listed_whole),
        cmocka_unit_test(the_trees_that_break_solutions_come_and_shrink),
        cmocka_unit_test(a_long_path_is_built_checked_and_drawn),
        cmocka_unit_test(a_programs_input_is_read_back),
        cmocka_unit_test(a_programs_output_is_read),
        cmocka_unit_test(a_fault_says_what_to_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
