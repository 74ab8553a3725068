#include "cli/arguments.h"
#include "cli/terminal.h"
#include "export/package.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static enum exit_status refuse_folder(const char *folder) {
    bool in_the_way = errno == ENOTEMPTY || errno == EEXIST;
    return complain("%s: %s", folder,
                    in_the_way ? "the folder is not empty, and export does not overwrite"
                               : strerror(errno));
}

static void report_package(const char *folder, const struct package_summary *summary) {
    const char *name = base_name(folder);
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        note("warning: judges take only a-z and 0-9 in a package's name, so rename '%s' before you "
             "upload it",
             name);
    if (summary->lacks_slow_submission)
        note("note: under these rules exhaustive search may be quick enough, so there is no slow "
             "submission");
    note("wrote %s, with %" PRId64 " cases and %" PRId64 " wrong submission%s", folder,
         summary->cases, summary->wrong_submissions, plural(summary->wrong_submissions));
}

/* It is made beside its place and then renamed, which succeeds only onto nothing or an empty
 * folder. */
static enum exit_status export_to(const char *folder, const struct puzzle_problem *puzzle,
                                  uint64_t seed) {
    SCOPED_TEXT draft = {0};
    text_format(&draft, "%.*s.gauntlet-", (int)(base_name(folder) - folder), folder);
    if (!make_parent_folders(folder) || !make_unique_folder(&draft))
        return refuse_folder(folder);
    struct run run = new_run();
    struct package_summary summary;
    enum exit_status status = EXIT_DONE;
    if (!write_package(&run, puzzle, seed, draft.bytes, &summary))
        status = report_failure(&run, folder);
    else if (was_interrupted())
        status = EXIT_TROUBLE;
    else if (chmod(draft.bytes, usual_mode(0777)) != 0 || rename(draft.bytes, folder) != 0)
        status = refuse_folder(folder);
    else
        report_package(folder, &summary);
    remove_tree(draft.bytes);
    return status;
}

static enum exit_status run_export(const struct invocation *invocation) {
    const char *given = invocation->flag[FLAG_OUTPUT];
    int64_t seed = 1;
    if (!given)
        return complain("export needs a folder: -o DIR");
    if (!number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed))
        return EXIT_TROUBLE;
    char resolved[PATH_MAX];
    char here[PATH_MAX];
    if (realpath(given, resolved) && getcwd(here, sizeof here) && strcmp(here, resolved) == 0)
        return complain("the package replaces its folder in one step, which cannot be the one that "
                        "you are in; name a new one, as in -o %s",
                        invocation->puzzle->name);
    SCOPED_TEXT folder = {0};
    text_add(&folder, realpath(given, resolved) ? resolved : given);
    while (folder.length > 1 && (folder.bytes[folder.length - 1] == '/' ||
                                 strcmp(folder.bytes + folder.length - 2, "/.") == 0))
        text_truncate(&folder, folder.length - 1);

    SCOPED_ARENA arena = {0};
    defer_signals();
    enum exit_status status =
        export_to(text_string(&folder),
                  open_puzzle(&arena, invocation->puzzle, &invocation->settings), (uint64_t)seed);
    resume_signals();
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE -o DIR",
    .summary = "write a problem package for an online judge",
    .description =
        "Writes a package in the ICPC/Kattis legacy format, which problemtools and DOMjudge read: "
        "the "
        "statement, test data, a validator, and right, wrong and slow submissions, all under the "
        "rule "
        "options given. The folder must be new or empty, and named with a-z and 0-9 only.",
    .examples = "  gauntlet export bears -o packages/bears\n"
                "  gauntlet export mario --overshoot --seed 2026 -o mario2\n",
    .flags = TAKES(OUTPUT) | TAKES(SEED),
    .run = run_export,
};
