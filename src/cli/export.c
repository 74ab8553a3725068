#include "archive/zip.h"
#include "cli/arguments.h"
#include "cli/new_folder.h"
#include "export/package.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>

static void report_package(const char *path, const struct package_summary *summary) {
    const char *name = base_name(path);
    const char *end = is_zip(name) ? extension_of(name) : strchr(name, '\0');
    if (name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789") < end)
        note("warning: judges take only a-z and 0-9 in a package's name, so rename '%s' before you "
             "upload it",
             name);
    if (summary->lacks_slow_submission)
        note("note: under these rules exhaustive search may be quick enough, so there is no slow "
             "submission");
    note("wrote %s, with %" PRId64 " cases and %" PRId64 " wrong submission%s", path,
         summary->cases, summary->wrong_submissions, plural(summary->wrong_submissions));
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

static enum exit_status export_to(const char *path, const struct puzzle_problem *puzzle,
                                  uint64_t seed) {
    bool is_packed = is_zip(path) && !is_folder(path);
    if (is_packed && path_exists(path))
        return complain("%s already exists, and export does not overwrite", path);
    SCOPED_NEW_FOLDER folder = {0};
    if (begin_new_folder(&folder, path) != EXIT_DONE)
        return EXIT_TROUBLE;
    struct run run = new_run();
    struct package_summary summary;
    if (!write_package(&run, puzzle, seed, text_string(&folder.draft), &summary))
        return report_failure(&run, path);
    enum exit_status status = is_packed ? finish_zip(&folder) : finish_new_folder(&folder);
    if (status == EXIT_DONE)
        report_package(text_string(&folder.path), &summary);
    return status;
}

static enum exit_status run_export(const struct invocation *invocation) {
    const char *path = invocation->flag[FLAG_OUTPUT];
    int64_t seed = 1;
    if (!path)
        return complain("export needs a folder or a zip: -o DIR, or -o OUT.zip");
    if (!number_flag(invocation, FLAG_SEED, 0, LARGEST_SEED, &seed))
        return EXIT_TROUBLE;
    SCOPED_ARENA arena = {0};
    defer_signals();
    enum exit_status status = export_to(
        path, open_puzzle(&arena, invocation->puzzle, &invocation->settings), (uint64_t)seed);
    resume_signals();
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE -o DIR  or  PUZZLE -o OUT.zip",
    .summary = "write a problem package for an online judge",
    .description =
        "Writes a package in the ICPC/Kattis legacy format: the statement, test data, a validator, "
        "and right, wrong and slow submissions, all under the rule options given. problemtools "
        "reads the folder, which must be new or empty, and DOMjudge imports the zip. Name either "
        "with a-z and 0-9 only.",
    .examples = "  gauntlet export bears -o packages/bears\n"
                "  gauntlet export mario --overshoot --seed 2026 -o mario2.zip\n",
    .flags = TAKES(OUTPUT) | TAKES(SEED),
    .run = run_export,
};
