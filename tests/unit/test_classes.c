/* Classes: their sequences of calls are held against rules that are written out again in C. */
#include "serving.h"
#include "support.h"

#include "judge/refusals.h"
#include "languages/syntax.h"
#include "problem/cases/schedule.h"
#include "problem/file/file.h"
#include "syntax/functions.h"
#include "value/call.h"
#include "value/calls.h"
#include "value/tree.h"

#include <string.h>

static const struct problem_file *try_class(struct arena *arena, const char *class,
                                            const char *rest, struct file_fault *fault) {
    const char *text =
        arena_format(arena, "## Function\n\nclass %s\n\n## Constraints\n\n%s\n", class, rest);
    return read_problem_file(arena, "p.md", text, strlen(text), fault);
}

static const struct problem_file *class_file(struct arena *arena, const char *class,
                                             const char *rest) {
    struct file_fault fault = {0};
    const struct problem_file *file = try_class(arena, class, rest, &fault);
    assert_string_equal(fault.message, "");
    return file;
}

static bool is_call_to(struct value call, const char *name) {
    return strcmp(call.items[0].name, name) == 0;
}

static bool is_within(int64_t least, int64_t number, int64_t most) {
    return least <= number && number <= most;
}

static bool are_within(int64_t least, struct value list, int64_t most) {
    for (int i = 0; i < list.count; i++)
        if (!is_within(least, list.items[i].integer, most))
            return false;
    return true;
}

/* Each of these says whether one call may follow those before it. */
static bool suits_cache(const struct value *first, const struct value *call) {
    return call == first ? is_within(1, call->items[1].integer, 50)
                         : are_within(0, arguments_of_call(*call), 1000);
}

static bool suits_sums(const struct value *first, const struct value *call) {
    const struct value *own = call->items + 1, nums = first->items[1];
    if (call == first)
        return is_within(1, nums.count, 300) && are_within(-9, nums, 9);
    return is_call_to(*call, "set")
               ? is_within(0, own[0].integer, nums.count - 1) && is_within(-9, own[1].integer, 9)
               : own[0].integer >= 0 && is_within(own[0].integer, own[1].integer, nums.count - 1);
}

static bool suits_words(const struct value *first, const struct value *call) {
    return call == first ||
           (is_within(1, call->items[1].count, 40) && are_within('a', call->items[1], 'z'));
}

static bool suits_groups(const struct value *first, const struct value *call) {
    if (call == first)
        return is_within(2, call->items[1].integer, 500);
    struct value ids = call->items[1];
    for (int i = 1; i < ids.count; i++)
        if (ids.items[i - 1].integer >= ids.items[i].integer)
            return false;
    return is_within(1, ids.count, 5) && are_within(0, ids, first->items[1].integer - 1);
}

static bool suits_clock(const struct value *first, const struct value *call) {
    return call == first || is_within(call - 1 == first ? 1 : call[-1].items[1].integer + 1,
                                      call->items[1].integer, 1000000);
}

static bool suits_stack(const struct value *first, const struct value *call) {
    int height = 0, pushes = 0;
    for (const struct value *earlier = first; earlier < call; earlier++) {
        pushes += is_call_to(*earlier, "push");
        height += is_call_to(*earlier, "push") - is_call_to(*earlier, "pop");
    }
    return call == first || is_call_to(*call, "push") ||
           (is_call_to(*call, "mean") ? pushes : height) > 0;
}

static bool is_search_tree(struct tree tree, int node, int64_t least, int64_t most) {
    if (node == NO_NODE)
        return true;
    const int *children = tree.nodes[node].children;
    int64_t number = tree.nodes[node].cell->integer;
    return is_within(least, number, most) && is_search_tree(tree, children[0], least, number - 1) &&
           is_search_tree(tree, children[1], number + 1, most);
}

static bool suits_forest(const struct value *first, const struct value *call) {
    (void)first;
    SCOPED_ARENA arena = {0};
    if (call->count == 1)
        return true;
    struct tree tree = link_tree(&arena, call->items[1]);
    return is_within(1, tree.count, 30) && is_search_tree(tree, 0, 0, 99);
}

