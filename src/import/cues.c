#include "import/cues.h"

#include "embedded.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdlib.h>

/* These bound the time that a sentence takes, whatever it holds. */
enum { LONGEST_SENTENCE = 1000, MOST_STEPS = 200000 };

struct stretch {
    const char *start, *end;
};

struct sentence {
    const struct cue_reader *reader;
    const char *text, *whole;
    bool is_used[LONGEST_SENTENCE + 1]; /* an earlier row has accounted for the word there */
    struct stretch holes['Z' - 'A' + 1];
    int steps_left;
};

static const char *next_word(const char *at) {
    return skip_space(at + max64(word_length(at), 1));
}

bool mentions(const char *text, const char *words) {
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

/* Whether the phrase, which ends at its arrow, matches there. If so, its words are used up. */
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
        memset(sentence->is_used + (at - sentence->text), true, (size_t)(end - at));
        return true;
    }
    if (is_gap && match(sentence, rest, at))
        return true;
    if (!is_gap && *phrase <= 'B' && !is_sequence_at(sentence, at))
        return false;
    for (const char *end = at; *end && sentence->steps_left-- > 0;) {
        end = skip_space(end) + max64(word_length(skip_space(end)), 1);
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

static const char *fill_in(const struct sentence *sentence, const char *outcome, const char *name) {
    SCOPED_TEXT out = {0};
    for (const char *at = outcome, *end; *at; at = end) {
        end = at + max64(word_length(at), 1);
        struct stretch piece = is_hole(at) ? sentence->holes[*at - 'A'] : (struct stretch){at, end};
        if (is_word(at, "NEAR") || is_word(at, "EDGES"))
            text_add(&out, name);
        else if (is_word(at, "VERTICES"))
            text_add(&out, sentence->reader->vertices);
        else
            text_add_bytes(&out, piece.start, (size_t)(piece.end - piece.start));
    }
    return arena_text(sentence->reader->parts->arena, &out);
}

/* Whether the signature or some rule has the words, or one of several such lists with " or "
 * between them. */
static bool is_said(const struct parts *parts, const char *lists) {
    for (int i = -1; i < parts->rules.count; i++) {
        const char *text = i < 0 ? parts->function : parts->rules.items[i].text;
        bool has_all = true;
        for (const char *at = lists; *at; at = skip_space(at + strcspn(at, " "))) {
            if (is_word(at, "or") && has_all)
                return true;
            has_all = is_word(at, "or") || (has_all && mentions(text, at));
        }
        if (has_all)
            return true;
    }
    return false;
}

static void conclude(const struct sentence *sentence, const char *outcome) {
    static const char *const doubts[] = {"INPUT", "ANSWER", "FILE"};
    struct parts *parts = sentence->reader->parts;
    const char *unless = strstr(outcome, " unless ");
    if (unless && is_said(parts, unless + strlen(" unless ")))
        return;
    for (enum doubt_kind kind = 0; kind < COUNT_OF(doubts); kind++)
        if (is_word(outcome, doubts[kind])) {
            add_doubt(parts, kind, sentence->whole);
            return;
        }
    bool is_guess = take(&outcome, "maybe");
    for (const char *end = unless ? unless : strchr(outcome, 0); outcome < end;) {
        size_t length = (size_t)min64((int64_t)strcspn(outcome, ";"), end - outcome);
        add_page_rule(parts, (struct page_rule){arena_bytes(parts->arena, outcome, length),
                                                sentence->whole, is_guess});
        outcome = length + outcome < end ? skip_space(outcome + length + 1) : end;
    }
}

static void apply(const struct sentence *sentence, const char *row, const char *place) {
    struct parts *parts = sentence->reader->parts;
    const char *outcome = copy_line(parts->arena, strstr(row, " =>") + strlen(" =>"));
    struct names names = strstr(outcome, "NEAR")    ? names_near(sentence, place)
                         : strstr(outcome, "EDGES") ? edge_names(sentence->reader->signature)
                                                    : (struct names){{""}, 1};
    /* With nothing to stand for, the word is left, and makes a rule that cannot be read. */
    for (int i = 0; i < max64(names.count, 1); i++)
        conclude(sentence, fill_in(sentence, outcome, names.count ? names.items[i] : "?"));
}

/* ---- Sentences ---- */

/* Applies one part of the table to the start of a sentence, and returns whether a row matched. */
static bool apply_part(const struct cue_reader *reader, const char *part, const char *whole,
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
        for (const char *at = sentence.text; *at && !starts_with(row, "//"); at = next_word(at))
            if (match(&sentence, row, at)) {
                apply(&sentence, row, at);
                has_matched = true;
            }
    if (sentence.steps_left <= 0)
        add_doubt(reader->parts, ABOUT_INPUT, whole);
    return has_matched;
}

static const char *without_marks(struct arena *arena, const char *at, const char *end) {
    SCOPED_TEXT out = {0};
    for (at += starts_with(at, "- ") ? 2 : 0; at < end; at++)
        if (*at != '`')
            text_add_char(&out, *at);
    return copy_line(arena, text_string(&out));
}

void scan_listed_rule(const struct cue_reader *reader, const char *line) {
    line = without_marks(reader->parts->arena, line, strchr(line, 0));
    if (*line && !apply_part(reader, "@ constraints", line, strlen(line)))
        add_page_rule(reader->parts, (struct page_rule){line});
}

/* Returns the next sentence, or NULL. */
static const char *take_sentence(struct arena *arena, const char **at) {
    const char *start = skip_space(*at), *end = start;
    while (*end && *end != '\n' &&
           !(end > start + 1 && end[-1] == '.' && *end == ' ' && end[1] >= 'A' && end[1] <= 'Z'))
        end++;
    *at = end;
    return *start ? without_marks(arena, start, end) : NULL;
}

void scan_statement(const struct cue_reader *reader, const char *text) {
    static const char gives[] =
        "given|there~is~a|there~is~an|there~are|there~exists~a|there~exists~an|there~exist|"
        "you~have~a|you~have~an|you~have~n|you~have~two|has~a|has~an";
    static const char asks[] = "return|find|determine|check|your~task|you~need|you~have~to|"
                               "you~must|you~should|you~can|you~are~asked|convert|count~the|if";
    bool continues = false; /* the items of a list go on with the sentence before them */
    for (const char *start = text, *whole; (whole = take_sentence(reader->parts->arena, &text));
         start = text) {
        const char *task = whole;
        while (*task && !after_words(task, asks))
            task = next_word(task);
        const char *givens = arena_bytes(reader->parts->arena, whole, (size_t)(task - whole));
        bool is_item = continues && starts_with(skip_space(start), "- ");
        bool is_given = is_item || (mentions(givens, gives) && !mentions(givens, "example"));
        if (is_given)
            apply_part(reader, "@ givens", whole, strlen(givens));
        continues = is_item || (is_given && !*task && task[-1] == ':');
        apply_part(reader, "@ statement", whole, strlen(whole));
    }
}

void scan_explanation(const struct cue_reader *reader, const char *text) {
    for (const char *whole; (whole = take_sentence(reader->parts->arena, &text));)
        apply_part(reader, "@ explanations", whole, min64((int64_t)strlen(whole), LONGEST_SENTENCE));
}
