/* Constraints are written here with a line end between lines, and cases as JSON with single quotes.
 * In a partial case, null is what has not been chosen. */
#include "embedded.h"
#include "problem/constraints/constraints.h"
#include "problem/constraints/phrases.h"
#include "support.h"
#include "value/cursor.h"
#include "value/notation.h"

#include <string.h>

struct reading {
    struct signature signature;
    struct constraints constraints;
    struct fault fault;
    const char *text; /* with a NUL after each line */
    bool is_accepted;
};

static struct reading *try_reading(struct arena *arena, const char *parameters, const char *text) {
    struct reading *reading = ARENA_NEW(arena, struct reading, 1);
    const char *signature = arena_format(arena, "f(%s) -> int[]", parameters);
    assert_true(read_signature(arena, signature, &reading->signature, &reading->fault));
    struct {
        struct constraint_line *items;
        int count;
    } lines = {0};
    char *copy = memcpy(ARENA_NEW(arena, char, strlen(text) + 1), text, strlen(text));
    reading->text = copy;
    while (copy)
        ARENA_PUSH(arena, &lines).text = strsep(&copy, "\n");
    reading->is_accepted = read_constraints(arena, &reading->signature, lines.items, lines.count,
                                            NULL, &reading->constraints, &reading->fault);
    return reading;
}

static const struct constraints *accepted(struct arena *arena, const char *parameters,
                                          const char *text) {
    struct reading *reading = try_reading(arena, parameters, text);
    if (!reading->is_accepted)
        fail_msg("%s\nis refused: %s", text, reading->fault.message);
    return &reading->constraints;
}

static void open_nulls(struct value *value) {
    if (value->kind == VALUE_NULL)
        *value = (struct value){VALUE_NONE};
    for (int i = 0; i < value->count; i++)
        open_nulls(&value->items[i]);
}

/* Returns false once there are no more in the text. */
static bool next_case(struct arena *arena, const struct constraints *constraints, const char **at,
                      struct value *arguments) {
    struct fault fault;
    if (!**at)
        return false;
    assert_true(read_value(arena, at, arguments, &fault));
    open_nulls(arguments);
    assert_int_equal(arguments->count, constraints->signature->count);
    for (int i = 0; i < arguments->count; i++)
        conform_value(arena, &arguments->items[i], constraints->signature->parameters[i].type);
    return true;
}

#define ARRAY "a.length <= 9\n-9 <= a[i] <= 9\n"
#define TABLE "g.length <= 9\ng[i].length <= 9\n0 <= g[i][j] <= 9\n"
#define STRING "s.length <= 9\n"