static const struct sample {
    const char *class, *rules;
    bool (*suits)(const struct value *first, const struct value *call);
} samples[] = {
    {"Cache(room: int) get(key: int) -> int put(key: int, item: int)",
     "1 <= room <= 50\n0 <= key, item <= 1000\nAt most 300 calls will be made to get and put.",
     suits_cache},
    {"Sums(nums: int[]) set(at: int, to: int) sum(left: int, right: int) -> long",
     "1 <= nums.length <= 300\n-9 <= nums[i], to <= 9\n0 <= at < nums.length\n"
     "0 <= left <= right < nums.length\n1 <= calls.length <= 300",
     suits_sums},
    {"Words() add(word: string) begins(start: string) -> bool",
     "1 <= word.length, start.length <= 40\nword, start consist of lowercase letters\n"
     "calls.length <= 300",
     suits_words},
    {"Groups(n: int) join(ids: int[]) -> int",
     "2 <= n <= 500\n1 <= ids.length <= 5\n0 <= ids[i] < n\nids is sorted and distinct\n"
     "calls.length <= 300",
     suits_groups},
    {"Clock() ping(t: int) -> float",
     "1 <= t <= 10^6\nt is strictly increasing\ncalls.length <= 300", suits_clock},
    {"Stack() push(x: int) pop() top() -> int mean() -> float",
     "0 <= x <= 9\npop and top will always be called on non-empty stacks.\nmean needs push\n"
     "calls.length <= 300",
     suits_stack},
    {"Forest(root: TreeNode) swap(root: TreeNode) next() -> int",
     "1 <= root.length <= 30\n0 <= root[i] <= 99\nroot is a search tree\ncalls.length <= 300",
     suits_forest},
};

static void assert_suits(const struct sample *sample, struct value arguments) {
    struct value calls = arguments.items[0];
    assert_in_range(calls.count, 1, 301);
    for (const struct value *call = calls.items; call < calls.items + calls.count; call++) {
        assert_int_equal(strncmp(sample->class, call->items[0].name, 4) == 0, call == calls.items);
        assert_true(sample->suits(calls.items, call));
    }
}

static struct value shrunk(struct arena *arena, const struct problem *problem,
                           const struct sample *sample, struct value failing,
                           bool (*fails)(struct value calls)) {
    struct shrinker shrinker = new_shrinker(problem, arena, failing, 0);
    while (next_candidate(&shrinker)) {
        assert_suits(sample, shrinker.candidate);
        shrinker.still_fails = fails(shrinker.candidate.items[0]);
        failing = shrinker.still_fails ? shrinker.candidate : failing;
    }
    release_shrinker(&shrinker);
    return failing;
}

static bool has_three_calls(struct value calls) {
    return calls.count > 3;
}

TEST(every_sequence_meets_its_rules_when_built_and_when_shrunk) {
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        SCOPED_ARENA arena = {0};
        const struct problem *problem = &class_file(&arena, sample->class, sample->rules)->problem;
        struct cases cases = {0};
        plan_cases(problem, &arena, &(struct plan_options){7, 300, INT64_MAX}, &cases);
        assert_int_equal(cases.count, 300);
        int64_t longest = 0;
        for (int64_t i = 0; i < cases.count; i++) {
            struct value arguments = cases.items[i].arguments;
            assert_suits(sample, arguments);
            assert_true(problem->methods->is_valid(problem, arguments));
            longest = max64(longest, arguments.items[0].count);
            if (i % 40 == 0 && has_three_calls(arguments.items[0]))
                assert_int_equal(
                    shrunk(&arena, problem, sample, arguments, has_three_calls).items[0].count, 4);
        }
        assert_int_equal(longest, 301);
    }
}

/* Whether a key is read after it was put and as many others as there is room for were put too. */
static bool reads_a_pushed_out_key(struct value calls) {
    for (int put = 1; put < calls.count; put++) {
        int64_t others = 0, key = calls.items[put].items[1].integer;
        for (int i = put + 1; is_call_to(calls.items[put], "put") && i < calls.count; i++) {
            bool is_same = calls.items[i].items[1].integer == key;
            others += !is_same && is_call_to(calls.items[i], "put");
            if (is_same && is_call_to(calls.items[i], "get") &&
                others >= calls.items[0].items[1].integer)
                return true;
        }
    }
    return false;
}

