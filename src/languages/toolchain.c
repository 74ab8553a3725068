#include "languages/toolchain.h"

#include "system/files.h"

#include <errno.h>
#include <fcntl.h>

const struct toolchain *toolchain_of(const struct syntax *syntax) {
    static const struct toolchain *const toolchains[] = {
#define LANGUAGE(name) &name##_toolchain,
#include "languages/list.def"
#undef LANGUAGE
        NULL};
    const struct toolchain *const *toolchain = toolchains;
    while (*toolchain && (*toolchain)->syntax != syntax)
        toolchain++;
    return *toolchain;
}

bool fail_build(struct build *build, enum verdict verdict, const char *format, ...) {
    /* The new reason may quote the old one. */
    struct text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&reason, format, arguments);
    va_end(arguments);
    text_release(&build->reason);
    build->reason = reason;
    build->verdict = verdict;
    build->lacks_entry = false;
    return false;
}

bool fail_for_no_entry(struct build *build) {
    text_truncate(&build->reason, 0);
    build->verdict = NOT_JUDGED;
    build->lacks_entry = true;
    return false;
}

const struct binding *bind_build(struct build *build, struct declared_functions functions) {
    struct recipe *recipe = &build->recipe;
    const struct binding *binding = choose_binding(&recipe->arena, &recipe->target, functions);
    if (binding->misfit == NO_CANDIDATE)
        fail_for_no_entry(build);
    else if (binding->misfit)
        fail_build(build, NOT_JUDGED, "%s", explain_misfit(&recipe->arena, binding));
    recipe->binding = binding->misfit ? NULL : binding;
    return recipe->binding;
}

bool add_tool(struct build *build, struct words *command, const char *programs, bool overridable) {
    const char *chosen = overridable ? build->run_with : NULL;
    SCOPED_WORDS words = {0};
    SCOPED_TEXT path = {0};
    if (chosen && find_program(chosen, &path))
        WORDS_ADD(&words, chosen); /* a path with spaces in it */
    else
        words_split(&words, chosen ? chosen : programs);
    for (int i = 0; i < (chosen ? min64(words.count, 1) : words.count); i++) {
        if (!find_program(words.items[i], &path))
            continue;
        if (!build->is_problems_own && !is_within_reach(&build->workspace->sandbox, path.bytes))
            return fail_build(build, NOT_JUDGED, "the user that it runs as may not run %s",
                              path.bytes);
        WORDS_ADD(command, path.bytes);
        if (chosen)
            words_add_list(command, (const char *const *)words.items + 1);
        if (!build->runner.length)
            text_add(&build->runner, chosen ? chosen : words.items[i]);
        return true;
    }
    return fail_build(build, NOT_JUDGED, "%s is not installed, or not on the PATH%s",
                      words.count ? words.items[0] : "the tool",
                      overridable ? "; --run-with names another" : "");
}

bool add_file(struct build *build, struct words *command, const char *name, const char *content) {
    SCOPED_TEXT path = {0};
    text_format(&path, "%s/%s", build->folder, name);
    if (path.failed || !write_string_to(path.bytes, content))
        return fail_build(build, NOT_JUDGED, "cannot write %s: %s", text_string(&path),
                          strerror(errno));
    if (command)
        WORDS_ADD(command, path.bytes);
    return true;
}

void open_draft_file(struct build *build, const char *path) {
    build->recipe.draft_file = (int)max64(open(path, O_WRONLY | O_CLOEXEC), 0);
}

void confine_to_build(const struct build *build, struct words *command) {
    confine(&build->workspace->sandbox,
            (struct access){build->submission, build->folder,
                            .is_problems_own = build->is_problems_own},
            command);
}

bool compile(struct build *build, const struct words *command) {
    return compile_with(build, &(struct words){0}, NULL, command);
}

bool compile_with(struct build *build, const struct words *variables, const char *cache,
                  const struct words *command) {
    const struct process_limits limits = {
        .seconds = 60, .memory = UINT64_C(2) << 30, .output = 8 << 20};
    SCOPED_PROCESS compiler = {0};
    SCOPED_WORDS confined = {0};
    words_append(&confined, command);
    confine(&build->workspace->sandbox,
            (struct access){build->submission, build->folder, cache, build->headers,
                            build->is_problems_own},
            &confined);
    SCOPED_WORDS whole = {0};
    pass_variables(&whole, &confined, variables);
    struct launch launch = {.command = &whole, .variables = variables, .folder = build->folder};
    if (!start_process(&compiler, launch))
        return fail_build(build, NOT_JUDGED, "cannot run the compiler: %s", strerror(errno));
    enum wait_result result = wait_for_process(&compiler, &(struct text){0}, limits);
    build->compiler_hit_limit = result == OUT_OF_TIME || result == OUT_OF_MEMORY;
    if (result == EXITED && exited_well(&compiler))
        return true;
    if (result == INTERRUPTED)
        return fail_build(build, NOT_JUDGED, "the build was interrupted");
    return fail_build(build, COMPILE_ERROR, "%s%s%s",
                      result == OUT_OF_TIME     ? "the compiler took more than a minute\n"
                      : result == OUT_OF_MEMORY ? "the compiler took more than 2 GiB\n"
                                                : "",
                      text_string(&compiler.errors), text_string(&compiler.output));
}
