#include "languages/c/sanitizers.h"

#include "languages/c/prelude.h"
#include "syntax/tokens.h"
#include "system/files.h"
#include "value/cursor.h"

#include <stdlib.h>

/* The most subscripts in any address such as &v[n] or &dp[N][0], other than one for scanf. */
static int subscripts_in_addresses(const struct source *source) {
    SCOPED_ARENA arena = {0};
    struct tokens tokens = split_tokens(&arena, source->syntax, text_string(&source->text));
    int most = 0;
    for (const struct token *at = tokens.items; at->kind != TOKEN_END; at++) {
        if (is_one_of(at, "scanf fscanf") && at[1].partner >= 0)
            at = &tokens.items[max64(at[1].partner, at - tokens.items)];
        if (!is_one_of(at, "&") || !is_one_of(at - 1, "( , = == != < <= - ? : { return"))
            continue;
        int count = 0;
        for (const struct token *next = at + 1;; next++) {
            if (is_one_of(next, "[") && next->partner >= 0) {
                next = &tokens.items[next->partner];
                count++;
            } else if (next->kind != TOKEN_NAME && !is_one_of(next, ". ->")) {
                break;
            }
        }
        most = (int)max64(most, count);
    }
    return most;
}

void add_sanitizer_flags(struct words *command, const struct source *source) {
    /* The checks that are left out find things that work on every judge, such as 1 << 31, an array
     * of no items, or a null pointer given to memcpy with a length of 0. */
    WORDS_ADD(command, "-O0", "-g", "-fsanitize=address,undefined",
              "-fno-sanitize=shift-base,vla-bound,nonnull-attribute",
              "-fno-sanitize=alignment,vptr,pointer-overflow,bool,enum",
              "-fno-sanitize-recover=all", "-DGAUNTLET_CHECKED");
    /* The checks on indices object to an address that ends a range, though it is never read. A file
     * that may have one is left to AddressSanitizer, which sees only what is read or written. */
    int subscripts = subscripts_in_addresses(source);
    if (subscripts > 1)
        WORDS_ADD(command, "-fno-sanitize=bounds");
    if (subscripts)
        WORDS_ADD(command, "-fno-sanitize=null", "-D_GLIBCXX_NO_ASSERTIONS",
                  "-D_GLIBCXX_SANITIZE_VECTOR");
    else
        WORDS_ADD(command, "-D_GLIBCXX_ASSERTIONS");
}

static int rest_of_line(const char *at) {
    return (int)strcspn(at, "\n");
}

static const char *find_in_line(const char *line, const char *text) {
    const char *found = strstr(line, text);
    return found && found < line + rest_of_line(line) ? found : NULL;
}

/* ---- Where ---- */

struct frame {
    const char *function, *path;
    int64_t line;
};

/* Reads "#1 0x55d0 in go(int, int) /a/b.cpp:6:5", if it is a frame of the person's own code. */
static bool read_frame(struct arena *arena, const char *line, struct frame *frame) {
    const char *function = find_in_line(line, " in "),
               *path = function ? find_in_line(function, " /") : NULL;
    if (*skip_space(line) != '#' || !path || starts_with(path, " /usr/"))
        return false;
    const char *end = ++path;
    while (*end && *end != '\n' && !(*end == ':' && is_digit(end[1])))
        end++;
    function += strlen(" in ");
    function += starts_with(function, OWN_PREFIX) ? strlen(OWN_PREFIX) : 0;
    take(&function, OWN_NAMESPACE "::");
    *frame = (struct frame){
        arena_bytes(arena, function,
                    (size_t)min64((int64_t)strcspn(function, "(\n"), path - 1 - function)),
        arena_bytes(arena, path, (size_t)(end - path)),
        *end == ':' ? strtoll(end + 1, NULL, 10) : 0};
    return frame->line && !starts_with(base_name(frame->path), "gauntlet_") &&
           !strstr(frame->path, "/../");
}

/* Takes the report's first stack, and returns the person's innermost frame. The other stacks tell
 * where the memory came from. */
