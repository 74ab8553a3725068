/* `s matches /[a-z]+( [a-z]+)?/`. The table of phrases has put the pattern in quotes. */
#include "problem/constraints/intervals.h"
#include "problem/structures/automaton.h"
#include "problem/structures/structure.h"

/* The letters that lead anywhere, with the plainest first. */
static const struct choices *letters_in(struct reader *reader, const struct automaton *automaton) {
    struct choices *choices = ARENA_NEW(reader->arena, struct choices, 1);
    for (const char *span = "az09AZ ~"; *span; span += 2)
        for (int letter = (uint8_t)span[0]; letter <= span[1]; letter++)
            for (int state = 0; state < automaton->count && !choices->has_byte[letter]; state++)
                if ((choices->has_byte[letter] = next_state(automaton, state, letter)))
                    ARENA_PUSH(reader->arena, choices) = letter;
    return choices;
}

static bool read_regex(struct reader *reader, struct structure *structure, struct term *list) {
    struct term *letter = cells_in(reader, list);
    if (!letter->is_letter)
        return set_fault(reader->fault, list->at,
                         "only a string, or each string of an array, matches a pattern");
    structure->depth = letter->place.depth - 1;
    take_words(reader, regex_kind.words);
    const char *start = reader->at;
    if (*start != '"')
        return REFUSE(reader, start, "write the pattern between two slashes, as in /[a-z]+/");
    const char *pattern = read_quoted(reader);
    if (!pattern)
        return false;
    structure->automaton =
        compile_pattern(reader->arena, pattern, structure->automaton, reader->fault);
    if (!structure->automaton) {
        for (start++; pattern < reader->fault->at; pattern++)
            start += 1 + (*start == '\\');
        reader->fault->at = source_of(reader, start);
        return false;
    }
    const struct choices *letters = letters_in(reader, structure->automaton);
    if (!letters->count)
        return REFUSE(reader, start, "this pattern leaves no letter to use; widen it");
    if (!add_rule(reader, letter, ONE_OF, NULL))
        return false;
    reader->rules->all.items[reader->rules->all.count - 1]->choices = letters;
    return true;
}

static bool allows_length(const struct structure *structure, int64_t length) {
    return can_end(structure->automaton, FIRST_STATE, length);
}

/* The first allowed length from one end of the range, or -1. */
static int64_t first_length(const struct structure *structure, struct range range, enum side side) {
    int64_t listed = structure->automaton->endings.count;
    for (int64_t i = 0; i < min64(count_values(range), listed); i++)
        if (allows_length(structure, side == LOWER ? range.least + i : range.most - i))
            return side == LOWER ? range.least + i : range.most - i;
    return side == UPPER && range.most > listed
               ? first_length(structure, (struct range){range.least, listed}, UPPER)
               : -1;
}

static bool settle_regex(struct reader *reader, const struct structure *structure) {
    const struct domain *domain = &reader->constraints->limits[structure->argument].domain;
    if (!find_endings(reader->arena, structure->automaton, domain->choices, domain->choice_count))
        return set_fault(reader->fault, structure->at,
                         "the lengths of this pattern are too involved; use fewer counted repeats");
    struct quantity *length =
        general_quantity(reader->rules, structure->argument, structure->depth);
    struct range range = range_of(length->bounds);
    int64_t least = first_length(structure, range, LOWER),
            most = first_length(structure, range, UPPER);
    if (least < 0)
        return set_fault(reader->fault, structure->at,
                         "no string matches this with the letters and lengths that the other lines "
                         "allow; widen one of them");
    if (tighten(&length->bounds, LOWER, whole_number(least)))
        length->bounded_at[LOWER] = structure->at;
    bool is_endless = !is_finite(length->bounds.ends[UPPER]) && most > range.most / 2;
    if (!is_endless && tighten(&length->bounds, UPPER, whole_number(most)))
        length->bounded_at[UPPER] = structure->at;
    return true;
}

static bool matches(struct instance instance) {
    const struct automaton *automaton = instance.structure->automaton;
    int state = FIRST_STATE;
    for (int i = 0; i < instance.list->count; i++)
        state = next_state(automaton, state, instance.list->items[i].integer);
    return automaton->items[state].accepts;
}

/* A letter after which `left` more can end the string. With no `random`, it is the simplest. Else
 * each run of letters that lead to one state is as likely as another, so that a lone space comes as
 * often as all of a-z, and one wish always gives one letter of a run, so that letters repeat. */
static int64_t choose_letter(const struct automaton *automaton, const struct domain *domain,
                             int state, int64_t left, struct random *random, int64_t wish) {
    int64_t letter = wish;
    for (int first = 0, end, runs = 0; first < domain->choice_count; first = end) {
        int next = next_state(automaton, state, domain->choices[first]);
        for (end = first + 1; end < domain->choice_count &&
                              next_state(automaton, state, domain->choices[end]) == next;)
            end++;
        if (!can_end(automaton, next, left))
            continue;
        if (!random)
            return domain->choices[first];
        if (random_between(random, 0, runs++) == 0)
            letter = next == next_state(automaton, state, wish)
                         ? wish
                         : domain->choices[first + wish % (end - first)];
    }
    return letter;
}

/* Keeps each letter that can stay. A new string also strays from them, to reach every branch. */
static void mend_string(const struct builder *builder, struct instance instance) {
    static const int64_t percents[] = {0, 10, 50, 100};
    const struct structure *structure = instance.structure;
    const struct automaton *automaton = structure->automaton;
    const struct domain *domain = &instance.constraints->limits[structure->argument].domain;
    struct value *string = instance.list;
    int64_t length = first_length(structure, (struct range){0, string->count}, UPPER);
    if (length < 0)
        return;
    string->count = (int32_t)length;
    struct random *random = builder ? builder->random : NULL;
    int64_t straying = !builder || builder->attempt % 2 ? 0
                       : builder->shape->is_worst
                           ? 30 * (builder->pattern == PATTERN_RANDOM)
                           : percents[random_between(random, 0, COUNT_OF(percents) - 1)];
    for (int i = 0, state = FIRST_STATE; i < length; i++) {
        int64_t *letter = &string->items[i].integer, left = length - 1 - i;
        if (!can_end(automaton, next_state(automaton, state, *letter), left) ||
            (straying && random_chance(random, straying)))
            *letter = choose_letter(automaton, domain, state, left, random, *letter);
        state = next_state(automaton, state, *letter);
    }
}

const struct structure_kind regex_kind = {"matches|match", read_regex,    settle_regex,
                                          matches,         allows_length, .mend = mend_string};
