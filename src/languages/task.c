#include "languages/task.h"

#include "present/json.h"

static bool has_big_longs(const struct problem *problem) {
    const int64_t most_exact = (INT64_C(1) << 53) - 1;
    for (int i = 0; i < problem->signature.count; i++)
        if (element_of(problem->signature.parameters[i].type) == TYPE_LONG &&
            (problem->limits[i].domain.least < -most_exact ||
             problem->limits[i].domain.most > most_exact))
            return true;
    return false;
}

void write_task(struct text *out, const struct script_task *task) {
    /* A call's frame, with its part in the traceback of a recursion that never ends. */
    enum { BYTES_A_CALL = 512, USUAL_MEMORY = 1 << 30 };
    const int64_t memory = task->memory ? (int64_t)task->memory : USUAL_MEMORY;
    const struct signature *signature = task->signature;
    json_open(out, NULL, '{');
    json_string(out, "path", task->path);
    json_string(out, "folder", task->folder);
    json_open(out, "names", '[');
    for (const char *const *name = signature->names; *name; name++)
        json_string(out, NULL, *name);
    json_close(out, ']');
    SCOPED_TEXT result = {0};
    write_type(&result, signature->result);
    json_string(out, "result", text_string(&result));
    json_bool(out, "is_problems_own", task->is_problems_own);
    json_integer(out, "deepest_recursion", min64(memory / BYTES_A_CALL, 1 << 28));
    json_bool(out, "has_big_longs", has_big_longs(task->problem));
    json_bool(out, "skips_trials", task->skips_trials);
    json_close(out, '}');
}
