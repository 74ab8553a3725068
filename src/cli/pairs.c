#include "cli/pairs.h"

#include "cli/terminal.h"
#include "system/files.h"
#include "system/signals.h"

#include <errno.h>
#include <string.h>

static void name_file(struct text *path, const struct pairs *pairs, int64_t index,
                      const char *extension) {
    int digits = snprintf(NULL, 0, "%" PRId64, max64(pairs->count, 100));
    text_truncate(path, 0);
    text_format(path, "%s/%s-%" PRId64 "-%" PRId64 "-%0*" PRId64 "%s", pairs->folder,
                pairs->shape ? pairs->shape : "mixed", pairs->size, pairs->seed, digits, index + 1,
                extension);
}

enum exit_status check_pairs_are_new(const struct pairs *pairs) {
    SCOPED_TEXT path = {0};
    for (int64_t i = 0; pairs->folder && i < 2 * pairs->count; i++) {
        name_file(&path, pairs, i / 2, i % 2 ? ".ans" : ".in");
        if (path_exists(text_string(&path)))
            return complain("%s already exists, so nothing was written", text_string(&path));
    }
    return EXIT_DONE;
}

enum exit_status save_pair(const struct pairs *pairs, int64_t index, const struct text *input,
                           const struct text *answer) {
    SCOPED_TEXT input_path = {0};
    SCOPED_TEXT answer_path = {0};
    name_file(&input_path, pairs, index, ".in");
    name_file(&answer_path, pairs, index, ".ans");
    SCOPED_SIGNAL_MASK before = block_signals();
    /* The answer goes first, so that not even a kill leaves an input without one. */
    if (!write_whole_file(text_string(&answer_path), answer, KEEP_EXISTING))
        return complain("%s: %s", text_string(&answer_path), strerror(errno));
    if (write_whole_file(text_string(&input_path), input, KEEP_EXISTING))
        return EXIT_DONE;
    complain("%s: %s", text_string(&input_path), strerror(errno));
    remove(text_string(&answer_path));
    return EXIT_TROUBLE;
}