static const struct form {
    const char *parameters, *lines, *meeting, *breaking;
} forms[] = {
    {"a: int[], k: int", "0 <= k < a.length <= 3\n0 <= a[i] < len(a)", "[[0],0] [[2,0,1],2]",
     "[[],0] [[0],1] [[1],0] [[0,0,0,0],0]"},
    {"a: int[], t: int", "|a| ≤ 2\n−10⁹ ≤ a[i], t\u00a0≤\u200b 10**9.",
     "[[-1000000000],1000000000]", "[[1000000001],0] [[],-1000000001] [[0,0,0],0]"},
    {"x: long", "2^63 - 1 >= x > -2^63", "[9223372036854775807] [-9223372036854775807]",
     "[-9223372036854775808]"},
    {"x: int", "1,000 <= x <= 2 × 1e4", "[1000] [20000]", "[999] [20001]"},
    {"x: int", "$(105) \\le x \\le 2 \\cdot 10^{2}$", "[105] [200]", "[104] [201]"},
    {"n: int, k: int", "1 <= n <= 9, 1 <= k <= n * (n - 1) / 4", "[3,1] [4,3]", "[3,2] [10,1]"},
    {"n: int, k: int", "|n| <= 5\n0 <= k <= min(n, 3)\nk ≠ 2", "[5,3] [1,1]", "[5,4] [0,1] [5,2]"},
    {"n: int, k: int", "0 <= n, k <= 9\nn / k <= 2", "[4,2]", "[5,2] [0,0]"},
    {"x: float[]", "x.size() <= 2\n1e-3 <= x[i] < 0.5", "[[0.001,0.499]]", "[[0.5]] [[0.0009]]"},
    {"x: bool, c: char", "x == true\n'a' <= c <= 'c'", "[true,'c']", "[false,'a'] [true,'d']"},
    {"g: char[][]", "1 <= m, n <= 2\nm == g.length\nn == g[i].length\ng[i][j] is '0' or '1'.",
     "[[['0','1']]]", "[[['0'],['0','1']]] [[['2']]] [[[]]] [[]]"},
    {"g: int[][]", TABLE "m == g.length == g[i].length\ng[0][0] == g[m - 1][m - 1] == 0",
     "[[]] [[[0,1],[1,0]]]", "[[[0,1]]] [[[1]]] [[[0,0],[0,1]]]"},
    {"g: int[][]", "1 <= g.length, g[0].length <= 2\ng[i][j] is either 0, 1, or -2", "[[[1],[-2]]]",
     "[[[1],[1,1]]] [[[-1]]]"},
    {"g: int[][]", TABLE "g[i][j] == g[j][i]\ng[i][i] == 1", "[[[1,2],[2,1]]] [[[1,5]]]",
     "[[[1,2],[3,1]]] [[[0]]]"},
    {"g: int[][]", TABLE "g[i] is sorted", "[[[2,2],[1]]]", "[[[1],[2,1]]]"},
    {"g: int[][]", TABLE "g is sorted and distinct", "[[[1,5],[2]]]", "[[[2],[1,5]]] [[[1],[1]]]"},
    {"n: int, e: int[][]",
     "2 <= n <= 5\ne.length <= n\ne[i].length == 3\n0 <= e[i][0], e[i][1] < n\n"
     "e[i][0] != e[i][1]\n1 <= e[i][2] <= 100",
     "[2,[[0,1,100]]]", "[2,[[0,2,1]]] [2,[[1,1,1]]] [2,[[0,1,0]]] [2,[[0,1]]]"},
    {"n: int, e: int[][]",
     "2 <= n <= 5\ne.length <= n\n0 <= ui, vi < n\nui != vi\nwi is 1 or 9\ne[i] = [ui, vi, wi]",
     "[2,[[0,1,9],[1,0,1]]]", "[2,[[0,2,1]]] [2,[[1,1,1]]] [2,[[0,1,2]]] [2,[[0,1]]]"},
    {"g: int[][]", TABLE "g[i] == [ai, bi]\nAll the pairs [ai, bi] are distinct.",
     "[[[0,1],[1,0]]]", "[[[0,1],[0,1]]] [[[0]]]"},
    {"g: string[][]",
     "g.length <= 2\ng[i] = [Ai, Bi]\nAi.length == 1\nBi.length <= 2\n"
     "g[i][j].length <= 5\ng consists of digits",
     "[[['1','']]]", "[[['','1']]] [[['1','111']]]"},
    {"a: int[], b: int[]", "|a|, |b| <= 2\n1 ≤ ai ≤ 5\n$0 \\le b_{i} < a_i$\nbᵢ != 2\nb_i <= 9",
     "[[5],[4]]", "[[6],[]] [[1],[1]] [[5],[2]]"},
    {"a: int[]", ARRAY "It is guaranteed that a is sorted.", "[[1,2]]", "[[2,1]]"},
    {"s: string", STRING "s consists of digits, symbols and spaces.", "['0 '] ['!/:@[`{~']",
     "['a'] ['Z']"},
    {"a: int[]", "a.length == n + 1\n1 <= a[i] <= n <= 5", "[[1,2,2]]", "[[1,2,3]]"},
    {"a: int[], b: int[]", "a.length, b.length <= 3\n1 <= a[i] <= b[i] <= 5", "[[2],[2,1]]",
     "[[3],[2]] [[],[6]]"},
    {"a: int[]", ARRAY "a[i] <= a[i + 1]\na[i] <= i", "[[]] [[0,0,2]]", "[[0,-1]] [[0,2]]"},
    {"a: int[]", ARRAY "a is sorted in non-decreasing order.", "[[1,1,2]]", "[[2,1]]"},
    {"a: int[]", ARRAY "a is sorted in a strictly increasing order", "[[1,2]]", "[[1,1]] [[2,1]]"},
    {"a: int[]", ARRAY "a in ascending order", "[[1,2]]", "[[2,1]]"},
    {"a: int[]", ARRAY "a is sorted in descending order", "[[2,2,1]]", "[[1,2]]"},
    {"a: int[]", ARRAY "All the integers of `a` are unique.", "[[]] [[3,1,2]]", "[[1,2,1]]"},
    {"a: int[]", ARRAY "All a[i] are distinct", "[[3,1]]", "[[1,1]]"},
    {"a: int[]", ARRAY "Each element in a is in the range [1, 2]", "[[2,1]]", "[[3]] [[0]]"},
    {"s: string", STRING "s consists of \"()[]{}\"", "['{(]']", "['<']"},
    {"s: string", STRING "s[i] is ‘(’ or ')'", "['()']", "['[']"},
    {"s: string", STRING "s consists of parentheses only '()'.", "['()']", "['a']"},
    {"s: string", STRING "s consists of only the letters 'a' and 'b'", "['ab']", "['c']"},
    {"s: string", STRING "s consists of English letters, digits, ' ' and '<'", "['aZ 0<']",
     "['_']"},
    {"s: string", STRING "s consists of lowercase and uppercase English letters", "['aZ']",
     "['0']"},
    {"s: string, t: string", "s.length() == t.length <= 2\ns and t contain only uppercase letters",
     "['AB','ZZ']", "['A','a'] ['A','']"},
    {"words: string[]",
     "words.length, words[i].length <= 2\nwords[i] consists of only lowercase English letters.\n"
     "All the strings of words are unique",
     "[['ab','a']]", "[['a','a']] [['a','B']] [['abc']]"},
    {"g: string[][]", "g.length, g[i].length, g[i][j].length <= 1\ng consists of digits",
     "[[['1']]]", "[[['a']]] [[['11']]]"},
    {"g: int[][]", TABLE "m == g.length, n == g[i].length", "[[[1,2,3]]]", "[[[1],[1,2]]]"},
    {"n: int, m: int, r: int, c: int", "0 <= n, m, r, c <= 9\nr < n, c < m", "[5,2,4,1] [9,1,0,0]",
     "[1,5,1,2] [5,1,2,1]"},
    {"n: int, m: int, r: int, c: int", "0 <= n, m, r, c <= 9\nr <= n, c <= m", "[5,2,4,1]",
     "[1,5,2,2]"},
    {"a: int[], lo: int, hi: int", ARRAY "0 <= lo, hi <= 9\nlo <= a[i], a[0] <= hi", "[[2,3],2,3]",
     "[[2,4],2,3]"},
    {"a: int[][], b: int[][]",
     "n == a.length == a[i].length == b[i].length\nn, b.length <= 3\n0 <= a[i][j], b[i][j] <= 1",
     "[[[1]],[[0],[1]]]", "[[[1]],[[0],[1,1]]]"},
    {"s: string", STRING "s consists of \"a-c0-1-\"", "['abc01-']", "['d'] ['2']"},
    {"s: string", STRING "s consists of \"[A-Za-z]\"", "['Mm']", "['['] [']'] ['-']"},
    {"s: string", STRING "s consists of \"+-/\"", "['+-/']", "[','] ['.']"},
    {"s: string", STRING "s[i] is \"0-9\"", "['5']", "['-']"},
    {"digits: string", "|digits| <= 2\ndigits consists of digits", "['5']", "['d']"},
    {"x: int", "x is in the range [1,100]", "[1] [100]", "[0] [101]"},
    {"x: int", "0 <= x <= min(7,100)", "[7]", "[8]"},
    {"x: int", "0 <= x <= min(9,999, 2,500), x <= max(7,100) * 99", "[2500]", "[2501]"},
    {"x: int", "0 <= x <= max(7,100,000)", "[100000]", "[100001]"},
};

