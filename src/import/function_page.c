#include "import/function_page.h"

#include "import/cues.h"
#include "import/signature.h"
#include "problem/constraints/phrases.h"
#include "syntax/restate.h"
#include "value/cursor.h"
#include "value/notation.h"

/* Of the statement, examples and constraints together. More than this is some other document. */
enum { LONGEST_PROBLEM = 100000 };

/* ---- Finding the parts ---- */

/* If the line starts with one of the labels, as "Output:" or "### Example 2", returns what follows.
 */
static const char *after_label(const char *line, const char *labels) {
    const char *at = after_words(line + strspn(line, "#>- \t"), labels);
    if (!at)
        return NULL;
    at += strspn(at, " 0123456789");
    return *at == ':' ? at + 1 : *at == '\n' || *at == '[' ? at : NULL;
}

static bool take_label(const char **at, const char *label) {
    const char *after = after_label(*at, label);
    *at = after ? after : *at;
    return after;
}

static const char *find_label(const char *at, const char *labels) {
    while (*at && !after_label(at, labels))
        at = next_line(at);
    return at;
}

/* A site's menus, badges and counters have only a few words. */
static bool is_furniture(const char *line) {
    size_t length = strcspn(line, "\n"), spaces = 0;
    for (size_t i = 0; i < length; i++)
        spaces += line[i] == ' ';
    return *line == '#' || *line == '[' || *line == '!' || starts_with(line, "https:") ||
           (spaces < 3 && strcspn(line, "<=`\n") == length && !memmem(line, length, " is ", 4) &&
            !memmem(line, length, "≤", 3) && (!length || line[length - 1] != '.'));
}

static bool is_numbered(const char *line) {
    const char *at = line + strspn(line, "#[ ");
    return is_digit(*at) && starts_with(at + strspn(at, "0123456789"), ". ");
}

/* The numbered line over the difficulty, or else the last top heading, or else the first line. */
static const char *find_title(const char *page, const char *end) {
    const char *title = page, *numbered = NULL;
    for (const char *at = page; at < end; at = next_line(at)) {
        const char *level = after_words(at, "Easy|Medium|Hard");
        if (level && *level == '\n' && numbered)
            return numbered;
        numbered = is_numbered(at) ? at : numbered;
        title = starts_with(at, "# ") ? at : title;
    }
    return title;
}

static void read_top(struct parts *parts, const char *page, const char *end) {
    const char *at = find_title(page, end),
               *title = copy_line(parts->arena, at + strspn(at, "#[ "));
    if (*at == '#' || is_numbered(at) || !strpbrk(title, ".,:`")) {
        parts->title = arena_bytes(parts->arena, title, strcspn(title, "]"));
        at = next_line(at);
    }
    while (at < end && is_furniture(at))
        at = next_line(at);
    parts->statement = arena_bytes(parts->arena, at, (size_t)max64(end - at, 0));
}

/* Where the constraints, and any notes after them, give way to a follow-up or to the site. */
static const char *end_of_problem(const char *at) {
    for (at = skip_space(at); *at; at = skip_space(next_line(at)))
        if (after_words(at + strspn(at, "#- "),
                        "Follow~up|Follow-up|Followup|Seen~this~question|Note:~This~question|"
                        "Note:~This~problem|Copyright|©") ||
            starts_with(at, "```") || (*at != '-' && is_furniture(at) && !after_label(at, "Note")))
            break;
    return at;
}

/* ---- Examples ---- */

/* The lines up to the next label, without fences. Lines of a value are joined. */
static const char *read_field(struct arena *arena, const char **at, const char *end,
                              bool is_value) {
    SCOPED_TEXT out = {0};
    int open = 0;
    for (bool is_first = true; *at < end; *at = next_line(*at), is_first = false) {
        const char *line = copy_line(arena, *at);
        if (!is_first && after_label(*at, is_value ? "Example|Input|Output|Explanation"
                                                   : "Example|Input|Output"))
            break;
        if (!*line || starts_with(line, "```") || *line == '!')
            continue;
        if (is_value && out.length && open <= 0 && is_letter(*line) &&
            *skip_space(line + word_length(line)) != '=')
            break;
        text_add(&out, !out.length ? "" : is_value ? " " : "\n");
        bool is_quoted = false;
        for (const char *c = line + strspn(line, "#>"); *c; c++) {
            is_quoted ^= *c == '"' && (c == line || c[-1] != '\\');
            open += is_quoted ? 0 : (*c == '[') - (*c == ']');
            if (*c != '`' || is_quoted || !is_value)
                text_add_char(&out, *c);
        }
    }
    return arena_text(arena, &out);
}

static void read_values(struct arena *arena, struct page_example *example) {
    struct fault fault;
    const char *at = example->output;
    bool is_read = read_value(arena, &at, &example->result, &fault) && !at[strspn(at, ". ")];
    for (at = example->input; is_read && *at; take(&at, ",")) {
        const char *name = at, *after = skip_space(at + word_length(at));
        bool is_named = word_length(at) && take(&after, "=");
        at = is_named ? after : at;
        is_read = example->count < MOST_PARAMETERS &&
                  read_value(arena, &at, &example->values[example->count], &fault);
        if (is_read)
            example->names[example->count++] =
                arena_bytes(arena, name, is_named ? (size_t)word_length(name) : 0);
    }
    example->count *= is_read;
}

