/* Contest statements write a, a_i and a[i] for each item, and count from 1 after an underscore. */
#include "problem/constraints/phrases.h"
#include "problem/contest/format.h"
#include "value/cursor.h"

const char *after_brackets(const char *at) {
    for (int depth = 0; *at; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (!depth)
            return at + 1;
    }
    return at;
}

struct input_name *take_input_name(struct format *format, const char **at, const char **subscript) {
    const char *end = *at + word_length(*at), *mark = end;
    struct input_name *name = find_input_name(format, *at, (size_t)(end - *at));
    while (!name && --mark > *at)
        name = *mark == '_' ? find_input_name(format, *at, (size_t)(mark - *at)) : NULL;
    if (!name)
        return NULL;
    *subscript = NULL;
    if (mark + 1 == end && *end == '(') {
        end = after_brackets(end);
        *subscript = arena_bytes(format->arena, mark + 2, (size_t)max64(end - mark - 3, 0));
    } else if (mark < end) {
        end += starts_with(mark, "_i,j") && !is_word_char(mark[4]) ? 2 : 0;
        *subscript = is_word(mark, "_ij")
                         ? "i,j"
                         : arena_bytes(format->arena, mark + 1, (size_t)(end - mark - 1));
    }
    *at = end;
    return name;
}

const char *quote_letters(struct format *format, const char *line) {
    const struct input_name *subject = NULL;
    const char *at = line, *list = NULL, *subscript;
    for (; *at && !(list = after_words(at, "consists|consist|consisting")); at = after_token(at))
        subject = subject ? subject : take_input_name(format, &(const char *){at}, &subscript);
    if (!list || !subject)
        return line;
    SCOPED_TEXT letters = {0};
    for (at = list; *(at += strspn(at, " `$,"));) {
        const char *filler = after_words(at, "of|only|the|characters|and|or");
        bool is_full_stop = strcmp(at, ".") == 0 && at[-1] != ' ';
        /* The digits of an array are its numbers. */
        if (!filler && (word_length(at) > 1 || !strchr(" `$,.", at[1]) || strchr("'\"\\", *at) ||
                        (is_digit(*at) && subject->length)))
            return line;
        if (!filler && !is_full_stop)
            text_format(&letters, "%s'%c'", letters.length ? ", " : "", *at);
        at = filler ? filler : at + 1;
    }
    return arena_format(format->arena, "%.*s of %s", (int)(list - line), line,
                        text_string(&letters));
}

static const char *translate(struct format *format, const char *text, bool is_index);

/* Returns how many indices the subscript has. */
static int add_subscript(struct format *format, struct text *out, const char *subscript) {
    int count = 0;
    for (const char *at = subscript; at && *at; count++) {
        const char *index = skip_space(arena_bytes(format->arena, at, strcspn(at, ",")));
        bool has_variable = after_words(index, "i|j");
        text_format(out, "[%s%s]", translate(format, index, true), has_variable ? "" : " - 1");
        at += strcspn(at, ",");
        at += *at == ',';
    }
    return count;
}

/* `as_whole` is for a rule about a whole array, such as that it is a permutation. */
static void add_name(struct format *format, struct text *out, const struct input_name *name,
                     const char *subscript, const char **at, bool as_whole) {
    SCOPED_TEXT indices = {0};
    int count = add_subscript(format, &indices, subscript);
    for (const char *end; **at == '[' && (end = after_brackets(*at))[-1] == ']'; *at = end, count++)
        text_format(
            &indices, "[%s]",
            translate(format, arena_bytes(format->arena, *at + 1, (size_t)(end - *at - 2)), true));
    bool is_each = !count || strcmp(text_string(&indices), "[i]") == 0;
    bool is_array_length = starts_with(*at, ".length") && name->element != TYPE_STRING;
    if (name->column && !is_each) {
        text_format(out, "%s%s[%d]", format->signature.parameters[name->argument].name,
                    indices.bytes, name->column - 1);
    } else if (name->column || (is_each && depth_of_name(name) == 1 && as_whole)) {
        text_add(out, name->formal);
    } else {
        text_format(out, "%s%s", name->counts ? name->counts->formal : name->formal,
                    text_string(&indices));
        /* An order is that of each row of a table, and a length that of the innermost array. */
        int depth = depth_of_name(name) - (is_array_length || (as_whole && name->length));
        for (; count < depth; count++)
            text_format(out, "[%c]", 'i' + count);
        text_add(out, name->counts ? ".length" : "");
    }
}

static bool is_about_wholes(const char *rule) {
    for (; *rule && *rule != ';'; rule = after_token(rule))
        if (after_words(rule, "permutation|rooted|sorted|descending"))
            return true;
    return false;
}

static const char *translate(struct format *format, const char *text, bool is_index) {
    SCOPED_TEXT out = {0};
    const char *previous = "";
    for (const char *at = text, *rule = text, *subscript; *at;) {
        const char *start = at;
        bool is_position = is_index && (is_word(at, "i") || is_word(at, "j"));
        const struct input_name *name =
            is_position ? NULL : take_input_name(format, &at, &subscript);
        bool is_article =
            is_word(previous, "is") && is_word(start, "a") && is_letter(*skip_space(at));
        if (name && !is_article) {
            add_name(format, &out, name, subscript, &at,
                     !is_index &&
                         (is_about_wholes(rule) || (is_word(previous, "in") && !subscript)));
        } else {
            at = after_token(start);
            bool counts_from_1 = !is_index && after_words(start, "i|j") && strchr(text, '_');
            text_format(&out, counts_from_1 ? "(%.*s + 1)" : "%.*s", (int)(at - start), start);
        }
        rule = *start == ';' ? at : rule;
        previous = is_space(*start) ? previous : start;
    }
    return arena_text(format->arena, &out);
}

const char *translate_rule(struct format *format, const char *text) {
    const char *rule = translate(format, text, false), *end = after_brackets(rule);
    /* A function's rules name a whole row in square brackets. */
    if (*rule == '(' && end[-1] == ')' && after_words(skip_space(end), "is~distinct"))
        return arena_format(format->arena, "[%.*s]%s", (int)(end - rule - 2), rule + 1, end);
    return rule;
}