TEST(each_form_means_what_it_says) {
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        SCOPED_ARENA arena = {0};
        const struct constraints *constraints = accepted(&arena, form->parameters, form->lines);
        struct value arguments;
        for (const char *at = form->meeting; next_case(&arena, constraints, &at, &arguments);)
            if (broken_constraint(constraints, arguments))
                fail_msg("%s\nrefuses the case before \"%s\"", form->lines, at);
        for (const char *at = form->breaking; next_case(&arena, constraints, &at, &arguments);)
            if (!broken_constraint(constraints, arguments))
                fail_msg("%s\nallows the case before \"%s\"", form->lines, at);
    }
}

static const struct refusal {
    const char *parameters, *lines;
    const char *at; /* the rest of the line from the fault on, or NULL for no place */
    const char *words;
} refusals[] = {
    {"x: int", "1 ≤ x ≤ 105", "105", "10^5, or (105)"},
    {"x: int", "-231 <= x <= 0", "231 <= x <= 0", "2^31"},
    {"x: long", "0 <= x <= 2 * 1018", "1018", "10^18"},
    {"x: long", "0 <= x <= (263 - 1)", "263 - 1)", "2^63"},
    {"x: float", "10-5 <= x <= 9", "10-5 <= x <= 9", "10^-5"},
    {"amount: int", "0 <= amuont <= 9", "amuont <= 9", "'amuont'; did you mean 'amount'"},
    {"nums: int[]", "num is sorted", "num is sorted", "'nums'"},
    {"x: int", "0 <= x <= n", "n", "no 'n'"},
    {"a: int[]", ARRAY "The a form a tidy system.", "The a form a tidy system.", "Valid"},
    {"a: int[]", ARRAY "a is sorted by weight", "by weight", "`a is sorted`"},
    {"x: int", "Only one valid answer exists.", "Only one valid answer exists.", "code in a Valid"},
    {"g: int[][]", TABLE "0 <= starti <= 5", "starti <= 5", "columns of a table"},
    {"g: int[][]", TABLE "g[i] = [u, u]", "u]", "new name"},
    {"g: int[][], n: int", TABLE "g[i] = [u, n]", "n]", "new name"},
    {"g: int[][]", TABLE "g[i] = [0, 1]", "0, 1]", "new name"},
    {"x: int", "x = [u, v]", "x = [u, v]", "columns to name"},
    {"g: int[][]", TABLE "g[i] = [u, v, w]\nAll pairs (u, v) are unique", "pairs (u, v) are unique",
     "whole row"},
    {"x: int", "0 <= x <= 100.000", "100.000", "write 100000 or 100.00"},
    {"x: int", "x in [1, 100]", "[1, 100]", "`is 1 or 100`, or `is between 1 and 100`"},
    {"x: int, y: int, z: int", "x <= y, z <= 9", ", z <= 9",
     "`x <= y and z <= 9` for two rules, or `x <= y <= 9 and x <= z <= 9`"},
    {"x: int, y: int, lo: int, hi: int", "lo < x, y < hi", ", y < hi", "two readings"},
    {"s: string, t: string", "s and t are distinct", "t are distinct", "two readings"},
    {"s: string", "s consists of \"A-z\"", "\"A-z\"", "no range"},
    {"s: string", "s consists of \"[^a-z]\"", "\"[^a-z]\"", "pattern"},
    {"s: string", "s consists of digits, brackets and spaces", "and spaces", "not understood"},
    {"w: string[]", "The values in w are 'on' or 'off'", "'on' or 'off'", "whole strings"},
    {"a: int[]", "No key has duplicates.", "No key has duplicates.", "statement"},
    {"x: int", "0 <= x <=", "", "too soon"},
    {"x: int", "0 <= x != 5", "!= 5", "chain"},
    {"x: int", "x is 1,100", "1,100", "write 1100 or 1, 100"},
    {"a: int[]", ARRAY "a[i] != a[j]", "a[j]", "at i against the item at j"},
    {"a: int[]", ARRAY "0 <= i", "i", "every position"},
    {"a: int[]", ARRAY "a[2 * i] == 0", "2 * i] == 0", "index"},
    {"a: int[]", ARRAY "a[9] == 0", "a[9] == 0", "never exists"},
    {"a: int[]", "1 <= a <= 9", "a <= 9", "a.length or a[i]"},
    {"a: int[]", "13 <= a.length <= 12", "a.length <= 12", "a.length contradict"},
    {"x: int, y: int", "0 <= x, y <= 10^9\nx < y < x", "x < y < x", "contradict"},
    {"a: int[]", "3 <= a.length <= 9\na[i] is 0 or 5\na is distinct", "a.length <= 9", "2 values"},
    {"x: int", "0 <= x <= 1\n2 < 1", "2 < 1", "never true"},
    {"x: int", "1 <= x", "x", "x needs an upper bound"},
    {"x: int, y: int", "1 <= x <= 2", NULL, "y needs a lower bound"},
    {"a: int[]", "0 <= a[i] <= 1", "a[i] <= 1", "a.length needs an upper bound"},
    {"e: int[][]", "e.length <= 9\ne[i].length == 2\n0 <= e[i][0] <= 1", "e.length <= 9",
     "e[i][j]"},
    {"x: int", "0 <= x <= 2^31", "x <= 2^31", "make it a long"},
    {"x: long", "0 <= x <= 10^40", "x <= 10^40", "does not fit"},
    {"x: long", "0 <= x <= 9^9^9", "9^9^9", "too large"},
    {"x: int", "0 <= x / (1 - 1)", "1 - 1)", "dividing by zero"},
    {"x: int", "x < ((((((((((((((((((((((1", "((1", "nested"},
    {"s: string", STRING, "s.length <= 9", "s needs its letters"},
    {"s: string", STRING "s consists of \"a×\"", "×\"", "printable ASCII"},
    {"s: string", STRING "s contains digits", "contains digits", "consists of"},
    {"s: string", STRING "s[i] is 0 or 1", "s[i] is 0 or 1", "quotes"},
    {"s: string", STRING "s[i] is a digit 1-9", "1-9", "consists of"},
    {"a: int[]", "10^7 <= a.length <= 10^8\n0 <= a[i] <= 1", "a.length <= 10^8", "smallest case"},
};

