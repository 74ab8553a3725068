/* Reading arithmetic, by recursive descent. What is constant is worked out at once. */
#include "problem/constraints/reader.h"

struct term *new_term(struct reader *reader, struct term term) {
    struct term *made = ARENA_NEW(reader->arena, struct term, 1);
    *made = term;
    return made;
}

static struct term *new_constant(struct reader *reader, const char *at, struct number value) {
    if (is_finite(value))
        return new_term(reader, (struct term){TERM_CONSTANT, at, .constant = value});
    set_fault(reader->fault, at, "this %s",
              is_undefined(value) ? "has no value, as when dividing by zero" : "is too large");
    return NULL;
}

bool is_sequence(const struct reader *reader, const struct term *term) {
    return term->kind == TERM_PLACE && !term->place.is_length &&
           term->place.depth < levels_of(type_of(reader, term->place.argument));
}

bool is_tree(const struct reader *reader, const struct term *term) {
    if (!is_sequence(reader, term))
        return false;
    struct type type = type_of(reader, term->place.argument);
    for (int level = 0; level < term->place.depth; level++)
        type = item_type(type);
    return type.stands_for == TYPE_TREE_NODE;
}

static struct term *as_quantity(struct reader *reader, struct term *term) {
    return !term || (is_sequence(reader, term) && !refuse_sequence(reader, term)) ? NULL : term;
}

static struct term *combine(struct reader *reader, struct term *left, enum operation operation,
                            struct term *right) {
    if (!as_quantity(reader, left) || !as_quantity(reader, right))
        return NULL;
    if ((operation == DIVIDE || operation == REMAINDER) && right->kind == TERM_CONSTANT &&
        !sign_of(right->constant))
        return new_constant(reader, right->at, real_number(NAN));
    if (left->kind == TERM_CONSTANT && right->kind == TERM_CONSTANT)
        return new_constant(reader, left->at,
                            calculate(left->constant, operation, right->constant));
    return new_term(reader, (struct term){TERM_OPERATION, left->at, .operation = operation,
                                          .left = left, .right = right});
}

static struct term *negative_of(struct reader *reader, const char *at, struct term *term) {
    return combine(reader, new_constant(reader, at, whole_number(0)), SUBTRACT, term);
}

/* ---- Numbers ---- */

static int read_digits(const char **at, struct number *value) {
    int count = 0;
    for (; is_digit(**at); ++*at, count++)
        *value =
            calculate(calculate(*value, MULTIPLY, whole_number(10)), ADD, whole_number(**at - '0'));
    return count;
}

bool has_spaced_comma(const struct reader *reader) {
    int depth = 0;
    for (const char *at = reader->at; *at && depth >= 0; at = after_token(at)) {
        if (!depth && starts_with(at, ", "))
            return true;
        depth += (*at == '(') - (*at == ')');
    }
    return false;
}

static bool is_digit_group(const struct reader *reader, const char *at) {
    return (*at == '_' || (*at == ',' && (reader->comma == GROUPS_DIGITS || at[1] == '0'))) &&
           strspn(at + 1, "0123456789") == 3;
}

/* Whether the mark after a number's first digits may as well stand between thousands. */
static bool may_group_digits(const struct reader *reader, const char *mark) {
    if (!*mark || strspn(mark + 1, "0123456789") != 3)
        return false;
    return *mark == '.' ? mark[3] == '0' || mark[4] == '.'
                        : *mark == ',' && reader->comma == MAY_DO_EITHER;
}

/* Whether the number from `start` to `end` is part of a power, or alone in brackets. */
static bool is_meant_as_written(const struct reader *reader, const char *start, const char *end) {
    while (start > reader->formal.text && (is_space(start[-1]) || start[-1] == '-'))
        start--;
    int before = start > reader->formal.text ? start[-1] : 0, after = (uint8_t)*skip_space(end);
    return before == '^' || after == '^' || (before == '(' && after == ')');
}

