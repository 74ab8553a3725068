#include "judge/protocol.h"

#include "problem/classes/class.h"
#include "value/calls.h"
#include "value/cursor.h"
#include "value/notation.h"
#include "value/passing.h"

static void write_types(struct text *out, struct arena *arena, const struct binding *binding) {
    text_add(out, ", [");
    for (int i = 0; i < binding->count; i++) {
        text_add(out, i ? ", \"" : "\"");
        write_type(out, passed_type(arena, binding, &binding->slots[i]));
        text_add_char(out, '"');
    }
    text_add_char(out, ']');
}

static void write_calls(struct text *out, struct arena *arena, const struct binding *class,
                        struct value calls, enum purpose purpose) {
    text_add(out, "\"calls\", [");
    for (int i = 0; i < class->signature->method_count; i++) {
        const struct binding *method = &class->methods[i];
        text_format(out, "%s[%d, \"", i ? ", " : "", method->index);
        if (method->signature->changed == RETURNS)
            write_type(out, method->signature->result);
        text_format(out, "\", %d", purpose == TO_REFER && method->signature->may_be_refused);
        write_types(out, arena, method);
        text_add_char(out, ']');
    }
    text_add(out, "], [");
    for (int i = 0; i < calls.count; i++) {
        int method = method_of(class->signature, calls.items[i]);
        struct value passed =
            bound_arguments(arena, &class->methods[method], arguments_of_call(calls.items[i]));
        text_add(out, i ? ", [" : "[");
        write_value(out, integer_value(method));
        for (int k = 0; k < passed.count; k++) {
            text_add(out, ", ");
            write_value(out, passed.items[k]);
        }
        text_add_char(out, ']');
    }
    text_add_char(out, ']');
}

/* `depth` is how many lists stand around the cases. */
static void write_nested(struct text *out, const struct binding *binding, struct value arguments,
                         enum purpose purpose, int depth) {
    SCOPED_ARENA arena = {0};
    text_add_char(out, '[');
    if (depth) {
        for (int i = 0; i < arguments.count; i++) {
            text_add(out, i ? ", " : "");
            write_nested(out, binding, arguments.items[i], purpose, depth - 1);
        }
    } else if (binding->methods) {
        write_calls(out, &arena, binding, arguments.items[0], purpose);
    } else {
        text_format(out, "%d, %d, ", binding->index, binding->answer);
        write_value(out, bound_arguments(&arena, binding, arguments));
        if (binding->function->traits & NEEDS_TYPES)
            write_types(out, &arena, binding);
    }
    text_add_char(out, ']');
}

void write_request(struct text *out, const struct binding *binding, struct value arguments,
                   enum purpose purpose) {
    write_nested(out, binding, arguments, purpose, purpose == TO_TRACE ? 2 : 0);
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
                  {"too-much-output", OVER_OUTPUT},
                  {"syntax", NOT_PARSED},
                  {"no-function", NO_FUNCTION},
                  {"not-callable", NOT_CALLABLE}};
    outcome->ending = CRASHED;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (is_string(fields[1], causes[i].cause))
            outcome->ending = causes[i].ending;
    outcome->overflowed_stack = is_string(fields[1], "stack-overflow");
    outcome->lacks_name = is_string(fields[1], "undefined-name");

    outcome->line = fields[2].kind == VALUE_INTEGER ? fields[2].integer : 0;
    outcome->text = string_or_null(arena, fields[3]);
    outcome->trace = string_or_null(arena, fields[4]);
}

void read_reply(struct arena *arena, const char *line, struct outcome *outcome) {
    SCOPED_ARENA scratch = {0};
    struct value message = read_message(&scratch, line);
    bool has_value = is_message(message, "value", 3);
    bool has_refusals = is_message(message, "refused", 3);
    if (is_message(message, "error", 5)) {
        take_error(arena, message.items, outcome);
    } else if ((has_value || has_refusals || is_message(message, "other", 3)) &&
               conform_value(&scratch, &message.items[1], (struct type){TYPE_FLOAT})) {
        outcome->ending = ANSWERED;
        outcome->seconds = message.items[1].real;
        if (has_value)
            outcome->answer = copy_value(arena, message.items[2]);
        else if (has_refusals)
            outcome->refused = copy_value(arena, message.items[2]);
        else
            outcome->text = string_or_null(arena, message.items[2]);
    } else {
        outcome->ending = NOT_CALLABLE;
        outcome->text =
            arena_format(arena, "the judge's driver sent a reply that it cannot read: %.*s",
                         (int)min64((int64_t)strcspn(line, "\n"), 80), line);
    }
}