TEST(a_refusal_gives_the_place_and_what_to_write) {
    for (const struct refusal *row = refusals; row < refusals + COUNT_OF(refusals); row++) {
        SCOPED_ARENA arena = {0};
        const struct reading *reading = try_reading(&arena, row->parameters, row->lines);
        const char *at = reading->fault.at;
        if (reading->is_accepted || !strstr(reading->fault.message, row->words) ||
            (at && row->at ? strcmp(at, row->at) != 0 : at != row->at))
            fail_msg("%s\ngives \"%s\" at \"%s\"", row->lines, reading->fault.message,
                     at ? at : "no place");
        if (at)
            assert_in_range(at - reading->text, 0, strlen(row->lines));
    }
}

TEST(each_line_that_cannot_be_read_has_its_fault) {
    SCOPED_ARENA arena = {0};
    const struct fault *fault =
        &try_reading(&arena, "a: int[]", "a[i] < top\nn == a.length!\n1 <= n <= 9\na is tidy")
             ->fault;
    static const char *const places[] = {"top", "!", "a is tidy"};
    for (size_t i = 0; i < COUNT_OF(places); i++, fault = fault->next) {
        assert_non_null(fault);
        assert_string_equal(fault->at, places[i]);
    }
    assert_null(fault);
}

/* Spaces are left out, but for those in quotes. */
static const char *without_spaces(struct arena *arena, const char *at) {
    SCOPED_TEXT text = {0};
    for (; *(at = skip_space(at)); at = after_token(at))
        text_add_bytes(&text, at, (size_t)(after_token(at) - at));
    return arena_text(arena, &text);
}

