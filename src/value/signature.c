/* Reading a signature. */
#include "value/calls.h"
#include "value/cursor.h"

#include <strings.h>

/* A checker gets two more than its problem's function. */
enum { MOST_DECLARED = MOST_PARAMETERS - 2, LONGEST_NAME = 60 };

static bool refuse_type(const char *at, struct fault *fault) {
    static const struct {
        const char *word, *ours;
    } others[] = {{"str", "string"},
                  {"String", "string"},
                  {"double", "float"},
                  {"boolean", "bool"},
                  {"integer", "int"},
                  {"number", "int, long or float"},
                  {"List", "int[]"},
                  {"vector", "int[]"},
                  {"Array", "int[]"},
                  {"void", "changes NAME, naming the argument that holds the result"},
                  {"None", "changes NAME, naming the argument that holds the result"}};
    int length = word_length(at);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if ((size_t)length == strlen(others[i].word) &&
            strncasecmp(at, others[i].word, (size_t)length) == 0)
            return set_fault(fault, at, "'%.*s' is not a type here; write a form such as %s",
                             length, at, others[i].ours);
    return set_fault(fault, at,
                     "%s%.*s%s; the types are int, long, float, bool, char, string, ListNode and "
                     "TreeNode, with [] after them for an array",
                     length ? "'" : "a type is missing", (int)min64(length, LONGEST_NAME), at,
                     length ? "' is not a type" : "");
}

static bool read_type(struct arena *arena, const char **at, struct type *type,
                      struct fault *fault) {
    *type = (struct type){0};
    while (!is_array(*type) && !take(at, element_names[type->kind]))
        type->kind++;
    if (is_array(*type))
        return refuse_type(*at, fault);
    for (const char *bracket = *at; take(at, "["); bracket = *at) {
        if (!take(at, "]"))
            return set_fault(fault, bracket,
                             "write [] with nothing inside, and give the length in Constraints");
        *type = array_of(arena, *type);
        if (levels_of(*type) > 3)
            return set_fault(fault, bracket,
                             "arrays may have three levels at most, and a string, a linked list "
                             "or a tree counts as one");
    }
    return true;
}

static const char *read_name(struct arena *arena, const char **at) {
    int length = word_length(*at);
    if (!length || length > LONGEST_NAME || is_digit(**at))
        return NULL;
    const char *name = arena_bytes(arena, *at, (size_t)length);
    *at = skip_space(*at + length);
    return name;
}

static int find_parameter(const struct signature *signature, const char *name) {
    for (int i = 0; name && i < signature->count; i++)
        if (strcmp(signature->parameters[i].name, name) == 0)
            return i;
    return -1;
}

static bool read_parameter(struct arena *arena, const char **at, struct signature *signature,
                           struct fault *fault) {
    const char *start = *at, *name = read_name(arena, at);
    if (!name || !take(at, ":"))
        return set_fault(fault, start, "write each argument as NAME: TYPE, as in nums: int[]");
    if (is_word(name, "result") || is_word(name, "i") || is_word(name, "j"))
        return set_fault(fault, start,
                         "'%s' has a meaning of its own in Constraints; rename the argument", name);
    if (find_parameter(signature, name) >= 0)
        return set_fault(fault, start, "two arguments are named '%s'; rename one", name);
    if (signature->count == MOST_DECLARED)
        return set_fault(fault, start, "a function may have %d arguments at most", MOST_DECLARED);
    struct parameter *parameter = &signature->parameters[signature->count++];
    parameter->name = name;
    return read_type(arena, at, &parameter->type, fault);
}

static bool read_result(struct arena *arena, const char **at, struct signature *signature,
                        struct fault *fault) {
    if (!take(at, "->") && !take(at, "→"))
        return set_fault(fault, *at, "the result is missing; end the line as in -> int");
    if (!take(at, "changes"))
        return read_type(arena, at, &signature->result, fault);
    const char *start = *at;
    signature->changed = find_parameter(signature, read_name(arena, at));
    if (signature->changed >= 0)
        signature->result = signature->parameters[signature->changed].type;
    return is_array(signature->result) || is_node(signature->result) ||
           set_fault(fault, start,
                     "after 'changes', name an argument that is an array, a linked list or a tree");
}

