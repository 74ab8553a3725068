/* Names for lengths. Once every line has been read, each is replaced with what it stands for. */
#include "problem/constraints/reader.h"

static struct term *meaning_of(const struct rules *rules, const char *name) {
    for (int i = 0; i < rules->names.count; i++)
        if (strcmp(rules->names.items[i].name, name) == 0)
            return rules->names.items[i].meaning;
    return NULL;
}

static bool is_argument_length(const struct term *term) {
    return is_plain_place(term) && term->place.is_length && term->place.argument != RESULT;
}

bool find_length_name(const struct constraints *constraints, const char *name, int *argument,
                      int *level) {
    const struct term *meaning = meaning_of(constraints->rules, name);
    if (!meaning || meaning->kind != TERM_PLACE)
        return false;
    *argument = meaning->place.argument;
    *level = meaning->place.depth;
    return true;
}

/* A name for the length of every row stands for that of the first. The line that defines it then
 * says that the others are as long. */
static struct term *in_first_row(struct reader *reader, const struct term *length) {
    struct term *first = new_term(reader, *length);
    for (int level = 0; level < first->place.depth; level++)
        first->place.index[level].variable = NO_VARIABLE;
    return first;
}

static struct term *operation_on(struct reader *reader, struct term *left, enum operation operation,
                                 struct term *right) {
    return new_term(reader, (struct term){TERM_OPERATION, left->at, .operation = operation,
                                          .left = left, .right = right});
}

/* A name is a whole number, so `a.length == 3 * n` also says that 3 divides the length. */
static void require_whole(struct reader *reader, struct term *product, struct term *factor) {
    struct term none = {TERM_CONSTANT, product->at, .constant = whole_number(0)};
    if (add_rule(reader, operation_on(reader, product, REMAINDER, factor), EQUAL,
                 new_term(reader, none)))
        resolve_names(reader, reader->rules->all.items[reader->rules->all.count - 1]);
}

/* Learns from `side == meaning`, where the side is a new name, perhaps times a constant, and plus
 * or minus one. */
static bool solve(struct reader *reader, const struct term *side, struct term *meaning) {
    if (side->kind == TERM_NAME && !meaning_of(reader->rules, side->name)) {
        ARENA_PUSH(reader->arena, &reader->rules->names) =
            (struct length_name){side->name, meaning};
        return true;
    }
    if (side->kind != TERM_OPERATION || side->operation > MULTIPLY)
        return false;
    bool is_turned = side->operation != SUBTRACT && side->left->kind == TERM_CONSTANT;
    struct term *rest = is_turned ? side->right : side->left,
                *by = is_turned ? side->left : side->right;
    static const enum operation inverses[] = {
        [ADD] = SUBTRACT, [SUBTRACT] = ADD, [MULTIPLY] = DIVIDE};
    if (by->kind != TERM_CONSTANT || (side->operation == MULTIPLY && !sign_of(by->constant)) ||
        !solve(reader, rest, operation_on(reader, meaning, inverses[side->operation], by)))
        return false;
    if (side->operation == MULTIPLY)
        require_whole(reader, meaning, by);
    return true;
}

static bool define(struct reader *reader, const struct term *side, const struct term *length,
                   int depth) {
    if (length->kind == TERM_NAME)
        length = meaning_of(reader->rules, length->name);
    return length && is_argument_length(length) && length->place.depth <= depth &&
           solve(reader, side, in_first_row(reader, length));
}

/* An outer length is the better meaning, since it exists even when there are no rows. */
void define_names(struct reader *reader) {
    for (int depth = 0; depth < MOST_LEVELS;) {
        bool has_learnt = false;
        for (int i = 0; i < reader->rules->all.count; i++) {
            const struct rule *rule = reader->rules->all.items[i];
            reader->line = rule->line;
            if (rule->relation == EQUAL)
                has_learnt |= define(reader, rule->left, rule->right, depth) ||
                              define(reader, rule->right, rule->left, depth);
        }
        depth += !has_learnt;
    }
}

static bool resolve(struct reader *reader, struct rule *rule, struct term *term);

