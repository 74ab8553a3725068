/* Permutations, patterns and graphs. Every case that is built or shrunk is held to an oracle that
 * shares no code with the structures. */
#include "judge/shrink/shrink.h"
#include "problem/cases/cases.h"
#include "problem/file/file.h"
#include "serving.h"
#include "support.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* The lines are separated by semicolons. Parameters with a loop are a contest's Input. */
static const struct problem_file *try_file(struct arena *arena, const char *parameters,
                                           const char *lines, struct file_fault *fault) {
    SCOPED_TEXT source = {0};
    text_format(&source,
                strstr(parameters, "lines:") ? "## Input\n%s\n## Constraints\n"
                                             : "## Function\nf(%s) -> int\n## Constraints\n",
                parameters);
    for (; *lines; lines++)
        text_add_char(&source, *lines == ';' ? '\n' : *lines);
    return read_problem_file(arena, "", text_string(&source), source.length, fault);
}

static const struct problem *problem_from(struct arena *arena, const char *parameters,
                                          const char *lines) {
    struct file_fault fault;
    const struct problem_file *file = try_file(arena, parameters, lines, &fault);
    if (!file) {
        fail_msg("%s: %s", lines, fault.message);
        abort();
    }
    return &file->problem;
}

/* ---- Oracles. Those for graphs take n and the edges, and count from `first` ---- */

enum { MOST_VERTICES = 40 };

struct closure {
    int n, edges, loops, repeats;
    bool leads[MOST_VERTICES][MOST_VERTICES];
};

static struct closure close_graph(const struct value *a, int first, int column, bool both_ways) {
    struct closure graph = {(int)a[0].integer, a[1].count};
    assert_in_range(graph.n, 1, MOST_VERTICES);
    for (int i = 0; i < graph.edges; i++) {
        int64_t u = a[1].items[i].items[column].integer - first,
                v = a[1].items[i].items[column + 1].integer - first;
        if (u < 0 || v < 0 || u >= graph.n || v >= graph.n)
            return (struct closure){0, .loops = 1};
        graph.loops += u == v;
        graph.repeats += graph.leads[u][v];
        graph.leads[u][v] = true;
        graph.leads[v][u] |= both_ways;
    }
    for (int via = 0; via < graph.n; via++)
        for (int u = 0; u < graph.n; u++)
            for (int v = 0; graph.leads[u][via] && v < graph.n; v++)
                graph.leads[u][v] |= graph.leads[via][v];
    return graph;
}

static bool is_one_piece(struct closure graph) {
    for (int v = 1; v < graph.n; v++)
        if (!graph.leads[0][v])
            return false;
    return graph.n;
}

static bool is_tree_from(const struct value *a, int first, int column) {
    return is_one_piece(close_graph(a, first, column, true)) && a[1].count == a[0].integer - 1;
}

static bool tree(const struct value *a) {
    return is_tree_from(a, 0, 0);
}

static bool tree_from_1(const struct value *a) {
    return is_tree_from(a, 1, 0);
}

static bool rising_tree_after_weights(const struct value *a) {
    for (int i = 0; i < a[1].count; i++) {
        const struct value *row = a[1].items[i].items;
        if (row[1].integer >= row[2].integer || row[0].integer < 5 || row[0].integer > 900)
            return false;
    }
    return is_tree_from(a, 0, 1);
}

static bool tree_with_no_n(const struct value *a) {
    return tree((struct value[]){integer_value(a[0].count + 1), a[0]});
}

static bool simple(const struct value *a) {
    struct closure graph = close_graph(a, 0, 0, true);
    return !graph.loops && !graph.repeats;
}

static bool directed_simple(const struct value *a) {
    struct closure graph = close_graph(a, 0, 0, false);
    return !graph.loops && !graph.repeats;
}

static bool connected(const struct value *a) {
    return is_one_piece(close_graph(a, 0, 0, true));
}

static bool simple_and_connected(const struct value *a) {
    return simple(a) && connected(a);
}

static bool contest_roads(const struct value *a) {
    struct closure graph = close_graph((struct value[]){a[0], a[2]}, 1, 0, true);
    return is_one_piece(graph) && !graph.loops && !graph.repeats && a[3].count == a[1].integer;
}

static bool acyclic(const struct value *a) {
    struct closure graph = close_graph(a, 0, 0, false);
    for (int v = 0; v < graph.n; v++)
        if (graph.leads[v][v])
            return false;
    return graph.n;
}

static bool rooted(const struct value *a) {
    for (int v = 0; v < a[0].count; v++)
        for (int64_t at = v, steps = 0; at; at = a[0].items[at].integer)
            if (at < 0 || at >= a[0].count || steps++ > a[0].count)
                return false;
    return a[0].count && a[0].items[0].integer == -1;
}

