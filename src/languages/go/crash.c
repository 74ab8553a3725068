#include "languages/go/crash.h"

#include "system/files.h"
#include "value/cursor.h"

#include <stdlib.h>

/* The last one, since the solution may have printed such words itself. */
static const char *find_cause(const char *errors) {
    const char *cause = NULL;
    for (const char *at = errors; *at; at = next_line(at))
        if (starts_with(at, "panic: ") || starts_with(at, "fatal error: "))
            cause = at;
    return cause;
}

/* A frame is two lines, such as "main.walk(0x3, ...)" and "\tfolder/a.go:12 +0x1d". Returns false
 * if it is not the person's. */
static bool add_frame(struct text *trace, const char *frame, int64_t *line) {
    SCOPED_ARENA arena = {0};
    const char *second = next_line(frame);
    const char *place = arena_bytes(&arena, second, strcspn(second, "\n"));
    const char *file = base_name(place), *colon = strrchr(file, ':');
    if (!take(&frame, "main.") || !colon || starts_with(file, GO_MAIN_FILE))
        return false;
    const char *arguments = memrchr(frame, '(', (size_t)(second - frame));
    int64_t number = strtoll(colon + 1, NULL, 10);
    text_format(trace, "  at %.*s (%.*s:%" PRId64 ")\n", arguments ? (int)(arguments - frame) : 0,
                frame, (int)(colon - file), file, number);
    if (!*line && strstr(place, GO_OWN_FOLDER))
        *line = number;
    return true;
}

void read_go_crash(struct arena *arena, const struct recipe *recipe, const char *errors,
                   struct outcome *outcome) {
    (void)recipe;
    enum { MOST_FRAMES = 8 };
    const char *cause = find_cause(errors);
    if (!cause)
        return;
    outcome->text = arena_bytes(arena, cause, strcspn(cause, "\n"));
    outcome->overflowed_stack = starts_with(cause, "fatal error: stack overflow");
    if (starts_with(cause, "fatal error: ") && strstr(outcome->text, "out of memory"))
        outcome->ending = OVER_MEMORY;

    /* An empty line ends a goroutine, and only the first that has the person's frames is shown. */
    SCOPED_TEXT trace = {0};
    int shown = 0;
    for (const char *at = cause; *at && shown < MOST_FRAMES && !(shown && *at == '\n');
         at = next_line(at))
        shown += add_frame(&trace, at, &outcome->line);
    text_add(&trace, outcome->text);
    outcome->trace = arena_text(arena, &trace);
}
