/* `export --gradescope`. The autograder has this very program in it, with its C library and loader,
 * so it fetches nothing of ours and does not depend on the age of the container's own. */
#include "cli/export.h"
#include "cli/judging/judging.h"
#include "embedded.h"
#include "present/escape.h"
#include "system/files.h"

#include <errno.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

/* The container has 768 MB for the judge, the reference and two of the solution's processes. */
enum { MOST_MEMORY = 256 << 20, NOBODY = 65534 };

struct packing {
    struct session session;
    struct entry entry;
    struct exporter *exporter;
    const char *loader; /* within the autograder; NULL if this program needs none */
};

static void export_program(struct exporter *exporter, struct text *content, const char *name) {
    export_file(exporter, content, "%s", name);
    const char *path = arena_format(exporter->arena, "%s/%s", exporter->folder, name);
    if (run_ok(&exporter->run) && chmod(path, usual_mode(0777)) != 0)
        REFUSE_EXPORT(exporter, "cannot make %s executable: %s", name, strerror(errno));
}

static void export_script(struct exporter *exporter, const char *script, const char *name) {
    SCOPED_TEXT content = {0};
    text_add(&content, script);
    export_program(exporter, &content, name);
}

/* Returns the copy's path within the autograder. */
static const char *export_copy(struct exporter *exporter, const char *path, const char *folder) {
    const char *name = arena_format(exporter->arena, "%s/%s", folder, base_name(path));
    SCOPED_TEXT content = {0};
    if (!read_whole_file(path, SIZE_MAX, &content))
        REFUSE_EXPORT(exporter, "cannot copy %s: %s", path, strerror(errno));
    else if (access(path, X_OK) == 0)
        export_program(exporter, &content, name);
    else
        export_file(exporter, &content, "%s", name);
    return name;
}

static int export_library(struct dl_phdr_info *library, size_t size, void *user) {
    struct packing *packing = user;
    (void)size;
    if (!strchr(library->dlpi_name, '/')) /* the program itself, or the kernel's page */
        return 0;
    const char *name = export_copy(packing->exporter, library->dlpi_name, "lib");
    if (library->dlpi_addr == getauxval(AT_BASE))
        packing->loader = name;
    return 0;
}

static void add_flag(struct text *script, enum flag flag, const char *value) {
    text_format(script, " --%s", flags[flag].name);
    if (!flags[flag].placeholder)
        return;
    text_add_char(script, ' ');
    escape_shell(script, value);
}

/* Passes on the flags that were given, and copies the files that they name. */
static void add_flags(struct text *script, struct packing *packing,
                      const struct invocation *invocation) {
    struct exporter *exporter = packing->exporter;
    const char *values[FLAG_TOTAL] = {0};
    for (enum flag flag = 0; flag < FLAG_TOTAL; flag++)
        values[flag] = TAKES_FOR_AUTOGRADER >> flag & 1 ? invocation->flag[flag] : NULL;
    if (values[FLAG_AGAINST])
        values[FLAG_AGAINST] = export_copy(exporter, values[FLAG_AGAINST], "reference");
    if (values[FLAG_CHECKER])
        values[FLAG_CHECKER] = export_copy(exporter, values[FLAG_CHECKER], "checker");
    values[FLAG_SEED] = arena_format(exporter->arena, "%" PRIu64, packing->session.options.seed);
    values[FLAG_USER] = arena_format(exporter->arena, "%d", NOBODY);
    values[FLAG_JOBS] = "1";
    if (packing->session.host->workspace.limits.memory > MOST_MEMORY) {
        add_note(exporter, values[FLAG_MEMORY_LIMIT]
                               ? "that memory limit may need a container of more than 768 MB"
                               : "the memory limit is 256M, to fit a container of 768 MB");
        values[FLAG_MEMORY_LIMIT] = values[FLAG_MEMORY_LIMIT] ? values[FLAG_MEMORY_LIMIT] : "256M";
    }
    for (enum flag flag = 0; flag < FLAG_TOTAL; flag++)
        if (values[flag])
            add_flag(script, flag, values[flag]);
}

static bool fill_autograder(struct exporter *exporter, const struct invocation *invocation,
                            void *user) {
    struct packing *packing = user;
    const struct problem *problem = packing->session.problem;
    if (!can_go_past(&packing->session, &plan_for(&packing->session, &packing->entry, true)->fault))
        return false;

    packing->exporter = exporter;
    dl_iterate_phdr(export_library, packing);
    SCOPED_TEXT content = {0};
    if (!read_whole_file("/proc/self/exe", SIZE_MAX, &content))
        return REFUSE_EXPORT(exporter, "cannot copy this program: %s", strerror(errno));
    export_program(exporter, &content, "lib/gauntlet");

    text_add(&content, "# This has the seed, so keep it from students.\n"
                       "umask 022\nexport HOME=\"$PWD\"\nexec ");
    if (packing->loader)
        text_format(&content, "%s --library-path lib ", packing->loader);
    text_add(&content, "lib/gauntlet test ");
    escape_shell(&content, invocation->problem_path
                               ? export_copy(exporter, invocation->problem_path, "problem")
                               : problem->name);
    text_add(&content, problem->flags);
    add_flags(&content, packing, invocation);
    text_add(&content, " \"$@\"\n");
    export_file(exporter, &content, "judge");
    export_script(exporter, embedded_export_embedded_setup_sh, "setup.sh");
    export_script(exporter, embedded_export_embedded_run_autograder_sh, "run_autograder");
#ifndef __x86_64__
    add_note(exporter, "Gradescope needs an autograder that was exported on x86-64");
#endif
    exporter->summary =
        arena_format(exporter->arena, "seed %" PRIu64 " and %" PRId64 " points",
                     packing->session.options.seed, packing->entry.options.scoring.out_of);
    return run_ok(&exporter->run);
}

enum exit_status export_autograder(const struct invocation *invocation) {
    struct packing packing = {0};
    enum exit_status status =
        open_session(invocation, &(struct words){0}, &packing.session, &packing.entry);
    packing.entry.progress = draw_progress;
    if (status == EXIT_DONE && !invocation->flag[FLAG_SEED])
        status = draw_seed(&packing.session.options.seed);
    if (status == EXIT_DONE)
        status = export_with(invocation, fill_autograder, &packing);
    close_session(&packing.session);
    return status;
}
