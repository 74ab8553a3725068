/* From a sentence of a contest's page to rules, by the table in embedded/wording.txt. */
#include "embedded.h"
#include "import/contest/task.h"
#include "problem/constraints/phrases.h"
#include "value/cursor.h"

#include <stdlib.h>

const struct task_name *find_task_name(const struct task *task, const char *at) {
    for (int i = 0; i < task->signature.count; i++)
        if (is_word(at, task->names[i].name))
            return &task->names[i];
    return NULL;
}

static const char *after_word_or_byte(const char *at) {
    return *at == '\'' ? at + 1 : after_token(at);
}

bool mentions(const char *text, const char *words) {
    for (const char *at = text; *at; at = skip_space(after_word_or_byte(at)))
        if (after_words(at, words))
            return true;
    return false;
}

/* What stands in the brackets that open there. */
static const char *inside(struct arena *arena, const char *opening) {
    const char *at = opening;
    for (int depth = 0; *at && (depth += !!strchr("([", *at) - !!strchr(")]", *at)) > 0;)
        at++;
    return arena_bytes(arena, opening + 1, (size_t)(at - opening - 1));
}

static const char *after_inside(const char *opening, const char *content) {
    const char *closing = opening + 1 + strlen(content);
    return closing + (*closing != '\0');
}

/* ---- Before the table ---- */

static bool is_number_name(const struct task *task, char letter) {
    const struct task_name *name = find_task_name(task, (char[]){letter, '\0'});
    return name && !name->depth;
}

/* The bars around a word give its length. */
static bool is_text(const struct task *task, const char *at) {
    const struct task_name *name = find_task_name(task, at);
    for (int i = 0; name && i < task->constraints.count + task->statement.count; i++) {
        const char *sentence = i < task->constraints.count
                                   ? task->constraints.items[i]
                                   : task->statement.items[i - task->constraints.count];
        for (const char *word = sentence; *word; word = after_word_or_byte(word))
            if (is_word(word, name->name) &&
                mentions(sentence, "string|strings|consists|consist|character|characters"))
                return true;
    }
    return false;
}

const char *spell_terms(const struct task *task, const char *text) {
    struct arena *arena = task->parts->arena;
    SCOPED_TEXT out = {0};
    for (const char *at = text, *end; *at; at = end) {
        end = after_word_or_byte(at);
        const char *letters = at + strspn(at, "0123456789"), *factor = letters;
        while (factor < end && *factor < 'a' && is_number_name(task, *factor))
            factor++;
        const char *index = *end == '[' ? inside(arena, end) : "",
                   *flat = arena_format(arena, "%.*s_%s", (int)(end - at), at, index);
        if (*index && !index[word_length(index)] && find_task_name(task, flat)) {
            text_add(&out, flat);
            end = after_inside(end, index);
        } else if (starts_with(at, "abs(") && is_text(task, skip_space(end + 1))) {
            text_add(&out, "len");
        } else if (factor == end && !find_task_name(task, at)) {
            text_add_bytes(&out, at, (size_t)(letters - at));
            for (const char *letter = letters; letter < end; letter++)
                text_format(&out, "%s%c", letter > at ? " * " : "", *letter);
        } else {
            text_add_bytes(&out, at, (size_t)(end - at));
        }
        if ((factor == end || *at == ')') && *end == '(' && !strpbrk(inside(arena, end), "<="))
            text_add(&out, " * ");
    }
    return arena_text(arena, &out);
}

/* Whatever letters a page counts with, the first is i and the second j. */
static const char *rename_indices(const struct task *task, const char *text) {
    char letters[3] = "";
    SCOPED_TEXT out = {0};
    for (const char *at = text; (at = strchr(at, '[')) && !letters[1];)
        if (*++at >= 'a' && *at <= 'z' && word_length(at) == 1 && !find_task_name(task, at) &&
            !strchr(letters, *at))
            letters[strlen(letters)] = *at;
    if (strstr(text, ",j") || strstr(text, ", j") || strchr(letters, 'i'))
        *letters = '\0';
    for (const char *at = text, *end; *at; at = end) {
        end = after_word_or_byte(at);
        const char *letter = end == at + 1 ? strchr(letters, *at) : NULL;
        if (letter)
            text_add_char(&out, "ij"[letter - letters]);
        else
            text_add_bytes(&out, at, (size_t)(end - at));
    }
    return arena_text(task->parts->arena, &out);
}

