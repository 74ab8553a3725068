#include "session/checked.h"

#include "languages/toolchain.h"

static void *build(void *argument) {
    struct checked_build *checked = argument;
    checked->is_ready =
        prepare(&checked->arena, checked->workspace, &checked->submission, &checked->prepared);
    return NULL;
}

void start_checked_build(struct checked_build *checked, const struct workspace *workspace,
                         struct submission submission, const struct syntax *syntax) {
    if (checked->is_started || !syntax || !toolchain_of(syntax)->has_sanitizers)
        return;
    submission.is_checked = true;
    *checked = (struct checked_build){workspace, submission};
    checked->is_started = checked->is_running =
        pthread_create(&checked->thread, NULL, build, checked) == 0;
}

static void join(struct checked_build *checked) {
    if (checked->is_running)
        pthread_join(checked->thread, NULL);
    checked->is_running = false;
}

bool await_checked_build(struct checked_build *checked, const struct recipe *plain) {
    join(checked);
    return checked->is_ready && checked->prepared.recipe.is_function == plain->is_function;
}

void release_checked_build(struct checked_build *checked) {
    join(checked);
    discard_prepared(&checked->prepared);
    release_arena(&checked->arena);
}
