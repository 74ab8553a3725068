#include "first_judge/languages/c_parameters.h"

#include <string.h>

static int count_of(const char *text, char c) {
    int count = 0;
    for (; *text; text++)
        count += *text == c;
    return count;
}

static void read_data_parameter(enum language language, const char *declaration,
                                const char *parameters, struct data_parameter *data) {
    int brackets = count_of(declaration, '['), levels = count_of(declaration, '*') + brackets;
    write_bare_type(&data->type, declaration);
    data->is_const = find_word(declaration, declaration, "const") != NULL;
    data->is_reference = count_of(declaration, '&') == 1;
    const char *type = text_string(&data->type);
    if (levels == 0 && language == CPP) {
        data->layout = CONTAINER;
    } else if (levels < 2) {
        data->layout = strstr(type, "string") || strstr(type, "vector") ? ROW_CONTAINERS : FLAT;
    } else if (brackets > 1 || (brackets && strchr(declaration, '('))) {
        data->layout = ROW_ARRAYS;
        const char *width = strrchr(declaration, '[') + 1;
        text_add_bytes(&data->width, width, strcspn(width, "]"));
        /* A width that names another parameter is the grid's own. */
        const char *named =
            data->width.length ? find_word(parameters, parameters, data->width.bytes) : NULL;
        if (named && is_letter(*named) && named[-1] != '[')
            text_truncate(&data->width, 0);
    } else {
        data->layout = ROW_POINTERS;
    }
}

/* Replaces a parameter whose type is a typedef of an array or pointer with that declaration. */
static void expand_typedef(const char *code, struct text *declaration) {
    SCOPED_TEXT type = {0};
    write_bare_type(&type, text_string(declaration));
    if (!type.length || strpbrk(text_string(declaration), "*["))
        return;
    for (const char *at = code; (at = find_word(code, at, "typedef")); at++) {
        const char *start = at + strlen("typedef"), *end = start + strcspn(start, ";{<");
        const char *name = find_word(code, start, type.bytes);
        if (*end == ';' && name && name < end && start + strcspn(start, "*[") < end) {
            text_truncate(declaration, 0);
            text_add_bytes(declaration, start, (size_t)(end - start));
            return;
        }
    }
}

/* How much a number's name speaks for its being the amount, and not a size. */
static int likeness_to_amount(const char *parameters, const char *at, const char *end,
                              const char *amount) {
    static const char *const of_sizes[] = {"size", "len", "row",   "col",
                                           "side", "dim", "width", "height"};
    SCOPED_TEXT name = {0};
    while (end > at && !is_word_char(end[-1]))
        end--;
    const char *start = word_start(at, end);
    text_add_bytes(&name, start, (size_t)(end - start));
    if (strcasestr(text_string(&name), amount))
        return 3;
    SCOPED_TEXT as_bound = {0};
    text_format(&as_bound, "[%s]", text_string(&name));
    const char *bound = strstr(parameters, text_string(&as_bound));
    bool is_size = bound && bound < strchr(parameters, '{');
    for (size_t i = 0; i < COUNT_OF(of_sizes); i++)
        is_size |= strcasestr(text_string(&name), of_sizes[i]) != NULL;
    return is_size ? 1 : 2;
}

void read_c_parameters(const struct build *build, const char *parameters,
                       enum argument arguments[MOST_ARGUMENTS], struct data_parameter *data) {
    const struct puzzle *puzzle = build->contest->options.testing->puzzle;
    int required = gauntlet_required_option(puzzle), count = 0, amount = -1, most_like = 0;
    bool has_data = false;
    for (const char *at = parameters, *end;
         count < MOST_ARGUMENTS && *skip_space(at) && *skip_space(at) != ')';
         at = end + (*end == ','), count++) {
        SCOPED_TEXT declaration = {0};
        end = parameter_end(at);
        text_add_bytes(&declaration, at, (size_t)(end - at));
        if (strchr(text_string(&declaration), '='))
            break; /* it has a default */
        if (is_scalar_parameter(at)) {
            int likeness = required < 0 ? 0
                                        : likeness_to_amount(parameters, at, end,
                                                             puzzle->options[required].name);
            amount = likeness > most_like ? count : amount;
            most_like = likeness > most_like ? likeness : most_like;
            arguments[count] = COLUMN_COUNT;
        } else if (has_data) {
            arguments[count] = EACH_WIDTH; /* as LeetCode passes them */
        } else {
            arguments[count] = THE_DATA;
            expand_typedef(text_string(&build->source->code), &declaration);
            read_data_parameter(build->source->language, text_string(&declaration), parameters,
                                data);
            has_data = true;
        }
    }
    while (count < MOST_ARGUMENTS)
        arguments[count++] = NO_ARGUMENT;
    if (amount >= 0)
        arguments[amount] = THE_AMOUNT;
    /* Of two sizes, the rows come first. */
    for (int i = 0; i < MOST_ARGUMENTS && !puzzle->linear; i++)
        if (arguments[i] == COLUMN_COUNT) {
            arguments[i] = ROW_COUNT;
            break;
        }
}
