#include "run/tree.h"

#include "base/arena.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

struct member {
    pid_t id, parent, session;
    bool is_busy;
    int64_t ticks, threads;
};

struct members {
    struct member *items;
    int64_t count;
};

/* The start of a file in /proc. It is empty if the process has gone. */
struct page {
    char text[4096];
};

PRINTF_LIKE(2) static const char *read_proc(struct page *page, const char *format, ...) {
    char path[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = descriptor < 0 ? 0 : read(descriptor, page->text, sizeof page->text - 1);
    if (descriptor >= 0)
        close(descriptor);
    page->text[max64(count, 0)] = '\0';
    return page->text;
}

static uint64_t bytes_after(const char *text, const char *label) {
    const char *line = strstr(text, label);
    return line ? 1024 * strtoull(line + strlen(label), NULL, 10) : 0;
}

/* Reads a line of `stat`, whose fields are numbered as in proc(5). */
static bool parse_member(char *line, pid_t id, struct member *member) {
    enum { PARENT = 4, SESSION = 6, USER = 14, SYSTEM, CHILD_USER, CHILD_SYSTEM, THREADS = 20 };
    char *at = strrchr(line, ')'); /* The name before it may hold anything. */
    if (!at || strlen(at) < 4)
        return false;
    char state = at[2];
    at += 3;
    int64_t field[THREADS + 1];
    for (int i = PARENT; i <= THREADS; i++)
        field[i] = strtoll(at, &at, 10);
    *member = (struct member){
        .id = id,
        .parent = (pid_t)field[PARENT],
        .session = (pid_t)field[SESSION],
        .is_busy = state == 'R' || state == 'D',
        .ticks = field[USER] + field[SYSTEM] + field[CHILD_USER] + field[CHILD_SYSTEM],
        .threads = field[THREADS],
    };
    return true;
}

/* The next entry of a folder that is a number, or 0. */
static pid_t next_id(DIR *folder) {
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        if (is_digit(entry->d_name[0]))
            return (pid_t)strtol(entry->d_name, NULL, 10);
    return 0;
}

/* Lists the processes that may be as young as `oldest`. Ids rise until they wrap round, so most of
 * the machine's processes need not be read. */
static struct members list_since(struct arena *arena, pid_t oldest) {
    struct page page;
    const char *last_word = strrchr(read_proc(&page, "/proc/loadavg"), ' ');
    pid_t newest = last_word ? (pid_t)strtol(last_word, NULL, 10) : 0;
    struct members found = {0};
    DIR *folder = opendir("/proc");
    for (pid_t id; (id = next_id(folder));) {
        struct member member;
        if (id < oldest && (newest >= oldest || id > newest))
            continue;
        read_proc(&page, "/proc/%d/stat", id);
        if (parse_member(page.text, id, &member))
            ARENA_PUSH(arena, &found) = member;
    }
    if (folder)
        closedir(folder);
    return found;
}

static struct members find_tree(struct arena *arena, pid_t leader) {
    struct members all = list_since(arena, leader);
    int64_t found = 0;
    /* The session moves to the front, and then the children of each member that is there. */
    for (int64_t parent = -1; parent < found; parent++)
        for (int64_t i = found; i < all.count; i++) {
            struct member member = all.items[i];
            if (parent < 0 ? member.session == leader : member.parent == all.items[parent].id) {
                all.items[i] = all.items[found];
                all.items[found++] = member;
            }
        }
    return (struct members){all.items, found};
}

static bool has_busy_thread(pid_t id) {
    struct page page;
    snprintf(page.text, sizeof page.text, "/proc/%d/task", id);
    DIR *folder = opendir(page.text);
    struct member thread = {0};
    for (pid_t task; !thread.is_busy && (task = next_id(folder));) {
        read_proc(&page, "/proc/%d/task/%d/stat", id, task);
        parse_member(page.text, task, &thread);
    }
    if (folder)
        closedir(folder);
    return thread.is_busy;
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

struct usage measure_tree(pid_t leader) {
    SCOPED_ARENA arena = {0};
    struct members tree = find_tree(&arena, leader);
    struct usage usage = {0};
    for (int64_t i = 0; i < tree.count; i++) {
        const struct member *member = &tree.items[i];
        usage.seconds += (double)member->ticks / (double)sysconf(_SC_CLK_TCK);
        usage.threads += member->threads;
        usage.is_busy = usage.is_busy || member->is_busy ||
                        (member->threads > 1 && has_busy_thread(member->id));
        struct page page;
        const char *status = read_proc(&page, "/proc/%d/status", member->id);
        usage.resident += bytes_after(status, "\nVmRSS:");
        usage.peak = larger(usage.peak, bytes_after(status, "\nVmHWM:"));
        usage.stack = larger(usage.stack, bytes_after(status, "\nVmStk:"));
    }
    return usage;
}

uint64_t proportional_memory(pid_t leader) {
    SCOPED_ARENA arena = {0};
    struct members tree = find_tree(&arena, leader);
    uint64_t total = 0;
    for (int64_t i = 0; i < tree.count; i++) {
        pid_t id = tree.items[i].id;
        /* Between vfork and exec, a child shows all of its parent's memory as its own. */
        if (syscall(SYS_kcmp, id, tree.items[i].parent, KCMP_VM, 0, 0) == 0)
            continue;
        struct page page;
        uint64_t share = bytes_after(read_proc(&page, "/proc/%d/smaps_rollup", id), "\nPss:");
        /* A process can keep its maps private, but not its status. */
        total += share ? share : bytes_after(read_proc(&page, "/proc/%d/status", id), "\nVmRSS:");
    }
    return total;
}

void kill_tree(pid_t leader) {
    kill(-leader, SIGSTOP); /* The tree holds still, so that nobody in it is orphaned. */
    SCOPED_ARENA arena = {0};
    struct members tree = find_tree(&arena, leader);
    for (int64_t i = 0; i < tree.count; i++)
        kill(tree.items[i].id, SIGKILL);
    kill(-leader, SIGKILL);
}

int kill_children(void) {
    SCOPED_ARENA arena = {0};
    struct members all = list_since(&arena, 0);
    int count = 0;
    /* Ours have sessions of their own. Any other was left to us by a shell that ran exec. */
    for (int64_t i = 0; i < all.count; i++)
        if (all.items[i].parent == getpid() && all.items[i].session != getsid(0)) {
            kill(all.items[i].id, SIGKILL);
            count += waitpid(all.items[i].id, NULL, 0) > 0;
        }
    return count;
}
