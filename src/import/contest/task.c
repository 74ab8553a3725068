#include "import/contest/task.h"

#include "import/contest/latex.h"
#include "import/contest/page.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdlib.h>

enum part {
    HEAD,
    STATEMENT,
    CONSTRAINTS,
    INPUT,
    OUTPUT,
    SAMPLE_INPUT,
    SAMPLE_OUTPUT,
    NOTES,
    PARTS
};

/* These bound the time that a page takes, far above what any problem needs. */
enum { LONGEST_PROSE = 1 << 16, LONGEST_SENTENCE = 2000 };

struct split_page {
    struct arena *arena;
    struct text texts[PARTS]; /* those of the samples are empty */
    struct strings inputs, outputs;
    bool lists_examples; /* after a heading Examples, Input and Output head samples */
};

/* ---- Finding the parts ---- */

/* The part that a line is the heading of, or PARTS. */
static enum part part_headed(struct split_page *page, const char *line, enum part current) {
    static const struct {
        const char *words;
        enum part part;
    } headings[] = {
        {"problem~statement|statement|story", STATEMENT},
        {"constraints|constrains|constraint", CONSTRAINTS},
        {"sample~input", SAMPLE_INPUT},
        {"sample~output", SAMPLE_OUTPUT},
        {"input~and~output|input/output|interaction", OUTPUT},
        {"inputcopy|input~format|input", INPUT},
        {"outputcopy|output~format|output", OUTPUT},
        {"examples|example|sample~interaction|notes|note", NOTES},
    };
    const char *start = line + strspn(line, "# ");
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        const char *end = after_words(start, headings[i].words);
        end = end ? end + strspn(end, " 0123456789") : NULL;
        if (!end || (*end && !is_word(end, "Copy")))
            continue;
        enum part part = headings[i].part;
        page->lists_examples |= current == OUTPUT && after_words(start, "examples|example");
        if (part == NOTES && current < OUTPUT)
            return current == HEAD ? PARTS : STATEMENT;
        return !page->lists_examples ? part
               : part == INPUT       ? SAMPLE_INPUT
               : part == OUTPUT      ? SAMPLE_OUTPUT
                                     : part;
    }
    return PARTS;
}

static bool is_prose(const char *line) {
    int words = 0;
    for (const char *at = line; *at; at = skip_space(at + strcspn(at, " ")))
        words += strspn(at + 1, "abcdefghijklmnopqrstuvwxyz") > 0 && is_letter(*at) &&
                 !after_words(at, "query|case|test");
    return words > 1 || (words && strchr(line, ':'));
}

/* Reads a block in fences. Copied text has none: there it ends at a gap or a heading. */
static const char *take_sample(struct split_page *page, const char **at, enum part part) {
    while (**at == '\n' || starts_with(*at, "Copy\n"))
        *at = next_line(*at);
    bool is_fenced = starts_with(*at, "```");
    SCOPED_TEXT sample = {0};
    for (*at = is_fenced ? next_line(*at) : *at; **at; *at = next_line(*at)) {
        const char *line = copy_line(page->arena, *at);
        bool is_sentence = part == SAMPLE_OUTPUT && sample.length && is_prose(line) &&
                           strchr(".:", line[strlen(line) - 1]);
        if (is_fenced ? starts_with(line, "```")
                      : !*line || is_sentence || part_headed(page, line, part) != PARTS)
            break;
        text_format(&sample, "%s\n", line);
    }
    *at = is_fenced ? next_line(*at) : *at;
    return arena_text(page->arena, &sample);
}

static void find_parts(struct split_page *page, const char *at) {
    enum part part = HEAD;
    for (bool is_fenced = false; *at;) {
        const char *line = copy_line(page->arena, at);
        at = next_line(at);
        is_fenced ^= starts_with(line, "```");
        enum part headed = is_fenced ? PARTS : part_headed(page, line, part);
        if (headed == SAMPLE_INPUT || headed == SAMPLE_OUTPUT) {
            const char *sample = take_sample(page, &at, headed);
            ARENA_PUSH(page->arena, headed == SAMPLE_INPUT ? &page->inputs : &page->outputs) =
                sample;
            part = NOTES;
        } else if (headed == PARTS) {
            if (part != HEAD || page->texts[HEAD].length < LONGEST_PROSE)
                text_format(&page->texts[part], "%s\n", line);
        } else if (after_words(skip_space(at), "standard~input\n|standard~output\n|stdin|stdout")) {
            at = next_line(skip_space(at));
        } else {
            part = headed;
        }
    }
}

/* The formats in the Input, with or without fences. */
static struct strings list_blocks(struct arena *arena, const char *at, struct text *prose) {
    struct strings blocks = {0};
    bool has_fences = strstr(at, "```"), is_fenced = false;
    for (SCOPED_TEXT block = {0};; at = next_line(at)) {
        const char *line = copy_line(arena, at);
        is_fenced ^= starts_with(line, "```");
        if (*line && !starts_with(line, "```") && (has_fences ? is_fenced : !is_prose(line))) {
            text_format(&block, "%s\n", line);
            continue;
        }
        text_format(prose, "%s\n", line);
        if (block.length && !is_fenced) {
            ARENA_PUSH(arena, &blocks) = arena_text(arena, &block);
            text_truncate(&block, 0);
        }
        if (!*at)
            return blocks;
    }
}