TEST(each_phrase_turns_its_example_into_a_formal_rule) {
    SCOPED_ARENA arena = {0};
    const char *parameters = "x: int, y: int, a: int[], g: int[][], s: string";
    const struct signature *signature = &try_reading(&arena, parameters, "")->signature;
    for (const char *row = embedded_problem_constraints_embedded_phrases_txt; *row;
         row = skip_space(next_line(row))) {
        if (*row == '@' || starts_with(row, "//"))
            continue;
        const char *example = strstr(arena_bytes(&arena, row, strcspn(row, "\n")), "  # ");
        assert_non_null(example);
        const char *arrow = strstr(example += 4, " => "), *wanted = arrow + 4;
        /* A formal rule is left as it is. */
        const char *lines[] = {arena_bytes(&arena, example, (size_t)(arrow - example)), wanted};
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            struct formal_line formal;
            assert_true(make_formal(&arena, signature, lines[i], &formal, &(struct fault){0}));
            assert_string_equal(without_spaces(&arena, formal.text),
                                without_spaces(&arena, wanted));
        }
    }
}

#define assert_range(range, low, high)        \
    do {                                      \
        assert_int_equal((range).least, low); \
        assert_int_equal((range).most, high); \
    } while (0)

TEST(bounds_come_through_other_names) {
    SCOPED_ARENA arena = {0};
    const struct constraints *read = accepted(
        &arena, "a: int[], k: int", "0 <= k <= 2 * n\n0 <= a[i] < n\nn == a.length\nn <= 50");
    assert_range(read->limits[0].lengths[0], 0, 50);
    assert_range(read->limits[0].domain, 0, 49);
    assert_range(read->limits[1].domain, 0, 100);
    assert_true(has_linked_cells(read, 0));
    int argument = -1, level = -1;
    assert_true(find_length_name(read, "n", &argument, &level) && !argument && !level);
    assert_false(find_length_name(read, "k", &argument, &level));

    read = accepted(&arena, "e: int[][]",
                    "e.length <= 9\ne[i].length == 2\n1 <= e[i][0] < e[i][1] <= 7");
    assert_range(read->limits[0].domain, 1, 7);
    assert_true(read->limits[0].is_uniform[1]);

    read = accepted(&arena, "a: int[]", "a.length <= 99\n1 <= a[i] <= 5\na[i - 1] < a[i]");
    assert_true(read->limits[0].is_sorted && read->limits[0].is_distinct);
    assert_range(read->limits[0].domain, 1, 5);
    assert_range(read->limits[0].lengths[0], 0, 5);

    read = accepted(&arena, "a: int[]", "a.length <= 9\na[i] is -1, 5, 1 or 0\na[i] < 5");
    assert_int_equal(read->limits[0].domain.choice_count, 3);
    assert_memory_equal(read->limits[0].domain.choices, ((int64_t[]){0, 1, -1}), 24);
    assert_false(has_linked_cells(read, 0));
}