/* Copying loses the marks around the letters of "consisting of o, x and ?". Digits after "is" are
 * numbers. */
static const char *quote_letters(const struct task *task, const char *text) {
    for (const char *at = text; *at && !strchr(text, '"'); at += max64(word_length(at), 1)) {
        const char *list = after_words(at, "consisting~of|consists~of|consist~of");
        bool has_letter = list != NULL;
        list = list ? list : after_words(at, "is|are|characters|one~of");
        SCOPED_TEXT quoted = {0};
        int count = 0;
        for (const char *item = list ? skip_space(list) : ""; is_printable(*item);) {
            has_letter |= !is_digit(*item) && !find_task_name(task, item);
            text_format(&quoted, "%s\"%s%c\"", count++ ? ", " : "", *item == '\\' ? "\\" : "",
                        *item);
            const char *next = skip_space(item + 1);
            if (count > 1 && has_letter && (!*next || strcmp(next, ".") == 0))
                return arena_format(task->parts->arena, "%.*s %s", (int)(list - text), text,
                                    quoted.bytes);
            if (is_word_char(*item) && is_word_char(item[1]))
                break;
            bool has_comma = take(&next, ",");
            item = take(&next, "and") || take(&next, "or") || has_comma ? next : "";
        }
    }
    return text;
}

/* ---- After the table ---- */

static bool has_edges_in(const struct task *task, const char *one, const char *other) {
    for (int i = 0; i < task->statement.count; i++) {
        const char *sentence = task->statement.items[i];
        if (strstr(sentence, arena_format(task->parts->arena, "%s[", one)) &&
            strstr(sentence, arena_format(task->parts->arena, "%s[", other)) &&
            mentions(sentence, "edge|edges|connect|connects|connecting|road|bridge"))
            return true;
    }
    return false;
}

/* The X of a rule that reads 1 <= ... name_i ... <= X, or NULL. */
static const char *last_vertex(const struct task *task, const char *name) {
    const char *item = arena_format(task->parts->arena, "%s_i", name);
    for (int i = 0; i < task->parts->rules.count; i++) {
        const char *rule = task->parts->rules.items[i].text, *sign = strrchr(rule, '<');
        if (starts_with(rule, "1 <= ") && strstr(rule, item) && sign > rule + 2 && sign[1] == '=')
            return skip_space(sign + 2);
    }
    return NULL;
}

/* "EDGES is simple" is about the first two columns that the statement calls the ends of an edge. */
static const char *name_edges(const struct task *task, const char *rest) {
    for (int i = 0; mentions(rest, "connected") && i < task->statement.count; i++)
        if (mentions(task->statement.items[i], "directed|one-way|one~way|unidirectional"))
            return NULL;
    for (const struct task_name *to = task->names + 1; to < task->names + task->signature.count;
         to++) {
        const char *last = last_vertex(task, to->name);
        if (to->loop && to->loop == to[-1].loop && last &&
            has_edges_in(task, to[-1].name, to->name))
            return arena_format(task->parts->arena, "(%s, %s)%s on 1..%s", to[-1].name, to->name,
                                rest, last);
    }
    return NULL;
}

/* A choice among whole words is a pattern. Returns the rule itself if it is any other. */
static const char *match_words(struct arena *arena, const char *rule) {
    const char *verb = strstr(rule, " is \"");
    SCOPED_TEXT pattern = {0};
    bool has_word = false;
    for (const char *at = verb ? verb + strlen(" is ") : ""; *at;
         at = skip_space(after_token(at))) {
        int length = word_length(at + 1);
        if (*at == '"' ? at[length + 1] != '"' : !after_words(at, ",|or"))
            return rule;
        if (*at == '"')
            text_format(&pattern, "%s%.*s", pattern.length ? "|" : "", length, at + 1);
        has_word |= *at == '"' && length > 1;
    }
    return has_word
               ? arena_format(arena, "%.*s matches /%s/", (int)(verb - rule), rule, pattern.bytes)
               : rule;
}

