#include "import/parts.h"

#include "value/cursor.h"

void add_page_rule(struct parts *parts, struct page_rule rule) {
    for (int i = 0; i < parts->rules.count; i++)
        if (strcmp(parts->rules.items[i].text, rule.text) == 0)
            return;
    ARENA_PUSH(parts->arena, &parts->rules) = rule;
}

void add_doubt(struct parts *parts, enum doubt_kind kind, const char *text) {
    for (int i = 0; i < parts->doubts.count; i++)
        if (strcmp(parts->doubts.items[i].text, text) == 0)
            return;
    ARENA_PUSH(parts->arena, &parts->doubts) = (struct doubt){kind, text};
}

void add_inference(struct parts *parts, const char *format, ...) {
    SCOPED_TEXT text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < parts->inferences.count; i++)
        if (strcmp(parts->inferences.items[i].text, text_string(&text)) == 0)
            return;
    ARENA_PUSH(parts->arena, &parts->inferences).text = arena_text(parts->arena, &text);
}

const char *restore_powers(struct parts *parts, const char *line) {
    static const char powers[] = " 103 104 105 106 107 108 109 1010 1011 1012 1013 1014 1015 1016 "
                                 "1017 1018 230 231 232 253 263 ";
    SCOPED_TEXT out = {0};
    for (const char *at = line; *at;) {
        int length = (int)max64(word_length(at), 1), base = *at == '1' ? 2 : 1;
        bool is_whole = is_digit(*at) && (at == line || !strchr(".^\"'", at[-1]));
        if (is_whole && strstr(powers, arena_format(parts->arena, " %.*s ", length, at))) {
            const char *power =
                arena_format(parts->arena, "%.*s^%.*s", base, at, length - base, at + base);
            add_inference(parts, "%.*s is %s, flattened by copying", length, at, power);
            text_add(&out, power);
        } else {
            text_add_bytes(&out, at, (size_t)length);
        }
        at += length;
    }
    return arena_text(parts->arena, &out);
}

/* ---- The file ---- */

/* Nothing in a statement may pass for a section, a comment or code that is meant to run. */
static void write_statement(struct text *out, const char *statement) {
    bool is_fenced = false;
    for (const char *at = skip_space(statement); *at; at = next_line(at)) {
        int length = (int)strcspn(at, "\n"), marks = (int)strspn(at, "# ");
        if (starts_with(at, "```"))
            text_add(out, (is_fenced ^= true) ? "```text\n" : "```\n");
        else if (*at == '#' && !is_fenced)
            text_format(out, "**%.*s**\n", length - marks, at + marks);
        else
            text_format(out, "%.*s\n", length, at);
    }
    text_add(out, is_fenced ? "```\n" : "");
}

static void write_section(struct text *out, const char *name, const char *body) {
    if (!body)
        return;
    while (out->length && is_space(out->bytes[out->length - 1]))
        text_truncate(out, out->length - 1);
    text_format(out, "\n\n## %s\n\n%s", name, body);
}

static int64_t next_line_number(const struct text *text) {
    int64_t number = 1;
    for (size_t i = 0; i < text->length; i++)
        number += text->bytes[i] == '\n';
    return number;
}

static const char *fenced(struct arena *arena, const char *body) {
    size_t length = body ? strlen(body) : 0;
    return body ? arena_format(arena, "```\n%s%s```\n", body,
                               length && body[length - 1] == '\n' ? "" : "\n")
                : NULL;
}

/* Writes up to the last rule, and returns the number of the first rule's line. */
static int64_t write_through_rules(struct text *out, const struct parts *parts) {
    text_format(out, "# %s\n\n", parts->title ? parts->title : "Problem");
    write_statement(out, parts->statement);
    write_section(out, "Function", fenced(parts->arena, parts->function));
    write_section(out, "Input", fenced(parts->arena, parts->input));
    write_section(out, "Constraints", "");
    int64_t first = next_line_number(out);
    for (int i = 0; i < parts->rules.count; i++)
        text_format(out, "- %s\n", parts->rules.items[i].text);
    return first;
}

