#include "problem/file/sections.h"

#include "base/spelling.h"
#include "value/cursor.h"

#include <strings.h>

static const char *const section_names[SECTION_STATEMENT] = {"Function",  "Constraints", "Examples",
                                                             "Reference", "Mistake",     "Valid",
                                                             "Checker",   "Generator",   "Input"};

/* What a line says, without its marks or a final colon. */
static const char *title_of(struct arena *arena, struct line line) {
    const char *title = skip_space(read_passage(arena, (struct lines){&line, 1}).text);
    size_t length = strlen(title);
    while (length && strchr(" \t\n#:", title[length - 1]))
        length--;
    return arena_bytes(arena, title, length);
}

/* What follows "NAME:" in a title, or NULL if it does not start so. */
static const char *after_label(const char *title, const char *name) {
    if (strncasecmp(title, name, strlen(name)) != 0)
        return NULL;
    const char *rest = skip_space(title + strlen(name));
    return take(&rest, ":") ? rest : NULL;
}

static enum section_kind kind_named(const char *title) {
    enum section_kind kind = 0;
    while (kind < SECTION_STATEMENT && strcasecmp(title, section_names[kind]) != 0)
        kind++;
    return after_label(title, "Mistake") ? SECTION_MISTAKE : kind;
}

/* A number after the name, as in "Example 2", or anything after a colon, makes no difference. */
static enum section_kind kind_nearly_named(struct arena *arena, const char *title) {
    size_t length = strcspn(title, ":(0123456789");
    while (length && is_space(title[length - 1]))
        length--;
    const char *name = arena_bytes(arena, title, length);
    for (enum section_kind kind = 0; kind < SECTION_STATEMENT; kind++)
        if (edit_distance(name, section_names[kind]) <= (strlen(section_names[kind]) > 5 ? 2 : 1))
            return kind;
    return SECTION_STATEMENT;
}

static const char *id_hint(enum section_kind kind) {
    return kind == SECTION_MISTAKE ? ": ID" : "";
}

/* Refuses any format but 1, and empties the line that states that one. */
static bool check_format(struct lines lines, struct fault *fault) {
    for (struct line *line = lines.items; line < lines.items + lines.count; line++) {
        SCOPED_ARENA scratch = {0};
        if (line->kind != PROSE && line->kind != HEADING)
            continue;
        const char *format = after_label(title_of(&scratch, *line), "Format");
        if (!format || !is_digit(*format) || strchr(format, ' '))
            continue;
        if (strcmp(format, "1") != 0)
            return set_fault(fault, trimmed(*line).start,
                             "this release reads only Format: 1, and the file has format %.20s; "
                             "use a later release of Gauntlet",
                             format);
        *line = (struct line){PROSE, line->end, line->end, line->number};
    }
    return true;
}

/* The level of the heading on a line, or 0. An underlined line counts only if it is a section's
 * name, since the dashes may as well be a rule under a constraint or an example. */
static int heading_level(struct arena *arena, struct line *line, const struct line *end) {
    if (line->kind == HEADING)
        return (int)strspn(trimmed(*line).start, "#");
    if (line->kind != PROSE || line + 1 == end)
        return 0;
    struct line under = trimmed(line[1]);
    bool is_double = *under.start == '=';
    if (under.end - under.start < 2 ||
        under.start + strspn(under.start, is_double ? "=" : "-") < under.end ||
        kind_named(title_of(arena, *line)) == SECTION_STATEMENT)
        return 0;
    line[1].start = line[1].end;
    return is_double ? 1 : 2;
}

static bool check_mistake(const struct sections *sections, const struct section *mistake,
                          struct fault *fault) {
    enum { LONGEST_ID = 60 };
    const char *id = mistake->id ? mistake->id : "", *end = id;
    while (is_word_char(*end) || (*end == '-' && end > id))
        end++;
    if (*end || end == id || end - id > LONGEST_ID)
        return set_fault(fault, mistake->heading,
                         "a mistake needs an id of up to %d letters, digits and hyphens, as in "
                         "## Mistake: off-by-one",
                         LONGEST_ID);
    for (int i = 0; i < sections->mistake_count; i++)
        if (strcasecmp(sections->mistakes[i].id, id) == 0)
            return set_fault(fault, mistake->heading, "two mistakes are named '%s'; rename one",
                             id);
    return sections->mistake_count < MOST_MISTAKES ||
           set_fault(fault, mistake->heading, "a file may have %d mistakes at most; remove some",
                     MOST_MISTAKES);
}

