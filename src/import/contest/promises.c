/* The sentences outside a contest's constraints that bear on what is valid or right. */
#include "import/contest/task.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

/* ---- The input ---- */

static const char introductions[] =
    "you~are~given|you~are~also~given|you~will~be~given|given|we~have|there~is|there~are|consider";
static const char remarks[] = "here|additionally|also|moreover|furthermore|note~that|all|no|it~is~"
                              "possible|one~can|you~can~travel|the~graph|this~graph|the~given";
/* A sentence with one of these defines, supposes or asks, and so promises nothing. */
static const char suppositions[] =
    "if|when|whether|said|called|denote|denotes|defined|considered|distinguished|distinguish|find|"
    "print|prove|proved|proven|shown|necessarily|may|possibly|must|have~to|cannot";

/* What a sentence may say of the input, and the words of a rule that says so too. */
static const struct {
    const char *said, *ruled;
} properties[] = {
    {"distinct|different|no~two|unique|no~duplicates",
     "distinct|!=|increasing|permutation|simple|tree"},
    {"permutation", "permutation"},
    {"sorted|ascending|descending|increasing|decreasing", "increasing|decreasing|sorted"},
    {"even~number|even~integer|even~length|is~even|odd|multiple~of|divisible", "%|odd|even"},
    {"self-loop|self-loops|multi-edges|multiple~edges|to~itself", "simple|tree|!="},
    {"travel~between|reachable|reach~any|reach~every|is~connected", "connected|tree"},
    {"prime|coprime|acyclic|DAG|forest|bipartite|convex|polygon|palindrome|leading|parenthesis~"
     "sequence|rooted|binary~tree",
     "?"},
};

/* Whether the rule is about a name that the sentence has, if that has any array. */
static bool shares_subject(const struct task *task, const char *rule, const char *sentence) {
    bool has_array = false;
    for (const char *at = sentence; *at; at += max64(word_length(at), 1)) {
        const struct task_name *name = find_task_name(task, at);
        has_array |= name && name->depth;
        if (name && name->depth && strstr(rule, name->name))
            return true;
    }
    return !has_array;
}

/* A guess does not count, since it may yet be dropped. */
static bool has_rule_with(const struct task *task, const char *words, const char *sentence) {
    for (int i = 0; i < task->parts->rules.count; i++) {
        struct page_rule rule = task->parts->rules.items[i];
        if (!rule.is_guess && mentions(rule.text, words) &&
            shares_subject(task, rule.text, sentence))
            return true;
    }
    return false;
}

static bool has_array(const struct task *task) {
    for (int i = 0; i < task->signature.count; i++)
        if (task->names[i].depth)
            return true;
    return false;
}

static void read_graph(struct task *task, const char *sentence) {
    static const char *const kinds[] = {"tree", "simple", "connected"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const char *denied = arena_format(task->parts->arena, "necessarily~%s", kinds[i]);
        if (mentions(sentence, kinds[i]) && !mentions(sentence, denied) && has_array(task))
            add_worded_rules(task, arena_format(task->parts->arena, "The graph is %s", kinds[i]),
                             (struct page_rule){.source = sentence});
    }
}

/* As in "A is sorted" or "The elements of A are distinct". */
static bool starts_with_input(const struct task *task, const char *sentence) {
    const char *rest =
        after_words(sentence, "the~elements~of|the~values~of|the~sum~of|the~sequence");
    rest = rest ? skip_space(rest) : sentence;
    return find_task_name(task, rest) &&
           after_words(skip_space(rest + word_length(rest)), "is|are|has|contains");
}

