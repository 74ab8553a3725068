#include "serving.h"
#include "support.h"

#include "problem/cases/schedule.h"
#include "problem/file/file.h"

#include <string.h>

/* Seven lines, so that what a test adds starts on line 8. */
#define COINS                                            \
    "## Function\n"                                      \
    "pay(coins: int[], amount: int) -> int\n"            \
    "## Constraints\n"                                   \
    "- 1 <= coins.length <= 12\n- 1 <= coins[i] <= 99\n" \
    "- 0 <= amount <= 10**3\n- result != 7\n"
#define CODE "```python\ndef pay(coins, amount):\n    ## Input\n    return 1\n```\n"

static const struct problem_file *file_from(struct arena *arena, const char *text) {
    struct file_fault fault;
    const struct problem_file *file = read_problem_file(arena, "p.md", text, strlen(text), &fault);
    if (!file)
        fail_msg("%s\n%d:%d: %s", text, (int)fault.line, (int)fault.column, fault.message);
    return file;
}

static const char *text_with(struct arena *arena, const char *parameters, const char *constraints,
                             const char *input) {
    return arena_format(arena, "## Function\nf(%s) -> int\n## Constraints\n%s\n%s%s", parameters,
                        constraints, input ? "## Input\n" : "", input ? input : "");
}

static void assert_fault(const char *text, struct file_fault fault, int line, int column,
                         const char *words) {
    if (fault.line != line || fault.column != column || !strstr(fault.message, words))
        fail_msg("%s\ngave %d:%d: %s\nand not %d:%d with '%s'", text, (int)fault.line,
                 (int)fault.column, fault.message, line, column, words);
}

