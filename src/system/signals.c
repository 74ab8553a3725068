#include "system/signals.h"

#include <signal.h>
#include <stdatomic.h>

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static atomic_int received;

static void remember(int signal_number) {
    received = signal_number;
}

void defer_signals(void) {
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before, action = {.sa_handler = remember, .sa_flags = SA_RESTART};
        sigaction(endings[i], NULL, &before);
        if (endings[i] != SIGHUP || before.sa_handler != SIG_IGN) /* nohup means it */
            sigaction(endings[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, no child could be waited for */
}

bool was_interrupted(void) {
    return received != 0;
}

void resume_signals(void) {
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        signal(endings[i], SIG_DFL);
    if (received)
        raise(received);
}

sigset_t block_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

void restore_signal_mask(const sigset_t *before) {
    sigprocmask(SIG_SETMASK, before, NULL);
}
