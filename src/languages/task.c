#include "languages/task.h"

#include "present/json.h"

void write_task(struct text *out, const struct script_task *task) {
    const struct signature *signature = task->signature;
    json_open(out, NULL, '{');
    json_string(out, "path", task->path);
    json_string(out, "folder", task->folder);
    json_open(out, "names", '[');
    for (const char *const *name = signature->names; *name; name++)
        json_string(out, NULL, *name);
    json_close(out, ']');
    json_open(out, "parameters", '[');
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *parameter = &signature->parameters[i];
        json_open(out, NULL, '{');
        json_string(out, "name", parameter->name);
        json_string(out, "element", element_names[element_of(parameter->type)]);
        json_integer(out, "depth", depth_of(parameter->type));
        json_close(out, '}');
    }
    json_close(out, ']');
    json_string(out, "result", element_names[element_of(signature->result)]);
    json_integer(out, "changed", signature->changed);
    json_bool(out, "may_guess", task->may_guess);
    json_bool(out, "trims_more", task->trims_more);
    json_close(out, '}');
}
