#include "serving.h"
#include "support.h"

#include "judge/protocol.h"
#include "value/call.h"
#include "value/cursor.h"
#include "value/passing.h"

/* Adds a type such as "pointer.int" as a driver describes it, and returns what follows it. */
static const char *describe_type(struct text *out, const char *at) {
    text_format(out, "['%.*s', ''", word_length(at), at);
    at += word_length(at);
    if (*at == '.') {
        text_add_char(out, ',');
        at = describe_type(out, at + 1);
    }
    text_add_char(out, ']');
    return at;
}

/* Functions are written as in "f:int(a:pointer.int n k=) hints; g(a) >f", where > lists callees. */
static void describe_functions(struct text *out, const char *at) {
    for (; *at; take(&at, ";")) {
        int length = word_length(at);
        text_format(out, "['%.*s', '', '%.*s',", length, at, length, at);
        at += length;
        at = take(&at, ":") ? describe_type(out, at) : (describe_type(out, "unknown"), at);
        text_add(out, ",[");
        for (take(&at, "("); !take(&at, ")"); at = skip_space(at)) {
            text_format(out, "['%.*s',", word_length(at), at);
            at += word_length(at);
            at = take(&at, ":") ? describe_type(out, at) : (describe_type(out, "unknown"), at);
            text_format(out, ",%s],", take(&at, "=") ? "true" : "false");
        }
        length = (int)strcspn(at, ">;");
        text_format(out, "],['%.*s'],", length, at);
        at += length;
        length = (int)strcspn(at, ";");
        text_format(out, "'%.*s'],", length, at);
        at += length;
    }
}

static const struct binding *bound(struct arena *arena, const char *signature_text,
                                   const char *functions, struct outcome *outcome) {
    struct signature *signature = ARENA_NEW(arena, struct signature, 1);
    assert_true(read_signature(arena, signature_text, signature, &(struct fault){0}));
    SCOPED_TEXT line = {0};
    text_add(&line, "['ready', [");
    describe_functions(&line, functions);
    text_add(&line, "], '']");
    struct greeting greeting = {0};
    read_greeting(arena, text_string(&line), &(struct target){signature, .may_guess = true}, NULL,
                  &greeting, outcome);
    return greeting.binding;
}

struct problem_case {
    const char *signature, *arguments;
};

static const struct problem_case pair = {"f(a: int[], b: int[]) -> int", "[[7], [8, 9]]"},
                                 search = {"f(nums: int[], k: int) -> int", "[[7, 8], 5]"},
                                 mixed = {"f(a: int[], g: int[][]) -> int",
                                          "[[7, 8], [[7, 8, 9]]]"},
                                 table = {"f(g: int[][]) -> int[]", "[[[7, 8, 9]]]"},
                                 words = {"f(s: string, w: string[]) -> int",
                                          "['x', ['abc', 'd']]"};

