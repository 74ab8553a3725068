/* The constraints of a contest problem, as those of one case and those of the whole input. */
#include "problem/contest/contest.h"

#include "problem/constraints/phrases.h"
#include "problem/contest/format.h"
#include "problem/contest/repeats.h"
#include "value/cursor.h"

static bool list_formal_lines(struct format *format, const struct section *section,
                              struct sourced_lines *lines) {
    struct signature names = {0};
    for (; names.count < format->count && names.count < MOST_PARAMETERS; names.count++)
        names.parameters[names.count].name = format->names[names.count].name;
    if (!section->body.count)
        return true;
    struct passage passage = read_passage(format->arena, section->body);
    for (const char *at = skip_space(passage.text); *at; at = skip_space(next_line(at))) {
        struct line line = trimmed((struct line){PROSE, at, strchr(at, '\n')});
        struct formal_line formal;
        const char *origin = passage.origins[at - passage.text];
        const char *written = arena_bytes(format->arena, at, (size_t)(line.end - at));
        if (!make_formal(format->arena, &names, quote_letters(format, written), &formal,
                         format->fault)) {
            format->fault->at = origin;
            return false;
        }
        ARENA_PUSH(format->arena, lines) = (struct sourced_line){formal.text, origin};
    }
    return true;
}

/* The lines have been reworded, so a fault is shown at the start of its line, or else at `place`.
 */
static bool read_sourced(struct format *format, const struct signature *signature,
                         struct sourced_lines lines, struct constraints *constraints,
                         const char *place) {
    struct signature *kept = ARENA_NEW(format->arena, struct signature, 1);
    struct constraint_line *texts = ARENA_NEW(format->arena, struct constraint_line, lines.count);
    *kept = *signature;
    for (int i = 0; i < lines.count; i++)
        texts[i].text = lines.items[i].text;
    if (read_constraints(format->arena, kept, texts, lines.count, NULL, constraints, format->fault))
        return true;
    for (struct fault *fault = format->fault; fault; fault = fault->next) {
        const char *at = fault->at;
        fault->at = place;
        for (int i = 0; i < lines.count; i++)
            if ((uintptr_t)at - (uintptr_t)texts[i].text <= strlen(texts[i].text))
                fault->at = lines.items[i].at;
    }
    return false;
}

static const char *find_token(const char *at, const char *word) {
    while (*at && !is_word(at, word))
        at = after_token(at);
    return *at ? at : NULL;
}

/* Whether a term has a value for each item of some array, and not one for the whole case. */
static bool has_items_in(struct format *format, const char *start, const char *end) {
    const char *term =
        translate_rule(format, arena_bytes(format->arena, start, (size_t)(end - start)));
    for (const char *at = term, *subscript; *at;) {
        const char *call = after_words(at, "sum|count");
        const struct input_name *name = take_input_name(format, &at, &subscript);
        if ((name && name->column) || starts_with(at, "[i"))
            return true;
        if (!name)
            at = call && *call == '(' ? after_brackets(call) : after_token(at);
    }
    return false;
}

/* With several cases, the sum of what a case has only one of can only be a total. */
static const char *find_total(struct format *format, const char *rule) {
    const char *sum = format->cases.name ? find_token(rule, "sum") : NULL;
    if (sum &&
        !has_items_in(format, sum + word_length(sum), after_brackets(sum + word_length(sum))) &&
        sum[word_length(sum)] == '(')
        return sum;
    return find_input_name(format, "total", strlen("total")) ? NULL : find_token(rule, "total");
}

/* The lines about the whole of an input that has several cases. */
struct whole {
    struct signature signature;        /* t, and a name for each total */
    struct sourced_lines lines, terms; /* the latter say what each total adds up */
};

/* A bound on total(x) is a bound on a new name. It holds for the x of a single case too. */
static bool add_total(struct format *format, struct whole *whole, struct sourced_line line,
                      const char *total) {
    struct arena *arena = format->arena;
    const char *opening = total + word_length(total), *end = after_brackets(opening);
    if (!format->cases.name || *opening != '(' || end[-1] != ')' || whole->signature.count > 2 ||
        find_total(format, end))
        return set_fault(
            format->fault, line.at,
            "total(x) adds x up over the cases, so the Input must start with a line such as "
            "`t cases`; there may be two such lines, each with one total, as in total(n + m) <= "
            "10^5");
    const char *name = arena_format(arena, "total_%d", whole->signature.count),
               *term = translate_rule(format, arena_bytes(arena, opening, (size_t)(end - opening)));
    if (has_items_in(format, opening, end))
        term = arena_format(arena, "sum%s", term);
    int before = (int)(total - line.text);
    whole->signature.parameters[whole->signature.count++] = (struct parameter){name, {TYPE_LONG}};
    ARENA_PUSH(arena, &whole->lines) = (struct sourced_line){
        arena_format(arena, "%.*s%s%s; 0 <= %s", before, line.text, name, end, name), line.at};
    ARENA_PUSH(arena, &whole->terms) =
        (struct sourced_line){arena_format(arena, "%s == %s", name, term), line.at};
    ARENA_PUSH(arena, &format->lines) = (struct sourced_line){
        arena_format(arena, "%.*s%s%s", before, line.text, term, end), line.at};
    return true;
}