static int count_of(struct value list, int64_t item) {
    int count = 0;
    for (int i = 0; i < list.count; i++)
        count += list.items[i].integer == item;
    return count;
}

static bool from_1(const struct value *a) {
    for (int i = 1; i <= a[0].count; i++)
        if (count_of(a[0], i) != 1)
            return false;
    return true;
}

static bool rows_from_1(const struct value *a) {
    for (int i = 0; i < a[0].count; i++)
        if (!from_1(&a[0].items[i]))
            return false;
    return true;
}

static bool rearranged(const struct value *a) {
    for (int i = 0; i < a[0].count; i++)
        if (count_of(a[0], a[0].items[i].integer) != count_of(a[1], a[0].items[i].integer))
            return false;
    return a[0].count == a[1].count;
}

static regex_t posix;

static bool matching(const struct value *a) {
    SCOPED_ARENA arena = {0};
    for (int i = 0; a->kind == VALUE_LIST && i < a->count; i++)
        if (!matching(&a->items[i]))
            return false;
    return a->kind == VALUE_LIST || regexec(&posix, letters_of(&arena, *a), 0, NULL, 0) == 0;
}

/* ---- Properties ---- */

typedef bool oracle(const struct value *arguments);

static void assert_property(const char *parameters, const char *lines, oracle *holds,
                            const char *smallest) {
    enum { CASES = 250 };
    SCOPED_ARENA arena = {0};
    const struct problem *problem = problem_from(&arena, parameters, lines);
    struct cases plan = {0};
    plan_cases(problem, &arena, &(struct plan_options){1, CASES, INT64_MAX}, &plan);
    if (plan.count < CASES)
        fail_msg("%s: only %d cases", lines, (int)plan.count);
    sort_cases(problem, &plan);
    for (int64_t i = 0; i < plan.count; i++)
        assert_true(holds(plan.items[i].arguments.items));
    assert_int_equal(case_size(problem, plan.items[CASES - 1].arguments), problem->most_size);

    /* Only a third of the candidates fail in the last run, so that every kind of edit is met. */
    for (int run = 1; run <= 3; run++) {
        struct shrinker shrinker =
            new_shrinker(problem, &arena, plan.items[CASES - run].arguments, 0);
        while (next_candidate(&shrinker)) {
            assert_true(holds(shrinker.candidate.items));
            shrinker.still_fails = run < 3 || hash_value(shrinker.candidate) % 3 == 0;
        }
        if (run < 3)
            assert_value(shrinker.best.test.arguments, smallest);
        release_shrinker(&shrinker);
    }
}

#define GRAPH "n: int, edges: int[][]"

TEST(graphs_are_built_and_shrunk_within_their_rules) {
    assert_property(GRAPH, "1 <= n <= 40;edges is a tree on 0..n - 1", tree, "[1, []]");
    assert_property(GRAPH, "3 <= n <= 40;edges is a tree on 1..n", tree_from_1,
                    "[3, [[1, 2], [1, 3]]]");
    assert_property("edges: int[][]", "2 <= n <= 40;edges is a tree on 0..n - 1", tree_with_no_n,
                    "[[[0, 1]]]");
    assert_property(GRAPH,
                    "The input is generated such that edges represents a valid tree.;2 <= n <= 40;"
                    "edges[i] = [a, b];0 <= a, b < n",
                    tree, "[2, [[0, 1]]]");
    assert_property(GRAPH,
                    "2 <= n <= 40;edges[i] = [w, u, v];5 <= w <= 900;u < v;"
                    "(u, v) is a tree on 0..n - 1",
                    rising_tree_after_weights, "[2, [[5, 0, 1]]]");
    assert_property(GRAPH, "1 <= n <= 20;edges is simple on 0..n - 1", simple, "[1, []]");
    assert_property(GRAPH, "1 <= n <= 12;edges is directed and simple on 0..n - 1", directed_simple,
                    "[1, []]");
    assert_property(GRAPH, "2 <= n <= 30;edges.length <= 50;edges is connected on 0..n - 1",
                    connected, "[2, [[0, 1]]]");
    assert_property(GRAPH,
                    "3 <= n <= 15;0 <= edges[i][j] <= n - 1;The graph is connected.;"
                    "There are no self-loops or repeated edges.",
                    simple_and_connected, "[3, [[0, 1], [0, 2]]]");
    assert_property(GRAPH, "1 <= n <= 30;1 <= edges.length <= 60;edges is acyclic on 0..n - 1",
                    acyclic, "[2, [[0, 1]]]");
    assert_property("n m\nm lines: u v w",
                    "2 <= n <= 30;m <= 60;1 <= w <= 9;(u, v) is simple and connected on 1..n",
                    contest_roads, "[2, 1, [[1, 2]], [1]]");
    assert_property("n\nn - 1 lines: u v w", "2 <= n <= 30;1 <= w <= 9;(u, v) is a tree on 1..n",
                    tree_from_1, "[2, [[1, 2]], [1]]");
    assert_property("parent: int[]", "parent.length <= 50;parent is a rooted tree", rooted,
                    "[[-1]]");
    assert_property("parent: int[]",
                    "3 <= parent.length <= 50;parent[i] < i;parent represents a valid tree", rooted,
                    "[[-1, 0, 0]]");
}

