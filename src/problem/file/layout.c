/* Reading the Input section, and putting a layout into words. */
#include "problem/file/layout.h"

#include "problem/cases/cases.h"
#include "value/cursor.h"

bool may_hold(const struct limits *limits, char letter) {
    for (int i = 0; i < limits->domain.choice_count; i++)
        if (limits->domain.choices[i] == letter)
            return true;
    return false;
}

static bool has_letters(struct type type) {
    return element_of(type) == TYPE_STRING || element_of(type) == TYPE_CHAR;
}

static bool has_trees(const struct layout *layout, int argument) {
    return element_of(layout->constraints->declared->parameters[argument].type) == TYPE_TREE_NODE;
}

static struct layout *new_layout(struct arena *arena, const struct constraints *constraints) {
    struct layout *layout = ARENA_NEW(arena, struct layout, 1);
    layout->constraints = constraints;
    for (int i = 0; i < constraints->declared->count; i++) {
        const struct limits *limits = &constraints->limits[i];
        struct type type = type_in(layout, i);
        bool may_be_empty =
            element_of(type) == TYPE_STRING && limits->lengths[depth_of(type)].least == 0;
        layout->needs_lines[i] =
            has_letters(type) && (may_be_empty || may_hold(limits, ' ') || may_hold(limits, '\t'));
    }
    return layout;
}

struct layout *default_layout(struct arena *arena, const struct constraints *constraints) {
    struct layout *layout = new_layout(arena, constraints);
    layout->is_default = true;
    for (int i = 0; i < constraints->declared->count; i++)
        ARENA_PUSH(arena, &layout->fields) =
            (struct field){constraints->declared->parameters[i].name, NULL, i, THE_VALUE, true};
    return layout;
}

/* ---- The Input section ---- */

/* Unlike `take`, this stays on its line. */
static bool take_here(const char **at, const char *token) {
    bool is_there = starts_with(*at, token);
    *at += is_there ? strlen(token) : 0;
    return is_there;
}

static bool read_field(struct arena *arena, const struct constraints *constraints, const char **at,
                       struct field *field, struct fault *fault) {
    const struct signature *signature = constraints->declared;
    const char *start = *at;
    bool is_call = take_here(at, "len(");
    const char *name = arena_bytes(arena, *at, (size_t)word_length(*at));
    *at += strlen(name);
    int depth = 0, argument = signature->count - 1;
    while (take_here(at, "[i]") || take_here(at, "[j]") || take_here(at, "[0]"))
        depth++;
    bool is_length = take_here(at, is_call ? ")" : ".length");
    while (argument >= 0 && strcmp(signature->parameters[argument].name, name) != 0)
        argument--;
    *field = (struct field){arena_bytes(arena, start, (size_t)(*at - start)), start, argument,
                            is_length ? depth : THE_VALUE};

    bool is_bare = !is_call && !is_length && !depth;
    bool is_known =
        argument < 0
            ? is_bare && find_length_name(constraints, name, &field->argument, &field->level)
            : is_bare || (is_length && depth < levels_of(signature->parameters[argument].type));
    if (is_known && (is_space(**at) || **at == ','))
        return true;
    return set_fault(fault, start,
                     "'%.*s' is neither an argument nor a length; each line of Input names only "
                     "those, as in nums.length k. Put prose under another heading",
                     (int)min64(quoted_length(start), (int64_t)strcspn(start, " \t")), start);
}

static bool has_value_of(const struct layout *layout, int count, int argument) {
    for (int i = 0; i < count; i++)
        if (layout->fields.items[i].argument == argument &&
            layout->fields.items[i].level == THE_VALUE)
            return true;
    return false;
}

static bool check_field(const struct layout *layout, int index, struct fault *fault) {
    const struct field *field = &layout->fields.items[index];
    const struct limits *limits = &layout->constraints->limits[field->argument];
    struct type type = type_in(layout, field->argument);
    if (has_trees(layout, field->argument) &&
        (field->level == THE_VALUE ? !field->ends_line : field->level == depth_of(type) - 1))
        return set_fault(fault, field->at,
                         "a tree is written with its nulls, so it takes the rest of a line and has "
                         "no length; end the line with it, and leave its length out");
    if (field->level != THE_VALUE)
        return field->level == 0 || limits->is_uniform[field->level] ||
               set_fault(fault, field->at,
                         "%s may differ from row to row; add a constraint such as n == %s, or "
                         "leave it out here",
                         field->name, field->name);
    if (has_value_of(layout, index, field->argument))
        return set_fault(fault, field->at, "the Input names %s twice; remove one", field->name);
    if (has_letters(type) && (may_hold(limits, '\n') || may_hold(limits, '\r')))
        return set_fault(fault, field->at,
                         "%s could not be read back, as it may hold a line break; remove that "
                         "letter, or the Input section",
                         field->name);
    bool is_alone = field->ends_line && (index == 0 || field[-1].ends_line);
    return is_alone || (depth_of(type) < 2 && !layout->needs_lines[field->argument]) ||
           set_fault(fault, field->at,
                     "%s could not be read back, as it %s; give it a line of its own", field->name,
                     depth_of(type) >= 2 ? "takes a line for each row"
                                         : "may be empty or hold spaces");
}

/* Whether a reader can tell where an array ends depends on the constraints: its length may be a
 * constant, or follow from an earlier number. So this tries it on some cases. */
