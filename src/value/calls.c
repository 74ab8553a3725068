#include "value/calls.h"

struct value new_call(struct arena *arena, const struct signature *method, struct value arguments) {
    struct value call = new_sequence(arena, VALUE_LIST, 1 + method->count);
    call.items[0] = name_value(method);
    for (int i = 0; i < method->count; i++)
        call.items[1 + i] = arguments.items[i];
    return call;
}

struct value case_of_calls(struct arena *arena, struct value calls) {
    struct value arguments = new_sequence(arena, VALUE_LIST, 1);
    arguments.items[0] = calls;
    return arguments;
}

struct value as_two_arrays(struct arena *arena, struct value calls) {
    struct value both = new_sequence(arena, VALUE_LIST, 2);
    both.items[0] = new_sequence(arena, VALUE_LIST, calls.count);
    both.items[1] = new_sequence(arena, VALUE_LIST, calls.count);
    for (int i = 0; i < calls.count; i++) {
        both.items[0].items[i] = calls.items[i].items[0];
        both.items[1].items[i] = arguments_of_call(calls.items[i]);
    }
    return both;
}

/* Returns what is left of the name after that part, or NULL if it starts otherwise. */
static const char *after_spelling(const char *name, const char *part) {
    for (; name; name++, part++) {
        while (*name == '_')
            name++;
        while (*part == '_')
            part++;
        if (!*part || to_upper(*name) != to_upper(*part))
            return *part ? NULL : name;
    }
    return NULL;
}

bool is_spelling_of(const char *name, const char *prefix, const char *rest) {
    name = after_spelling(after_spelling(name, prefix), rest);
    return name && !*name;
}

int method_named(const struct signature *class, const char *name) {
    int index = class->method_count - 1;
    while (index >= 0 && !is_spelling_of(name, "", class->methods[index].names[0]))
        index--;
    return index;
}

static const char *refuse_call(struct arena *arena, const struct signature *method, int place) {
    SCOPED_TEXT text = {0};
    text_format(&text, "call %d does not fit ", place + 1);
    write_signature(&text, method, true);
    text_add(&text, "; give it arguments of those types");
    return arena_text(arena, &text);
}

static const char *conform_call(struct arena *arena, const struct signature *class, int place,
                                struct value *call) {
    if (call->kind != VALUE_LIST || !call->count || call->items[0].kind != VALUE_STRING)
        return arena_format(arena, "call %d has no name; write each call as [\"NAME\", ARGUMENTS]",
                            place + 1);
    SCOPED_TEXT name = {0};
    add_letters(&name, call->items[0]);
    int index = method_named(class, text_string(&name));
    if (!place && !is_spelling_of(text_string(&name), "", class->class_name))
        return arena_format(arena, "the first call must be the constructor's; start with \"%s\"",
                            class->class_name);
    if (place && index < 1)
        return arena_format(arena, "call %d is to '%.60s', which is no method; name one such as %s",
                            place + 1, text_string(&name), class->methods[1].names[0]);
    const struct signature *method = &class->methods[place ? index : 0];
    if (call->count != 1 + method->count)
        return refuse_call(arena, method, place);
    *call = new_call(arena, method, arguments_of_call(*call));
    for (int i = 0; i < method->count; i++)
        if (!conform_value(arena, &call->items[1 + i], method->parameters[i].type) ||
            !fits_type(call->items[1 + i], method->parameters[i].type))
            return refuse_call(arena, method, place);
    return NULL;
}

const char *conform_calls(struct arena *arena, const struct signature *class, struct value *calls) {
    if (calls->kind != VALUE_LIST || !calls->count)
        return arena_format(arena, "the calls must be a list; start it as in [[\"%s\"",
                            class->class_name);
    struct value conformed = new_sequence(arena, VALUE_LIST, calls->count);
    for (int i = 0; i < calls->count; i++) {
        struct value call = conformed.items[i] = calls->items[i];
        bool is_named = call.count && call.items[0].kind == VALUE_NAME;
        const char *fault = is_named ? NULL : conform_call(arena, class, i, &conformed.items[i]);
        if (fault)
            return fault;
    }
    *calls = conformed;
    return NULL;
}

bool conform_answer(struct arena *arena, const struct signature *signature, struct value arguments,
                    struct value *answer) {
    if (!is_class(signature))
        return conform_value(arena, answer, signature->result);
    struct value calls = arguments.items[0];
    if (answer->kind != VALUE_LIST || answer->count != calls.count)
        return false;
    /* Results after an ill-typed one are conformed too, since a report compares them one by one. */
    struct value results = new_sequence(arena, VALUE_LIST, calls.count);
    bool conforms = true;
    for (int i = 0; i < calls.count; i++) {
        const struct signature *method = &signature->methods[method_of(signature, calls.items[i])];
        results.items[i] = answer->items[i];
        conforms &= method->changed == RETURNS_NOTHING
                        ? results.items[i].kind == VALUE_NULL
                        : conform_value(arena, &results.items[i], method->result);
    }
    *answer = results;
    return conforms;
}

bool answer_fits(const struct signature *signature, struct value arguments, struct value answer) {
    for (int i = 0; is_class(signature) && i < answer.count; i++) {
        int method = method_of(signature, arguments.items[0].items[i]);
        if (!fits_type(answer.items[i], signature->methods[method].result))
            return false;
    }
    return fits_type(answer, signature->result);
}