/* The rule on the fault's line, or the one that the faulty example breaks. */
static struct page_rule *rule_at_fault(const struct parts *parts, int64_t first_line,
                                       const struct file_fault *fault) {
    int64_t index = fault->line - first_line;
    if (index >= 0 && index < parts->rules.count)
        return &parts->rules.items[index];
    for (int i = 0; i < parts->rules.count; i++)
        if (strstr(fault->message, arena_format(parts->arena, "'%s'", parts->rules.items[i].text)))
            return &parts->rules.items[i];
    return NULL;
}

static const struct problem_file *read_parts(struct arena *arena, const struct parts *parts,
                                             int64_t *first_line, struct file_fault *fault) {
    SCOPED_TEXT text = {0};
    *first_line = write_through_rules(&text, parts);
    write_section(&text, "Examples", parts->examples);
    return read_problem_file(arena, "", text_string(&text), text.length, fault);
}

bool can_read_parts(const struct parts *parts) {
    SCOPED_ARENA scratch = {0};
    return read_parts(&scratch, parts, &(int64_t){0}, &(struct file_fault){0});
}

const struct problem_file *settle_parts(struct parts *parts) {
    for (;;) {
        int64_t first_line;
        struct file_fault first = {0};
        const struct problem_file *file = read_parts(parts->arena, parts, &first_line, &first);
        if (file)
            return file;
        int kept = 0;
        bool has_bad_guess = false; /* it may be what spoils the others, so they get another try */
        bool *is_faulty = ARENA_NEW(parts->arena, bool, parts->rules.count);
        for (const struct file_fault *fault = &first; fault; fault = fault->next) {
            struct page_rule *rule = rule_at_fault(parts, first_line, fault);
            if (rule && !fault->is_joint)
                is_faulty[rule - parts->rules.items] = true;
            has_bad_guess |= rule && !fault->is_joint && rule->is_guess;
        }
        for (int i = 0; i < parts->rules.count; i++) {
            struct page_rule rule = parts->rules.items[i];
            if (!is_faulty[i] || (has_bad_guess && !rule.is_guess))
                parts->rules.items[kept++] = rule;
            else if (!rule.is_guess)
                add_doubt(parts, ABOUT_INPUT, rule.source ? rule.source : rule.text);
        }
        if (kept == parts->rules.count) {
            add_doubt(parts, ABOUT_FILE, arena_format(parts->arena, "%s", first.message));
            return NULL;
        }
        parts->rules.count = kept;
    }
}

struct imported write_parts(struct parts *parts) {
    struct arena *arena = parts->arena;
    struct imported imported = {0};
    for (int i = 0; i < parts->rules.count; i++)
        if (parts->rules.items[i].source && !parts->rules.items[i].is_listed)
            add_inference(parts, "%s, from \"%s\"", parts->rules.items[i].text,
                          parts->rules.items[i].source);
    SCOPED_TEXT out = {0};
    int64_t line = write_through_rules(&out, parts) + parts->rules.count;
    bool has_kind[ABOUT_FILE + 1] = {0};
    for (int i = 0; i < parts->doubts.count; i++) {
        struct doubt doubt = parts->doubts.items[i];
        has_kind[doubt.kind] = true;
        text_format(&out, "- " UNSETTLED_MARK " %s\n", doubt.text);
        ARENA_PUSH(arena, &imported.needs) = (struct remark){doubt.text, line++};
    }
    write_section(&out, "Examples", parts->examples);
    if (has_kind[ABOUT_INPUT])
        write_section(&out, "Valid",
                      arena_format(arena,
                                   "```python\ndef valid(%s):\n"
                                   "    # Return False for a case that the problem rules out.\n"
                                   "    return True\n```\n",
                                   parts->parameters));
    if (has_kind[ABOUT_ANSWER])
        write_section(&out, "Checker",
                      arena_format(arena,
                                   "```python\ndef check(%s, got, expected):\n"
                                   "    # " UNSETTLED_MARK " accept every right answer, or remove "
                                   "this section if there is only one.\n"
                                   "    return got == expected\n```\n",
                                   parts->function ? parts->parameters : "input"));
    imported.file = arena_text(arena, &out);
    imported.inferences = parts->inferences;
    return imported;
}