static bool resolve_aggregate(struct reader *reader, struct rule *rule, struct term *term) {
    struct rule *each = term->aggregate->each;
    /* Two comparisons of a chain share their term. */
    if (!each->leaves.count && !(resolve_names(reader, each) && find_anchor(reader, each) &&
                                 check_comparisons(reader, each)))
        return false;
    ARENA_PUSH(reader->arena, &rule->leaves) = term;
    rule->is_loose = rule->has_aggregate = true;
    rule->is_about_result |= each->is_about_result;
    return !term->aggregate->row || resolve(reader, rule, term->aggregate->row);
}

/* Also lists the places in the rule. */
static bool resolve(struct reader *reader, struct rule *rule, struct term *term) {
    if (term->kind == TERM_NAME) {
        const char *at = term->at;
        const struct term *meaning = meaning_of(reader->rules, term->name);
        if (!meaning)
            return refuse_unknown_name(reader, at, term->name);
        *term = *meaning;
        term->at = at;
    }
    if (term->kind == TERM_AGGREGATE)
        return resolve_aggregate(reader, rule, term);
    rule->is_loose |= term->kind == TERM_OPERATION && term->operation == REMAINDER;
    if (term->kind == TERM_OPERATION)
        return resolve(reader, rule, term->left) && resolve(reader, rule, term->right);
    if (term->kind != TERM_PLACE)
        return true;
    ARENA_PUSH(reader->arena, &rule->places) = &term->place;
    ARENA_PUSH(reader->arena, &rule->leaves) = term;
    rule->is_about_result |= term->place.argument == RESULT;
    for (int level = 0; level < term->place.depth; level++) {
        struct term *computed = term->place.index[level].computed;
        if (computed && !resolve(reader, rule, computed))
            return false;
    }
    return true;
}

static bool resolve_part(struct reader *reader, struct rule *rule, const struct rule *part) {
    rule->is_loose |= part->parts.count > 0;
    for (int i = 0; i < part->parts.count; i++)
        if (!resolve_part(reader, rule, part->parts.items[i]))
            return false;
    return part->parts.count || (resolve(reader, rule, part->left) &&
                                 (!part->right || resolve(reader, rule, part->right)));
}

bool resolve_names(struct reader *reader, struct rule *rule) {
    for (int i = 0; i < rule->parts.count; i++)
        if (!resolve_names(reader, rule->parts.items[i]))
            return false;
    return resolve_part(reader, rule, rule);
}

static bool show_rectangles(const struct cases *examples, int argument) {
    for (int64_t i = 0; examples && i < examples->count; i++) {
        struct value rows = examples->items[i].arguments.items[argument];
        for (int row = 1; row < rows.count; row++)
            if (rows.items[row].count != rows.items[0].count)
                return false;
    }
    return examples && examples->count;
}

/* People write grid[0].length for the width of a rectangle, so it is read as that unless some line
 * speaks of every row. "grid.length, grid[i].length" may mean one too, and the examples decide. */
bool add_rectangle(struct reader *reader, int argument, const struct cases *examples) {
    bool is_shown = reader->has_paired_sides[argument] && show_rectangles(examples, argument);
    const struct rule *mention = NULL;
    for (int i = 0; i < reader->rules->all.count; i++) {
        const struct rule *rule = reader->rules->all.items[i];
        for (int p = 0; p < rule->places.count && !rule->is_about_result; p++) {
            const struct path *place = rule->places.items[p];
            if (place->argument != argument || place->depth != 1 || !place->is_length)
                continue;
            if (!same_index(&place->index[0], &(struct index){NO_VARIABLE}) &&
                (!is_shown || rule->relation == EQUAL))
                return true;
            mention = rule;
        }
    }
    if (!mention)
        return true;
    reader->line = mention->line;
    struct term every = {TERM_PLACE, mention->line, .place = {argument, 1, .is_length = true}};
    return add_rule(reader, new_term(reader, every), EQUAL, in_first_row(reader, &every)) &&
           resolve_names(reader, reader->rules->all.items[reader->rules->all.count - 1]);
}
