#include "problem/file/kit.h"

#include "problem/file/packed.h"
#include "problem/file/sections.h"
#include "problem/file/typed.h"
#include "value/calls.h"
#include "value/cursor.h"

/* With a mark at each end, a kit that has lost either is not taken for an ordinary problem file. */
#define FIRST_LINE "<!-- gauntlet-kit: the stored cases at the end belong to this file -->\n"
#define HEADING_OF_STORE "\n## Stored cases\n"
#define OPENING "\n```gauntlet-kit "
#define VERSION "1"

/* The items of the stored list, of each mistake in it, and of each case. */
enum { FINGERPRINT, LIMITS, IS_PARTIAL, MISTAKES, GROUPS, STORE_ITEMS };
enum { ID, EXPLANATION, VARIANTS, MISTAKE_ITEMS };
enum { ARGUMENTS, EXPECTED, SHAPE, FLAGS, MISTAKEN, CASE_ITEMS };
enum { IS_SOLVED = 1, IS_UNCHECKED = 2, WAS_PRINTED = 4, IS_EXAMPLE = 8 };

/* Of all that decides a verdict. The statement may be reworded, and editors may trim lines. */
static int64_t fingerprint_of(const struct sections *sections) {
    static const enum section_kind kinds[] = {
        SECTION_FUNCTION, SECTION_INPUT,   SECTION_CONSTRAINTS, SECTION_EXAMPLES,
        SECTION_VALID,    SECTION_CHECKER, SECTION_REFERENCE,   SECTION_GENERATOR};
    SCOPED_TEXT text = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct lines body = sections->named[kinds[i]].body;
        for (const struct line *line = body.items; line < body.items + body.count; line++)
            if (trimmed(*line).start < line->end)
                text_format(&text, "%zu %.*s\n", i, (int)(trimmed(*line).end - line->start),
                            line->start);
    }
    return (int64_t)(checksum_of(text.bytes, text.length) ^ (uint64_t)sections->mistake_count);
}

/* ---- Writing ---- */

#define LIST_OF(arena, ...)                                \
    copy_items(arena, (const struct value[]){__VA_ARGS__}, \
               COUNT_OF(((const struct value[]){__VA_ARGS__})))

static struct value copy_items(struct arena *arena, const struct value *items, size_t count) {
    struct value list = new_sequence(arena, VALUE_LIST, (int64_t)count);
    memcpy(list.items, items, count * sizeof *items);
    return list;
}

static struct value as_name(const char *name) {
    return (struct value){VALUE_NAME, .name = name ? name : ""};
}

static struct value stored_case(struct arena *arena, const struct test_case *test) {
    int flags = (test->state == SOLVED) * IS_SOLVED | test->is_unchecked * IS_UNCHECKED |
                test->was_printed * WAS_PRINTED | test->is_example * IS_EXAMPLE;
    return LIST_OF(arena, test->arguments, test->expected, as_name(test->shape),
                   integer_value(flags), test->mistaken);
}

static bool holds_line(const struct section *section, const char *start, const char *end) {
    return section->heading && section->heading < end &&
           start <= (section->body.count ? section->body.items[section->body.count - 1].end
                                         : section->heading);
}

static bool is_secret(const struct sections *sections, const char *start, const char *end) {
    for (int i = 0; i < sections->mistake_count; i++)
        if (holds_line(&sections->mistakes[i], start, end))
            return true;
    return holds_line(&sections->named[SECTION_REFERENCE], start, end) ||
           holds_line(&sections->named[SECTION_GENERATOR], start, end);
}

static bool ends_with_blank_line(const struct text *text) {
    return text->length > 1 && starts_with(text->bytes + text->length - 2, "\n\n");
}

/* The text has been read once, so this cannot fail. Returns a copy with the comments erased. */
static const char *cut_up(struct arena *arena, const char *text, struct sections *sections) {
    char *copy = memcpy(ARENA_NEW(arena, char, strlen(text) + 1), text, strlen(text));
    *sections = (struct sections){0};
    read_sections(arena, copy, sections, &(struct fault){0});
    return copy;
}

void write_kit(struct text *out, const char *source, const struct kit *kit) {
    SCOPED_ARENA arena = {0};
    struct sections sections;
    const char *copy = cut_up(&arena, source, &sections);
    text_add(out, FIRST_LINE);
    bool follows_gap = false;
    for (const char *at = copy; *at; at = next_line(at)) {
        struct line line = {PROSE, at, strchr(at, '\n')};
        bool had_comment = memcmp(at, source + (at - copy), (size_t)(line.end - at)) != 0,
             is_blank = trimmed(line).start == line.end;
        follows_gap = is_secret(&sections, at, line.end) ||
                      (is_blank && (had_comment || (follows_gap && ends_with_blank_line(out))));
        if (!follows_gap)
            text_format(out, "%.*s\n", (int)((had_comment ? trimmed(line) : line).end - at), at);
    }
    cut_up(&arena, text_string(out), &sections);

    struct value mistakes = {VALUE_LIST},
                 groups = new_sequence(&arena, VALUE_LIST, kit->groups.count);
    for (const struct known_mistake *it = kit->mistakes; mistakes.count < kit->mistake_count; it++)
        ARENA_PUSH(&arena, &mistakes) =
            LIST_OF(&arena, as_name(it->id), as_name(it->explanation), integer_value(it->variants));
    for (int i = 0; i < groups.count; i++) {
        groups.items[i].kind = VALUE_LIST;
        for (int64_t k = 0; k < kit->groups.items[i].count; k++)
            ARENA_PUSH(&arena, &groups.items[i]) =
                stored_case(&arena, &kit->groups.items[i].items[k]);
    }
    while (ends_with_blank_line(out))
        text_truncate(out, out->length - 1);
    text_add(
        out, HEADING_OF_STORE
        "\nCheck a solution with `gauntlet test problem.md FILE`, or open this file in the "
        "playground.\nIt is judged on the cases below, so leave them as they are.\n" OPENING VERSION
        "\n");
    write_packed(out,
                 LIST_OF(&arena, integer_value(fingerprint_of(&sections)), as_name(kit->limits),
                         integer_value(kit->is_partial), mistakes, groups));
    text_add(out, "```\n");
}