TEST(calls_interact_and_shrink_to_the_few_that_matter) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem = &class_file(&arena, samples->class, samples->rules)->problem;
    int found = 0;
    for (int64_t index = 0; index < 40; index++) {
        struct value arguments;
        assert_true(problem->methods->make_case(problem, &arena, NULL, 30, 1, index, &arguments));
        if (reads_a_pushed_out_key(arguments.items[0]) && found++ < 5)
            assert_int_equal(
                shrunk(&arena, problem, samples, arguments, reads_a_pushed_out_key).items[0].count,
                4);
    }
    assert_in_range(found, 10, 40);
}

TEST(calls_are_read_in_each_of_their_forms) {
    static const char *const forms[] = {
        "[[\"Cache\", 2], [\"put\", 1, 5], [\"get\", 1]]",
        "calls = [[\"Cache\", 2], [\"put\", 1, 5], [\"get\", 1]]",
        "{\"calls\": [[\"Cache\", 2], [\"put\", 1, 5], [\"get\", 1]]}",
        "[\"Cache\",\"put\",\"get\"]\n[[2],[1,5],[1]]",
        "Input: [\"Cache\", \"put\", \"get\"], [[2], [1, 5], [1]]\nOutput: [null, null, 5]",
        ("Input\n[\"Cache\", \"put\", \"get\"]\n[[2], [1, 5], [1]]\nOutput\n[null, null, 5]\n\n"
         "Explanation\nCache cache = new Cache(2);\ncache.put(1, 5);"),
        "2\nCache 2\nput 1 5\nget 1\n",
    };
    SCOPED_ARENA arena = {0};
    const struct problem_file *file = class_file(&arena, samples->class, samples->rules);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct cases cases = {0};
        struct file_fault fault = {0};
        read_given_cases(&arena, file, forms[i], strlen(forms[i]), &cases, &fault);
        assert_string_equal(fault.message, "");
        assert_int_equal(cases.count, 1);
        assert_value(cases.items->arguments, "[[[\"Cache\", 2], [\"put\", 1, 5], [\"get\", 1]]]");
    }
}