static struct strings list_sentences(struct arena *arena, const struct text *text) {
    struct strings sentences = {0};
    for (const char *at = text_string(text); *at; at = next_line(at)) {
        const char *line = copy_line(arena, at + (starts_with(at, "- ") ? 2 : 0));
        if (starts_with(line, "```"))
            continue;
        const char *start = plain_math(arena, line);
        for (const char *end = start; *start;) {
            bool stops = starts_with(end, ". ") && end > start && end[-1] != '.';
            end = *end == '\'' ? end + 1 : after_token(end);
            if (stops || !*end || end - start > LONGEST_SENTENCE) {
                ARENA_PUSH(arena, &sentences) = arena_bytes(arena, start, (size_t)(end - start));
                start = end = skip_space(end);
            }
        }
    }
    return sentences;
}

/* ---- Filling in the file ---- */

/* The title is the last line with words before the time limit, or else the first heading. */
static void read_head(struct parts *parts, const char *head) {
    const char *before = NULL;
    for (const char *at = head; *at; at = next_line(at)) {
        const char *line = copy_line(parts->arena, at + strspn(at, "#- ")),
                   *limit = after_words(line, "time~limit");
        if (limit && !parts->seconds) {
            char *unit;
            limit = at + strcspn(at, "0123456789");
            parts->seconds = strtod(limit, &unit);
            parts->seconds /= after_words(skip_space(unit), "ms|msec|milliseconds") ? 1000 : 1;
            parts->title = before;
        }
        parts->title = !parts->title && *at == '#' ? line : parts->title;
        before = *line && !is_word(line, "Editorial") ? line : before;
    }
}

static const char *write_examples(const struct split_page *page) {
    SCOPED_TEXT out = {0};
    for (int i = 0; i < page->inputs.count && i < page->outputs.count; i++)
        text_format(&out, "%s```text\n%s```\n\n```text\n%s```\n", i ? "\n" : "",
                    page->inputs.items[i], page->outputs.items[i]);
    return arena_text(page->arena, &out);
}

static const char *text_of(const struct split_page *page, enum part part) {
    return skip_space(text_string(&page->texts[part]));
}

static void read_task(struct parts *parts, const struct split_page *page) {
    struct arena *arena = parts->arena;
    enum part story = *text_of(page, STATEMENT) ? STATEMENT : HEAD;
    SCOPED_TEXT prose = {0};
    struct strings blocks = list_blocks(arena, text_of(page, INPUT), &prose);
    struct task task = {parts,
                        .statement = list_sentences(arena, &page->texts[story]),
                        .constraints = list_sentences(arena, &page->texts[CONSTRAINTS]),
                        .input = list_sentences(arena, &prose),
                        .output = list_sentences(arena, &page->texts[OUTPUT]),
                        .notes = list_sentences(arena, &page->texts[NOTES])};
    read_head(parts, text_of(page, HEAD));
    parts->examples = write_examples(page);
    parts->parameters = "input";
    bool has_format = read_dots(&task, blocks, page->inputs.count ? *page->inputs.items : "");
    parts->statement = arena_format(arena, "%s%s%s\n# Output\n\n%s", text_of(page, story),
                                    has_format ? "" : "\n# Input\n\n",
                                    has_format ? "" : text_of(page, INPUT), text_of(page, OUTPUT));
    if (!has_format)
        add_doubt(parts, ABOUT_FILE,
                  "write the Input section, with a line such as `n m`, `a[n]` or `m lines: u v` "
                  "for each line that a program reads, and list the bounds here");
    for (const char **at = task.constraints.items;
         at < task.constraints.items + task.constraints.count; at++)
        if (has_format)
            add_worded_rules(&task, *at, (struct page_rule){.source = *at, .is_listed = true});
        else
            add_doubt(parts, ABOUT_FILE, *at);
    if (!*parts->examples) {
        add_doubt(parts, ABOUT_FILE,
                  "the page has no examples: an interactive task cannot be judged");
        return;
    }
    find_promises(&task);
    if (has_format)
        settle_parts(parts);
}

void read_contest_page(struct parts *parts, const char *text) {
    struct split_page page = {parts->arena};
    find_parts(&page, plain_page(parts->arena, join_copied_formulas(parts->arena, text)));
    size_t length = 0;
    for (enum part part = STATEMENT; part < PARTS; part++)
        length += page.texts[part].length;
    if (*text_of(&page, OUTPUT) && (page.outputs.count || *text_of(&page, CONSTRAINTS)) &&
        length < 4 * LONGEST_PROSE)
        read_task(parts, &page);
    for (enum part part = HEAD; part < PARTS; part++)
        text_release(&page.texts[part]);
}