static struct term *read_number(struct reader *reader) {
    const char *start = reader->at, *at = start;
    struct number value = whole_number(0), exponent = whole_number(0);
    int digits = read_digits(&at, &value), decimals = 0;
    bool may_be_grouped = digits <= 3 && *start != '0';
    for (; may_be_grouped && is_digit_group(reader, at); read_digits(&at, &value))
        at++;
    if (may_be_grouped && at == start + digits && may_group_digits(reader, at)) {
        int kept = *at == '.' && at[3] == '0' ? 2 : 3;
        REFUSE(reader, start, "this has two readings; write %.*s%.3s or %.*s%s%.*s", digits, start,
               at + 1, digits, start, *at == '.' ? "." : ", ", kept, at + 1);
        return NULL;
    }
    if (*at == '.' && is_digit(at[1])) {
        at++;
        decimals = read_digits(&at, &value);
    }
    if (to_upper(*at) == 'E' && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        bool is_negative = at[1] == '-';
        at += is_digit(at[1]) ? 1 : 2;
        read_digits(&at, &exponent);
        exponent = is_negative ? negated(exponent) : exponent;
    }
    if (at == start + digits && *start != '0' && looks_flattened(start, value.top) &&
        !reader->flattened && !is_meant_as_written(reader, start, at))
        reader->flattened = start;
    reader->at = skip_space(at);
    exponent = calculate(exponent, SUBTRACT, whole_number(decimals));
    value = calculate(value, MULTIPLY, calculate(whole_number(10), POWER, exponent));
    return new_constant(reader, source_of(reader, start), value);
}

static struct term *read_letter(struct reader *reader) {
    const char *start = reader->at, *letters = read_quoted(reader);
    if (!letters)
        return NULL;
    if (strlen(letters) != 1) {
        REFUSE(reader, start, "only single letters can be compared; use a Valid section for more");
        return NULL;
    }
    return new_term(reader, (struct term){TERM_CONSTANT, source_of(reader, start), true,
                                          .constant = whole_number(*letters)});
}

/* ---- Places ---- */

static void add_index(const struct reader *reader, struct term *term, struct index index) {
    term->place.index[term->place.depth++] = index;
    struct type type = type_of(reader, term->place.argument);
    term->is_letter = element_of(type) >= TYPE_CHAR && term->place.depth == levels_of(type);
}

struct term *item_of(struct reader *reader, const struct term *sequence) {
    struct term *item = new_term(reader, *sequence);
    add_index(reader, item, (struct index){__builtin_ctz(~variables_in(sequence))});
    return item;
}

struct term *cells_in(struct reader *reader, struct term *term) {
    return term && is_sequence(reader, term) ? cells_in(reader, item_of(reader, term)) : term;
}

static bool is_offset(const struct term *term) {
    return term->kind == TERM_CONSTANT && is_whole(term->constant) &&
           term->constant.top == (int32_t)term->constant.top;
}

static bool make_index(struct reader *reader, struct term *term, struct index *index) {
    bool is_sum = term->kind == TERM_OPERATION && term->operation <= SUBTRACT;
    if (term->kind == TERM_VARIABLE)
        *index = (struct index){term->variable};
    else if (is_sum && term->left->kind == TERM_VARIABLE && is_offset(term->right))
        *index = (struct index){term->left->variable, saturated(term->right->constant) *
                                                          (term->operation == ADD ? 1 : -1)};
    else if (is_offset(term) && sign_of(term->constant) >= 0)
        *index = (struct index){NO_VARIABLE, saturated(term->constant)};
    else if (term->kind != TERM_CONSTANT && !variables_in(term))
        *index = (struct index){NO_VARIABLE, .computed = term};
    else
        return set_fault(reader->fault, term->at,
                         "an index is like i, i + 1, 0 or n - 1; use a Valid section for others");
    return true;
}

