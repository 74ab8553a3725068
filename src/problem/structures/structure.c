#include "problem/structures/structure.h"

#include "problem/constraints/evaluate.h"
#include "problem/constraints/intervals.h"

/* ---- Terms ---- */

struct term *constant_term(struct reader *reader, const char *at, int64_t value) {
    return new_term(reader, (struct term){TERM_CONSTANT, at, .constant = whole_number(value)});
}

struct term *length_term(struct reader *reader, const struct term *list) {
    struct term *length = new_term(reader, *list);
    length->place.is_length = true;
    return length;
}

struct term *operation_term(struct reader *reader, struct term *left, enum operation operation,
                            struct term *right) {
    return new_term(reader, (struct term){TERM_OPERATION, left->at, .operation = operation,
                                          .left = left, .right = right});
}

static bool is_small_constant(const struct term *term) {
    return term->kind == TERM_CONSTANT && is_whole(term->constant) &&
           term->constant.top == (int32_t)term->constant.top;
}

struct term *without_offset(struct term *term, int64_t *offset) {
    for (; term->kind == TERM_OPERATION && term->operation <= SUBTRACT &&
           is_small_constant(term->right);
         term = term->left)
        *offset += saturated(term->right->constant) * (term->operation == ADD ? 1 : -1);
    return term;
}

/* The axes and the names see through `n`, but not through `n - 1 + 1`. */
static struct term *shifted(struct reader *reader, struct term *term, int64_t by) {
    term = without_offset(term, &by);
    if (is_small_constant(term))
        return constant_term(reader, term->at, saturated(term->constant) + by);
    return by ? operation_term(reader, term, ADD, constant_term(reader, term->at, by)) : term;
}

struct term *count_term(struct reader *reader, const struct structure *structure, int64_t more) {
    struct term *low = structure->low, *high = structure->high;
    return is_small_constant(low)
               ? shifted(reader, high, more + 1 - saturated(low->constant))
               : shifted(reader, operation_term(reader, high, SUBTRACT, low), more + 1);
}

bool has_whole_numbers(const struct reader *reader, const struct term *list, int levels) {
    if (!is_sequence(reader, list))
        return false;
    struct type type = type_of(reader, list->place.argument);
    return element_of(type) <= TYPE_LONG && levels_of(type) == list->place.depth + levels;
}

/* ---- Spans ---- */

bool read_span(struct reader *reader, struct structure *structure) {
    const char *start = reader->at;
    if (!(structure->low = read_quantity(reader)))
        return false;
    bool has_dots = take(&reader->at, "..");
    if (has_dots && !(structure->high = read_quantity(reader)))
        return false;
    if (!has_dots || variables_in(structure->low) || variables_in(structure->high))
        return REFUSE(reader, start, "write the first and the last value, as in 1..n or 0..n - 1");
    return check_flattened(reader);
}

static bool is_bounded_cell(const struct structure *structure, const struct term *term) {
    if (!is_plain_place(term) || term->place.argument != structure->argument ||
        term->place.is_length || !variables_in(term))
        return false;
    const struct index *last = &term->place.index[term->place.depth - 1];
    return last->variable != NO_VARIABLE ||
           (structure->kind == &graph_kind &&
            (last->offset == structure->columns[0] || last->offset == structure->columns[1]));
}

/* A constant above the cells is only a limit, and not their last value. */
bool infer_span(struct reader *reader, struct structure *structure) {
    const struct rule_list *all = &reader->rules->all;
    for (int i = 0; i < all->count; i++) {
        const struct rule *rule = all->items[i];
        if (rule->relation > AT_MOST)
            continue;
        if (!structure->low && is_bounded_cell(structure, rule->right) &&
            rule->left->kind == TERM_CONSTANT)
            structure->low = shifted(reader, rule->left, rule->relation == LESS);
        if (!structure->high && is_bounded_cell(structure, rule->left) &&
            !variables_in(rule->right) && rule->right->kind != TERM_CONSTANT)
            structure->high = shifted(reader, rule->right, -(rule->relation == LESS));
    }
    return structure->low && structure->high;
}