TEST(what_is_wrong_with_a_class_gets_its_line) {
    static const struct {
        const char *class, *rest;
        int line;
        const char *words;
    } rows[] = {
        {"A()\nput(x: int)", "", 3, "no method with a result"},
        {"A()\nget() -> int\nget() -> int", "", 5, "two methods"},
        {"A()\nget() -> int", "", 6, "calls.length needs an upper bound"},
        {"A()\nget() -> int", "calls.length <= 9\npop may be refused", 9, "no method 'pop'"},
        {"A()\nget() -> int", "calls.length <= 9\nget needs put", 9, "no method 'put'"},
        {"A()\nget() -> int", "calls.length <= 9\nget needs more", 9, "no method ''"},
        {"A()\nget() -> int", "calls.length <= 9\nget needs get", 9, "never be met"},
        {"A()\nget() -> int", "calls.length <= 9\nIt is full before calling get", 9, "needs add"},
        {"A(x: int)\nget(x: int[]) -> int", "calls.length <= 9", 6, "two types"},
        {"A()\nget() -> int", "calls.length <= 9\n## Examples\nInput: [\"A\", \"get\"] [[]]", 10,
         "2 names and 1 lists"},
        {"A()\nget() -> int", "calls.length <= 9\n## Examples\nInput: [[\"get\"]]", 10,
         "first call"},
        {"A()\nget() -> int", "calls.length <= 9\n## Examples\nInput: [[\"A\"], [\"get\", 1]]", 10,
         "call 2 does not fit get()"},
        {"A()\nget() -> int",
         "calls.length <= 9\n## Examples\nInput: [[\"A\"], [\"get\"]]\nOutput: [1]", 10, "list 2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        SCOPED_ARENA arena = {0};
        struct file_fault fault;
        assert_null(try_class(&arena, rows[i].class, rows[i].rest, &fault));
        if (!strstr(fault.message, rows[i].words))
            fail_msg("%s", fault.message);
        assert_int_equal(fault.line, rows[i].line);
    }
}

TEST(a_call_that_might_be_refused_is_never_run_without_the_reference) {
    SCOPED_ARENA arena = {0};
    const struct problem *problem =
        &class_file(&arena, "Pile() push(x: int) pop() size() -> int",
                    "0 <= x <= 9\n1 <= calls.length <= 9\npop may be refused")
             ->problem;
    struct oracle oracle = {problem, &arena};
    struct test_case test = {value_from(&arena, "[[['Pile'], ['pop'], ['push', 1], ['pop']]]")};
    assert_null(conform_calls(&arena, &problem->signature, test.arguments.items));
    leave_out_refused(&oracle, &test, value_from(&arena, "[1]"));
    assert_value(test.arguments, "[[[\"Pile\"], [\"push\", 1], [\"pop\"]]]");
    assert_true(leave_out_refusable(&oracle, &test));
    assert_value(test.arguments, "[[[\"Pile\"], [\"push\", 1]]]");
}

/* What the binder makes of a source: the calls as code, or else why it cannot make them. */
static const char *bound(struct arena *arena, const struct syntax *syntax, const char *source) {
    struct signature class;
    assert_true(read_signature(arena, "class Bag(n: int) addAll(ids: int[]) size() -> int", &class,
                               &(struct fault){0}));
    struct value arguments = value_from(arena, "[[['Bag', 2], ['addAll', [7]], ['size']]]");
    assert_null(conform_calls(arena, &class, arguments.items));
    struct listed_functions listed = list_members(arena, syntax, source);
    struct declared_functions members = {0};
    for (int i = 0; i < listed.count; i++)
        ARENA_PUSH(arena, &members) = listed.items[i].declared;
    struct target target = {&class, .construction = "o = #.@();"};
    const struct binding *binding = choose_binding(arena, &target, members);
    if (binding->misfit)
        return binding->misfit == NO_CANDIDATE ? "none" : explain_misfit(arena, binding);
    SCOPED_TEXT code = {0};
    write_call(&code, call_form_of(arena, binding, &target), arguments);
    text_add(&code, binding->destructor ? binding->destructor->name : "");
    return arena_text(arena, &code);
}

TEST(methods_are_bound_in_each_languages_form) {
    SCOPED_ARENA arena = {0};
    assert_string_equal(
        bound(&arena, &c_syntax,
              "Bag *bagCreate(int n) {} void bagFree(Bag *b) {} int bagSize(Bag *b) "
              "{} void bagAddAll(Bag *b, int *ids, int idsSize) {}"),
        "o = Bag.bagCreate(2);\nbagAddAll(obj, [7], 1);\nbagSize(obj);bagFree");
    assert_string_equal(bound(&arena, &go_syntax,
                              "func Constructor(n int) Sack {}\nfunc (s *Sack) Size() int {}\n"
                              "func (s *Sack) AddAll(ids []int) {}\nfunc (n *Node) size() int {}"),
                        "o = Sack.Constructor(2);\nobj.AddAll([7]);\nobj.Size();");
    assert_string_equal(bound(&arena, &rust_syntax,
                              "impl Bag { fn new(n: i32) -> Self {} fn size(&self) -> i32 {} "
                              "fn add_all(&mut self, ids: Vec<i32>) {} }"),
                        "o = Bag.new(2);\nobj.add_all([7]);\nobj.size();");
    assert_string_equal(
        bound(&arena, &cpp_syntax, "\nstruct Bag {\n Bag(int n) {} int size() {} };"),
        "line 2: the class Bag has no method addAll; add addAll(ids: int[]), which 'gauntlet new' "
        "writes in your language");
    assert_string_equal(bound(&arena, &cpp_syntax, "struct Node { int next() {} };"), "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sequence_meets_its_rules_when_built_and_when_shrunk),
        cmocka_unit_test(calls_interact_and_shrink_to_the_few_that_matter),
        cmocka_unit_test(calls_are_read_in_each_of_their_forms),
        cmocka_unit_test(what_is_wrong_with_a_class_gets_its_line),
        cmocka_unit_test(a_call_that_might_be_refused_is_never_run_without_the_reference),
        cmocka_unit_test(methods_are_bound_in_each_languages_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
