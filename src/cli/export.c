#include "cli/export.h"

#include "archive/zip.h"
#include "cli/arguments.h"
#include "cli/judging/commands.h"
#include "cli/new_folder.h"
#include "export/puzzle.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>

static void report_export(const char *path, const struct exporter *exporter, bool is_package) {
    const char *name = base_name(path);
    const char *end = is_zip(name) ? extension_of(name) : strchr(name, '\0');
    if (is_package && name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789") < end)
        note("warning: judges take only a-z and 0-9 in a package's name, so rename '%s' before you "
             "upload it",
             name);
    for (int i = 0; i < exporter->notes.count; i++)
        note("note: %s", exporter->notes.items[i]);
    note("wrote %s, with %s", path, exporter->summary);
}

/* The draft is packed, and not renamed. */
static enum exit_status finish_zip(const struct new_folder *folder) {
    const char *path = text_string(&folder->path);
    SCOPED_TEXT zip = {0};
    SCOPED_TEXT why_not = {0};
    if (!pack_zip(text_string(&folder->draft), &zip, &why_not))
        return complain("%s: %s", path, text_string(&why_not));
    if (was_interrupted())
        return EXIT_TROUBLE;
    return write_whole_file(path, &zip, KEEP_EXISTING) ? EXIT_DONE
                                                       : complain("%s: %s", path, strerror(errno));
}

enum exit_status export_with(const struct invocation *invocation, folder_filler *fill, void *user) {
    const char *path = invocation->flag[FLAG_OUTPUT];
    bool is_packed = is_zip(path) && !is_folder(path), is_kit = invocation->flag[FLAG_STUDENT];
    int64_t seed = 1;
    if (!number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed))
        return EXIT_TROUBLE;
    if (is_packed && path_exists(path))
        return complain("%s already exists, and export does not overwrite", path);
    SCOPED_NEW_FOLDER folder = {0};
    SCOPED_ARENA arena = {0};
    if (begin_new_folder(&folder, path) != EXIT_DONE)
        return EXIT_TROUBLE;
    /* A kit's seed is beyond any that --seed takes, so that no grade and no package rests on the
     * cases that students have. */
    struct exporter exporter = {new_run(),
                                &arena,
                                text_string(&folder.draft),
                                (uint64_t)(seed + is_kit * 2 * LARGEST_SEED),
                                .seconds = 2,
                                .memory = 512 << 20};
    bool is_filled = fill(&exporter, invocation, user);
    hide_progress();
    if (!is_filled)
        return run_ok(&exporter.run) ? EXIT_TROUBLE : report_failure(&exporter.run, path);
    enum exit_status status = is_packed ? finish_zip(&folder) : finish_new_folder(&folder);
    if (status == EXIT_DONE)
        report_export(text_string(&folder.path), &exporter,
                      !is_kit && !invocation->flag[FLAG_AUTOGRADER]);
    return status;
}

static bool fill_for_puzzle(struct exporter *exporter, const struct invocation *invocation,
                            void *user) {
    (void)user;
    return export_puzzle(exporter,
                         open_puzzle(exporter->arena, invocation->puzzle, &invocation->settings),
                         invocation->flag[FLAG_STUDENT]);
}

#define FOR_PROBLEM_FILES \
    (TAKES(AGAINST) | TAKES(COUNT) | TAKES(TIME_LIMIT) | TAKES(MEMORY_LIMIT) | TAKES(SANDBOX))

static enum exit_status run_export(const struct invocation *invocation) {
    if (!invocation->flag[FLAG_OUTPUT])
        return complain("export needs a folder or a zip: -o DIR, or -o OUT.zip");
    if (invocation->flag[FLAG_AUTOGRADER] && invocation->flag[FLAG_STUDENT])
        return complain("give --gradescope or --student, not both");
    if (invocation->flag[FLAG_AUTOGRADER])
        return WITH_JUDGE(export_autograder(invocation));
    for (int flag = 0; flag < FLAG_TOTAL; flag++)
        if (invocation->flag[flag] && (TAKES_FOR_AUTOGRADER & ~FOR_PROBLEM_FILES) >> flag & 1)
            return complain("export takes --%s only with --gradescope", flags[flag].name);
    if (invocation->problem_path)
        return WITH_JUDGE(export_problem(invocation));
    for (int flag = 0; flag < FLAG_TOTAL; flag++)
        if (invocation->flag[flag] && FOR_PROBLEM_FILES >> flag & 1)
            return complain("export takes --%s only for a problem file", flags[flag].name);
    defer_signals();
    enum exit_status status = export_with(invocation, fill_for_puzzle, NULL);
    resume_signals();
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE -o DIR  or  PUZZLE -o OUT.zip",
    .summary = "write a package for a judge, a kit for students, or an autograder",
    .description =
        "Writes a package in the ICPC/Kattis legacy format: the statement, test data, validators, "
        "and right and wrong submissions. problemtools reads the folder, which must be new or "
        "empty, and DOMjudge imports the zip. Name either with a-z and 0-9 only. With --student it "
        "writes starters, and a problem.md that judges from stored answers and holds no solution. "
        "With --gradescope it writes an autograder, which judges and scores by the flags given "
        "here. PUZZLE may be a problem file, P.md.",
    .examples = "  gauntlet export bears -o packages/bears\n"
                "  gauntlet export mario --overshoot --seed 2026 -o mario2.zip\n"
                "  gauntlet export coins.md --student -o kit\n"
                "  gauntlet export coins.md --gradescope --points 20 -o autograder.zip\n",
    .flags = TAKES(OUTPUT) | TAKES(SEED) | TAKES(STUDENT) | TAKES(AUTOGRADER) | FOR_PROBLEM_FILES |
             (TAKES_FOR_AUTOGRADER & ~FOR_PROBLEM_FILES & ~TAKES(SEED)),
    .takes_problem_files = true,
    .run = run_export,
};