static bool reads_back(const struct layout *layout, int count) {
    enum { TRIES = 12 };
    struct layout prefix = *layout;
    prefix.fields.count = count;
    for (int i = 0; i < TRIES; i++) {
        SCOPED_ARENA scratch = {0};
        SCOPED_TEXT input = {0};
        struct value arguments;
        struct cases cases = {0};
        if (!make_shaped_case(layout->constraints, &scratch, NULL, 2 + i, 0, i, &arguments))
            break;
        write_laid_out(&input, &prefix, arguments);
        text_add(&input, prefix.fields.items[count - 1].ends_line ? "" : "\n");
        if (!read_laid_out(&scratch, &prefix, text_string(&input), &cases, &(struct fault){0}))
            return false;
    }
    return true;
}

static bool check_layout(const struct layout *layout, const char *text, struct fault *fault) {
    const struct signature *signature = layout->constraints->declared;
    for (int i = 0; i < layout->fields.count; i++)
        if (!check_field(layout, i, fault))
            return false;
    for (int i = 0; i < signature->count; i++)
        if (!has_value_of(layout, layout->fields.count, i))
            return set_fault(fault, skip_space(text), "the Input leaves out %s; add it to a line",
                             signature->parameters[i].name);
    for (int i = 0; i < layout->fields.count; i++) {
        const struct field *field = &layout->fields.items[i];
        struct type type = type_in(layout, field->argument);
        bool needs_count = spans_lines(layout, field->argument, type) || !field->ends_line;
        if (field->level == THE_VALUE && depth_of(type) && needs_count &&
            !reads_back(layout, i + 1))
            return set_fault(fault, field->at,
                             "%s could not be read back, as nothing says where it ends; put "
                             "%s.length%s before it",
                             field->name, field->name,
                             spans_lines(layout, field->argument, item_type(type))
                                 ? " and the length of its rows"
                                 : "");
    }
    return true;
}

struct layout *read_layout(struct arena *arena, const struct constraints *constraints,
                           const char *text, struct fault *fault) {
    enum { MOST_FIELDS = 100 };
    struct layout *layout = new_layout(arena, constraints);
    for (const char *at = skip_space(text); *at; at = skip_space(at)) {
        if (layout->fields.count == MOST_FIELDS) {
            set_fault(fault, at, "the Input may have %d names at most; remove some", MOST_FIELDS);
            return NULL;
        }
        struct field *field = &ARENA_PUSH(arena, &layout->fields);
        bool has_lines = take(&at, "lines:");
        if (!read_field(arena, constraints, &at, field, fault))
            return NULL;
        struct type type = type_in(layout, field->argument);
        if (has_lines &&
            (field->level != THE_VALUE || depth_of(type) != 1 || element_of(type) != TYPE_STRING)) {
            set_fault(fault, field->at, "only a string[] can have a line for each item");
            return NULL;
        }
        layout->needs_lines[field->argument] |= has_lines;
        at += strspn(at, ", \t");
        field->ends_line = *at == '\n';
    }
    return check_layout(layout, text, fault) ? layout : NULL;
}

/* ---- In words ---- */

static const char tree_words[] =
    " (a tree's items are its values level by level, with `null` for each missing child of a node, "
    "and no `null` at the end)";

static void describe_value(struct text *out, const struct layout *layout, const char *name,
                           int argument) {
    struct type type = type_in(layout, argument);
    bool needs_lines = layout->needs_lines[argument];
    const char *items = !needs_lines                    ? "with spaces between them"
                        : element_of(type) == TYPE_CHAR ? "with nothing between them"
                                                        : "each as a whole line";
    if (depth_of(type) == 3 && layout->is_default)
        text_format(out,
                    "the number of tables in `%s`; then for each table a line with its number of "
                    "rows, and for each row a line with its length, followed by its items, %s",
                    name, items);
    else if (depth_of(type) == 2 && layout->is_default)
        text_format(out,
                    "the number of rows of `%s`; then for each row a line with its length, "
                    "followed by its items, %s",
                    name, items);
    else if (depth_of(type) >= 2)
        text_format(out, "the rows of `%s`, each starting a line, and their items %s", name, items);
    else if (depth_of(type) && layout->is_default)
        text_format(out, "the length of `%s`; then, from the next line, its items, %s", name,
                    items);
    else if (depth_of(type))
        text_format(out, "the items of `%s`, %s", name, items);
    else
        text_format(out, "`%s`%s", name, needs_lines ? ", as a whole line" : "");
    if (element_of(type) == TYPE_BOOL)
        text_add(out, " (`true` or `false`)");
    text_add(out, has_trees(layout, argument) ? tree_words : "");
}

void describe_layout(struct text *out, const struct layout *layout) {
    text_add(out, "A whole program reads these from standard input, each on a new line:\n\n");
    for (int i = 0; i < layout->fields.count; i++) {
        const struct field *field = &layout->fields.items[i];
        text_add(out, i == 0 || field[-1].ends_line ? "- " : ", then ");
        if (field->level == THE_VALUE)
            describe_value(out, layout, field->name, field->argument);
        else
            text_format(out, "`%s`", field->name);
        text_add(out, field->ends_line ? "\n" : "");
    }
    struct type result = layout->constraints->declared->result;
    int depth = depth_of(result) + has_nodes(result);
    text_format(out, "\nIt prints the result%s%s.\n",
                depth == 3               ? ", one table a line, in JSON"
                : depth == 2             ? ", one row a line, with no lengths"
                : levels_of(result) == 2 ? ", one string a line, with no length"
                : depth ? " on one line, with spaces between its items and no length"
                        : "",
                element_of(result) == TYPE_BOOL        ? ", as `true` or `false`"
                : element_of(result) == TYPE_TREE_NODE ? tree_words
                                                       : "");
}