/* ---- Reading ---- */

const char *find_store(const char *source) {
    const char *opening = strstr(source, OPENING), *heading = NULL;
    if (!opening && !starts_with(skip_space(source), "<!-- gauntlet-kit"))
        return NULL;
    opening = opening ? opening : strchr(source, '\0') - 1;
    for (const char *at = source; (at = strstr(at, HEADING_OF_STORE)) && at < opening; at++)
        heading = at;
    return (heading ? heading : opening) + 1;
}

static bool is_list_of(struct value value, int count) {
    return value.kind == VALUE_LIST && value.count == count;
}

static const char *string_in(struct arena *arena, struct value value) {
    return value.kind == VALUE_STRING ? letters_of(arena, value) : "";
}

static bool take_case(struct arena *arena, const struct signature *signature, struct value stored,
                      int64_t variants, struct test_case *test) {
    if (!is_list_of(stored, CASE_ITEMS))
        return false;
    int64_t flags = stored.items[FLAGS].integer;
    *test = (struct test_case){stored.items[ARGUMENTS],
                               stored.items[EXPECTED],
                               string_in(arena, stored.items[SHAPE]),
                               flags & IS_SOLVED ? SOLVED : BEYOND_REACH,
                               .is_unchecked = flags & IS_UNCHECKED,
                               .was_printed = flags & WAS_PRINTED,
                               .is_example = flags & IS_EXAMPLE,
                               .mistaken = stored.items[MISTAKEN]};
    return conform_arguments(arena, signature, test->arguments) &&
           (test->expected.kind == VALUE_NONE ||
            conform_answer(arena, signature, test->arguments, &test->expected)) &&
           (!test->mistaken.count || test->mistaken.count == variants);
}

static bool take_store(struct arena *arena, const struct value *store, struct problem *problem) {
    struct kit *kit = ARENA_NEW(arena, struct kit, 1);
    struct known_mistake *mistakes = ARENA_NEW(arena, struct known_mistake, store[MISTAKES].count);
    *kit = (struct kit){{0},
                        mistakes,
                        store[MISTAKES].count,
                        store[IS_PARTIAL].integer,
                        string_in(arena, store[LIMITS])};
    int64_t variants = 0;
    for (int i = 0; i < kit->mistake_count; i++) {
        struct value stored = store[MISTAKES].items[i];
        if (!is_list_of(stored, MISTAKE_ITEMS))
            return false;
        mistakes[i] = (struct known_mistake){string_in(arena, stored.items[ID]),
                                             string_in(arena, stored.items[EXPLANATION]),
                                             (uint16_t)stored.items[VARIANTS].integer};
        variants += mistakes[i].variants;
    }
    for (int i = 0; i < store[GROUPS].count; i++) {
        struct value group = store[GROUPS].items[i];
        struct cases *cases = &ARENA_PUSH(arena, &kit->groups);
        for (int k = 0; k < group.count; k++)
            if (!take_case(arena, &problem->signature, group.items[k], variants,
                           &ARENA_PUSH(arena, cases)))
                return false;
        if (!cases->count)
            return false;
    }
    problem->kit = kit;
    return kit->groups.count > 0;
}

bool read_store(struct arena *arena, const char *store, const struct sections *sections,
                struct problem *problem, struct fault *fault) {
    static const char again[] = "get the kit's problem.md again, and leave it as it is";
    const char *opening = strstr(store - 1, OPENING);
    if (!opening)
        return set_fault(fault, store - !*store, "this kit's stored cases are missing; %s", again);
    const char *version = opening + strlen(OPENING), *start = next_line(version),
               *end = strstr(start, "```");
    if (is_digit(*version) && !is_word(version, VERSION))
        return set_fault(fault, version,
                         "this release reads only kits of version " VERSION ", and this one has "
                         "version %.*s; use a later release of Gauntlet",
                         quoted_length(version), version);
    if (!end)
        return set_fault(fault, opening + 1, "this kit's stored cases are cut short; %s", again);
    SCOPED_TEXT packed = {0};
    struct value stored;
    text_add_bytes(&packed, start, (size_t)(end - start));
    bool is_whole =
        read_packed(arena, text_string(&packed), &stored) && is_list_of(stored, STORE_ITEMS);
    if (is_whole && (*skip_space(end + strlen("```")) ||
                     stored.items[FINGERPRINT].integer != fingerprint_of(sections)))
        return set_fault(fault, opening + 1,
                         "this kit has been edited, and its stored cases may no longer fit it; %s",
                         again);
    return (is_whole && take_store(arena, stored.items, problem)) ||
           set_fault(fault, opening + 1, "this kit's stored cases are damaged; %s", again);
}