bool imply_span(struct reader *reader, const struct structure *structure, struct term *cell) {
    return add_rule(reader, structure->low, AT_MOST, cell) &&
           add_rule(reader, cell, AT_MOST, structure->high);
}

struct range span_in(struct instance instance) {
    struct scope scope = new_scope(instance.arguments);
    struct interval span;
    return evaluate(&scope, instance.structure->low, &span.ends[LOWER]) &&
                   evaluate(&scope, instance.structure->high, &span.ends[UPPER]) &&
                   is_finite(span.ends[LOWER]) && is_finite(span.ends[UPPER])
               ? range_of(span)
               : (struct range){1, 0};
}

/* ---- Reading ---- */

/* Moves past "is a", to the structure's own word. */
static const struct structure_kind *take_verb(const char **at) {
    static const struct structure_kind *const kinds[] = {&permutation_kind, &parents_kind,
                                                         &graph_kind};
    if (after_words(*at, regex_kind.words))
        return &regex_kind;
    if (!take(at, "is"))
        return NULL;
    take(at, "a");
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (after_words(*at, kinds[i]->words))
            return kinds[i];
    return NULL;
}

bool is_structure_verb(const char *at) {
    return take_verb(&at);
}

/* "The graph" is the table that is called edges, or else the only table. */
static struct term *find_graph(struct reader *reader, const char *at) {
    struct term *found = NULL;
    int tables = 0;
    for (int i = 0; i < reader->signature->count; i++) {
        struct term *table = new_term(reader, (struct term){TERM_PLACE, at, .place = {i}});
        if (!has_whole_numbers(reader, table, 2))
            continue;
        if (is_word(argument_name(reader, i), "edges"))
            return table;
        found = table;
        tables++;
    }
    if (tables != 1)
        set_fault(reader->fault, at,
                  "name the table of edges or its two columns, as in `edges is simple` or `(u, v) "
                  "is simple`");
    return tables == 1 ? found : NULL;
}

struct subject {
    struct term *list;
    int columns[2];
};

/* Reads "(u, v)" as the table that has those columns. */
static bool read_columns(struct reader *reader, struct subject *subject) {
    const char *start = reader->at;
    struct term *ends[2];
    for (int i = 0; i < 2; i++) {
        reader->at = skip_space(reader->at + 1);
        if (!(ends[i] = read_term(reader)))
            return false;
        const struct path *place = &ends[i]->place;
        if (!is_plain_place(ends[i]) || place->depth != 2 || variables_in(ends[i]) != 1 ||
            place->index[1].variable != NO_VARIABLE || !*reader->at ||
            !strchr(i ? ")]" : ",", *reader->at) ||
            (i && (place->argument != ends[0]->place.argument ||
                   place->index[1].offset == subject->columns[0])))
            return REFUSE(reader, start,
                          "these must be two columns of one table; name them on a line such as "
                          "`edges[i] = [u, v]`");
        subject->columns[i] = (int)place->index[1].offset;
    }
    reader->at = skip_space(reader->at + 1);
    subject->list = ends[0];
    subject->list->place.depth = 0;
    return true;
}

static bool read_subject(struct reader *reader, struct subject *subject) {
    *subject = (struct subject){NULL, {0, 1}};
    if (*reader->at == '(' || *reader->at == '[')
        return read_columns(reader, subject);
    struct term *term = read_term(reader);
    if (term && term->kind == TERM_NAME && !is_word(term->name, "graph"))
        return refuse_unknown_name(reader, term->at, term->name);
    subject->list = term && term->kind == TERM_NAME ? find_graph(reader, term->at) : term;
    return subject->list;
}

