#include "serving.h"
#include "support.h"

#include "value/notation.h"
#include "value/unordered.h"

#include <string.h>

TEST(values_are_read_as_json_or_python) {
    SCOPED_ARENA arena = {0};
    assert_value(
        value_from(&arena,
                   "[(1, -2,), [True, false], 'a\\'\\u00e9', None, 1e3, .5, -9223372036854775808]"),
        "[[1, -2], [true, false], \"a'é\", null, 1000.0, 0.5, -9223372036854775808]");
    static const char *const broken[] = {"[1 2]",   "[1,", "'a",
                                         "\"\\q\"", "x",   "[[[[[[[[[[[[[[[[[1"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        const char *at = broken[i];
        assert_false(read_value(&arena, &at, &(struct value){0}, &(struct fault){0}));
    }
}

TEST(a_programs_words_are_read_by_the_type) {
    const struct {
        struct type type;
        const char *printed, *json; /* NULL if it is refused */
    } rows[] = {
        {{TYPE_INT}, " 12 \r\n\n", "12"},
        {{TYPE_INT}, "12 13", NULL},
        {{TYPE_INT}, "12abc", NULL},
        {{TYPE_INT}, "", NULL},
        {{TYPE_FLOAT}, "3\n", "3.0"},
        {{TYPE_BOOL}, "True\n", "true"},
        {{TYPE_STRING}, "a b\n", "\"a b\""},
        {ARRAY_OF({TYPE_INT}), "1\n2 3\n", "[1, 2, 3]"},
        {ARRAY_OF({TYPE_INT}), "\n", "[]"},
        {ARRAY_OF({TYPE_ARRAY, &(struct type){TYPE_INT}}), "1 2\n\n3\n", "[[1, 2], [], [3]]"},
        {ARRAY_OF({TYPE_ARRAY, &(struct type){TYPE_CHAR}}), "ab\nc d\n",
         "[[\"a\", \"b\"], [\"c\", \"d\"]]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct value value;
        assert_int_equal(read_printed(&arena, rows[i].printed, rows[i].type, &value),
                         rows[i].json != NULL);
        if (rows[i].json)
            assert_value(value, rows[i].json);
    }
}

TEST(blank_lines_and_spaces_are_kept_where_the_right_answer_has_them) {
    static const struct {
        const char *printed, *like;
        bool is_in_order;
        const char *json;
    } rows[] = {
        {"a \n\n\n", "['a']", true, "[\"a\"]"},
        {"a \r\n\r\n\r\n", "['a ', '']", true, "[\"a \", \"\"]"},
        {"a\n", "['a', '']", true, "[\"a\", \"\"]"},
        {"a\n", "['a', '', '']", true, "[\"a\", \"\"]"},
        {"a\n\n", "['', 'a']", false, "[\"a\", \"\"]"},
        {"a\n", "['a', '']", false, "[\"a\"]"},
        {" ", "[' ']", false, "[\" \"]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct value value;
        assert_true(read_printed_like(&arena, rows[i].printed, ARRAY_OF({TYPE_STRING}),
                                      value_from(&arena, rows[i].like), rows[i].is_in_order,
                                      &value));
        assert_value(value, rows[i].json);
    }
}

TEST(items_in_any_order_are_paired_off_within_the_tolerance) {
    static const struct {
        const char *a, *b;
        bool agree;
    } rows[] = {
        {"[3, 1, 1]", "[1, 3, 1]", true},
        {"[3, 1, 1]", "[1, 3, 3]", false},
        {"[[0.3, 1.0], [0.3, 2.0]]", "[[0.3, 2.0], [0.3000001, 1.0]]", true},
        {"[[0.3, 1.0], [0.4, 2.0]]", "[[0.3, 2.0], [0.4, 1.0]]", false},
        {"[[0.0, 0.0], [1e-7, 16e-7]]", "[[0.0, 8e-7], [1e-7, -8e-7]]", true},
        {"[[0.0, 0.0], [1e-7, 16e-7]]", "[[0.0, 8e-7], [1e-7, 24e-7]]", true},
        {"[0.0, 0.0, 16e-7]", "[8e-7, 16e-7, 16e-7]", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        assert_int_equal(
            agree_in_any_order(value_from(&arena, rows[i].a), value_from(&arena, rows[i].b)),
            rows[i].agree);
    }
}

TEST(floats_agree_within_a_millionth) {
    assert_true(values_agree(float_value(0), float_value(9e-7)));
    assert_true(values_agree(float_value(1e9), float_value(1e9 + 900)));
    assert_false(values_agree(float_value(1), float_value(1.00001)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_json_or_python),
        cmocka_unit_test(a_programs_words_are_read_by_the_type),
        cmocka_unit_test(blank_lines_and_spaces_are_kept_where_the_right_answer_has_them),
        cmocka_unit_test(items_in_any_order_are_paired_off_within_the_tolerance),
        cmocka_unit_test(floats_agree_within_a_millionth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
