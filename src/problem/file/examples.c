#include "problem/file/examples.h"

#include "problem/classes/class.h"
#include "problem/file/typed.h"
#include "value/calls.h"
#include "value/cursor.h"
#include "value/notation.h"
#include "value/object.h"

#include <strings.h>

struct reader {
    struct arena *arena;
    const struct signature *signature;
    const char *noun; /* "example" or "case" */
    const char *at;
    struct fault *fault;
};

/* ---- Labels ---- */

static bool take_label(const char **at, const char *name) {
    size_t length = strlen(name);
    if (strncasecmp(*at, name, length) != 0)
        return false;
    const char *rest = *at + length + strspn(*at + length, " \t");
    if (*rest != '\n' && *rest != '[' && !take(&rest, ":"))
        return false;
    *at = skip_space(rest);
    return true;
}

/* As in "Example 2:". */
static bool take_example_label(const char **at) {
    if (strncasecmp(*at, "Example", strlen("Example")) != 0)
        return false;
    const char *rest = *at + strlen("Example");
    rest += strspn(rest, " #0123456789");
    if (*rest != '\n' && !take(&rest, ":") && !take(&rest, "."))
        return false;
    *at = skip_space(rest);
    return true;
}

static bool take_callee(const char **at, const struct signature *signature) {
    for (const char *const *name = signature->names; *name && !is_class(signature); name++) {
        const char *rest = *at;
        if (take(&rest, *name) && take(&rest, "(")) {
            *at = rest;
            return true;
        }
    }
    return false;
}

static bool starts_assignment(const char *at) {
    return word_length(at) && !is_digit(*at) && *skip_space(at + word_length(at)) == '=';
}

/* Whether only space lies between the start of a line and here. Something must have been read. */
static bool is_on_new_line(const char *at) {
    while (at[-1] != '\n' && is_space(at[-1]))
        at--;
    return at[-1] == '\n';
}

static const char *next_filled_line(const char *at) {
    return skip_space(next_line(at));
}

/* ---- Arguments ---- */

static int parameter_named(const struct signature *signature, const char *name) {
    int index = signature->count - 1;
    while (index >= 0 && !is_word(name, signature->parameters[index].name))
        index--;
    return index;
}

static int first_missing(struct value arguments) {
    for (int i = 0; i < arguments.count; i++)
        if (arguments.items[i].kind == VALUE_NONE)
            return i;
    return -1;
}

static bool read_typed(struct reader *reader, const char *name, struct type type,
                       struct value *value) {
    const char *start = reader->at;
    if (!read_value(reader->arena, &reader->at, value, reader->fault)) {
        struct fault cause = *reader->fault;
        return set_fault(reader->fault, cause.at, "in this %s, %s", reader->noun, cause.message);
    }
    struct value written = *value;
    return give_type(reader->arena, value, type) ||
           set_fault(reader->fault, start, "in this %s, %s %s", reader->noun, name,
                     describe_misfit(reader->arena, written, type));
}

static bool read_argument(struct reader *reader, int index, struct value arguments) {
    const struct parameter *parameter = &reader->signature->parameters[index];
    if (arguments.items[index].kind != VALUE_NONE)
        return set_fault(reader->fault, reader->at,
                         "this %s gives %s twice; give each argument once", reader->noun,
                         parameter->name);
    if (is_class(reader->signature))
        return read_calls(reader->arena, reader->signature, &reader->at, arguments.items,
                          reader->fault);
    return read_typed(reader, parameter->name, parameter->type, &arguments.items[index]);
}

static bool refuse_arguments(struct reader *reader, const char *at, const char *cause) {
    SCOPED_TEXT call = {0};
    write_signature(&call, reader->signature, false);
    return set_fault(reader->fault, at, "this %s %s; give the arguments of %s", reader->noun, cause,
                     text_string(&call));
}

static bool check_complete(struct reader *reader, const char *start, struct value arguments) {
    int missing = first_missing(arguments);
    return missing < 0 ||
           refuse_arguments(reader, start,
                            arena_format(reader->arena, "has no value for %s",
                                         reader->signature->parameters[missing].name));
}