static bool read_index(struct reader *reader, struct term *term) {
    struct index index = {2};
    bool is_third = term->place.depth == 2 && take(&reader->at, "k");
    if (!is_third) {
        const char *flattened = reader->flattened;
        struct term *inside = read_quantity(reader);
        reader->flattened = flattened;
        if (!inside || !make_index(reader, inside, &index))
            return false;
    }
    if (is_tree(reader, term) && (index.variable == NO_VARIABLE || index.offset))
        return set_fault(reader->fault, term->at,
                         "the nodes of a tree have no positions; write %s[%c] for each value, or "
                         "use a Valid section",
                         place_name(reader, &term->place), 'i' + term->place.depth);
    add_index(reader, term, index);
    return take(&reader->at, "]") || refuse_line(reader);
}

static struct term *length_of(struct reader *reader, struct term *term) {
    if (!term)
        return NULL;
    if (is_sequence(reader, term)) {
        term->place.is_length = true;
        return term;
    }
    if (term->kind == TERM_NAME)
        refuse_unknown_name(reader, term->at, term->name);
    else
        set_fault(reader->fault, term->at, "%s has no length: only an array or a string has one",
                  term->kind == TERM_PLACE ? place_name(reader, &term->place) : "this");
    return NULL;
}

/* Reads the indices and the .length that may follow a name. */
static struct term *read_rest_of_place(struct reader *reader, struct term *term) {
    while (*reader->at == '[') {
        if (!is_sequence(reader, term)) {
            REFUSE(reader, reader->at, "%s is not an array or a string, so it takes no index",
                   place_name(reader, &term->place));
            return NULL;
        }
        take(&reader->at, "[");
        if (!read_index(reader, term))
            return NULL;
    }
    return take(&reader->at, ".length") ? length_of(reader, term) : term;
}

static struct term *read_place(struct reader *reader, const char *at, int argument) {
    struct term *term = new_term(reader, (struct term){TERM_PLACE, at, .place = {argument}});
    term->is_letter = type_of(reader, argument).kind == TYPE_CHAR;
    return read_rest_of_place(reader, term);
}

static struct term *read_name(struct reader *reader) {
    const char *at = source_of(reader, reader->at);
    const char *name = arena_bytes(reader->arena, reader->at, word_length(reader->at));
    take(&reader->at, name);
    for (int i = 0; i < reader->signature->count; i++)
        if (strcmp(name, reader->signature->parameters[i].name) == 0)
            return read_place(reader, at, i);
    if (is_word(name, "result"))
        return read_place(reader, at, RESULT);
    if (is_word(name, "i") || is_word(name, "j"))
        return new_term(reader, (struct term){TERM_VARIABLE, at, .variable = *name - 'i'});
    struct term *item = item_named(reader, name);
    if (item) {
        item->at = at;
        return read_rest_of_place(reader, item);
    }
    if (!*reader->at || !strchr("[.", *reader->at))
        return new_term(reader, (struct term){TERM_NAME, at, .name = name});
    refuse_unknown_name(reader, at, name);
    return NULL;
}

/* The flat signature has an argument for it, named just as it is written. */
static struct term *height_term(struct reader *reader, const char *at, const struct term *tree) {
    if (!tree)
        return NULL;
    for (int i = 0; is_tree(reader, tree) && i < reader->signature->count; i++)
        if (strcmp(argument_name(reader, i), arena_format(reader->arena, "height(%s)",
                                                          place_name(reader, &tree->place))) == 0)
            return new_term(reader, (struct term){TERM_PLACE, at, .place = {i}});
    set_fault(reader->fault, tree->at,
              "only an argument that is a TreeNode has a height; use a Valid section for others");
    return NULL;
}

/* ---- Arithmetic ---- */

static struct term *refuse_size(struct reader *reader) {
    REFUSE(reader, reader->at, "this line has too many terms or is nested too deeply; split it up");
    return NULL;
}

static struct term *followed_by(struct reader *reader, struct term *term, const char *token) {
    return term && (take(&reader->at, token) || refuse_line(reader)) ? term : NULL;
}

static struct term *absolute_of(struct reader *reader, struct term *term) {
    /* The operand stands twice, so nesting would double the work each time if it cost nothing. */
    reader->terms += MOST_TERMS / 8;
    if (reader->terms > MOST_TERMS)
        return refuse_size(reader);
    return term ? combine(reader, term, MAXIMUM, negative_of(reader, term->at, term)) : NULL;
}

