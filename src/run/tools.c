#include "run/tools.h"

#include "system/files.h"

bool add_tool_arguments(const struct worker *worker, struct words *arguments) {
    static const char *const files[] = {"input", "output", "answer"};
    const struct value *values = worker->job->arguments.items;
    enum duty duty = worker->recipe->target.signature->duty;
    for (int i = 1; duty == GENERATES && i >= 0; i--)
        words_format(arguments, "%" PRId64, values[i].integer);
    for (size_t i = 0; duty == CHECKS && i < COUNT_OF(files); i++) {
        SCOPED_TEXT content = {0};
        SCOPED_TEXT path = {0};
        add_letters(&content, values[i]);
        /* Several workers may share the checker's folder. */
        words_format(arguments, "%s-%p", files[i], (const void *)worker);
        text_format(&path, "%s/%s", text_string(&worker->recipe->folder), arguments->items[i]);
        if (!write_whole_file(text_string(&path), &content, REPLACE_EXISTING))
            return false;
    }
    return true;
}

void read_checker_status(struct outcome *outcome, int status) {
    if (outcome->lacks_name || (outcome->ending != ANSWERED && outcome->ending != CRASHED))
        return;
    bool is_verdict = status >= 0 && status <= 2;
    outcome->ending = is_verdict ? ANSWERED : NOT_CALLABLE;
    outcome->answer =
        is_verdict ? (struct value){VALUE_BOOL, .integer = !status} : (struct value){0};
}