TEST(only_cases_that_could_be_too_large_are_capped) {
    SCOPED_ARENA arena = {0};
    const char *grid = "m == g.length\nn == g[i].length\n1 <= m, n <= 10^5\n0 <= g[i][j] <= 1\n";
    const struct constraints *read = accepted(&arena, "g: int[][]", grid);
    assert_range(read->limits[0].lengths[0], 1, 100000);
    assert_null(read->note);

    read = accepted(&arena, "g: int[][]", arena_format(&arena, "%sm == n", grid));
    assert_range(read->limits[0].lengths[1], 1, 2236);
    assert_non_null(strstr(read->note, "g.length is capped at 2,236"));

    read = accepted(&arena, "g: int[][]", arena_format(&arena, "%sm * n <= 10^5", grid));
    assert_range(read->limits[0].lengths[1], 1, 100000);
    assert_true(read->limits[0].is_uniform[1]);
    assert_null(read->note);

    read = accepted(&arena, "g: int[][], k: long",
                    arena_format(&arena, "%sm * n <= 10^5\n0 <= k < m * n", grid));
    assert_range(read->limits[1].domain, 0, 99999);

    read = accepted(&arena, "s: string, k: int", "1 <= k <= |s| <= 10^9\ns consists of digits");
    assert_range(read->limits[1].domain, 1, MOST_CASE_CELLS);
}

