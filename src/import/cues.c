#include "import/cues.h"

#include "embedded.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdlib.h>

/* These bound the time that a sentence takes, whatever it holds. */
enum { LONGEST_PHRASE = 32, MOST_STEPS = 200000 };

struct stretch {
    const char *start, *end;
};

struct sentence {
    const struct cue_reader *reader;
    const char *text, *whole;
    bool is_used[LONGEST_SENTENCE + 1]; /* an earlier row has accounted for the word there */
    struct stretch holes['Z' - 'A' + 1];
    struct stretch matched[LONGEST_PHRASE]; /* the words of the last match */
    int matched_count, steps_left;
};

/* A word such as non-decreasing is one. */
static const char *after_word(const char *at) {
    const char *end = at + max64(word_length(at), 1);
    return is_word(at, "non") && *end == '-' ? end + 1 + word_length(end + 1) : end;
}

static const char *next_word(const char *at) {
    return skip_space(after_word(at));
}

bool says(const char *text, const char *words) {
    for (const char *at = text; *at; at = next_word(at))
        if (after_words(at, words))
            return true;
    return false;
}

static const struct parameter *parameter_at(const struct signature *signature, const char *at) {
    const struct parameter *found = NULL;
    for (int i = 0; i < signature->method_count && !found; i++)
        found = parameter_at(&signature->methods[i], at);
    for (int i = 0; i < signature->count && !found; i++)
        if (is_word(at, signature->parameters[i].name))
            found = &signature->parameters[i];
    return found;
}

static bool is_sequence_at(const struct sentence *sentence, const char *at) {
    const struct parameter *parameter = parameter_at(sentence->reader->signature, at);
    return parameter && levels_of(parameter->type);
}

/* ---- Matching ---- */

static bool is_hole(const char *at) {
    return *at >= 'A' && *at <= 'Z' && word_length(at) == 1;
}

/* Whether the phrase, which ends at its arrow, matches there. */
static bool match(struct sentence *sentence, const char *phrase, const char *at) {
    if (starts_with(phrase, "=>"))
        return true;
    at = skip_space(at);
    const char *gap = strchr(phrase, ' '), *rest = skip_space(gap);
    if (starts_with(phrase, "START"))
        return at == sentence->text && match(sentence, rest, at);
    if (starts_with(phrase, "END"))
        return !at[strspn(at, ".: ")] && match(sentence, rest, at);
    bool is_gap = starts_with(phrase, "...");
    if (!is_gap && !is_hole(phrase)) {
        const char *end = sentence->is_used[at - sentence->text] ? NULL : after_words(at, phrase);
        if (!end || !match(sentence, rest, end))
            return gap[-1] == '?' && match(sentence, rest, at);
        sentence->matched[sentence->matched_count++] = (struct stretch){at, end};
        return true;
    }
    if (is_gap && match(sentence, rest, at))
        return true;
    if (!is_gap && *phrase <= 'B' && !is_sequence_at(sentence, at))
        return false;
    for (const char *end = at; *end && sentence->steps_left-- > 0;) {
        end = after_word(skip_space(end));
        if (!is_gap)
            sentence->holes[*phrase - 'A'] = (struct stretch){at, end};
        if (match(sentence, rest, end))
            return true;
        if (!is_gap && *phrase < 'X')
            break;
    }
    return false;
}

/* ---- Outcomes ---- */

struct names {
    const char *items[MOST_PARAMETERS];
    int count;
};

static void add_name(struct names *names, const struct parameter *parameter) {
    if (parameter && names->count < MOST_PARAMETERS)
        names->items[names->count++] = parameter->name;
}

/* The sequence that is named nearest to a place, with those that "and" joins to it. If the sentence
 * names none, all of them. */
static struct names names_near(const struct sentence *sentence, const char *place) {
    const struct signature *signature = sentence->reader->signature;
    struct names names = {0}, group = {0};
    int words = 0, least = INT32_MAX;
    for (const char *at = sentence->text; at < place; at = next_word(at))
        words--;
    for (const char *at = sentence->text, *joined = NULL; *at; at = next_word(at), words++) {
        if (!is_sequence_at(sentence, at))
            continue;
        bool extends = at == joined && names.count && names.items[0] == group.items[0];
        group.count = at == joined ? group.count : 0;
        add_name(&group, parameter_at(signature, at));
        joined = is_word(next_word(at), "and") ? next_word(next_word(at)) : NULL;
        if (abs(words) <= least || extends)
            names = group;
        least = (int)min64(least, abs(words));
    }
    signature = is_class(signature) ? signature->methods : signature;
    for (int i = 0; least == INT32_MAX && i < signature->count; i++)
        if (levels_of(signature->parameters[i].type))
            add_name(&names, &signature->parameters[i]);
    return names;
}

/* The tables of numbers that are named as edges are, or else the first. */
static struct names edge_names(const struct signature *signature) {
    struct names names = {0};
    const struct parameter *first = NULL;
    for (const struct parameter *each = signature->parameters;
         each < signature->parameters + signature->count; each++) {
        if (depth_of(each->type) != 2 || element_of(each->type) > TYPE_LONG)
            continue;
        first = first ? first : each;
        if (strcasestr(each->name, "edge") || strcasestr(each->name, "road"))
            add_name(&names, each);
    }
    add_name(&names, names.count ? NULL : first);
    return names;
}

