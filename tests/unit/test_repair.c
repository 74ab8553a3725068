#include "support.h"

#include "languages/syntax.h"
#include "repair/edits.h"
#include "repair/ranking.h"
#include "repair/schema.h"

#include <string.h>

static const char source[] =
    "from heapq import heappush\n"
    "def f(a, i, j):  # i < j\n"
    "    return max(a[i][j - 1], g(i, j)) if i < j and not a else 'i < j'\n";

static bool is_offered(const struct syntax *syntax, const char *before, const char *after) {
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, syntax, before, true);
    for (int i = 0; i < edits.count; i++)
        if (strstr(apply_edit(&arena, before, &edits.items[i]), after))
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
        {&python_syntax, "t = [0] * n", "n\nt[0] = 1"},
        {&python_syntax, "best = 0", "best = -float('inf')"},
        {&python_syntax, "for j in range(n): f(i)", "range(i + 1, n)"},
        {&python_syntax, "f(n, m, n)", "f(m, m, m)"},
        {&c_syntax, "int a = 0;\nint b = a;", "long long a = 0;\nlong long b = a;"},
        {&javascript_syntax, "a.sort();", "a.sort((a, b) => a - b);"},
        {&javascript_syntax, "t = Array(n).fill([]);", "t = Array(n).fill().map(() => []);"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (!is_offered(rows[i].syntax, rows[i].before, rows[i].after))
            fail_msg("no edit gives %s", rows[i].after);
}

TEST(statements_are_moved_added_and_dropped) {
    static const char python[] = "def f(a):\n"
                                 "    for x in a:\n"
                                 "        n = 0\n"
                                 "        if x:\n"
                                 "            n += 1\n"
                                 "        print(n)\n";
    static const char *const wanted[] = {"\n    print(n)",
                                         "\n            print(n)",
                                         "(a):\n    n = 0\n    for x in a:\n\n",
                                         "if x:\n        n += 1",
                                         "else: print(n)",
                                         "        return n",
                                         "n += 1\n            break",
                                         "print(n)\n    return -1",
                                         "    if not a: return 0\n    for",
                                         "if x:\n            pass"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (!is_offered(&python_syntax, python, wanted[i]))
            fail_msg("no edit gives %s", wanted[i]);
    assert_true(is_offered(&c_syntax,
                           "int f(int n) {\n  while (n) {\n    n--;\n    return 1;\n  }\n}\n",
                           "n--;\n\n  }\n  return 1;\n}"));
}

TEST(lines_that_only_failing_cases_reach_go_first) {
    static const char code[] =
        "def f(n):\n    if n:\n        return 1\n    elif g():\n        return 1\n    return 1\n";
    SCOPED_ARENA arena = {0};
    struct result cases[] = {{.outcome = {ANSWERED}, .verdict = WRONG_ANSWER},
                             {.outcome = {ANSWERED}, .verdict = ACCEPTED}};
    struct source_edits probes = list_probes(&arena, &python_syntax, code);
    const uint32_t reached_by[] = {3, 2, 1, 0};
    struct source_edits edits = {ARENA_NEW(&arena, struct source_edit, probes.count), probes.count};
    assert_int_equal(probes.count, COUNT_OF(reached_by));
    for (int i = 0; i < probes.count; i++) {
        probes.items[i].ran = 3;
        probes.items[i].crashed_anew = reached_by[i];
        edits.items[i] = (struct source_edit){probes.items[i].items, 1};
    }
    rank_by_reach(&(struct report){.source = code}, (struct results){cases, 2}, probes, edits);
    assert_true(edits.items[2].rank < edits.items[0].rank);
    assert_true(edits.items[0].rank < edits.items[1].rank);
    assert_int_equal(edits.items[1].rank, edits.items[3].rank);
}

TEST(a_compilers_error_drops_only_the_edit_that_it_points_into) {
    static const char code[] = "int k = 1;\nint f(int n) {\n    return n < k;\n}\n";
    SCOPED_ARENA arena = {0};
    struct bodies bodies = list_bodies(&arena, &c_syntax, code);
    struct source_edits all = list_source_edits(&arena, &c_syntax, code, true);
    struct source_edits edits = {ARENA_NEW(&arena, struct source_edit, 3)};
    for (int i = 0; i < all.count; i++) {
        assert_int_equal(size_in_schema(bodies, &all.items[i]) > 0,
                         all.items[i].items->line > 1 &&
                             all.items[i].items->start > (int)strcspn(code, "{"));
        if (edits.count < 3 && size_in_schema(bodies, &all.items[i]))
            edits.items[edits.count++] = all.items[i];
    }
    struct schema schema = write_schema(&arena, &c_syntax, code, bodies, edits);
    assert_false(drop_refused(&schema, "s.c:1:5: error\n/usr/include/x.h:7:1: note", edits));
    assert_true(drop_refused(&schema, "s.c:7:12: error", edits));
    assert_true(edits.items[0].count && !edits.items[1].count && edits.items[2].count);
}

TEST(the_headings_of_classes_and_functions_wait_their_turn) {
    static const char code[] = "class Solution {\n"
                               "    int f(int[] a, int n) {\n"
                               "        if (g(a, n)) { return a[n]; }\n"
                               "}}\n";
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, &java_syntax, code, true);
    for (int i = 0; i < 10; i++)
        assert_int_equal(edits.items[i].items->line, 3);
}

TEST(every_piece_of_a_line_can_be_edited) {
    static const char line[] = "if (a[i] + .sort()) t = [[0]] * n or return [] ( ] x.push(y) {";
    for (size_t first = 0; first < sizeof line; first++)
        for (size_t length = 0; first + length < sizeof line; length++) {
            SCOPED_ARENA arena = {0};
            const char *piece = arena_bytes(&arena, line + first, length);
            struct source_edits edits = list_source_edits(&arena, &python_syntax, piece, true);
            for (int i = 0; i < edits.count; i++)
                assert_in_range(edits.items[i].items->end, edits.items[i].items->start, length);
        }
}

TEST(imports_strings_comments_and_called_names_are_left_alone) {
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, &python_syntax, source, true);
    assert_true(edits.count > 30);
    for (int i = 0; i < edits.count; i++) {
        const char *edited = apply_edit(&arena, source, &edits.items[i]);
        assert_non_null(strstr(edited, "from heapq import heappush\n"));
        assert_non_null(strstr(edited, "# i < j\n"));
        if (!strstr(edited, "pass")) { /* The whole statement may be dropped. */
            assert_non_null(strstr(edited, "'i < j'"));
            assert_non_null(strstr(edited, "g("));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_edit_is_offered),
        cmocka_unit_test(whole_expressions_are_reshaped),
        cmocka_unit_test(statements_are_moved_added_and_dropped),
        cmocka_unit_test(lines_that_only_failing_cases_reach_go_first),
        cmocka_unit_test(a_compilers_error_drops_only_the_edit_that_it_points_into),
        cmocka_unit_test(the_headings_of_classes_and_functions_wait_their_turn),
        cmocka_unit_test(every_piece_of_a_line_can_be_edited),
        cmocka_unit_test(imports_strings_comments_and_called_names_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