TEST(permutations_are_built_and_shrunk_within_their_rules) {
    assert_property("p: int[]", "2 <= n <= 60;p is a permutation of 1..n", from_1, "[[1, 2]]");
    assert_property("p: int[]",
                    "3 <= p.length <= 60;p[0] == 1;p is a permutation of the integers from 1 to "
                    "p.length",
                    from_1, "[[1, 2, 3]]");
    assert_property("g: int[][], n: int",
                    "1 <= g.length <= 9;2 <= n <= 9;g[i] is a permutation of 1..n", rows_from_1,
                    "[[[1, 2]], 2]");
    assert_property("b: int[], a: int[]",
                    "2 <= a.length <= 50;-9 <= a[i] <= 99;a is distinct;b is a permutation of a",
                    rearranged, "[[0, 1], [0, 1]]");
    assert_property("s: string, t: string",
                    "1 <= s.length <= 50;s consists of \"a-z\";t is a permutation of s", rearranged,
                    "[\"a\", \"a\"]");
}

TEST(strings_are_built_and_shrunk_within_their_patterns) {
    static const struct {
        const char *parameters, *lines, *posix, *smallest;
    } rows[] = {
        {"s: string", "s.length <= 50;s matches /[a-z]+( [a-z]+)*/", "[a-z]+( [a-z]+)*", "[\"a\"]"},
        {"s: string", "s matches /^\\d{1,3}(\\.\\d{1,3}){3}$/", "[0-9]{1,3}(\\.[0-9]{1,3}){3}",
         "[\"0.0.0.0\"]"},
        {"s: string", "1 <= s.length <= 61;s matches /(ab|c\"|[/]\\\\)*/", "(ab|c\"|/\\\\)*",
         "[\"ab\"]"},
        {"s: string", "s.length <= 30;- `s` matches `/\\[[a\\-'`]+\\*\\]/`", "\\[[-a'`]+\\*]",
         "[\"[a*]\"]"},
        {"s: string[]",
         "1 <= s.length <= 20;s[i].length <= 9;sum(s[i].length) <= 70;s is distinct;"
         "s[i] matches /-?(0|[1-9][0-9]+)/",
         "-?(0|[1-9][0-9]+)", "[[\"0\"]]"},
        {"s: string",
         "3 <= s.length <= 40;s consists of \"xy \";s matches /.* .*/;"
         "All the words in s are separated by a single space.",
         "[xy]+( [xy]+)+", "[\"x x\"]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        assert_int_equal(
            regcomp(&posix, arena_format(&arena, "^(%s)$", rows[i].posix), REG_EXTENDED), 0);
        assert_property(rows[i].parameters, rows[i].lines, matching, rows[i].smallest);
        regfree(&posix);
    }
}

/* Every table of up to three edges on three vertices, and some with a vertex too many. */
TEST(the_checks_agree_with_the_oracles) {
    static const struct {
        const char *words;
        oracle *holds;
    } rows[] = {{"a tree", tree},
                {"simple", simple},
                {"connected", connected},
                {"directed and simple", directed_simple},
                {"acyclic", acyclic}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem = problem_from(
            &arena, GRAPH,
            arena_format(&arena, "1 <= n <= 9;edges.length <= 9;edges is %s on 0..n - 1",
                         rows[i].words));
        for (int number = 0; number < 2 * 17 * 17 * 17; number++) {
            struct value a = value_from(&arena, "[3, [[0, 0], [0, 0], [0, 0]]]"),
                         *edges = &a.items[1];
            a.items[0].integer = number % 2 ? 3 : 9;
            edges->count = 0;
            for (int rest = number / 2; rest % 17; rest /= 17, edges->count++) {
                edges->items[edges->count].items[0].integer = (rest % 17 - 1) / 4;
                edges->items[edges->count].items[1].integer = (rest % 17 - 1) % 4;
            }
            assert_int_equal(problem->methods->is_valid(problem, a), rows[i].holds(a.items));
        }
    }
}