TEST(a_fault_has_its_place_and_a_remedy) {
    static const struct {
        const char *text;
        int line, column;
        const char *words;
    } rows[] = {
        {"", 1, 1, "## Function"},
        {"# T\n## Function\nf(a: int) -> int", 2, 1, "## Constraints"},
        {"## Function\n## Constraints\n", 1, 1, "write the signature"},
        {"## Function\n- `f(a: Tree) -> int`\n## Constraints\n", 2, 9, "TreeNode"},
        {"## Function\nf(a: int) -> int\nIt adds.\n## Constraints\n", 3, 1, "should end"},
        {COINS "<!-- é --> `1 ≤ amuont`\n", 8, 17, "amuont"},
        {COINS "## function\n", 8, 1, "already"},
        {COINS "### Reference\n" CODE, 8, 1, "level 3"},
        {COINS "## Referense\n" CODE, 8, 1, "## Reference"},
        {COINS "## Example 1\n", 8, 1, "## Examples"},
        {COINS "## Solution\n" CODE, 9, 1, "source code"},
        {COINS "## Solution\n```\ndef f(): pass\n```\n", 9, 1, "source code"},
        {"## Referense\n\nFormat: 2\n", 3, 1, "format 2"},
        {COINS "## Valid\nTrust me.\n", 8, 1, "no code"},
        {COINS "## Checker\n" CODE CODE, 14, 1, "second block"},
        {COINS "## Reference\n  ```\nx\n```\n", 9, 3, "language"},
        {COINS "## Reference\n```c\nx\n## Valid\n" CODE, 9, 1, "never closed"},
        {COINS "## Mistake\n" CODE, 8, 1, "needs an id"},
        {COINS "## Mistake: a/b\n" CODE, 8, 1, "needs an id"},
        {COINS "## Mistake: a\n" CODE "## Mistake: A\n" CODE, 14, 1, "two mistakes"},
        {COINS "<!-- ## Valid\n", 8, 1, "-->"},
        {COINS "## Examples\nSee below.\n", 9, 1, "no example"},
        {COINS "## Examples\npay([1], 2)\n", 9, 1, "no result"},
        {COINS "## Examples\npay([1]) = 2\n", 9, 5, "no value for amount"},
        {COINS "## Examples\npay([1], 2, 3) = 2\n", 9, 13, "closing bracket"},
        {COINS "## Examples\npay([1.5], 2) = 2\n", 9, 5, "int[]"},
        {COINS "## Examples\npay([1], 2) = 3000000000\n", 9, 15, "32 bits"},
        {COINS "## Examples\npay([1], 2) = 2 * 3\n", 9, 17, "should end"},
        {COINS "## Examples\npay([100], 2) = 2\n", 9, 1, "example breaks"},
        {COINS "## Examples\npay([1], 7) = 7\n", 9, 1, "result != 7"},
        {COINS "## Examples\n**Input:** cions = [1]\n", 9, 12, "cions"},
        {COINS "## Input\ncoins\n", 9, 1, "leaves out amount"},
        {COINS "## Input\ncoins amount\n", 9, 1, "coins.length"},
        {COINS "## Input\ncoins\namount coins\n", 10, 8, "twice"},
        {COINS "## Input\ncoins\namount.length\n", 10, 1, "neither"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        assert_null(read_problem_file(&arena, "p.md", rows[i].text, strlen(rows[i].text), &fault));
        assert_fault(rows[i].text, fault, rows[i].line, rows[i].column, rows[i].words);
    }
}

TEST(every_unread_constraint_has_its_place) {
    SCOPED_ARENA arena = {0};
    const char *text = COINS "- coins is tidy\n- amount ≤ 2⁵ × top\n";
    struct file_fault fault;
    assert_null(read_problem_file(&arena, "p.md", text, strlen(text), &fault));
    assert_fault(text, fault, 8, 3, "not understood");
    assert_fault(text, *fault.next, 9, 17, "'top'");
    assert_null(fault.next->next);
}

TEST(the_examples_show_whether_a_table_is_a_rectangle) {
    static const struct {
        const char *lengths, *examples;
        bool is_rectangle;
    } rows[] = {
        {"g.length, g[i].length <= 9", "f([[1, 2], [3, 4]]) = 0\nf([[1]]) = 0", true},
        {"g.length, g[i].length <= 9", "f([[1, 2], [3, 4]]) = 0\nf([[1], []]) = 0", false},
        {"g.length, g[i].length <= 9", "", false},
        {"g.length <= 9\ng[i].length <= 9", "f([[1, 2], [3, 4]]) = 0", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        const char *lines = arena_format(&arena, "%s\n0 <= g[i][j] <= 9\n## Examples\n%s",
                                         rows[i].lengths, rows[i].examples);
        const struct problem_file *file =
            file_from(&arena, text_with(&arena, "g: int[][]", lines, NULL));
        assert_int_equal(file->constraints.limits[0].is_uniform[1], rows[i].is_rectangle);
    }
}

TEST(utf_16_without_its_mark_is_refused) {
    SCOPED_ARENA arena = {0};
    struct file_fault fault;
    assert_null(read_problem_file(&arena, "p.md", "#\0 \0", 4, &fault));
    assert_non_null(strstr(fault.message, "UTF-16"));
}

TEST(files_are_read_as_people_save_them) {
    static const char *const texts[] = {
        COINS "## Examples\npay([1, 3], 6) = 2\n## Reference\n" CODE,
        "\xef\xbb\xbf" COINS "## EXAMPLES: \r\n1. `pay([1, 3], amount=6)` -> 2  \r\n"
        "##reference ##\r  ~~~ Python\r  def pay(coins, amount):\r      ## Input\r"
        "      return 1\r  ~~~",
        "Format: 1\n## Reference\n" CODE COINS "---\n## Examples\n### Example 1:\n"
        "> **Input:** coins = [1,\n3]\namount = 6\n\n**Output**: 2\n"
        "**Explanation:** It's 3 + 3, as\npay([3], 3) = 1 shows.\n\nNo coin is 6.\n",
        COINS "<!--\n## Valid\n-->\nExamples\n--------\nExample 1:\n```text\n"
              "Input: amount\u00a0= 6, coins = [1,3]\nOutput: 2\n```\n## **Reference**\n" CODE,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem_file *file = file_from(&arena, texts[i]);
        assert_int_equal(file->problem.examples.count, 1);
        assert_value(file->problem.examples.items[0].arguments, "[[1, 3], 6]");
        assert_value(file->problem.examples.items[0].expected, "2");
        assert_string_equal(file->reference.language, "python");
        assert_string_equal(file->reference.code,
                            "def pay(coins, amount):\n    ## Input\n    return 1\n");
        assert_false(file->problem.has_validator);
    }
}

TEST(marks_inside_a_string_are_letters) {
    SCOPED_ARENA arena = {0};
    const char *text = text_with(&arena, "s: string",
                                 "s.length <= 20\n`s` consists of “*`<!-> '”\n## Examples\n"
                                 "f(\"**`<!-- '\") = 1\n\nf(‘*’) = −1",
                                 NULL);
    struct cases examples = file_from(&arena, text)->problem.examples;
    assert_value(examples.items[0].arguments, "[\"**`<!-- '\"]");
    assert_value(examples.items[1].arguments, "[\"*\"]");
    assert_value(examples.items[1].expected, "-1");
    assert_int_equal(examples.items[1].line, 9);
}

TEST(the_statement_gives_nothing_away) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        &file_from(&arena, "# Pay\nOr return -1. <!-- hint -->\n" COINS
                           "## Mistake: greedy\nIt takes\nthe largest.\n" CODE
                           "## Notes\nBe quick.\n## Examples\npay([55], 55) = 1\n")
             ->problem;
    static const char *const shown[] = {"# Pay\n", "Be quick.", "coins[i] <= 99", "`amount`"};
    static const char *const hidden[] = {"hint", "def pay", "largest", "55"};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_non_null(strstr(problem->statement, shown[i]));
        assert_null(strstr(problem->statement, hidden[i]));
    }
    assert_string_equal(problem->mistakes[0].explanation, "It takes the largest.");
    assert_value(problem->no_answer, "-1");
    assert_value(file_from(&arena, "From -10 to n-1.\n" COINS)->problem.no_answer, "null");
    assert_non_null(problem->methods->keeps_promises);
}