/* Makes `open` the section that the lines after a heading belong to, or NULL for the statement. */
static bool follow_heading(struct arena *arena, struct line *line, int level,
                           struct sections *sections, struct section **open, struct fault *fault) {
    const char *title = title_of(arena, *line), *at = trimmed(*line).start;
    enum section_kind kind = kind_named(title);
    if (kind == SECTION_STATEMENT) {
        /* The problem's own title may be anything, and so may a label among the examples. */
        bool is_free = level == 1 || (level > 2 && *open && (*open)->kind == SECTION_EXAMPLES);
        enum section_kind meant = is_free ? kind : kind_nearly_named(arena, title);
        *open = level > 2 ? *open : NULL;
        return meant == SECTION_STATEMENT ||
               set_fault(fault, at,
                         "no section is named '%.*s'; write ## %s%s, or a heading less like it if "
                         "this is part of the statement",
                         quoted_length(title), title, section_names[meant], id_hint(meant));
    }
    if (level != 2)
        return set_fault(fault, at, "this heading is at level %d; write ## %s%s", level,
                         section_names[kind], id_hint(kind));
    struct section section = {kind, at, after_label(title, "Mistake"), {line + 1}};
    if (kind == SECTION_MISTAKE && !check_mistake(sections, &section, fault))
        return false;
    if (sections->named[kind].heading)
        return set_fault(fault, at, "there is already a section named %s; make the two into one",
                         section_names[kind]);
    *open = kind == SECTION_MISTAKE ? &sections->mistakes[sections->mistake_count++]
                                    : &sections->named[kind];
    **open = section;
    return true;
}

/* A block is source code if its fence names a language, or names nothing and a line defines a
 * function. */
static bool opens_source_code(struct arena *arena, const struct line *opening) {
    static const char languages[] = " c cc cpp c++ cxx c# csharp go golang java javascript js mjs "
                                    "node kotlin py python python3 rs ruby rust ts typescript ";
    static const char *const openers[] = {"def ",    "function ", "func ",   "fn ",
                                          "pub fn ", "public ",   "#include"};
    const char *language = fence_language(arena, *opening);
    for (const struct line *line = opening + 1; !*language && line->kind == FENCED; line++)
        for (size_t i = 0; i < COUNT_OF(openers); i++)
            if (starts_with(trimmed(*line).start, openers[i]))
                return true;
    return strstr(languages, arena_format(arena, " %s ", language));
}

bool read_sections(struct arena *arena, char *source, struct sections *sections,
                   struct fault *fault) {
    struct lines lines = {0};
    if (!split_lines(arena, source, &lines, fault) || !check_format(lines, fault))
        return false;
    struct section *open = NULL;
    for (struct line *line = lines.items, *end = line + lines.count; line < end; line++) {
        int level = heading_level(arena, line, end);
        if (level && !follow_heading(arena, line, level, sections, &open, fault))
            return false;
        if (open)
            open->body.count = line + 1 - open->body.items;
        else if (line->kind == FENCE_OPENING && opens_source_code(arena, line))
            return set_fault(fault, trimmed(*line).start,
                             "this source code would never run; put it under ## Reference, "
                             "## Mistake: ID, ## Valid, ## Checker or ## Generator, or open it "
                             "with ```text if it is part of the statement");
        else
            ARENA_PUSH(arena, &sections->statement) = *line;
    }
    const char *heading = sections->named[SECTION_FUNCTION].heading;
    heading = heading ? heading : sections->named[SECTION_INPUT].heading;
    if (!heading)
        return set_fault(fault, source,
                         "the Function section is missing; add ## Function, and under it a line "
                         "such as twoSum(nums: int[], target: int) -> int[]. For a contest "
                         "problem, add ## Input instead");
    return sections->named[SECTION_CONSTRAINTS].heading ||
           set_fault(fault, heading,
                     "the Constraints section is missing; add ## Constraints, and under it lines "
                     "such as 1 <= nums.length <= 100");
}

const char *code_after(struct arena *arena, const struct line *opening) {
    SCOPED_TEXT code = {0};
    int64_t indent = trimmed(*opening).start - opening->start;
    for (const struct line *line = opening + 1; line->kind == FENCED; line++) {
        const char *start = line->start + min64(indent, trimmed(*line).start - line->start);
        text_add_bytes(&code, start, (size_t)(line->end + 1 - start));
    }
    return arena_text(arena, &code);
}

bool read_code_block(struct arena *arena, const struct section *section, struct code_block *block,
                     struct fault *fault) {
    const char *name = section_names[section->kind];
    for (int64_t i = 0; i < section->body.count; i++) {
        const struct line *line = &section->body.items[i];
        if (line->kind != FENCE_OPENING)
            continue;
        const char *at = trimmed(*line).start;
        if (block->code)
            return set_fault(fault, at, "the %s section has a second block; keep its code in one",
                             name);
        block->language = fence_language(arena, *line);
        block->code = code_after(arena, line);
        block->line = line->number;
        if (!*block->language)
            return set_fault(fault, at,
                             "name the code's language after the fence, as in ```python");
        if (!*skip_space(block->code))
            return set_fault(fault, at,
                             "this block is empty; write the code, or remove the section");
    }
    return block->code || !section->heading ||
           set_fault(fault, section->heading,
                     "the %s section has no code; put it between a line such as ```python and a "
                     "line of ```",
                     name);
}