static struct value shaped(struct arena *arena, const struct problem *problem, const char *shape,
                           int64_t size) {
    struct value arguments;
    assert_true(problem->methods->make_case(problem, arena, shape, size, 1, 0, &arguments));
    assert_int_equal(case_size(problem, arguments), size);
    return arguments;
}

TEST(the_worst_shapes_come_at_full_size) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        problem_from(&arena, GRAPH, "1 <= n <= 10^4;edges is a tree on 0..n - 1");
    assert_value(shaped(&arena, problem, "large-sorted", 3), "[4, [[0, 1], [1, 2], [2, 3]]]");
    assert_value(shaped(&arena, problem, "large-reversed-path", 3),
                 "[4, [[3, 2], [2, 1], [1, 0]]]");
    const struct problem *all[] = {
        problem,
        problem_from(&arena, GRAPH, "1 <= n <= 10^9;edges.length <= 10^4;edges is simple on 1..n"),
        problem_from(&arena, GRAPH, "1 <= n <= 150;edges is simple, connected and acyclic on 1..n"),
        problem_from(&arena, "p: int[]", "p.length <= 10^4;p is a permutation of 0..p.length - 1"),
        problem_from(&arena, "s: string", "s.length <= 10^4;s matches /[a-z]+(, [a-z]+)*/")};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        for (const char *const *shape = all[i]->worst_shapes; *shape; shape++)
            shaped(&arena, all[i], *shape, all[i]->most_size);
    assert_int_equal(shaped(&arena, all[1], "large-dense", 4950).items[0].integer, 100);
}

TEST(what_cannot_be_met_or_read_is_refused_with_its_place) {
    static const struct {
        const char *parameters, *lines, *message;
        int column;
    } rows[] = {
        {"s: string", "s.length <= 9;s matches /\\d(a|b/", "never closed", 14},
        {"s: string", "s.length <= 9;s matches /a[z-a]/", "goes upwards", 14},
        {"s: string", "s.length <= 9;s matches /a**/", "cannot stand here", 14},
        {"s: string", "s.length <= 9;s matches /a{2,1}/", "a repeat is like", 13},
        {"s: string", "s.length <= 9;s matches /(a)\\1/", "after a backslash", 15},
        {"s: string", "s.length <= 9;s matches /a+", "between two slashes", 11},
        {"s: string", "s.length <= 9;s matches /(a{99}){99}/", "too large", 12},
        {"s: string", "s.length <= 99;s matches /[ab]*a[ab]{20}/", "too large", 12},
        {"s: string", "s.length == 9;s matches /(ab)+/", "no string matches", 1},
        {"s: int[]", "s.length <= 9;s matches /a/", "only a string", 1},
        {"p: int[]", "p.length <= 9;p is a permutation", "say of what", 1},
        {"p: int[]", "p.length <= 9;p is a permutation of 1..20", "contradict", 0},
        {"p: int[]", "5 <= p.length <= 9, p[i] <= 3;p is a permutation of 1..p.length",
         "only 3 values", 0},
        {GRAPH, "5 <= edges.length == n <= 50;edges is a tree on 1..n", "the lines about", 0},
        {"t: TreeNode, p: TreeNode", "t.length <= 9;p in t", "declare this as an int", 1},
        {GRAPH, "1 <= n <= 9;edges is simple", "which the vertices", 16},
        {GRAPH, "1 <= n <= 9;(n, n) is a tree on 1..n", "two columns", 1},
        {GRAPH, "0 <= edges[i].length < n <= 9;edges is acyclic on 1..n", "one edge", 1},
        {GRAPH, "1 <= n <= 4, edges.length == 7;edges is simple on 1..n", "contradict", 0},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault = {0};
        if (try_file(&arena, rows[i].parameters, rows[i].lines, &fault) ||
            !strstr(fault.message, rows[i].message) ||
            (rows[i].column && (fault.line != 5 || fault.column != rows[i].column)))
            fail_msg("%s: %d:%d: %s", rows[i].lines, (int)fault.line, (int)fault.column,
                     fault.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphs_are_built_and_shrunk_within_their_rules),
        cmocka_unit_test(permutations_are_built_and_shrunk_within_their_rules),
        cmocka_unit_test(strings_are_built_and_shrunk_within_their_patterns),
        cmocka_unit_test(the_checks_agree_with_the_oracles),
        cmocka_unit_test(the_worst_shapes_come_at_full_size),
        cmocka_unit_test(what_cannot_be_met_or_read_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
