/* The steps from lines of text to rules and limits. */
#include "problem/constraints/reader.h"
#include "problem/structures/structure.h"

/* Tying the variables to one place keeps the cost of a rule in proportion to the case. */
bool find_anchor(struct reader *reader, struct rule *rule) {
    unsigned variables = variables_in_rule(rule);
    unsigned in_places = 0;
    for (int i = 0; i < rule->places.count && variables && !rule->anchor; i++) {
        in_places |= variables_in_place(rule->places.items[i]);
        if (variables_in_place(rule->places.items[i]) == variables)
            rule->anchor = rule->places.items[i];
    }
    if (rule->anchor || !variables)
        return true;
    const struct term *side = rule->right && variables_in(rule->right) ? rule->right : rule->left;
    return set_fault(
        reader->fault, side->at,
        in_places == variables
            ? "a line cannot set the item at i against the item at j; say that the "
              "array is distinct or sorted, compare i with i + 1, or use a Valid section"
            : "i and j stand for every position, so they are compared only with what "
              "they index; use a Valid section for more");
}

bool check_comparisons(struct reader *reader, const struct rule *rule) {
    for (int i = 0; i < rule->parts.count; i++)
        if (!check_comparisons(reader, rule->parts.items[i]))
            return false;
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
    reader->constraints->has_promise |= rule->is_about_result;
    if (rule->is_about_result || rule->relation == STRUCTURE)
        return;
    if (rule->relation >= SORTED || says_sorted(rule)) {
        struct limits *limits = &reader->constraints->limits[rule->left->place.argument];
        limits->is_sorted |= rule->relation != DISTINCT;
        limits->is_distinct |= rule->relation == DISTINCT || rule->relation == LESS;
    }
    if (rule->is_loose)
        ARENA_PUSH(reader->arena, &reader->rules->loose) = rule;
    for (int i = 0; i < rule->places.count && rule->relation < SORTED && !rule->has_aggregate;
         i++) {
        struct rule_list *about = &reader->rules->about[rule->places.items[i]->argument];
        if (!about->count || about->items[about->count - 1] != rule)
            ARENA_PUSH(reader->arena, about) = rule;
    }
}

static bool read_rules(struct reader *reader) {
    while (*reader->at)
        if (!read_condition(reader) ||
            (*reader->at && !take(&reader->at, ";") && !refuse_line(reader)))
            return false;
    return true;
}

struct line_state {
    const char *text;
    struct formal_line formal;
    struct fault fault; /* its message is empty while nothing is wrong */
    int first_rule, rule_count;
};

/* The lines that name columns have a pass of their own, so that any line may use the names.
 * Structures come last, since they take from the other lines what their own leaves unsaid. */
enum pass { COLUMN_NAMES, RULES, STRUCTURES, PASSES };

static enum pass pass_of(const struct reader *reader) {
    for (const char *at = reader->at; *at; at = after_token(at))
        if (is_structure_verb(at))
            return STRUCTURES;
    return is_naming_columns(reader) ? COLUMN_NAMES : RULES;
}

static void read_line(struct reader *reader, struct line_state *line, enum pass pass) {
    reader->line = line->text;
    reader->formal = line->formal;
    reader->at = skip_space(line->formal.text);
    reader->fault = &line->fault;
    reader->nesting = reader->terms = 0;
    reader->flattened = NULL;
    reader->comma = GROUPS_DIGITS;
    if (pass != pass_of(reader))
        return;
    line->first_rule = reader->rules->all.count;
    if (!(pass == COLUMN_NAMES ? read_column_names(reader) : read_rules(reader)))
        reader->rules->all.count = line->first_rule;
    else if ((reader->terms_in_all += reader->terms) > MOST_TERMS_IN_ALL)
        set_fault(&line->fault, line->text,
                  "the constraints may have at most %d terms in all; use a Valid section for the "
                  "rest",
                  MOST_TERMS_IN_ALL);
    line->rule_count = reader->rules->all.count - line->first_rule;
}

/* The first place where the text has the word that starts at `name`, or NULL. */
static const char *find_word(const char *text, const char *name) {
    for (const char *at = text; *at; at += max64(word_length(at), 1))
        if (word_length(at) == word_length(name) && !strncmp(at, name, word_length(name)))
            return at;
    return NULL;
}

/* A name is not called unknown if an unread line may have been meant to define it. */
static bool may_be_defined(const struct line_state *lines, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (*lines[i].fault.message && !lines[i].rule_count && find_word(lines[i].text, name) &&
            (strstr(lines[i].text, "==") || strstr(lines[i].text, " = ")))
            return true;
    return false;
}

static void finish_line(struct reader *reader, struct line_state *lines, int count, int index) {
    struct line_state *line = &lines[index];
    reader->fault = &line->fault;
    for (int i = 0; i < line->rule_count && !*line->fault.message; i++) {
        struct rule *rule = reader->rules->all.items[line->first_rule + i];
        if (!resolve_names(reader, rule)) {
            if (may_be_defined(lines, count, line->fault.at))
                *line->fault.message = 0;
        } else if (find_anchor(reader, rule)) {
            check_comparisons(reader, rule);
        }
    }
}

/* Reads every line, whatever is wrong with the others, and lists the faults in their order. */
static bool read_lines(struct reader *reader, const struct constraint_line *written, int count) {
    struct fault *first = reader->fault, *faults = NULL;
    if (count > MOST_RULES)
        return set_fault(first, written[MOST_RULES].text,
                         "the constraints may have at most %d lines", MOST_RULES);
    struct line_state *lines = ARENA_NEW(reader->arena, struct line_state, count);
    for (int i = 0; i < count; i++)
        make_formal(reader->arena, reader->signature, lines[i].text = written[i].text,
                    &lines[i].formal, &lines[i].fault);
    for (enum pass pass = 0; pass < PASSES; pass++)
        for (int i = 0; i < count && reader->terms_in_all <= MOST_TERMS_IN_ALL; i++)
            if (!*lines[i].fault.message)
                read_line(reader, &lines[i], pass);
    define_names(reader);
    for (int i = count - 1; i >= 0; i--) {
        finish_line(reader, lines, count, i);
        if (*lines[i].fault.message) {
            lines[i].fault.next = faults;
            faults = &lines[i].fault;
        }
    }
    reader->fault = first;
    if (faults)
        *first = *faults;
    return !faults;
}

bool read_constraints(struct arena *arena, const struct signature *signature,
                      const struct constraint_line *lines, int count, const struct cases *examples,
                      struct constraints *constraints, struct fault *fault) {
    struct rules *rules = ARENA_NEW(arena, struct rules, 1);
    *constraints = (struct constraints){signature, .rules = rules, .declared = signature};
    struct reader reader = {arena, constraints, signature, rules, fault};
    if (!read_lines(&reader, lines, count))
        return false;
    for (int argument = 0; argument < signature->count; argument++) {
        for (int i = 0; i < count && !reader.mentions[argument]; i++)
            reader.mentions[argument] = find_word(lines[i].text, argument_name(&reader, argument));
        int added = rules->all.count;
        if (!add_rectangle(&reader, argument, examples))
            return false;
        if (added < rules->all.count)
            find_anchor(&reader, rules->all.items[added]);
    }
    for (int i = 0; i < rules->all.count; i++)
        file_rule(&reader, rules->all.items[i]);
    fault->is_joint = !find_bounds(&reader) || !set_limits(&reader);
    return !fault->is_joint;
}