static const struct question {
    const char *parameters, *lines, *partial;
    struct slot slot;
    struct range range;
} questions[] = {
    {"a: int[], k: int", ARRAY "0 <= k < a.length", "[[null,null],null]", {1}, {0, 1}},
    {"a: int[], k: int", ARRAY "0 <= k < a.length", "[null,4]", {0}, {5, 9}},
    {"a: int[], k: int", ARRAY "0 <= k < a.length", "[[1],4]", {0}, {5, 9}},
    {"a: int[], k: int", ARRAY "-20 <= k <= 20\nk <= a[i]", "[[5,null,3],null]", {1}, {-20, 3}},
    {"a: int[], k: int", ARRAY "-20 <= k <= 20\nk <= a[i]", "[null,null]", {1}, {-20, 20}},
    {"a: int[]", ARRAY "a[i] > a[i + 1]", "[[5,null,1]]", {0, 1, {1}}, {2, 4}},
    {"a: int[]", ARRAY "|a[i] - a[i + 1]| <= i", "[[0,0,0,null]]", {0, 1, {3}}, {-2, 2}},
    {"x: int, y: int", "-99 <= x, y <= 99\nx * y < 12", "[-3,null]", {1}, {-3, 99}},
    {"x: int, y: int", "1 <= x, y <= 99\nx / y >= 2.5", "[20,null]", {1}, {1, 8}},
    {"x: int, y: int", "0 <= x, y <= 99\nx < 2^y <= 1000", "[8,null]", {1}, {4, 9}},
    {"x: int, y: int", "0 <= x, y <= 99\n2 * y == x", "[7,null]", {1}, {1, 0}},
    {"g: int[][]",
     TABLE "n == g[i].length\ng.length * n <= 12",
     "[[null,null,null]]",
     {0, 1},
     {0, 4}},
    {"g: int[][]", TABLE "n == g[i].length", "[[[1,2],null]]", {0, 1, {1}}, {2, 2}},
    {"g: int[][]", TABLE "g[0][0] == 0", "[[[null,null]]]", {0, 2, {0, 0}}, {0, 0}},
    {"g: int[][]", TABLE "g[0][0] == 0", "[[[null,null]]]", {0, 2, {0, 1}}, {0, 9}},
    {"g: int[][]", TABLE "g[i][0] < g[i][1]", "[[[7,8],[null,4]]]", {0, 2, {1, 0}}, {0, 3}},
};

TEST(a_slot_gets_the_range_that_is_left) {
    for (const struct question *row = questions; row < questions + COUNT_OF(questions); row++) {
        SCOPED_ARENA arena = {0};
        const struct constraints *constraints = accepted(&arena, row->parameters, row->lines);
        const char *at = row->partial;
        struct value partial = {0};
        assert_true(next_case(&arena, constraints, &at, &partial));
        struct range range = range_for(constraints, partial, row->slot);
        if (range.least != row->range.least || range.most != row->range.most)
            fail_msg("%s\nleaves %" PRId64 " to %" PRId64 " in %s", row->lines, range.least,
                     range.most, row->partial);
    }
}

static struct value value_of(struct arena *arena, const char *text) {
    struct value value;
    struct fault fault;
    assert_true(read_value(arena, &text, &value, &fault));
    open_nulls(&value);
    return value;
}

TEST(a_cell_fits_unless_what_is_known_rules_it_out) {
    SCOPED_ARENA arena = {0};
    const struct constraints *read = accepted(&arena, "a: int[]", ARRAY "a[i] != a[i + 1]");
    struct value partial = value_of(&arena, "[[1,1,2,null]]");
    assert_false(fits_so_far(read, partial, (struct slot){0, 1, {1}}));
    assert_true(fits_so_far(read, partial, (struct slot){0, 1, {2}}));
}

TEST(rules_about_the_result_say_nothing_of_the_case) {
    SCOPED_ARENA arena = {0};
    const struct constraints *read =
        accepted(&arena, "k: int",
                 "0 <= k <= 9\nresult.length == k\nresult[i] <= 2^31 - 1\nresult is in any order");
    assert_true(read->has_promise && read->in_any_order);
    struct value arguments = value_of(&arena, "[1]");
    assert_null(broken_constraint(read, arguments));
    assert_null(broken_result_rule(read, arguments, value_of(&arena, "[5]")));
    assert_null(broken_result_rule(read, arguments, value_of(&arena, "7")));
    assert_string_equal(broken_result_rule(read, arguments, value_of(&arena, "[]")),
                        "result.length == k");
    assert_non_null(broken_result_rule(read, arguments, value_of(&arena, "[1e300]")));
}

