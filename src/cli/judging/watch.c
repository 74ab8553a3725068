/* `test --watch`: judging a solution again each time that it is saved. */
#include "base/random.h"
#include "cli/judging/judging.h"
#include "cli/pictures.h"
#include "languages/locate.h"
#include "system/files.h"
#include "system/signals.h"

#include <sys/stat.h>
#include <unistd.h>

/* Changes whenever the file, or a source file in the folder, does. It is 0 while there is none, as
 * between the two steps in which some editors save. */
static uint64_t fingerprint_of(const char *path) {
    SCOPED_WORDS files = {0};
    if (is_folder(path))
        list_sources(path, &files);
    else
        WORDS_ADD(&files, path);
    struct random mixer = {0};
    for (int i = 0; i < files.count; i++) {
        struct stat about;
        if (stat(files.items[i], &about) != 0 || !about.st_size)
            continue;
        mixer.state ^=
            (uint64_t)about.st_ctim.tv_sec * 1000000000 + (uint64_t)about.st_ctim.tv_nsec;
        mixer.state = random_bits(&mixer) ^ (uint64_t)about.st_size;
    }
    return mixer.state;
}

/* Waits until the files have changed and have then stood still for a moment. */
static uint64_t await_save(const char *path, uint64_t judged) {
    enum { MICROSECONDS_BETWEEN_LOOKS = 25000 };
    uint64_t before, now = judged;
    do {
        usleep(MICROSECONDS_BETWEEN_LOOKS);
        before = now;
        now = fingerprint_of(path);
    } while (!was_interrupted() && (!now || now == judged || now != before));
    return now;
}

/* The calls of a failure, as a plan that outlives its report. */
static struct plan plan_to_repeat(struct arena *arena, const struct report *report) {
    const struct failure *failure = &report->judgement.smallest;
    struct plan plan = {report->problem, .is_given = true};
    for (int64_t i = 0; has_run(&failure->result) && i <= failure->calls.count; i++) {
        struct test_case test =
            i < failure->calls.count ? failure->calls.items[i] : failure->result.test;
        ARENA_PUSH(arena, &plan.cases) =
            (struct test_case){copy_value(arena, test.arguments), copy_value(arena, test.expected),
                               "given", test.state};
    }
    return plan;
}

static enum exit_status show_report(const struct invocation *invocation,
                                    const struct report *report) {
    SCOPED_TEXT out = {0};
    if (invocation->flag[FLAG_JSON]) {
        write_report_json(&out, report);
    } else {
        text_add(&out, wants_colour(stdout) ? "\x1b[H\x1b[2J" : "");
        write_report(&out, report, terminal_page());
        text_add_char(&out, '\n');
    }
    enum exit_status status = print_text(&out);
    return worse_status(status, flush_output());
}

/* The case that failed last goes first, and if it still fails no others are run. */
static enum exit_status judge_again(const struct invocation *invocation, struct session *session,
                                    struct entry entry, struct arena *kept,
                                    struct plan *last_failure) {
    SCOPED_ARENA arena = {0};
    struct report report = {0};
    entry.options.plan = last_failure;
    if (last_failure->cases.count)
        report = judge_entry(session, &arena, &entry);
    entry.options.plan = NULL;
    if (report.judgement.verdict == ACCEPTED) {
        report = judge_entry(session, &arena, &entry);
        release_arena(kept);
        *last_failure = plan_to_repeat(kept, &report);
    }
    if (was_interrupted())
        return EXIT_TROUBLE;
    if (report.judgement.fault.cause)
        return complain_of_fault(session, &report.judgement.fault);
    label_report(&arena, invocation, &entry.submission, &report);
    return show_report(invocation, &report);
}

enum exit_status watch_solution(const struct invocation *invocation, struct session *session,
                                struct entry entry) {
    const char *path = entry.submission.path = invocation->operands[0];
    SCOPED_ARENA kept = {0};
    struct plan last_failure = {0};
    entry.progress = draw_progress;
    for (uint64_t saved = fingerprint_of(path); !was_interrupted();
         saved = await_save(path, saved)) {
        if (judge_again(invocation, session, entry, &kept, &last_failure) != EXIT_DONE)
            break;
        note("watching %s; save it to judge it again, or press Ctrl-C", path);
    }
    hide_progress();
    return EXIT_TROUBLE;
}