static struct frame read_stack(struct arena *arena, const struct recipe *recipe, const char *report,
                               struct text *trace, struct outcome *outcome) {
    enum { MOST_FRAMES = 5 };
    struct frame innermost = {0};
    const char *line = strstr(report, " #0 ");
    for (int count = 0; line && *skip_space(line) == '#' && *line != '\n'; line = next_line(line)) {
        struct frame frame;
        if (!read_frame(arena, line, &frame))
            continue;
        if (!outcome->line && strcmp(frame.path, text_string(&recipe->source_path)) == 0)
            outcome->line = frame.line;
        innermost = count ? innermost : frame;
        if (count++ < MOST_FRAMES)
            text_format(trace, "in %s, at %s:%" PRId64 "\n", frame.function, base_name(frame.path),
                        frame.line);
    }
    return innermost;
}

/* ---- What ---- */

static const char *describe_memory_fault(struct arena *arena, const char *kind) {
    static const char *const meanings[][2] = {
        {"heap-buffer-overflow", "outside an array"},
        {"stack-buffer-overflow", "outside a local array"},
        {"stack-buffer-underflow", "before a local array"},
        {"dynamic-stack-buffer-overflow", "outside a local array"},
        {"global-buffer-overflow", "outside a global array"},
        {"container-overflow", "outside a vector"},
        {"heap-use-after-free", "memory that has been freed"},
        {"stack-use-after-scope", "a variable that no longer exists"},
        {"stack-use-after-return", "a variable that no longer exists"},
        {"SEGV", "at an address that it does not own"},
    };
    const char *access = strstr(kind, "WRITE") ? "writes" : "reads";
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (starts_with(kind, meanings[i][0]))
            return arena_format(arena, "it %s %s (%s)", access, meanings[i][1], meanings[i][0]);
    if (starts_with(kind, "attempting"))
        return "it frees memory twice, or memory that was not allocated";
    return starts_with(kind, "FPE") ? "it divides by zero (FPE)" : NULL;
}

/* NULL if no rule was broken, as when it aborted of its own accord or ran out of memory. */
static const char *describe_fault(struct arena *arena, const char *errors, const char *report) {
    const char *assertion = strstr(errors, "Assertion '");
    if (starts_with(report, "runtime error: ")) {
        report += strlen("runtime error: ");
        return arena_bytes(arena, report, (size_t)rest_of_line(report));
    }
    if (assertion && strstr(errors, "/include/c++/")) {
        assertion += strlen("Assertion '");
        int length = (int)strcspn(assertion, "'\n");
        const char *condition = arena_bytes(arena, assertion, (size_t)length);
        return strstr(condition, "empty()") ? "it takes an item from an empty container"
               : strstr(condition, "size()") || strstr(condition, "_Nm")
                   ? "it uses an index outside a container"
                   : arena_format(arena, "it misuses the standard library, which needs %s",
                                  condition);
    }
    return describe_memory_fault(arena, report + strlen("AddressSanitizer: "));
}

void read_sanitizer_report(struct arena *arena, const struct recipe *recipe, const char *errors,
                           struct outcome *outcome) {
    const char *undefined = strstr(errors, ": runtime error: "),
               *address = strstr(errors, "ERROR: AddressSanitizer: ");
    const char *report = undefined ? undefined + strlen(": ")
                         : address ? address + strlen("ERROR: ")
                                   : NULL;
    if (!report)
        return;
    SCOPED_TEXT trace = {0};
    struct frame place = read_stack(arena, recipe, report, &trace, outcome);
    /* A fault outside the person's code may be ours, or the sanitizer's own. */
    const char *fault = place.path ? describe_fault(arena, errors, report) : NULL;
    outcome->broke_rule = fault != NULL;
    outcome->overflowed_stack = starts_with(report, "AddressSanitizer: stack-overflow");
    outcome->text = fault ? fault : outcome->text;
    outcome->trace = arena_text(arena, &trace);
}
