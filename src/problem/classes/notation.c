/* Calls and their results as text. */
#include "problem/classes/class.h"

#include "value/calls.h"
#include "value/cursor.h"
#include "value/notation.h"

static bool take_calls(struct arena *arena, const struct signature *class, const char *start,
                       struct value *calls, struct fault *fault) {
    const char *misfit = conform_calls(arena, class, calls);
    return !misfit || set_fault(fault, start, "%s", misfit);
}

bool read_calls(struct arena *arena, const struct signature *class, const char **at,
                struct value *calls, struct fault *fault) {
    const char *start = *at;
    if (!read_value(arena, at, calls, fault))
        return false;
    if (calls->kind != VALUE_LIST || !calls->count || calls->items[0].kind != VALUE_STRING)
        return take_calls(arena, class, start, calls, fault);
    take(at, ",");
    const char *second = *at;
    struct value lists = {VALUE_NONE};
    if (*second == '[' && !read_value(arena, at, &lists, fault))
        return false;
    if (lists.count != calls->count)
        return set_fault(fault, *second == '[' ? second : start,
                         "there are %d names and %d lists of arguments; after the names, write a "
                         "list for each, as in [[2], [1, 5], []]",
                         calls->count, lists.count);
    for (int i = 0; i < calls->count; i++) {
        struct value call = {VALUE_LIST}, own = lists.items[i];
        if (own.kind != VALUE_LIST)
            return set_fault(fault, second, "the arguments of call %d need brackets round them",
                             i + 1);
        ARENA_PUSH(arena, &call) = calls->items[i];
        /* Some pages write [null] for no arguments. */
        for (int k = 0; k < own.count && (own.count > 1 || own.items[k].kind != VALUE_NULL); k++)
            ARENA_PUSH(arena, &call) = own.items[k];
        calls->items[i] = call;
    }
    return take_calls(arena, class, start, calls, fault);
}

/* ---- For a whole program ---- */

const char calls_layout[] =
    "The first line has the number of calls after the constructor's. Each call then has a line, "
    "the "
    "constructor's first: its name and its arguments, with spaces between them. Strings are in "
    "quotes, and arrays in brackets.\n\nPrint the result of each call that has one, on a line of "
    "its own.\n";

void write_laid_out_calls(struct text *out, struct value calls) {
    text_format(out, "%d\n", calls.count - 1);
    for (const struct value *call = calls.items; call < calls.items + calls.count; call++) {
        add_letters(out, call->items[0]);
        for (int i = 1; i < call->count; i++) {
            text_add_char(out, ' ');
            write_value(out, call->items[i]);
        }
        text_add_char(out, '\n');
    }
}

bool read_laid_out_calls(struct arena *arena, const struct signature *class, const char *text,
                         struct cases *cases, struct fault *fault) {
    for (const char *at = skip_space(text), *start = at; *at; start = at) {
        struct value count, calls = {VALUE_LIST};
        if (!read_value(arena, &at, &count, fault) || count.kind != VALUE_INTEGER)
            return set_fault(fault, start,
                             "write the calls as in [[\"%s\", ...], ...], as LeetCode's two "
                             "arrays, or as their number and then a line for each",
                             class->class_name);
        while (calls.count <= count.integer) {
            if (!word_length(at))
                return set_fault(fault, at - !*at, "call %d is missing; start a line with its name",
                                 calls.count + 1);
            const char *end = at + strcspn(at, "\n");
            struct value *call = &ARENA_PUSH(arena, &calls);
            *call = (struct value){VALUE_LIST};
            ARENA_PUSH(arena, call) = string_value(arena, at, (size_t)word_length(at));
            for (at = skip_space(at + word_length(at)); at < end;)
                if (!read_value(arena, &at, &ARENA_PUSH(arena, call), fault))
                    return false;
        }
        if (!take_calls(arena, class, start, &calls, fault))
            return false;
        ARENA_PUSH(arena, cases) =
            (struct test_case){case_of_calls(arena, calls), .shape = "given"};
    }
    return true;
}

void write_printed_results(struct text *out, struct value results) {
    for (int i = 0; i < results.count; i++)
        if (results.items[i].kind != VALUE_NULL) {
            write_value(out, results.items[i]);
            text_add_char(out, '\n');
        }
}

/* A result may also be printed as a function's is, if that takes one line. */
bool read_printed_results(struct arena *arena, const struct signature *class, struct value calls,
                          const char *text, struct value *results) {
    *results = new_sequence(arena, VALUE_LIST, calls.count);
    for (int i = 0; i < calls.count; i++) {
        const struct signature *method = &class->methods[method_of(class, calls.items[i])];
        struct value *result = &results->items[i];
        *result = (struct value){VALUE_NULL};
        if (method->changed == RETURNS_NOTHING)
            continue;
        const char *line = arena_bytes(arena, text, strcspn(text, "\n")), *at = skip_space(line);
        text = next_line(text);
        if (!(read_value(arena, &at, result, &(struct fault){0}) && !*at &&
              conform_value(arena, result, method->result)) &&
            !read_printed(arena, line, method->result, result))
            return false;
    }
    return !*skip_space(text);
}
