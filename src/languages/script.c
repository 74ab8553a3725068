#include "languages/script.h"

#include "languages/task.h"

bool add_files(struct build *build, const struct script_file *files) {
    while (files->name && add_file(build, NULL, files->name, files->content))
        files++;
    return !files->name;
}

static struct rehearsal rehearse_task(struct build *build, const struct words *driver,
                                      bool trims_more) {
    SCOPED_TEXT task = {0};
    write_task(&task, &(struct script_task){build->source->path, build->source->folder,
                                            build->signature, build->may_guess, trims_more});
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
