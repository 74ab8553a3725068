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
    bool is_too_long;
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
        {"constraints|constrains", CONSTRAINTS},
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
            page->is_too_long |=
                part != HEAD && page->texts[part].length + strlen(line) >= LONGEST_PROSE;
            if (page->texts[part].length + strlen(line) < LONGEST_PROSE)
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

static struct strings list_sentences(struct arena *arena, const char *text) {
    struct strings sentences = {0};
    for (const char *at = text; *at; at = next_line(at)) {
        const char *line = copy_line(arena, at + (starts_with(at, "- ") ? 2 : 0));
        if (starts_with(line, "```"))
            continue;
        const char *start = plain_math(arena, line);
        for (const char *end = start; *start;) {
            bool stops = starts_with(end, ". ") && end > start && end[-1] != '.' &&
                         !after_words(end + 2, "and|or");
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

/* The number after the words, in seconds or MiB, or 0. */
static double find_limit(const char *head, const char *words) {
    for (const char *at = head; *at; at += max64(word_length(at), 1))
        if (after_words(at, words)) {
            char *unit;
            double limit = strtod(at + strcspn(at, "0123456789"), &unit);
            return after_words(skip_space(unit), "ms|msec|milliseconds|KB|KiB") ? limit / 1000
                   : after_words(skip_space(unit), "GB|GiB|gigabyte|gigabytes") ? limit * 1024
                                                                                : limit;
        }
    return 0;
}

static const char *write_limits(struct parts *parts, const char *head) {
    double seconds = find_limit(head, "time~limit"), memory = find_limit(head, "memory~limit");
    SCOPED_TEXT out = {0};
    if (seconds > 0)
        text_format(&out, "Time limit: %g s\n\n", seconds);
    else
        add_inference(parts, "a time limit of 2 s, since the page gives none");
    if (memory > 0)
        text_format(&out, "Memory limit: %g MiB\n\n", memory);
    return arena_text(parts->arena, &out);
}

/* The last line before the time limit, or else the first heading, or NULL. */
static const char *find_title(struct arena *arena, const char *head) {
    const char *before = NULL, *heading = NULL;
    for (const char *at = head; *at; at = next_line(at)) {
        const char *line = copy_line(arena, at + strspn(at, "#- "));
        /* AtCoder puts a link and a choice of languages after its title. */
        const char *link = strstr(line, "Editorial");
        if (after_words(line, "time~limit") && before)
            return before;
        link = link || !*line || line[strlen(line) - 1] != '/' ? link : strrchr(line, '/');
        line = link ? copy_line(arena, arena_bytes(arena, line, (size_t)(link - line))) : line;
        heading = !heading && *at == '#' && *line ? line : heading;
        before = *line ? line : before;
    }
    return heading;
}

/* With no heading of its own, the statement follows the limits and the names of the streams. */
static const char *after_limits(const char *head) {
    const char *start = head;
    for (const char *at = head; *at; at = next_line(at)) {
        const char *line = at + strspn(at, "#- ");
        bool is_figure = at == start && is_digit(*at) && start > head;
        if (after_words(line, "time~limit|memory~limit") || is_figure)
            start = skip_space(next_line(at));
    }
    return start;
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
    const char *head = text_of(page, HEAD),
               *story = *text_of(page, STATEMENT) ? text_of(page, STATEMENT) : after_limits(head);
    SCOPED_TEXT prose = {0};
    struct strings blocks = list_blocks(arena, text_of(page, INPUT), &prose);
    struct task task = {parts,
                        .statement = list_sentences(arena, story),
                        .constraints = list_sentences(arena, text_of(page, CONSTRAINTS)),
                        .input = list_sentences(arena, text_string(&prose)),
                        .output = list_sentences(arena, text_of(page, OUTPUT)),
                        .notes = list_sentences(arena, text_of(page, NOTES))};
    parts->title = find_title(arena, head);
    parts->examples = write_examples(page);
    parts->parameters = "input";
    bool has_format = read_dots(&task, blocks, page->inputs.count ? *page->inputs.items : "");
    parts->statement = arena_format(arena, "%s%s%s%s\n# Output\n\n%s", write_limits(parts, head),
                                    story, has_format ? "" : "\n# Input\n\n",
                                    has_format ? "" : text_of(page, INPUT), text_of(page, OUTPUT));
    if (!has_format)
        add_doubt(parts, ABOUT_FILE,
                  "write the Input section, with a line such as `n m`, `a[n]` or `m lines: u v` "
                  "for each line that a program reads, and list the bounds here");
    for (int i = 0; i < task.constraints.count; i++) {
        const char *line = task.constraints.items[i];
        if (has_format)
            add_worded_rules(&task, line, (struct page_rule){.source = line, .is_listed = true});
        else
            add_doubt(parts, ABOUT_FILE, line);
    }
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
    if (*text_of(&page, OUTPUT) && (page.outputs.count || *text_of(&page, CONSTRAINTS)) &&
        !page.is_too_long)
        read_task(parts, &page);
    for (enum part part = HEAD; part < PARTS; part++)
        text_release(&page.texts[part]);
}
