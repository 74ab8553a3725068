#include "languages/script.h"

#include "present/json.h"

bool add_files(struct build *build, const struct script_file *files) {
    while (files->name && add_file(build, NULL, files->name, files->content))
        files++;
    return !files->name;
}

static void write_task(struct text *out, const struct build *build, bool trims_more) {
    const struct signature *signature = build->signature;
    json_open(out, NULL, '{');
    json_string(out, "path", build->source->path);
    json_string(out, "folder", build->source->folder);
    json_open(out, "names", '[');
    for (const char *const *name = signature->names; *name; name++)
        json_string(out, NULL, *name);
    json_close(out, ']');
    json_open(out, "parameters", '[');
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *parameter = &signature->parameters[i];
        json_open(out, NULL, '{');
        json_string(out, "name", parameter->name);
        json_string(out, "element", element_names[parameter->type.element]);
        json_integer(out, "depth", parameter->type.depth);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_string(out, "result", element_names[signature->result.element]);
    json_integer(out, "changed", signature->changed);
    json_bool(out, "may_guess", build->may_guess);
    json_bool(out, "trims_more", trims_more);
    json_close(out, '}');
}

static struct rehearsal rehearse_task(struct build *build, const struct words *driver,
                                      bool trims_more) {
    SCOPED_TEXT task = {0};
    write_task(&task, build, trims_more);
    words_release(&build->recipe.command);
    words_append(&build->recipe.command, driver);
    WORDS_ADD(&build->recipe.command, text_string(&task));
    return rehearse(build);
}

struct rehearsal finish_script(struct build *build) {
    build->recipe.head_start = 0.25;
    if (!build->as_function)
        return rehearse(build);
    SCOPED_WORDS driver = {0};
    words_append(&driver, &build->recipe.command);
    struct rehearsal rehearsal = rehearse_task(build, &driver, false);
    bool stalled = rehearsal.last.failed_to_load && is_limit(rehearsal.last.ending);
    return stalled ? rehearse_task(build, &driver, true) : rehearsal;
}

bool is_always_program(const struct source *source) {
    (void)source;
    return true;
}

bool follows_word(const char *code, const char *at, const char *word) {
    while (at > code && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    size_t length = strlen(word);
    return (size_t)(at - code) >= length && find_word(code, at - length, word) == at - length;
}