static struct names string_names(const struct signature *signature) {
    struct names names = {0};
    for (int i = 0; i < signature->count; i++)
        if (element_of(signature->parameters[i].type) == TYPE_STRING)
            add_name(&names, &signature->parameters[i]);
    return names;
}

static const char *fill_in(const struct sentence *sentence, const char *outcome, const char *name) {
    SCOPED_TEXT out = {0};
    for (const char *at = outcome, *end; *at; at = end) {
        end = at + max64(word_length(at), 1);
        struct stretch piece = is_hole(at) ? sentence->holes[*at - 'A'] : (struct stretch){at, end};
        if (is_word(at, "NEAR") || is_word(at, "EDGES") || is_word(at, "STRINGS"))
            text_add(&out, name);
        else
            text_add_bytes(&out, piece.start, (size_t)(piece.end - piece.start));
    }
    return arena_text(sentence->reader->parts->arena, &out);
}

static bool says_all(const char *text, const char *lists) {
    SCOPED_ARENA scratch = {0};
    size_t length = strcspn(lists, "&");
    return says(text, arena_bytes(&scratch, lists, length)) &&
           (!lists[length] || says_all(text, lists + length + 1));
}

static bool holds(const struct cue_reader *reader, const char *condition) {
    const struct parts *parts = reader->parts;
    int depth = reader->signature->changed == RETURNS ? depth_of(reader->signature->result) : 0;
    if (*condition == '!')
        return !holds(reader, condition + 1);
    if (is_word(condition, "ITEMS"))
        return reader->signature->changed != RETURNS || levels_of(reader->signature->result);
    if (is_word(condition, "LIST") || is_word(condition, "TABLE"))
        return depth >= (*condition == 'L' ? 1 : 2);
    if (take(&condition, "page:"))
        return says_all(reader->statement, condition);
    for (int i = 0; i < parts->rules.count; i++)
        if (says_all(parts->rules.items[i].text, condition))
            return true;
    return says_all(parts->function, condition);
}

static bool conclude(const struct sentence *sentence, const char *outcome) {
    static const char *const doubts[] = {"INPUT", "ANSWER", "FILE"};
    struct parts *parts = sentence->reader->parts;
    const char *end = strstr(outcome, " IF ");
    for (const char *at = end ? end + strlen(" IF") : ""; *(at = skip_space(at));
         at += strcspn(at, " "))
        if (!holds(sentence->reader, arena_bytes(parts->arena, at, strcspn(at, " "))))
            return false;
    for (enum doubt_kind kind = 0; kind < COUNT_OF(doubts); kind++)
        if (is_word(outcome, doubts[kind])) {
            add_doubt(parts, kind, sentence->whole);
            return true;
        }
    bool is_guess = take(&outcome, "maybe");
    for (end = end ? end : strchr(outcome, 0); outcome < end;) {
        size_t length = (size_t)min64((int64_t)strcspn(outcome, ";"), end - outcome);
        add_page_rule(parts, (struct page_rule){arena_bytes(parts->arena, outcome, length),
                                                sentence->whole, is_guess});
        outcome = length + outcome < end ? skip_space(outcome + length + 1) : end;
    }
    return true;
}

static bool apply(const struct sentence *sentence, const char *row, const char *place) {
    struct parts *parts = sentence->reader->parts;
    const char *outcome = copy_line(parts->arena, strstr(row, " =>") + strlen(" =>"));
    outcome = starts_with(outcome, "IF ") ? arena_format(parts->arena, " %s", outcome) : outcome;
    struct names names = strstr(outcome, "NEAR")      ? names_near(sentence, place)
                         : strstr(outcome, "STRINGS") ? string_names(sentence->reader->signature)
                         : strstr(outcome, "EDGES")   ? edge_names(sentence->reader->signature)
                                                      : (struct names){{""}, 1};
    /* With nothing to stand for, a question mark makes a rule that cannot be read. */
    bool has_held = false;
    for (int i = 0; i < max64(names.count, 1); i++)
        has_held |=
            conclude(sentence, fill_in(sentence, outcome, names.count ? names.items[i] : "?"));
    return has_held;
}

bool apply_cues(const struct cue_reader *reader, const char *part, const char *whole,
                size_t length) {
    if (length > LONGEST_SENTENCE) {
        add_doubt(reader->parts, ABOUT_INPUT, whole);
        return true;
    }
    SCOPED_ARENA scratch = {0};
    struct sentence sentence = {reader, arena_bytes(&scratch, whole, length), whole,
                                .steps_left = MOST_STEPS};
    bool has_matched = false;
    for (const char *row = next_line(strstr(embedded_import_embedded_cues_txt, part));
         *(row = skip_space(row)) && *row != '@'; row = next_line(row))
        for (const char *at = sentence.text; *at && !starts_with(row, "//"); at = next_word(at)) {
            sentence.matched_count = 0;
            if (!match(&sentence, row, at) || !apply(&sentence, row, at))
                continue;
            has_matched = true;
            for (struct stretch *word = sentence.matched;
                 word < sentence.matched + sentence.matched_count; word++)
                memset(sentence.is_used + (word->start - sentence.text), true,
                       (size_t)(word->end - word->start));
        }
    if (sentence.steps_left <= 0)
        add_doubt(reader->parts, ABOUT_INPUT, whole);
    return has_matched;
}
