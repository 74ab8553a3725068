#include "import/contest/latex.h"

#include "value/cursor.h"

static const struct {
    const char *written, *plain;
} signs[] = {
    {"\\le \\leq \\leqq \\leqslant ≤ ≦ ⩽ <=", " <= "},
    {"\\ge \\geq \\geqq \\geqslant ≥ ≧ ⩾ >=", " >= "},
    {"\\ne \\neq \\not= ≠ !=", " != "},
    {"\\lt <", " < "},
    {"\\gt >", " > "},
    {"\\times \\cdot × ⋅", " * "},
    {"\\in ∈", " in "},
    {"\\implies \\Rightarrow ⇒ ⟹", " implies "},
    {"\\dots \\ldots \\cdots \\vdots \\dotsb \\dotsc … ⋯ ⋮ ...", "..."},
    {"\\{ \\lbrace", "("},
    {"\\} \\rbrace", ")"},
    {"\\min", "min"},
    {"\\max", "max"},
    {"\\sum ∑", " sum"},
    {"\\quad \\qquad \\, \\; \\: ~", " "},
    {"$ \\( \\) \\! \\left \\right \\displaystyle \\mathrm \\text \\textrm \\rm \\mathit "
     "\\operatorname",
     ""},
};

/* The length of the sign that is there, if it is in the list, or 0. */
static size_t sign_length(const char *at, const char *list) {
    for (size_t length; (length = strcspn(list, " ")); list = skip_space(list + length))
        if (strncmp(at, list, length) == 0 &&
            !(is_letter(list[length - 1]) && is_letter(at[length])))
            return length;
    return 0;
}

struct converter {
    struct text out;
    const char *at;
    int depth;
    bool is_in_bars;
};

static void add_plain(struct text *out, const char *plain) {
    for (; *plain; plain++)
        if (*plain != ' ' || (out->length && out->bytes[out->length - 1] != ' '))
            text_add_char(out, *plain);
}

static void drop_last_space(struct text *out) {
    if (out->length && out->bytes[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
}

static void convert_next(struct converter *converter);

static void convert_until(struct converter *converter, char closer) {
    while (*converter->at && *converter->at != closer)
        convert_next(converter);
    converter->at += *converter->at != '\0';
}

/* Converts what a command, _ or ^ applies to. Brackets go around more than one word. */
static void convert_operand(struct converter *converter, bool is_subscript) {
    struct converter inner = {.at = skip_space(converter->at), .depth = converter->depth + 1};
    if (*inner.at == '(') {
        inner.at++;
        convert_until(&inner, ')');
    }
    while (*inner.at && !inner.out.length)
        convert_next(&inner);
    while (is_digit(inner.at[-1]) && is_digit(*inner.at))
        convert_next(&inner);
    drop_last_space(&inner.out);
    const char *operand = text_string(&inner.out);
    text_format(&converter->out,
                is_subscript                    ? "[%s]"
                : operand[word_length(operand)] ? "(%s)"
                                                : "%s",
                operand);
    converter->at = inner.at;
    text_release(&inner.out);
}

static void convert_code(struct converter *converter) {
    text_add_char(&converter->out, '"');
    for (converter->at++; *converter->at && *converter->at != '`'; converter->at++)
        text_format(&converter->out, "%s%c", strchr("\"\\", *converter->at) ? "\\" : "",
                    *converter->at);
    converter->at += *converter->at != '\0';
    text_add_char(&converter->out, '"');
}

static void convert_next(struct converter *converter) {
    enum { DEEPEST = 20 };
    struct text *out = &converter->out;
    const char *at = converter->at;
    size_t length;
    if (is_word_char(*at) ? *at != '_' : converter->depth > DEEPEST) {
        text_add_char(out, *converter->at++);
    } else if (*at == '`') {
        convert_code(converter);
    } else if (*at == '{') {
        converter->at++, converter->depth++;
        convert_until(converter, '}');
        converter->depth--;
    } else if (*at == '_' || *at == '^') {
        drop_last_space(out);
        text_add(out, *converter->at++ == '^' ? "^" : "");
        convert_operand(converter, *at == '_');
    } else if ((length = sign_length(at, "\\frac \\dfrac"))) {
        converter->at += length;
        convert_operand(converter, false);
        text_add(out, " / ");
        convert_operand(converter, false);
    } else if ((length = sign_length(at, "| ∣ \\lvert \\rvert \\vert"))) {
        drop_last_space(out);
        add_plain(out, (converter->is_in_bars ^= true) ? " abs(" : ")");
        converter->at = converter->is_in_bars ? skip_space(at + length) : at + length;
    } else if (starts_with(at, "\\hspace{")) {
        converter->at += strcspn(at, "}");
        converter->at += *converter->at != '\0';
        add_plain(out, " ");
    } else if (*at == '\\' && (at[1] == ' ' || at[1] == ',')) {
        bool groups_digits = out->length && is_digit(out->bytes[out->length - 1]) &&
                             strspn(at + 2, "0123456789") == 3;
        add_plain(out, groups_digits ? "" : " ");
        converter->at += 2;
    } else {
        size_t i = 0;
        while (i < COUNT_OF(signs) && !(length = sign_length(at, signs[i].written)))
            i++;
        add_plain(out, length ? signs[i].plain : (char[]){*at, '\0'});
        converter->at += length ? length : 1;
    }
}

const char *plain_math(struct arena *arena, const char *line) {
    struct converter converter = {.at = line};
    convert_until(&converter, '\0');
    drop_last_space(&converter.out);
    const char *plain = arena_text(arena, &converter.out);
    text_release(&converter.out);
    return plain;
}

/* A power is copied as " \n5\n ", and a subscript has a zero-width space on one more line. */
const char *join_copied_formulas(struct arena *arena, const char *page) {
    static const char lowered[] = "\n\u200b\n ";
    const char *samples = strstr(page, "\nSample Input");
    if (!samples || strstr(page, "```") || !(strstr(page, lowered) || strstr(page, "≤")))
        return page;
    SCOPED_TEXT out = {0};
    const char *at = page;
    while (at < samples) {
        if (!starts_with(at, " \n") || at[2] == '\n' || at + 1 == samples) {
            text_add_char(&out, *at++);
            continue;
        }
        const char *script = at + 2, *end = script + strcspn(script, "\n");
        bool follows_term = at > page && (is_word_char(at[-1]) || at[-1] == ')');
        bool is_subscript = starts_with(end, lowered);
        if (follows_term && (is_subscript || starts_with(end, "\n "))) {
            text_format(&out, "%c{%.*s}", is_subscript ? '_' : '^', (int)(end - script), script);
            at = end + (is_subscript ? strlen(lowered) : 2);
        } else {
            text_add_char(&out, ' ');
            at = script;
        }
    }
    text_add(&out, at);
    return arena_text(arena, &out);
}