static const char *random_term(struct arena *arena, struct random *random, int depth) {
    static const char *const leaves[] = {"x", "y", "a.length", "a[i]", "a[i + 1]", "a[0]",
                                         "0", "1", "2",        "-3",   "0.5"};
    static const char *const shapes[][3] = {
        {"(", "+", ")"},   {"(", "-", ")"},    {"(", "*", ")"},    {"(", "/", ")"},
        {"((", ")^", ")"}, {"min(", ",", ")"}, {"max(", ",", ")"}, {"abs(", "-", ")"}};
    if (!depth || random_between(random, 0, 2) == 0)
        return PICK(random, leaves);
    const char *const *shape = PICK(random, shapes);
    const char *left = random_term(arena, random, depth - 1);
    return arena_format(arena, "%s%s%s%s%s", shape[0], left, shape[1],
                        random_term(arena, random, depth - 1), shape[2]);
}

static void assert_within(const char *line, struct range range, int64_t value) {
    if (value < range.least || value > range.most)
        fail_msg("%s shuts out %" PRId64, line, value);
}

/* Forgets a valid case piece by piece. Each piece must stay within the range for its slot. */
static void assert_reachable(const char *line, const struct constraints *read, struct value whole) {
    struct value *array = &whole.items[0];
    for (int i = 0; i < array->count; i++) {
        assert_within(line, range_for(read, whole, (struct slot){0, 1, {i}}),
                      array->items[i].integer);
        array->items[i] = (struct value){VALUE_NONE};
    }
    for (int i = 0; i < whole.count; i++) {
        assert_within(line, range_for(read, whole, (struct slot){i}),
                      i ? whole.items[i].integer : array->count);
        whole.items[i] = (struct value){VALUE_NONE};
    }
}

TEST(no_range_shuts_out_a_valid_case) {
    static const char *const signs[] = {"<", "<=", "==", "!="};
    struct random random = {1};
    int checked = 0;
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA arena = {0};
        const char *left = random_term(&arena, &random, 2), *sign = PICK(&random, signs);
        const char *line = arena_format(&arena, "a.length <= 3\n-4 <= a[i], x, y <= 4\n%s %s %s",
                                        left, sign, random_term(&arena, &random, 2));
        const struct reading *reading = try_reading(&arena, "a: int[], x: int, y: int", line);
        for (int tries = 0; reading->is_accepted && tries < 30; tries++) {
            struct value whole = new_sequence(&arena, VALUE_LIST, 3), *array = &whole.items[0];
            *array = new_sequence(&arena, VALUE_LIST, random_between(&random, 0, 3));
            for (int i = -2; i < array->count; i++)
                *(i < 0 ? &whole.items[-i] : &array->items[i]) =
                    integer_value(random_between(&random, -4, 4));
            if (broken_constraint(&reading->constraints, whole))
                continue;
            assert_reachable(line, &reading->constraints, whole);
            checked++;
        }
    }
    assert_true(checked > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_means_what_it_says),
        cmocka_unit_test(a_refusal_gives_the_place_and_what_to_write),
        cmocka_unit_test(each_line_that_cannot_be_read_has_its_fault),
        cmocka_unit_test(each_phrase_turns_its_example_into_a_formal_rule),
        cmocka_unit_test(bounds_come_through_other_names),
        cmocka_unit_test(only_cases_that_could_be_too_large_are_capped),
        cmocka_unit_test(a_slot_gets_the_range_that_is_left),
        cmocka_unit_test(a_cell_fits_unless_what_is_known_rules_it_out),
        cmocka_unit_test(rules_about_the_result_say_nothing_of_the_case),
        cmocka_unit_test(no_range_shuts_out_a_valid_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