static struct term *read_extreme(struct reader *reader, enum operation operation) {
    enum digit_comma outer = reader->comma;
    reader->comma = has_spaced_comma(reader) ? GROUPS_DIGITS : SEPARATES_NUMBERS;
    struct term *term = read_term(reader);
    if (term && *reader->at != ',')
        return followed_by(reader, term, ",");
    while (term && take(&reader->at, ","))
        term = combine(reader, term, operation, read_term(reader));
    reader->comma = outer;
    return followed_by(reader, term, ")");
}

static struct term *read_atom(struct reader *reader) {
    const char *at = source_of(reader, reader->at);
    if (is_digit(*reader->at))
        return read_number(reader);
    if (*reader->at == '\'' || *reader->at == '"')
        return read_letter(reader);
    if (take(&reader->at, "("))
        return followed_by(reader, read_term(reader), ")");
    if (take(&reader->at, "|")) {
        struct term *inside = followed_by(reader, read_term(reader), "|");
        return inside && is_sequence(reader, inside) ? length_of(reader, inside)
                                                     : absolute_of(reader, inside);
    }
    if (take(&reader->at, "len("))
        return length_of(reader, followed_by(reader, read_term(reader), ")"));
    if (take(&reader->at, "height("))
        return height_term(reader, at, followed_by(reader, read_term(reader), ")"));
    if (take(&reader->at, "cells("))
        return cells_in(reader, followed_by(reader, read_term(reader), ")"));
    if (take(&reader->at, "sum("))
        return followed_by(reader, read_sum(reader, at), ")");
    if (take(&reader->at, "count("))
        return followed_by(reader, read_count(reader, at), ")");
    if (take(&reader->at, "abs("))
        return absolute_of(reader, followed_by(reader, read_term(reader), ")"));
    if (take(&reader->at, "min("))
        return read_extreme(reader, MINIMUM);
    if (take(&reader->at, "max("))
        return read_extreme(reader, MAXIMUM);
    if (take_words(reader, "true"))
        return new_constant(reader, at, whole_number(1));
    if (take_words(reader, "false"))
        return new_constant(reader, at, whole_number(0));
    if (is_word_char(*reader->at) && reader->at[word_length(reader->at)] != '(')
        return read_name(reader);
    refuse_line(reader);
    return NULL;
}

/* A sign binds less tightly than a power, so that -2^31 is negative. */
static struct term *read_factor(struct reader *reader) {
    if (++reader->nesting > MOST_NESTING || ++reader->terms > MOST_TERMS)
        return refuse_size(reader);
    const char *at = source_of(reader, reader->at);
    take(&reader->at, "+");
    struct term *term =
        take(&reader->at, "-") ? negative_of(reader, at, read_factor(reader)) : read_atom(reader);
    if (term && take(&reader->at, "^"))
        term = combine(reader, term, POWER, read_factor(reader));
    reader->nesting--;
    return term;
}

static struct term *read_product(struct reader *reader) {
    struct term *term = read_factor(reader);
    while (term && *reader->at && strchr("*/%", *reader->at)) {
        enum operation operation = *reader->at == '*'   ? MULTIPLY
                                   : *reader->at == '/' ? DIVIDE
                                                        : REMAINDER;
        reader->at = skip_space(reader->at + 1);
        term = combine(reader, term, operation, read_factor(reader));
    }
    return term;
}

struct term *read_term(struct reader *reader) {
    struct term *term = read_product(reader);
    while (term && (*reader->at == '+' || *reader->at == '-')) {
        enum operation operation = *reader->at == '+' ? ADD : SUBTRACT;
        reader->at = skip_space(reader->at + 1);
        term = combine(reader, term, operation, read_product(reader));
    }
    return term;
}

struct term *read_quantity(struct reader *reader) {
    return as_quantity(reader, read_term(reader));
}
