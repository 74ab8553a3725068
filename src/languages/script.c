#include "languages/script.h"

#include "languages/task.h"

bool add_files(struct build *build, const struct script_file *files) {
    while (files->name && add_file(build, NULL, files->name, files->content))
        files++;
    return !files->name;
}

static void rehearse_task(struct build *build, const struct words *driver, bool skips_trials) {
    SCOPED_TEXT task = {0};
    write_task(&task,
               &(struct script_task){build->source->path, build->source->folder, build->signature,
                                     build->problem, build->workspace->limits.memory,
                                     build->is_problems_own, skips_trials, build->is_draft});
    words_release(&build->recipe.command);
    words_append(&build->recipe.command, driver);
    WORDS_ADD(&build->recipe.command, text_string(&task));
    rehearse(build, false);
}

void finish_script(struct build *build) {
    build->recipe.head_start = 0.25;
    if (build->is_draft && build->source->is_edited)
        open_draft_file(build, build->source->path);
    if (!build->as_function) {
        rehearse(build, false);
        return;
    }
    SCOPED_WORDS driver = {0};
    words_append(&driver, &build->recipe.command);
    rehearse_task(build, &driver, false);
    if (may_load_without_trials(&build->rehearsal.last))
        rehearse_task(build, &driver, true);
}

bool is_always_program(const struct source *source) {
    (void)source;
    return true;
}

bool script_reads_input(const struct source *source) {
    return mentions_input(source->syntax, text_string(&source->text));
}