static bool add_structure(struct reader *reader, const struct structure_kind *kind,
                          struct subject subject) {
    struct term *list = subject.list;
    if (!is_general_place(list) || !is_sequence(reader, list) || list->place.argument == RESULT)
        return set_fault(reader->fault, list->at,
                         "this can be said only of an argument that is an array or a string, or of "
                         "each of its rows; use a Valid section or a Checker for more");
    if (kind == &graph_kind && after_words(reader->at, "tree") &&
        has_whole_numbers(reader, list, 1))
        kind = &parents_kind;
    int argument = list->place.argument;
    const struct structure *earlier = reader->constraints->structures[argument];
    if (earlier && (earlier->kind != kind || kind == &permutation_kind ||
                    memcmp(earlier->columns, subject.columns, sizeof subject.columns) != 0))
        return set_fault(reader->fault, list->at,
                         "another line gives %s a structure already; test this one in a Valid "
                         "section",
                         argument_name(reader, argument));
    struct structure *structure = ARENA_NEW(reader->arena, struct structure, 1);
    *structure = earlier ? *earlier
                         : (struct structure){kind, argument, list->place.depth,
                                              .columns = {subject.columns[0], subject.columns[1]}};
    structure->at = list->at;
    struct term whole = {TERM_PLACE, list->at, .place = {argument}};
    if (!kind->read(reader, structure, list))
        return false;
    /* The right side only shows which other arguments the rule needs. */
    struct term *needed = structure->source ? length_term(reader, structure->source)
                          : structure->low  ? count_term(reader, structure, 0)
                                            : NULL;
    if (!add_rule(reader, length_term(reader, &whole), STRUCTURE, needed))
        return false;
    reader->rules->all.items[reader->rules->all.count - 1]->structure = structure;
    reader->constraints->structures[argument] = structure;
    return true;
}

bool read_structure(struct reader *reader) {
    struct {
        struct subject *items;
        int count;
    } subjects = {0};
    do {
        struct subject *subject = &ARENA_PUSH(reader->arena, &subjects);
        if (!read_subject(reader, subject) || !subject->list)
            return false;
    } while (take_words(reader, ",|and"));
    const struct structure_kind *kind = take_verb(&reader->at);
    const char *start = reader->at;
    reader->has_statement = true;
    for (int i = 0; kind && i < subjects.count; i++) {
        reader->at = start;
        if (!add_structure(reader, kind, subjects.items[i]))
            return false;
    }
    return kind || refuse_line(reader);
}

/* ---- Every list of an argument ---- */

static bool check_from(struct instance instance, int depth) {
    if (depth == instance.structure->depth)
        return instance.structure->kind->check(instance);
    struct value rows = *instance.list;
    for (int i = 0; i < rows.count; i++) {
        instance.list = &rows.items[i];
        if (!check_from(instance, depth + 1))
            return false;
    }
    return true;
}

bool has_structure(const struct structure *structure, struct value arguments) {
    return check_from(
        (struct instance){structure, NULL, arguments, &arguments.items[structure->argument]}, 0);
}

static bool mend_from(struct instance instance, int depth) {
    struct value rows = *instance.list;
    if (depth == instance.structure->depth) {
        instance.structure->kind->mend(NULL, instance);
        return instance.list->count < rows.count;
    }
    bool is_shorter = false;
    for (int i = 0; i < rows.count; i++) {
        instance.list = &rows.items[i];
        is_shorter |= mend_from(instance, depth + 1);
    }
    return is_shorter;
}

bool mend_structure(const struct constraints *constraints, struct value arguments, int argument) {
    return mend_from(instance_in(constraints, arguments, argument), 0);
}

bool structure_allows(const struct structure *structure, struct slot slot, int64_t length) {
    return !structure->kind->allows_length || slot.depth != structure->depth ||
           structure->kind->allows_length(structure, length);
}

int64_t nearest_length(const struct constraints *constraints, struct slot slot, struct range range,
                       int64_t wish) {
    const struct structure *structure = constraints->structures[slot.argument];
    for (int step = -1; structure && step <= 1; step += 2)
        for (int64_t length = wish; is_in_range(length, range); length += step)
            if (structure_allows(structure, slot, length))
                return length;
    return wish;
}
