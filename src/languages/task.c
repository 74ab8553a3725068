#include "languages/task.h"

#include "present/json.h"

#include <string.h>

bool uses_node(const struct signature *signature, enum type_kind node) {
    for (int i = 0; i < signature->method_count; i++)
        if (uses_node(&signature->methods[i], node))
            return true;
    return takes_element(signature, node) || element_of(signature->result) == node;
}

static bool has_big_longs(const struct signature *signature, const struct limits *limits) {
    const int64_t most_exact = (INT64_C(1) << 53) - 1;
    for (int i = 0; i < signature->method_count; i++)
        if (has_big_longs(&signature->methods[i], limits + limits_of_method(i)))
            return true;
    for (int i = 0; i < signature->count; i++)
        if (element_of(signature->parameters[i].type) == TYPE_LONG &&
            (limits[i].domain.least < -most_exact || limits[i].domain.most > most_exact))
            return true;
    return false;
}

static void write_json_type(struct text *out, const char *key, struct type type) {
    SCOPED_TEXT written = {0};
    write_type(&written, type);
    json_string(out, key, text_string(&written));
}

static bool is_generator(const struct signature *signature) {
    return strcmp(signature->names[0], "generate") == 0 && signature->count == 2 &&
           strcmp(signature->parameters[1].name, "seed") == 0;
}

static void write_result(struct text *out, const struct script_task *task) {
    const struct signature *own = task->signature, *problems = &task->problem->signature;
    if (!task->is_problems_own || !is_generator(own)) {
        write_json_type(out, "result", own->result);
        return;
    }
    json_open(out, "result", '[');
    for (int i = 0; i < problems->count; i++)
        write_json_type(out, NULL, problems->parameters[i].type);
    json_close(out, ']');
}

void write_task(struct text *out, const struct script_task *task) {
    /* A call's frame, with its part in the traceback of a recursion that never ends. */
    enum { BYTES_A_CALL = 512, USUAL_MEMORY = 1 << 30 };
    const int64_t memory = task->memory ? (int64_t)task->memory : USUAL_MEMORY;
    const struct signature *signature = task->signature;
    json_open(out, NULL, '{');
    json_string(out, "path", task->path);
    json_string(out, "folder", task->folder);
    write_result(out, task);
    json_open(out, "names", '[');
    for (const char *const *name = signature->names; *name; name++)
        json_string(out, NULL, *name);
    json_close(out, ']');
    json_bool(out, "is_class", is_class(signature));
    json_bool(out, "has_nodes",
              uses_node(signature, TYPE_LIST_NODE) || uses_node(signature, TYPE_TREE_NODE));
    json_bool(out, "is_problems_own", task->is_problems_own);
    json_integer(out, "deepest_recursion", min64(memory / BYTES_A_CALL, 1 << 28));
    json_bool(out, "has_big_longs",
              has_big_longs(&task->problem->signature, task->problem->limits));
    json_bool(out, "skips_trials", task->skips_trials);
    json_bool(out, "is_draft", task->is_draft);
    json_close(out, '}');
}
