#include "judge/protocol.h"

#include "value/call.h"
#include "value/cursor.h"
#include "value/notation.h"

void write_request(struct text *out, struct value arguments) {
    write_value(out, arguments);
    text_add_char(out, '\n');
}

static bool is_string(struct value value, const char *string) {
    int same = 0;
    while (same < value.count && string[same] && value.items[same].integer == string[same])
        same++;
    return value.kind == VALUE_STRING && same == value.count && !string[same];
}

static bool is_message(struct value message, const char *word, int count) {
    return message.kind == VALUE_LIST && message.count == count &&
           is_string(message.items[0], word);
}

static struct value read_message(struct arena *arena, const char *line) {
    struct value message;
    struct fault fault;
    return read_value(arena, &line, &message, &fault) ? message : (struct value){VALUE_NONE};
}

static const char *string_or_null(struct arena *arena, struct value string) {
    return string.count ? letters_of(arena, string) : NULL;
}

static void take_error(struct arena *arena, const struct value *fields, struct outcome *outcome) {
    static const struct {
        const char *cause;
        enum ending ending;
    } causes[] = {{"out-of-memory", OVER_MEMORY},
                  {"syntax", NOT_PARSED},
                  {"no-function", NO_FUNCTION},
                  {"not-callable", NOT_CALLABLE}};
    outcome->ending = CRASHED;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (is_string(fields[1], causes[i].cause))
            outcome->ending = causes[i].ending;
    outcome->overflowed_stack = is_string(fields[1], "stack-overflow");

    outcome->line = fields[2].kind == VALUE_INTEGER ? fields[2].integer : 0;
    outcome->text = string_or_null(arena, fields[3]);
    outcome->trace = string_or_null(arena, fields[4]);
}

void read_reply(struct arena *arena, const char *line, struct outcome *outcome) {
    SCOPED_ARENA scratch = {0};
    struct value message = read_message(&scratch, line);
    bool has_value = is_message(message, "value", 3);
    if (is_message(message, "error", 5)) {
        take_error(arena, message.items, outcome);
    } else if ((has_value || is_message(message, "other", 3)) &&
               conform_value(&scratch, &message.items[1], (struct type){TYPE_FLOAT})) {
        outcome->ending = ANSWERED;
        outcome->seconds = message.items[1].real;
        if (has_value)
            outcome->answer = copy_value(arena, message.items[2]);
        else
            outcome->text = string_or_null(arena, message.items[2]);
    } else {
        outcome->ending = NOT_CALLABLE;
        outcome->text =
            arena_format(arena, "the judge's driver sent a reply that it cannot read: %.*s",
                         (int)min64((int64_t)strcspn(line, "\n"), 80), line);
    }
}

bool read_greeting(struct arena *arena, const char *line, const struct signature *signature,
                   struct greeting *greeting, struct outcome *outcome) {
    struct value message = read_message(arena, line);
    if (is_message(message, "ready", 3) && is_call_form(message.items[1], signature)) {
        *greeting = (struct greeting){message.items[1], message.items[2].integer != 0};
        return true;
    }
    read_reply(arena, line, outcome);
    outcome->failed_to_load = true;
    return false;
}

void read_program_output(struct arena *arena, const struct text *output,
                         const struct signature *signature, struct outcome *outcome) {
    enum { LONGEST_SHOWN = 200 };
    const char *text = text_string(output);
    outcome->ending = ANSWERED;
    if (strlen(text) == output->length &&
        read_printed(arena, text, signature->result, &outcome->answer))
        return;
    text = skip_space(text);
    size_t length = strnlen(text, LONGEST_SHOWN);
    while (length && is_space(text[length - 1]))
        length--;
    outcome->answer = (struct value){VALUE_NONE};
    outcome->text = length ? arena_bytes(arena, text, length) : NULL;
}