#define TABLE "m == g.length\nn == g[i].length\n1 <= m, n <= 5\n"
#define RAGGED "g.length <= 4\ng[i].length <= 3\n"

static void assert_round_trip(struct arena *arena, const struct problem_file *file) {
    const struct problem *problem = &file->problem;
    struct cases plan = {0}, read = {0};
    plan_cases(problem, arena, &(struct plan_options){1, 60, 6}, &plan);
    assert_true(plan.count > 0);
    SCOPED_TEXT input = {0};
    for (int64_t i = 0; i < plan.count; i++)
        problem->methods->write_input(problem, &input, plan.items[i].arguments);
    assert_true(
        read_given_cases(arena, file, input.bytes, input.length, &read, &(struct file_fault){0}));
    assert_int_equal(read.count, plan.count);
    for (int64_t i = 0; i < plan.count; i++)
        assert_int_equal(compare_values(read.items[i].arguments, plan.items[i].arguments), 0);
}

TEST(a_layout_is_written_and_read_back) {
    static const struct {
        const char *parameters, *constraints, *input, *arguments, *written;
    } rows[] = {
        {"g: int[][], x: float, b: bool", RAGGED "-9 <= g[i][j], x <= 9", NULL,
         "[[[1, -2], []], 0.5, true]", "2\n2\n1 -2\n0\n\n0.5\ntrue\n"},
        {"s: string", "s.length <= 5\ns consists of \"a \"", NULL, "[' a ']", " a \n"},
        {"g: string[]", RAGGED "g[i] consists of \"ab\"", NULL, "[['', 'ab']]", "2\n\nab\n"},
        {"g: string[]", TABLE "g[i] consists of \"ab\"", NULL, "[['a', 'b']]", "2\na b\n"},
        {"g: char[][]", TABLE "g[i][j] is '0' or '1'", "m n\ng", "[[['0', '1']]]", "1 2\n0 1\n"},
        {"g: char[][]", TABLE "g[i][j] is '#' or ' '", "len(g), g[0].length\ng", "[[[' ', '#']]]",
         "1 2\n #\n"},
        {"g: int[][]", RAGGED "0 <= g[i][j] <= 9", "g.length\ng", "[[[], [1]]]", "2\n\n1\n"},
        {"a: int[], k: int", "a.length <= 9\n0 <= a[i], k <= 9", "a\nk", "[[], 3]", "\n3\n"},
        {"a: int[], k: int", "a.length <= 9\n0 <= a[i], k <= 9", "a.length a k", "[[4, 5], 3]",
         "2 4 5 3\n"},
        {"n: int, g: int[][]", "1 <= n <= 6\ng.length == n - 1\ng[i].length == 2\n0 <= g[i][j] < n",
         "n\ng", "[2, [[0, 1]]]", "2\n0 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_TEXT written = {0};
        const struct problem_file *file = file_from(
            &arena, text_with(&arena, rows[i].parameters, rows[i].constraints, rows[i].input));
        file->problem.methods->write_input(&file->problem, &written,
                                           value_from(&arena, rows[i].arguments));
        assert_string_equal(text_string(&written), rows[i].written);
        assert_round_trip(&arena, file);
    }
}

TEST(a_layout_that_could_not_be_read_back_is_refused) {
    static const char *const rows[][4] = {
        {"g: int[][]", TABLE "0 <= g[i][j] <= 9", "n\ng", "g.length"},
        {"g: int[][]", TABLE "0 <= g[i][j] <= 9", "m n g", "line of its own"},
        {"g: int[][]", RAGGED "0 <= g[i][j] <= 9", "g.length g[i].length\ng", "may differ"},
        {"s: string", "s.length <= 5\ns consists of \"a\"", "s.length s", "may be empty"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        const char *text = text_with(&arena, rows[i][0], rows[i][1], rows[i][2]);
        assert_null(read_problem_file(&arena, "p.md", text, strlen(text), &fault));
        assert_non_null(strstr(fault.message, rows[i][3]));
    }
}

TEST(given_cases_come_in_any_form) {
    static const char *const texts[] = {
        "2\n1 3\n6\n\n1\r\n500\r\n-2",
        "pay([1, 3], 6) = 2\npay([500], -2)\n",
        "coins = [1, 3], amount = 6\namount = -2\ncoins = [500]\n",
        "[{\"amount\": 6, \"coins\": [1, 3]},\n {\"coins\": [500], \"amount\": -2}]",
        ("{\"arguments\": {\"coins\": [1, 3], \"amount\": 6}, \"expected\": 2}\n"
         "{\"coins\": [500], \"amount\": -2}\n"),
    };
    SCOPED_ARENA arena = {0};
    const struct problem_file *file = file_from(&arena, COINS);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct cases cases = {0};
        assert_true(read_given_cases(&arena, file, texts[i], strlen(texts[i]), &cases,
                                     &(struct file_fault){0}));
        assert_int_equal(cases.count, 2);
        assert_value(cases.items[0].arguments, "[[1, 3], 6]");
        assert_value(cases.items[1].arguments, "[[500], -2]");
    }
}

TEST(a_faulty_given_case_has_its_place) {
    static const struct {
        const char *text;
        int line, column;
        const char *words;
    } rows[] = {
        {"2\n1\n6\n", 2, 2, "line ends too soon"},
        {"2\n1 3 4\n6\n", 2, 5, "should end"},
        {"2\n1 3x\n6\n", 2, 3, "'3x'"},
        {"2\n1 3\n", 2, 4, "amount"},
        {"-1\n", 1, 1, "0 or more"},
        {"{\"coins\": [1]}", 1, 1, "no value for amount"},
    };
    SCOPED_ARENA arena = {0};
    const struct problem_file *file = file_from(&arena, COINS);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct file_fault fault;
        assert_false(read_given_cases(&arena, file, rows[i].text, strlen(rows[i].text),
                                      &(struct cases){0}, &fault));
        assert_fault(rows[i].text, fault, rows[i].line, rows[i].column, rows[i].words);
    }
}

TEST(the_sample_is_a_whole_problem) {
    SCOPED_ARENA arena = {0};
    assert_true(file_from(&arena, sample_problem(true))->problem.examples.items->is_example);
    const struct problem_file *file = file_from(&arena, sample_problem(false));
    assert_non_null(file->reference.code);
    assert_int_equal(file->problem.mistake_count, 1);
    assert_int_equal(file->problem.small_size, 8);
    assert_int_equal(file->problem.most_size, 1000);
    assert_round_trip(&arena, file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_has_its_place_and_a_remedy),
        cmocka_unit_test(every_unread_constraint_has_its_place),
        cmocka_unit_test(the_examples_show_whether_a_table_is_a_rectangle),
        cmocka_unit_test(utf_16_without_its_mark_is_refused),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(marks_inside_a_string_are_letters),
        cmocka_unit_test(the_statement_gives_nothing_away),
        cmocka_unit_test(a_layout_is_written_and_read_back),
        cmocka_unit_test(a_layout_that_could_not_be_read_back_is_refused),
        cmocka_unit_test(given_cases_come_in_any_form),
        cmocka_unit_test(a_faulty_given_case_has_its_place),
        cmocka_unit_test(the_sample_is_a_whole_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