TEST(each_parameter_gets_an_argument_or_a_size) {
    static const struct {
        const struct problem_case *problem;
        const char *functions, *request;
    } rows[] = {
        {&pair, "f(a b n)", "[0, -1, [[7], [8, 9], 1]]"},
        {&pair, "f(x y n m)", "[0, -1, [[7], [8, 9], 1, 2]]"},
        {&pair, "f(n m x y)", "[0, -1, [1, 2, [7], [8, 9]]]"},
        {&pair, "f(x:sequence.int n:int y:sequence.int m:int)", "[0, -1, [[7], 1, [8, 9], 2]]"},
        {&pair, "f() takes-more", "[0, -1, [[7], [8, 9]]]"},
        {&search, "f(arr n x)", "[0, -1, [[7, 8], 2, 5]]"},
        {&search, "f(arr x n)", "[0, -1, [[7, 8], 5, 2]]"},
        {&search, "f(n arr x)", "[0, -1, [2, [7, 8], 5]]"},
        {&search, "f(k nums)", "[0, -1, [5, [7, 8]]]"},
        {&pair, "f(b a)", "[0, -1, [[7], [8, 9]]]"},
        {&pair, "f(a b b_len)", "[0, -1, [[7], [8, 9], 2]]"},
        {&mixed, "f(a g gSize)", "[0, -1, [[7, 8], [[7, 8, 9]], 1]]"},
        {&mixed, "f(a g rows cols n)", "[0, -1, [[7, 8], [[7, 8, 9]], 1, 3, 2]]"},
        {&search, "f(a n lo= hi=)", "[0, -1, [[7, 8], 5]]"},
        {&search, "f(a:pointer.int b:int c:int)", "[0, -1, [[7, 8], 2, 5]]"},
        {&search, "f(a:string b:sequence.int) hints", "[0, -1, [[7, 8], 5]]"},
        {&search, "f(a x memo) takes-fewer", "[0, -1, [[7, 8], 5]]"},
        {&search, "f(a x len) takes-fewer", "[0, -1, [[7, 8], 5, 2]]"},
        {&table, "f(g row col) takes-fewer", "[0, -1, [[[7, 8, 9]]]]"},
        {&table, "f(g cols rows)", "[0, -1, [[[7, 8, 9]], 3, 1]]"},
        {&table, "f(g:pointer.int r:int c:int)", "[0, -1, [[7, 8, 9], 1, 3]]"},
        {&table, "f:pointer.int(g:pointer.pointer.int n:int w:pointer.int out:pointer.int)",
         "[0, -1, [[[7, 8, 9]], 1, [3], 0]]"},
        {&table, "f(g cols)", "[0, -1, [[[7, 8, 9]], 3]]"},
        {&mixed, "f(a g rows cols)", "[0, -1, [[7, 8], [[7, 8, 9]], 1, 3]]"},
        {&search, "f(arr m x)", "[0, -1, [[7, 8], 2, 5]]"},
        {&words, "f(s w n)", "[0, -1, [\"x\", [\"abc\", \"d\"], 2]]"},
        {&words, "f(s w rows cols)", "[0, -1, [\"x\", [\"abc\", \"d\"], 2, 3]]"},
        {&words, "f(s:sequence.string w:sequence.string) hints",
         "[0, -1, [[\"x\"], [\"abc\", \"d\"]]]"},

        /* Overloads, and guesses. */
        {&search, "f(a k n); f(a:other k); f(a k:long); f(a k:int)", "[3, -1, [[7, 8], 5]]"},
        {&search, "f(a k) imported; f(a k n)", "[1, -1, [[7, 8], 5, 2]]"},
        {&search, "g(a k); h(a k) >g; walk(a k i); main(a k)", "[1, -1, [[7, 8], 5]]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_TEXT request = {0};
        const struct binding *binding =
            bound(&arena, rows[i].problem->signature, rows[i].functions, &(struct outcome){0});
        if (!binding)
            fail_msg("%s is not bound", rows[i].functions);
        write_request(&request, binding, value_from(&arena, rows[i].problem->arguments), TO_JUDGE);
        assert_string_equal(text_string(&request), arena_format(&arena, "%s\n", rows[i].request));
    }
}

TEST(a_function_that_cannot_be_called_is_told_why) {
    static const char *const rows[][2] = {
        {"f(a)", "too few parameters"},
        {"f(a k n i)", "parameter 'i' is neither"},
        {"f(a:string k:int)", "parameter 'a' cannot take nums"},
        {"f:void(a k)", "it returns nothing"},
        {"f(a k) lacks-object", "without arguments"},
        {"f(a:other k:int); f(a k i)", "cannot take nums"},
        {"g(a k); h(a k)", NULL},
        {"g(a k) imported", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct outcome outcome = {0};
        assert_null(bound(&arena, search.signature, rows[i][0], &outcome));
        assert_int_equal(outcome.ending, rows[i][1] ? NOT_CALLABLE : NO_FUNCTION);
        if (rows[i][1] && !strstr(outcome.text, rows[i][1]))
            fail_msg("%s: %s", rows[i][0], outcome.text);
    }
}

TEST(a_changed_argument_gets_the_problems_type_back) {
    SCOPED_ARENA arena = {0};
    struct outcome outcome = {0};
    const char *signature = "f(g: string[]) -> changes g";
    struct value arguments = value_from(&arena, "[['ab', 'cd']]");
    const struct binding *flat = bound(&arena, signature, "f(g:pointer.byte n:int)", &outcome);
    assert_value(restore_answer(&arena, flat, arguments, value_from(&arena, "'wxyz'")),
                 "[\"wx\", \"yz\"]");
    assert_null(refusal_of_case(flat, arguments));
    assert_non_null(refusal_of_case(flat, value_from(&arena, "[['ab', 'c']]")));

    const struct binding *spelt = bound(&arena, signature, "f(g:sequence.sequence)", &outcome);
    assert_value(restore_answer(&arena, spelt, arguments, value_from(&arena, "[['w', 'x'], []]")),
                 "[\"wx\", \"\"]");
    SCOPED_TEXT call = {0};
    write_call(&call, call_form_of(&arena, spelt, &(struct target){0}), arguments);
    assert_string_equal(text_string(&call), "f([['a', 'b'], ['c', 'd']])");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_parameter_gets_an_argument_or_a_size),
        cmocka_unit_test(a_function_that_cannot_be_called_is_told_why),
        cmocka_unit_test(a_changed_argument_gets_the_problems_type_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
