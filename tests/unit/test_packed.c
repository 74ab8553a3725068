#include "serving.h"
#include "support.h"

#include "problem/file/packed.h"

TEST(every_kind_of_value_comes_back) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT text = {0};
    struct value read,
        value =
            value_from(&arena, "[9223372036854775807, -1, -9223372036854775808, 0, 0.1, true, "
                               "null, '', 'abcabcabcabcabc', [], [[7, 7, 7, 7, 7, 7, 7, 7, 7]]]");
    ARENA_PUSH(&arena, &value) = char_value('x');
    ARENA_PUSH(&arena, &value) = (struct value){VALUE_NONE};
    write_packed(&text, value);
    assert_true(read_packed(&arena, text_string(&text), &read));
    assert_int_equal(compare_values(read, value), 0);

    /* The last digit may hold spare bits, and a line end follows it. */
    for (size_t i = 0; i + 2 < text.length; i++) {
        char digit = text.bytes[i];
        text.bytes[i] = digit == 'A' ? 'B' : 'A';
        assert_false(read_packed(&arena, text_string(&text), &read));
        text.bytes[i] = digit;
    }
}

TEST(a_long_run_takes_little_room) {
    SCOPED_ARENA arena = {0};
    SCOPED_TEXT text = {0};
    struct value read, rising = new_sequence(&arena, VALUE_LIST, 100000);
    for (int i = 0; i < rising.count; i++)
        rising.items[i] = integer_value(1000000000 + 3 * i);
    write_packed(&text, rising);
    assert_in_range(text.length, 1, 100);
    assert_true(read_packed(&arena, text_string(&text), &read));
    assert_int_equal(compare_values(read, rising), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_comes_back),
        cmocka_unit_test(a_long_run_takes_little_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
