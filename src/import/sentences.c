/* Splitting a page's prose into sentences, and choosing the cues that each is tried against. */
#include "import/cues.h"

#include "problem/constraints/phrases.h"
#include "value/cursor.h"

const char *without_backticks(struct arena *arena, const char *text) {
    SCOPED_TEXT out = {0};
    for (const char *at = text; *at; at++)
        text_add_bytes(&out, at, *at != '`');
    return arena_text(arena, &out);
}

void scan_listed_rule(const struct cue_reader *reader, const char *line) {
    static const char *const preamble[] = {"it~is|it's|the~input~is|the~input~will~be|the~inputs~"
                                           "are|the~test~cases~are|the~testcases~are",
                                           "guaranteed~that|generated~such~that|generated~so~that"};
    line = skip_space(without_backticks(reader->parts->arena, line + 2 * starts_with(line, "- ")));
    const char *rest = after_words(line, preamble[0]);
    rest = rest ? after_words(skip_space(rest), preamble[1]) : NULL;
    line = rest && *skip_space(rest) ? skip_space(rest) : line;
    if (*line && !apply_cues(reader, "@ constraints", line, strlen(line)))
        add_page_rule(reader->parts, (struct page_rule){line});
}

/* Returns the next sentence, or NULL. */
static const char *take_sentence(struct arena *arena, const char **at) {
    const char *start = skip_space(*at), *end = start;
    while (*end && *end != '\n' &&
           !(end > start + 1 && end[-1] == '.' && *end == ' ' && *skip_space(end) >= 'A' &&
             *skip_space(end) <= 'Z'))
        end++;
    *at = end;
    start += 2 * starts_with(start, "- ");
    return *start ? arena_bytes(arena, start, (size_t)max64(end - start, 0)) : NULL;
}

/* The part of the table for what a sentence says before it sets the task. NULL for a definition. */
static const char *part_for(const char *whole, const char *premise) {
    static const char gives[] =
        "given|there~is~a|there~is~an|there~are|there~exists~a|there~exists~an|there~exist|"
        "you~have~a|you~have~an|you~have~n|you~have~two|has~a|has~an|we~have|suppose|in~an~array";
    static const char defines[] =
        "if|example|in~other~words|such~that|defined|called|must|should|can|operation|means";
    if (after_words(whole, "A|An") && says(premise, "is~a|is~an|is~defined"))
        return NULL;
    if (says(premise, gives) && !says(premise, "example|in~other~words"))
        return "@ givens";
    return says(whole, defines) ? NULL : "@ claims";
}

void scan_statement(const struct cue_reader *reader, const char *text) {
    static const char asks[] =
        "return|find|determine|check|your~task|you~need|you~have~to|you~must|you~should|you~can|"
        "you~may|"
        "you~are~asked|convert|count~the|if|when|until|in~case|,~so|choose|,~reverse|,~group|,~"
        "remove|,~"
        "sort|,~choose|,~split|"
        ",~partition|,~rearrange|,~move|,~delete|,~replace|,~calculate|,~compute|,~construct";
    struct arena *arena = reader->parts->arena;
    const char *part = NULL;
    bool is_item = false, opens_list = false;
    text = without_backticks(arena, text);
    for (const char *start = text, *whole; (whole = take_sentence(arena, &text)); start = text) {
        const char *task = whole;
        while (*task && !after_words(task, asks))
            task = skip_space(task + max64(word_length(task), 1));
        const char *premise = arena_bytes(arena, whole, (size_t)(task - whole));
        /* The items of a list go on with the sentence before them. Copying drops their marks. */
        bool follows_gap = starts_with(start, "\n\n");
        is_item = starts_with(skip_space(start), "- ") ||
                  (!says(premise, "given") && (opens_list || (is_item && !follows_gap)));
        opens_list = *whole && strchr(whole, 0)[-1] == ':';
        part = is_item ? part : part_for(whole, premise);
        if (part)
            apply_cues(reader, part, whole, strlen(premise));
        part = *task && !is_item ? NULL : part;
        apply_cues(reader, "@ statement", whole, strlen(whole));
    }
}

void scan_explanation(const struct cue_reader *reader, const char *text) {
    text = without_backticks(reader->parts->arena, text);
    for (const char *whole; (whole = take_sentence(reader->parts->arena, &text));)
        apply_cues(reader, "@ explanations", whole,
                   (size_t)min64((int64_t)strlen(whole), LONGEST_SENTENCE));
}
