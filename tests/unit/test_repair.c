#include "support.h"

#include "repair/edits.h"

#include <string.h>

static const char source[] =
    "from heapq import heappush\n"
    "def f(a, i, j):  # i < j\n"
    "    return max(a[i][j - 1], g(i, j)) if i < j and not a else 'i < j'\n";

static bool is_offered(const char *after) {
    SCOPED_ARENA arena = {0};
    struct source_edits edits = list_source_edits(&arena, &python_syntax, source, 0, true);
    for (int i = 0; i < edits.count; i++)
        if (strstr(describe_edit(&arena, source, &edits.items[i]).after, after))
            return true;
    return false;
}

TEST(each_kind_of_edit_is_offered) {
    static const char *const wanted[] = {"min(a",       "a[i][j]",  "a[i + 1][j - 1]",
                                         "a[j - 1][i]", "g(j, i)",  "g(i, i)",
                                         "i <= j",      "or not a", "and a else"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (!is_offered(wanted[i]))
            fail_msg("no edit gives %s", wanted[i]);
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
        cmocka_unit_test(imports_strings_comments_and_called_names_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