static void read_for_input(struct task *task, const char *sentence) {
    const char *start = sentence + (*sentence == '(');
    bool introduces = after_words(start, introductions);
    if (mentions(sentence, "998244353|1000000007|irreducible|rational"))
        return;
    if (mentions(sentence, "guaranteed|guarantee|guarantees|can~assume~that|may~assume|promised|"
                           "input~satisfies|it~is~known|it~is~assured")) {
        add_worded_rules(task, start, (struct page_rule){.source = sentence});
        return;
    }
    if (mentions(sentence, "graph|tree") && mentions(sentence, "vertices|nodes") &&
        (introduces || (!mentions(sentence, suppositions) && mentions(sentence, "has|is~a|be~a") &&
                        mentions(sentence, "N~vertices"))))
        read_graph(task, sentence);
    if (mentions(sentence, suppositions) ||
        !(introduces || after_words(start, remarks) || starts_with_input(task, start)))
        return;
    bool is_guess = true;
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        is_guess &= !mentions(sentence, properties[i].said) ||
                    has_rule_with(task, properties[i].ruled, sentence);
    add_worded_rules(task, sentence, (struct page_rule){.source = sentence, .is_guess = is_guess});
}

/* ---- The answer ---- */

static const char several_answers[] =
    "any~of~them|any~one|any~of~those|any~of~these|any~such|print~any|output~any|printing~any|"
    "any~output|any~solution|any~valid|multiple~solutions|multiple~answers|"
    "several~solutions|more~than~one~solution|print~one~of|print~one~such|find~one|show~one|"
    "one~such|print~such~a|print~such~an|find~such~a|construct|accepted|acceptable|also~valid|"
    "also~a~valid|also~correct|also~a~correct|also~be~correct|considered~correct|as~correct|"
    "case-insensitive|case~insensitive|any~case|interactive|flush|judge|print~either|"
    "broken~arbitrarily|not~be~unique|no~particular~order|find~a~permutation";
/* In a statement, these are usually about its story. */
static const char loose_output[] =
    "any~order|arbitrary|either~case|one~way|a~desired|one~of~the|an~example|must~satisfy|must~"
    "hold|"
    "error|you~may|you~can~print|a~solution|one~solution|multiple~possible|not~matter";

/* The bound in "an absolute or relative error of at most 10^(-6)", or NULL. */
static const char *error_bound(struct arena *arena, const char *sentence) {
    const char *power = strstr(sentence, " 10^(-");
    if (!power || power[-1] == '*' || !mentions(sentence, "absolute") ||
        !mentions(sentence, "error|errors|difference"))
        return NULL;
    power += strlen(" 10^(-");
    return arena_format(arena, "result is within 10^-%.*s", word_length(power), power);
}

static void read_for_answer(struct task *task, struct strings sentences, bool is_output) {
    for (const char **at = sentences.items; at && at < sentences.items + sentences.count; at++) {
        const char *bound = error_bound(task->parts->arena, *at);
        if (bound)
            add_page_rule(task->parts, (struct page_rule){bound, *at});
        else if (!mentions(*at, "not~be~accepted|not~accepted") &&
                 (mentions(*at, several_answers) ||
                  ((is_output || after_words(*at, "print|output|list|enumerate")) &&
                   mentions(*at, loose_output))))
            add_doubt(task->parts, ABOUT_ANSWER, *at);
    }
}

static bool has_fraction(const char *examples) {
    for (const char *at = examples; (at = strchr(at + 1, '.'));)
        if (is_digit(at[-1]) && is_digit(at[1]))
            return true;
    return false;
}

void find_promises(struct task *task) {
    const struct strings about_input[] = {task->statement, task->input, task->output};
    for (size_t part = 0; *task->parts->input && part < COUNT_OF(about_input); part++)
        for (int i = 0; i < about_input[part].count; i++)
            read_for_input(task, about_input[part].items[i]);
    read_for_answer(task, task->statement, false);
    read_for_answer(task, task->output, true);
    read_for_answer(task, task->notes, false);
    if (has_fraction(task->parts->examples) && !has_rule_with(task, "within", ""))
        add_doubt(task->parts, ABOUT_ANSWER,
                  "an example has a decimal point, and the page gives no error bound");
}
