#include "support.h"

#include "languages/syntax.h"
#include "repair/edits.h"

#include <string.h>

static const char source[] =
    "from heapq import heappush\n"
    "def f(a, i, j):  # i < j\n"
    "    return max(a[i][j - 1], g(i, j)) if i < j and not a else 'i < j'\n";

static bool is_offered(const struct syntax *syntax, const char *before, const char *after) {
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, syntax, before, 0, true);
    for (int i = 0; i < edits.count; i++)
        if (strstr(describe_edit(&arena, before, &edits.items[i]).after, after))
            return true;
    return false;
}

TEST(each_kind_of_edit_is_offered) {
    static const char *const wanted[] = {"min(a",       "a[i][j]",  "a[i + 1][j - 1]",
                                         "a[j - 1][i]", "g(j, i)",  "g(i, i)",
                                         "i <= j",      "or not a", "and a else"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (!is_offered(&python_syntax, source, wanted[i]))
            fail_msg("no edit gives %s", wanted[i]);
}

TEST(whole_expressions_are_reshaped) {
    static const struct {
        const struct syntax *syntax;
        const char *before, *after;
    } rows[] = {
        {&c_syntax, "while (a[i] > x && i >= 0) i--;", "while (i >= 0 && a[i] > x) i--;"},
        {&c_syntax, "if (a[i] > x) n++;", "if (i > 0 && a[i] > x) n++;"},
        {&java_syntax, "if (ok) t[i] = t[j] + 1;", "if (ok) t[i] = Math.max(t[i], t[j] + 1);"},
        {&python_syntax, "return 2 * n + f(s[1:])", "return f(s[1:])"},
        {&python_syntax, "s = s + str(d)", "s = str(d) + s"},
        {&python_syntax, "if t < 0: return a", "if t < 0 or not a: return a"},
        {&python_syntax, "return f(a, k) + n", "return f(a, k - n) + n"},
        {&python_syntax, "if n: return []", "if n: return [n]"},
        {&python_syntax, "t = [[0] * m] * (n)", "t = [[0] * m for _ in range((n))]"},
        {&python_syntax, "out.append(path)", "out.append(path[:])"},
        {&javascript_syntax, "a.sort();", "a.sort((a, b) => a - b);"},
        {&javascript_syntax, "t = Array(n).fill([]);", "t = Array(n).fill().map(() => []);"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (!is_offered(rows[i].syntax, rows[i].before, rows[i].after))
            fail_msg("no edit gives %s", rows[i].after);
}

TEST(the_headings_of_classes_and_functions_wait_their_turn) {
    static const char code[] = "class Solution {\n"
                               "    int f(int[] a, int n) {\n"
                               "        if (g(a, n)) { return a[n]; }\n"
                               "}}\n";
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, &java_syntax, code, 0, true);
    for (int i = 0; i < 10; i++)
        assert_int_equal(edits.items[i].line, 3);
}

TEST(every_piece_of_a_line_can_be_edited) {
    static const char line[] = "if (a[i] + .sort()) t = [[0]] * n or return [] ( ] x.push(y) {";
    for (size_t first = 0; first < sizeof line; first++)
        for (size_t length = 0; first + length < sizeof line; length++) {
            SCOPED_ARENA arena = {0};
            const char *piece = arena_bytes(&arena, line + first, length);
            struct source_edits edits = list_source_edits(&arena, &python_syntax, piece, 0, true);
            for (int i = 0; i < edits.count; i++)
                assert_in_range(edits.items[i].end, edits.items[i].start + 1, length);
        }
}

TEST(imports_strings_comments_and_called_names_are_left_alone) {
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, &python_syntax, source, 0, true);
    assert_true(edits.count > 30);
    for (int i = 0; i < edits.count; i++) {
        const char *edited = apply_edit(&arena, source, &edits.items[i]);
        assert_non_null(strstr(edited, "from heapq import heappush\n"));
        assert_non_null(strstr(edited, "# i < j\n"));
        assert_non_null(strstr(edited, "'i < j'"));
        assert_non_null(strstr(edited, "g("));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_edit_is_offered),
        cmocka_unit_test(whole_expressions_are_reshaped),
        cmocka_unit_test(the_headings_of_classes_and_functions_wait_their_turn),
        cmocka_unit_test(every_piece_of_a_line_can_be_edited),
        cmocka_unit_test(imports_strings_comments_and_called_names_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