/* Reads one value for each parameter, by name or by position. */
static bool read_arguments(struct reader *reader, struct value arguments) {
    const char *start = reader->at;
    for (int index; (index = first_missing(arguments)) >= 0;) {
        const char *name = reader->at, *ahead = name;
        if (!*name || *name == ')' || take_label(&ahead, "Output"))
            break;
        if (starts_assignment(name)) {
            if ((index = parameter_named(reader->signature, name)) < 0)
                return refuse_arguments(reader, name,
                                        arena_format(reader->arena, "has the unknown name '%.*s'",
                                                     (int)min64(word_length(name), 60), name));
            reader->at = skip_space(strchr(name, '=') + 1);
        }
        if (!read_argument(reader, index, arguments))
            return false;
        if (!take(&reader->at, ",") && !is_on_new_line(reader->at) &&
            !starts_assignment(reader->at))
            break;
    }
    return check_complete(reader, start, arguments);
}

/* ---- Calls, and Input: with Output: ---- */

/* A case may end with a stop or a comment. */
static bool finish_line(struct reader *reader) {
    const char *ahead = reader->at;
    if (is_on_new_line(ahead) || !*ahead)
        return true;
    ahead += strspn(ahead, ".,; \t");
    if (take_label(&(const char *){ahead}, "Explanation"))
        reader->at = ahead;
    else if (*ahead == '\n' || *ahead == '#' || starts_with(ahead, "//"))
        reader->at = next_filled_line(ahead);
    else
        return set_fault(reader->fault, reader->at,
                         "the %s should end here; remove the rest, or put Explanation: before it",
                         reader->noun);
    return true;
}

/* The result is left as VALUE_NONE if none is written. */
static bool read_case(struct reader *reader, struct test_case *test) {
    const char **at = &reader->at;
    test->arguments = new_sequence(reader->arena, VALUE_LIST, reader->signature->count);
    bool is_call = take_callee(at, reader->signature);
    if (!is_call && !take_label(at, "Input") && !starts_assignment(*at) &&
        !(is_class(reader->signature) && **at == '[')) {
        if (is_class(reader->signature))
            return set_fault(reader->fault, *at,
                             "this line is no %s; write lines that start with Input:, Output: and "
                             "Explanation:",
                             reader->noun);
        SCOPED_TEXT call = {0};
        write_signature(&call, reader->signature, false);
        return set_fault(reader->fault, *at,
                         "this line is no %s; write %s = RESULT with values for the names, or "
                         "lines that start with Input:, Output: and Explanation:",
                         reader->noun, text_string(&call));
    }
    if (!read_arguments(reader, test->arguments))
        return false;
    if (is_call && !take(at, ")"))
        return refuse_arguments(reader, *at, "should have its closing bracket here");
    bool has_result = take_label(at, "Output") || take(at, "==") || take(at, "=>") ||
                      take(at, "=") || take(at, "->") || take(at, "→") || take(at, "returns");
    return (!has_result ||
            read_typed(reader, "the result", reader->signature->result, &test->expected)) &&
           finish_line(reader);
}

/* An explanation is free text, up to the next label or call. It may itself work through calls, so
 * one that follows with no blank line counts only if it is a whole example. */
static bool ends_explanation(const struct reader *reader, bool follows_blank_line) {
    const char *at = reader->at;
    if (!*at || take_example_label(&at) || take_label(&at, "Input") || take_label(&at, "Output"))
        return true;
    if (!take_callee(&at, reader->signature))
        return false;
    SCOPED_ARENA scratch = {0};
    struct reader trial = {&scratch, reader->signature, "", reader->at, &(struct fault){0}};
    struct test_case test = {0};
    return follows_blank_line || (read_case(&trial, &test) && test.expected.kind != VALUE_NONE);
}

/* Moves past labels and explanations. Returns false at the end of the text. */
static bool find_case(struct reader *reader) {
    for (reader->at = skip_space(reader->at);;) {
        const char *end = reader->at;
        if (take_label(&(const char *){end}, "Explanation")) {
            do {
                end = reader->at + strcspn(reader->at, "\n");
                reader->at = skip_space(end);
            } while (!ends_explanation(reader, starts_with(end, "\n\n")));
        } else if (!take_example_label(&reader->at)) {
            return *reader->at;
        }
    }
}