/* Writes subscripts as a problem file has them. Returns NULL if the rule would change its meaning:
 * there, an array counts from 1, and j is the second subscript of a table. */
static const char *write_subscripts(const struct task *task, const char *rule) {
    struct arena *arena = task->parts->arena;
    SCOPED_TEXT out = {0};
    bool has_name = false;
    int first = 1;
    for (const char *at = rule; *at; at = after_word_or_byte(at)) {
        const struct task_name *name = find_task_name(task, at);
        if (name && name->depth && has_name && name->first != first)
            return NULL;
        first = name && name->depth ? name->first : first;
        has_name |= name && name->depth;
    }
    for (const char *at = rule, *end; *at; at = end) {
        end = after_word_or_byte(at);
        const struct task_name *name = find_task_name(task, at);
        text_add_bytes(&out, at, (size_t)(end - at));
        has_name |= name != NULL;
        if (!name && is_word(at, "i") && first != 1) {
            text_truncate(&out, out.length - 1);
            text_format(&out, "(i %c %d)", "+-"[first < 1], abs(first - 1));
        }
        if (!name || *end != '[')
            continue;
        const char *index = inside(arena, end);
        end = after_inside(end, index);
        bool is_cell = !strcmp(index, "i,j") || !strcmp(index, "i, j") || !strcmp(index, "ij");
        if (!is_cell && (mentions(index, "j") || (first != 1 && *index != 'i') ||
                         strchr(index, '[') || (strchr(index, ',') && mentions(index, "i"))))
            return NULL;
        text_format(&out, is_cell ? "_i,j" : index[word_length(index)] ? "_{%s}" : "_%s", index);
    }
    return has_name ? arena_text(arena, &out) : NULL;
}

/* A name that stands before a quote is taken for letters, so prose that was only half reworded
 * would spoil the other rules. */
static bool is_prose(const char *rule) {
    const char *quote = strchr(rule, '"');
    size_t subject = strcspn(rule, "\"");
    return memchr(rule, '\'', subject) ||
           (quote && strcspn(rule, "<(") < subject && !starts_with(rule, "count"));
}

static const char *tidy(struct arena *arena, const char *start, const char *end) {
    SCOPED_TEXT out = {0};
    for (const char *at = skip_space(start), *next; at < end; at = next) {
        next = *at == ' ' ? skip_space(at) : after_token(at);
        if (*at != ' ')
            text_add_bytes(&out, at, (size_t)(next - at));
        else if (next < end && !strchr(",)", *next) && at[-1] != '(')
            text_add_char(&out, ' ');
    }
    return arena_text(arena, &out);
}

void add_worded_rules(struct task *task, const char *sentence, struct page_rule rule) {
    struct arena *arena = task->parts->arena;
    struct formal_line formal = {"?"};
    reword(arena, embedded_import_contest_embedded_wording_txt, &task->signature,
           rename_indices(task, spell_terms(task, quote_letters(task, sentence))), &formal,
           &(struct fault){0});
    for (const char *at = formal.text, *end; *at; at = end + (*end == ';')) {
        for (end = at; *end && *end != ';';)
            end = after_token(end);
        const char *text = tidy(arena, at, end);
        if (!*text)
            continue;
        rule.text = take(&text, "EDGES") ? name_edges(task, arena_format(arena, " %s", text))
                    : is_prose(text)     ? NULL
                                         : write_subscripts(task, match_words(arena, text));
        if (rule.text)
            add_page_rule(task->parts, rule);
        else if (!rule.is_guess)
            add_doubt(task->parts, ABOUT_INPUT, rule.source);
    }
}