/* A line about t. In a list, as in 1 <= t, n <= 100, it is a line about the others too. */
static bool add_count(struct format *format, struct whole *whole, struct sourced_line line) {
    struct arena *arena = format->arena;
    SCOPED_TEXT own = {0};
    SCOPED_TEXT others = {0};
    bool is_shared = false;
    for (const char *at = line.text, *subscript; *at;) {
        const char *start = at;
        SCOPED_TEXT list = {0};
        bool has_count = false;
        for (const char *item = at;; item = skip_space(at + 1)) {
            const char *end = item;
            bool is_count = is_word(item, format->cases.name);
            if (!is_count && !take_input_name(format, &end, &subscript))
                break;
            at = is_count ? after_token(item) : end;
            has_count |= is_count;
            if (!is_count)
                text_format(&list, "%s%.*s", list.length ? ", " : "", (int)(end - item), item);
            if (*at != ',')
                break;
        }
        if (list.length && !has_count)
            return set_fault(format->fault, line.at,
                             "give %s a line of its own; to bound the cases together, write a line "
                             "such as total(n) <= 10^5",
                             format->cases.name);
        at = at == start ? after_token(at) : at;
        const char *piece = arena_bytes(arena, start, (size_t)(at - start));
        text_add(&own, has_count ? format->cases.name : piece);
        text_add(&others, list.length ? list.bytes : piece);
        is_shared |= list.length > 0;
    }
    ARENA_PUSH(arena, &whole->lines) = (struct sourced_line){arena_text(arena, &own), line.at};
    if (is_shared)
        ARENA_PUSH(arena, &format->lines) =
            (struct sourced_line){translate_rule(format, others.bytes), line.at};
    return true;
}

static bool read_repeats(struct format *format, const struct whole *whole,
                         struct repeats *repeats) {
    struct signature measured = format->signature;
    for (int i = 0; i < whole->terms.count; i++) {
        measured.parameters[measured.count++] = whole->signature.parameters[1 + i];
        ARENA_PUSH(format->arena, &format->lines) = whole->terms.items[i];
    }
    return read_sourced(format, &whole->signature, whole->lines, &repeats->whole,
                        format->cases.at) &&
           read_sourced(format, &measured, format->lines, &repeats->measured, format->cases.at);
}

/* Whoever writes g[w] and gives its letters, but no length for its words, may mean a grid. */
static bool explain_arrays_of_words(const struct format *format) {
    for (const struct input_name *name = format->names; name < format->names + format->count;
         name++)
        if (name->at == format->fault->at && name->length && name->element == TYPE_STRING)
            return set_fault(format->fault, name->at,
                             "%s[%s] is several words, which need a length. For one word, write %s "
                             "alone, with the rule %s.length == %s",
                             name->name, name->length, name->name, name->name, name->length);
    return false;
}

bool read_contest(struct arena *arena, const struct sections *sections, struct problem_file *file,
                  struct fault *fault) {
    const struct section *input = &sections->named[SECTION_INPUT],
                         *rules = &sections->named[SECTION_CONSTRAINTS];
    if (!input->body.count)
        return set_fault(fault, input->heading, "the Input is empty; add a line such as n");
    struct passage passage = read_passage(arena, input->body);
    struct format format = {arena, fault};
    struct sourced_lines lines = {0};
    if (!read_format(&format, &passage) || !list_formal_lines(&format, rules, &lines) ||
        !declare_names(&format, lines))
        return false;
    struct whole whole = {
        {{"solve"}, .parameters = {{format.cases.name, {TYPE_LONG}}}, 1, .changed = RETURNS}};
    if (format.cases.name)
        ARENA_PUSH(arena, &whole.lines) = (struct sourced_line){
            arena_format(arena, "1 <= %s", format.cases.name), format.cases.at};
    for (int i = 0; i < lines.count; i++) {
        const struct sourced_line *line = &lines.items[i];
        const char *total = find_total(&format, line->text);
        bool has_count = !total && format.cases.name && find_token(line->text, format.cases.name);
        if (total ? !add_total(&format, &whole, *line, total)
                  : has_count && !add_count(&format, &whole, *line))
            return false;
        if (!total && !has_count)
            ARENA_PUSH(arena, &format.lines) =
                (struct sourced_line){translate_rule(&format, line->text), line->at};
    }
    file->problem.signature = format.signature;
    file->problem.is_contest = file->problem.checks_text = true;
    file->layout = format.layout;
    file->layout->constraints = &file->constraints;
    file->layout->cases = format.cases.name;
    file->repeats = format.cases.name ? ARENA_NEW(arena, struct repeats, 1) : NULL;
    if (!read_sourced(&format, &format.signature, format.lines, &file->constraints, rules->heading))
        return explain_arrays_of_words(&format);
    for (const struct input_name *name = format.names; name < format.names + format.count; name++)
        if (name->element > TYPE_FLOAT && may_hold(&file->constraints.limits[name->argument], ' '))
            return set_fault(fault, name->at,
                             "%s is a word, so it cannot hold a space; remove that letter",
                             name->name);
    return !file->repeats || read_repeats(&format, &whole, file->repeats);
}