static bool check_example(struct arena *arena, const struct problem_file *file,
                          struct test_case *test, const char *at, struct fault *fault) {
    if (test->expected.kind == VALUE_NONE)
        return set_fault(fault, at,
                         "this example has no result; add = RESULT after a call, or a line "
                         "Output: RESULT after Input:");
    const struct signature *signature = &file->problem.signature;
    if (!conform_answer(arena, signature, test->arguments, &test->expected) ||
        !answer_fits(signature, test->arguments, test->expected))
        return set_fault(fault, at,
                         "this example's results do not fit its calls; list %d, each of its "
                         "method's type, with null for the constructor and wherever there is none",
                         test->arguments.items[0].count);
    const char *broken = line_broken_by(file, test->arguments, test->expected);
    return !broken ||
           set_fault(fault, at, "this example breaks the constraint '%.200s'; change one of them",
                     broken);
}

bool read_examples(struct arena *arena, const struct passage *passage, struct problem_file *file,
                   struct fault *fault) {
    struct reader reader = {arena, &file->problem.signature, "example", passage->text, fault};
    const char *start = passage->text;
    file->problem.examples = (struct cases){0};
    for (int64_t line = passage->first_line; find_case(&reader);) {
        for (; start < reader.at; start++)
            line += *start == '\n';
        struct test_case test = {.shape = "example", .line = line, .is_example = true};
        if (!read_case(&reader, &test) || !check_example(arena, file, &test, start, fault))
            return false;
        ARENA_PUSH(arena, &file->problem.examples) = test;
    }
    return true;
}

/* ---- JSON ---- */

static bool starts_object(const char *at) {
    return take(&at, "{") && (*at == '"' || *at == '\'');
}

struct json_case {
    struct reader *reader;
    struct value arguments;
    int depth;
};

/* Takes the arguments from an object or from those inside it, as `gen --json` and `test --json`
 * nest them. Other members are passed over. */
static bool read_member(void *user, const char *name, const char **at) {
    enum { DEEPEST = 4 };
    struct json_case inner = *(struct json_case *)user;
    struct reader *reader = inner.reader;
    if (**at == '{' && inner.depth++ < DEEPEST)
        return read_object(reader->arena, at, read_member, &inner, reader->fault);
    int index = name[word_length(name)] ? -1 : parameter_named(reader->signature, name);
    if (index >= 0)
        return read_argument(reader, index, inner.arguments);
    skip_value(at);
    return true;
}

static bool read_json_case(struct reader *reader, struct test_case *test) {
    const char *start = reader->at;
    test->arguments = new_sequence(reader->arena, VALUE_LIST, reader->signature->count);
    if (!read_object(reader->arena, &reader->at, read_member,
                     &(struct json_case){reader, test->arguments}, reader->fault))
        return false;
    take(&reader->at, ",");
    return check_complete(reader, start, test->arguments);
}

bool starts_with_written_case(const struct signature *signature, const char *text) {
    const char *at = skip_space(text);
    if (is_class(signature))
        return !is_digit(*at);
    if (take(&at, "[") || *at == '{')
        return starts_object(at);
    /* Without its colon, a label may as well be a string that a program reads. */
    bool has_colon = at[strcspn(at, ":\n")] == ':';
    return (starts_assignment(at) && parameter_named(signature, at) >= 0) ||
           take_callee(&at, signature) ||
           (has_colon && (take_label(&at, "Input") || take_example_label(&at)));
}

bool read_written_cases(struct arena *arena, const struct signature *signature, const char *text,
                        struct cases *cases, struct fault *fault) {
    struct reader reader = {arena, signature, "case", skip_space(text), fault};
    bool is_calls = is_class(signature) && *reader.at == '[' && *skip_space(reader.at + 1) != '{';
    bool is_in_list = !is_calls && take(&reader.at, "[");
    while (find_case(&reader)) {
        struct test_case test = {0};
        if (!(*reader.at == '{' ? read_json_case(&reader, &test) : read_case(&reader, &test)))
            return false;
        ARENA_PUSH(arena, cases) = (struct test_case){test.arguments, .shape = "given"};
        is_in_list = is_in_list && !take(&reader.at, "]");
    }
    return !is_in_list || set_fault(fault, reader.at - 1, "the list never ends; close it with ]");
}