/* A solution shares its driver's process and may have written anything, so no field is assumed. */
static struct value field(struct value list, int index) {
    return list.kind == VALUE_LIST && index < list.count ? list.items[index]
                                                         : (struct value){VALUE_NONE};
}

static const char *text_field(struct arena *arena, struct value list, int index) {
    return field(list, index).kind == VALUE_STRING ? letters_of(arena, list.items[index]) : "";
}

static struct declared_type read_declared_type(struct arena *arena, struct value described) {
    static const char *const kinds[DECLARED_OTHER] = {
        "unknown",   "int",       "long",   "float",  "bool",     "letter",  "byte",
        "list-node", "tree-node", "string", "buffer", "sequence", "pointer", "void"};
    struct declared_type type = {.spelling = text_field(arena, described, 1)};
    while (type.kind < DECLARED_OTHER && !is_string(field(described, 0), kinds[type.kind]))
        type.kind++;
    if (field(described, 2).kind == VALUE_LIST) {
        struct declared_type *item = ARENA_NEW(arena, struct declared_type, 1);
        *item = read_declared_type(arena, described.items[2]);
        type.item = item;
    }
    return type;
}

static struct declared_function read_function(struct arena *arena, struct value described) {
    /* In the order of their bits. */
    static const char *const traits[] = {"private",     "imported",   "lacks-object",
                                         "hints",       "takes-more", "takes-fewer",
                                         "needs-types", "constructor"};
    struct value parameters = field(described, 4), its_traits = field(described, 5);
    struct declared_function function = {
        .name = text_field(arena, described, 0),
        .owner = text_field(arena, described, 1),
        .callee = text_field(arena, described, 2),
        .result = read_declared_type(arena, field(described, 3)),
        .parameters = ARENA_NEW(arena, struct declared_parameter, parameters.count),
        .count = parameters.count,
        .body = text_field(arena, described, 6),
        .line = field(described, 7).kind == VALUE_INTEGER ? (int)described.items[7].integer : 0};
    for (int i = 0; i < parameters.count; i++) {
        struct value each = parameters.items[i];
        function.parameters[i] = (struct declared_parameter){
            text_field(arena, each, 0), read_declared_type(arena, field(each, 1)),
            field(each, 2).integer != 0};
    }
    for (int i = 0; i < its_traits.count; i++)
        for (unsigned bit = 0; bit < COUNT_OF(traits); bit++)
            function.traits |= (unsigned)is_string(its_traits.items[i], traits[bit]) << bit;
    return function;
}

static const struct binding *choose_described(struct arena *arena, const struct target *target,
                                              struct value described) {
    struct declared_functions functions = {0};
    for (int i = 0; i < described.count; i++)
        ARENA_PUSH(arena, &functions) = read_function(arena, described.items[i]);
    return choose_binding(arena, target, functions);
}

bool read_greeting(struct arena *arena, const char *line, const struct target *target,
                   const struct binding *built_in, struct greeting *greeting,
                   struct outcome *outcome) {
    SCOPED_ARENA scratch = {0};
    struct value message = read_message(&scratch, line);
    const struct binding *binding = is_message(message, "ready", 1) ? built_in
                                    : is_message(message, "ready", 3)
                                        ? choose_described(arena, target, message.items[1])
                                        : NULL;
    if (!binding) {
        read_reply(arena, line, outcome);
    } else if (binding->misfit == NO_CANDIDATE) {
        outcome->ending = NO_FUNCTION;
    } else if (binding->misfit) {
        outcome->ending = NOT_CALLABLE;
        outcome->text = explain_misfit(arena, binding);
    } else {
        *greeting =
            (struct greeting){binding, call_form_of(arena, binding, target), binding->is_guessed,
                              string_or_null(arena, field(message, 2))};
        return true;
    }
    outcome->failed_to_load = true;
    return false;
}

void read_program_output(struct arena *arena, const struct text *output,
                         const struct signature *signature, struct value arguments,
                         struct outcome *outcome) {
    enum { LONGEST_SHOWN = 200 };
    const char *text = text_string(output);
    outcome->ending = ANSWERED;
    outcome->output = strlen(text) == output->length ? arena_text(arena, output) : NULL;
    if (outcome->output &&
        (is_class(signature)
             ? read_printed_results(arena, signature, arguments.items[0], text, &outcome->answer)
             : read_printed(arena, text, signature->result, &outcome->answer)))
        return;
    text = skip_space(text);
    size_t length = strnlen(text, LONGEST_SHOWN);
    while (length && is_space(text[length - 1]))
        length--;
    outcome->answer = (struct value){VALUE_NONE};
    outcome->text = length ? arena_bytes(arena, text, length) : NULL;
}