static struct page_examples read_examples(struct arena *arena, const char *at, const char *end) {
    enum { MOST_EXAMPLES = 100 };
    struct page_examples examples = {0};
    while (examples.count < MOST_EXAMPLES && (at = find_label(at, "Input")) < end) {
        struct page_example example = {0};
        take_label(&at, "Input");
        example.input = read_field(arena, &at, end, true);
        if (!take_label(&at, "Output"))
            continue;
        example.output = read_field(arena, &at, end, true);
        bool is_explained = take_label(&at, "Explanation") || !after_label(at, "Example|Input");
        example.explanation = is_explained ? read_field(arena, &at, end, false) : "";
        read_values(arena, &example);
        ARENA_PUSH(arena, &examples) = example;
    }
    return examples;
}

/* With no signature, the inputs stay as they were written. */
static const char *write_examples(struct arena *arena, struct page_examples examples,
                                  const struct signature *signature) {
    SCOPED_TEXT out = {0};
    for (const struct page_example *each = examples.items; each < examples.items + examples.count;
         each++) {
        text_add(&out, out.length ? "\n```\nInput: " : "```\nInput: ");
        bool is_renamed = signature && each->count && each->count == signature->count;
        for (int i = 0; is_renamed && i < each->count; i++) {
            text_format(&out, "%s%s = ", i ? ", " : "", signature->parameters[i].name);
            write_value(&out, each->values[i]);
        }
        text_format(&out, "%s\nOutput: %s\n", is_renamed ? "" : each->input, each->output);
        if (*each->explanation)
            text_format(&out, "Explanation: %s\n", each->explanation);
        text_add(&out, "```\n");
    }
    return arena_text(arena, &out);
}

/* ---- The problem ---- */

/* Where the page marks its list, the paragraphs after it are notes. */
static void read_rules(const struct cue_reader *reader, const char *constraints) {
    struct parts *parts = reader->parts;
    bool is_flat = !strchr(constraints, '^');
    const char *at = skip_space(constraints);
    for (bool is_marked = *at == '-' && at[1] == ' '; *at; at = skip_space(next_line(at))) {
        if (is_marked && *at != '-' && starts_with(at - 2, "\n\n") && !strstr(at, "\n- ") &&
            !strstr(at, "<="))
            break;
        const char *line = copy_line(parts->arena, at);
        if (!after_label(at, "Note") || strlen(line) > strlen("Note:"))
            scan_listed_rule(reader, is_flat ? restore_powers(parts, line) : line);
    }
    scan_statement(reader, parts->statement);
    scan_statement(reader, at);
}

static const char *list_parameters(struct arena *arena, const struct signature *signature) {
    SCOPED_TEXT names = {0};
    for (int i = 0; i < signature->count; i++)
        text_format(&names, "%s%s", i ? ", " : "", signature->parameters[i].name);
    return names.length ? arena_text(arena, &names) : "calls";
}

bool has_named_arguments(const char *page) {
    const char *input = after_label(find_label(page, "Input"), "Input");
    input = input ? input + strspn(input, " \n`") : "";
    return *input == '[' || (word_length(input) && *skip_space(input + word_length(input)) == '=');
}

bool read_function_page(struct parts *parts, const char *page, const struct syntax *syntax,
                        const char *code) {
    struct arena *arena = parts->arena;
    const char *input = find_label(page, "Input"), *first = input;
    for (const char *at = page; (at = find_label(at, "Example|Examples")) < input;
         at = next_line(at))
        first = at;
    const char *label = find_label(input, "Constraints");
    const char *listed = *label ? after_label(label, "Constraints") : label;
    const char *constraints =
        arena_bytes(arena, listed, (size_t)max64(end_of_problem(listed) - listed, 0));
    struct page_examples examples = read_examples(arena, input, label);
    if (!examples.count)
        return false;
    read_top(parts, page, first);
    if (strlen(parts->statement) + (size_t)(label - first) + strlen(constraints) > LONGEST_PROBLEM)
        return false;

    struct signature signature = {0};
    bool is_inferred = infer_signature(parts, syntax, code, examples, constraints, &signature);
    parts->function = is_inferred ? spell_signature(arena, &signature) : "";
    parts->parameters = list_parameters(arena, &signature);
    parts->examples = write_examples(arena, examples, is_inferred ? &signature : NULL);

    struct cue_reader reader = {parts, &signature, without_backticks(arena, parts->statement)};
    read_rules(&reader, constraints);
    for (int i = 0; i < examples.count; i++)
        scan_explanation(&reader, examples.items[i].explanation);
    const struct problem_file *file = is_inferred ? settle_parts(parts) : NULL;
    if (file)
        narrow_signature(parts, syntax, file, &signature);
    if (is_inferred && !is_class(&signature))
        add_inference(parts, "%s", parts->function);
    return true;
}