static void add_other_spellings(struct arena *arena, struct signature *signature) {
    const char *name = signature->names[0];
    SCOPED_TEXT camel = {0};
    SCOPED_TEXT snake = {0};
    for (const char *at = name; *at; at++) {
        bool is_capital = *at >= 'A' && *at <= 'Z', is_inner = at > name;
        if (is_capital && is_inner && at[-1] != '_' && !(at[-1] >= 'A' && at[-1] <= 'Z'))
            text_add_char(&snake, '_');
        text_add_char(&snake, (char)(is_capital ? *at - 'A' + 'a' : *at));
        if (*at != '_' || !is_inner)
            text_add_char(&camel, (char)(is_inner && at[-1] == '_' ? to_upper(*at) : *at));
    }
    int count = 1;
    if (strcmp(text_string(&camel), name) != 0)
        signature->names[count++] = arena_text(arena, &camel);
    if (strcmp(text_string(&snake), name) != 0)
        signature->names[count] = arena_text(arena, &snake);
}

static bool read_heading(struct arena *arena, const char **at, bool is_method,
                         struct signature *signature, struct fault *fault) {
    const char *start = *at;
    *signature = (struct signature){.class_name = "Solution", .changed = RETURNS};
    signature->names[0] = read_name(arena, at);
    if (!signature->names[0] || !take(at, "("))
        return set_fault(fault, start, "write %s",
                         is_method
                             ? "a class as in class Cache(capacity: int), and then each "
                               "method on a line, as in get(key: int) -> int"
                             : "the signature as in twoSum(nums: int[], target: int) -> int[]");
    add_other_spellings(arena, signature);
    if (is_method && take(at, ")"))
        return true;
    do {
        if (!read_parameter(arena, at, signature, fault))
            return false;
    } while (take(at, ","));
    return take(at, ")") || set_fault(fault, *at, "a comma or a closing bracket is missing here");
}

static bool read_method(struct arena *arena, const char **at, struct signature *class,
                        struct fault *fault) {
    const char *start = *at;
    struct signature method;
    if (!read_heading(arena, at, true, &method, fault))
        return false;
    if (method_named(class, method.names[0]) > 0)
        return set_fault(fault, start, "two methods are named '%s'; rename one", method.names[0]);
    if (find_parameter(&method, "calls") >= 0)
        return set_fault(fault, start,
                         "'calls' is the name of the whole case; rename the argument");
    if (class->method_count > MOST_METHODS)
        return set_fault(fault, start, "a class may have %d methods at most", MOST_METHODS);
    if (!class->methods)
        class->methods = ARENA_NEW(arena, struct signature, 1 + MOST_METHODS);
    bool has_result = class->method_count && (take(at, "->") || take(at, "→")) &&
                      !take(at, "void") && !take(at, "None");
    method.changed = has_result ? RETURNS : RETURNS_NOTHING;
    if (has_result && !read_type(arena, at, &method.result, fault))
        return false;
    class->methods[class->method_count] = method;
    class->methods[class->method_count++].class_name = class->methods[0].names[0];
    return true;
}

static bool read_class(struct arena *arena, const char *at, struct signature *class,
                       struct fault *fault) {
    const char *start = at;
    struct type results = array_of(arena, (struct type){TYPE_ANY});
    *class = (struct signature){.parameters = {{"calls", array_of(arena, results)}},
                                .count = 1,
                                .result = results,
                                .changed = RETURNS};
    do {
        if (!read_method(arena, &at, class, fault))
            return false;
        take(&at, ":");
    } while (*at);
    class->names[0] = class->class_name = class->methods[0].names[0];
    for (int i = 1; i < class->method_count; i++)
        if (class->methods[i].changed == RETURNS)
            return true;
    return set_fault(fault, start,
                     "this class has no method with a result to compare; add a line such as "
                     "get(key: int) -> int");
}

bool read_signature(struct arena *arena, const char *text, struct signature *signature,
                    struct fault *fault) {
    const char *at = skip_space(text), *name = at;
    if (take(&name, "class") && *name != '(')
        return read_class(arena, name, signature, fault);
    return read_heading(arena, &at, false, signature, fault) &&
           read_result(arena, &at, signature, fault) &&
           (!*at || set_fault(fault, at, "the signature should end here; remove the rest"));
}
