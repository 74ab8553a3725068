/* The steps from lines of text to rules and limits. */
#include "problem/constraints/reader.h"

/* Tying the variables to one place keeps the cost of a rule in proportion to the case. */
static bool find_anchor(struct reader *reader, struct rule *rule) {
    unsigned variables = variables_in(rule->left) | (rule->right ? variables_in(rule->right) : 0);
    unsigned in_places = 0;
    for (int i = 0; i < rule->places.count && variables && !rule->anchor; i++) {
        in_places |= variables_in_place(rule->places.items[i]);
        if (variables_in_place(rule->places.items[i]) == variables)
            rule->anchor = rule->places.items[i];
    }
    if (rule->anchor || !variables)
        return true;
    const struct term *side = rule->right && variables_in(rule->right) ? rule->right : rule->left;
    return set_fault(reader->fault, side->at,
                     in_places == variables
                         ? "a line cannot set x[i] against x[j]; write `x is distinct`, `x is "
                           "sorted` or `x[i] < x[i + 1]`, or use a Valid section"
                         : "i and j stand for every position, so they are compared only with what "
                           "they index, as in `x[i] <= i`; use a Valid section for more");
}

static bool check_letters(struct reader *reader, const struct rule *rule) {
    if (!is_comparison(rule) || rule->left->is_letter == rule->right->is_letter ||
        rule->left->kind == TERM_OPERATION || rule->right->kind == TERM_OPERATION)
        return true;
    return set_fault(reader->fault, rule->left->at,
                     "this compares a letter with a number; a letter is written in quotes, as '0'");
}

/* Whether it is x[i] <= x[i + 1], x[i - 1] < x[i] or the like. */
static bool says_sorted(const struct rule *rule) {
    if (rule->relation > AT_MOST || rule->left->kind != TERM_PLACE ||
        rule->right->kind != TERM_PLACE)
        return false;
    const struct path *a = &rule->left->place, *b = &rule->right->place;
    return a->argument == b->argument && a->depth == 1 && b->depth == 1 && !a->is_length &&
           a->index[0].variable != NO_VARIABLE && a->index[0].variable == b->index[0].variable &&
           b->index[0].offset == a->index[0].offset + 1 && a->index[0].offset <= 0;
}

static void file_rule(struct reader *reader, struct rule *rule) {
    reader->constraints->has_promise |= rule->is_promise;
    if (rule->is_promise)
        return;
    if (rule->relation >= SORTED || says_sorted(rule)) {
        struct limits *limits = &reader->constraints->limits[rule->left->place.argument];
        limits->is_sorted |= rule->relation != DISTINCT;
        limits->is_distinct |= rule->relation == DISTINCT || rule->relation == LESS;
    }
    for (int i = 0; i < rule->places.count && rule->relation < SORTED; i++) {
        struct rule_list *about = &reader->rules->about[rule->places.items[i]->argument];
        if (!about->count || about->items[about->count - 1] != rule)
            ARENA_PUSH(reader->arena, about) = rule;
    }
}

static bool read_claim(struct reader *reader) {
    if (!*reader->at)
        return true;
    take_words(reader, "it is guaranteed that");
    return reader->has_relation ? read_chains(reader) : read_sentence(reader);
}

/* The lines that name columns have a pass of their own, so that any line may use the names. */
enum pass { COLUMN_NAMES, CLAIMS, PASSES };

static bool read_line(struct reader *reader, const char *line, enum pass pass) {
    if (!start_line(reader, line))
        return false;
    if (pass != (is_naming_columns(reader) ? COLUMN_NAMES : CLAIMS))
        return true;
    if (!(pass == COLUMN_NAMES ? read_column_names(reader) : read_claim(reader)))
        return false;
    reader->terms_in_all += reader->terms;
    return reader->terms_in_all <= MOST_TERMS_IN_ALL ||
           set_fault(
               reader->fault, line,
               "the constraints may have at most %d terms in all; use a Valid section for the rest",
               MOST_TERMS_IN_ALL);
}

/* For a fault about what no line says: the first place where a line names the argument. */
static const char *first_mention(const char *name, const struct constraint_line *lines, int count) {
    for (int i = 0; i < count; i++)
        for (const char *at = lines[i].text; *at; at += max64(word_length(at), 1))
            if (is_word(at, name))
                return at;
    return NULL;
}

bool read_constraints(struct arena *arena, const struct signature *signature,
                      const struct constraint_line *lines, int count,
                      struct constraints *constraints, struct fault *fault) {
    struct rules *rules = ARENA_NEW(arena, struct rules, 1);
    *constraints = (struct constraints){signature, .rules = rules};
    struct reader reader = {arena, constraints, signature, rules, fault};
    for (enum pass pass = 0; pass < PASSES; pass++)
        for (int i = 0; i < count; i++)
            if (!read_line(&reader, lines[i].text, pass))
                return false;
    for (int i = 0; i < signature->count; i++)
        reader.mentions[i] = first_mention(signature->parameters[i].name, lines, count);
    if (!resolve_names(&reader))
        return false;
    for (int i = 0; i < rules->all.count; i++) {
        struct rule *rule = rules->all.items[i];
        if (!find_anchor(&reader, rule) || !check_letters(&reader, rule))
            return false;
        file_rule(&reader, rule);
    }
    return find_bounds(&reader) && set_limits(&reader);
}
