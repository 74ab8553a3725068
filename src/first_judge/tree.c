#include "first_judge/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct member {
    pid_t id, parent, session;
};

struct census {
    struct member *members;
    size_t count;
};

static bool read_proc(pid_t id, const char *file, char *buffer, size_t size) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)id, file);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    ssize_t count = read(descriptor, buffer, size - 1);
    close(descriptor);
    buffer[count > 0 ? count : 0] = '\0';
    return count > 0;
}

static bool read_member(pid_t id, struct member *member) {
    char line[256];
    /* "id (name) state parent group session", where the name may hold anything. */
    char *field = id > 0 && read_proc(id, "stat", line, sizeof line) ? strrchr(line, ')') : NULL;
    if (!field || strlen(field) < 4)
        return false;
    *member = (struct member){id, (pid_t)strtol(field + 4, &field, 10)};
    (void)strtol(field, &field, 10);
    member->session = (pid_t)strtol(field, NULL, 10);
    return true;
}

static struct census take_census(void) {
    struct census census = {0};
    DIR *folder = opendir("/proc");
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        struct member member;
        if (!read_member((pid_t)strtol(entry->d_name, NULL, 10), &member))
            continue;
        struct member *members = realloc(census.members, (census.count + 1) * sizeof member);
        if (!members)
            break;
        census.members = members;
        members[census.count++] = member;
    }
    if (folder)
        closedir(folder);
    return census;
}

/* Moves the tree's members to the front, and drops the rest. */
static struct census find_tree(pid_t leader) {
    struct census all = take_census();
    size_t found = 0;
    for (size_t parent = 0; parent <= found; parent++)
        for (size_t i = found; i < all.count; i++) {
            struct member member = all.members[i];
            if (parent ? member.parent == all.members[parent - 1].id : member.session == leader) {
                all.members[i] = all.members[found];
                all.members[found++] = member;
            }
        }
    return (struct census){all.members, found};
}

static uint64_t status_bytes(const char *status, const char *field) {
    const char *line = strstr(status, field);
    return line ? 1024 * strtoull(line + strlen(field), NULL, 10) : 0;
}

uint64_t tree_memory(pid_t leader) {
    struct census tree = find_tree(leader);
    uint64_t total = 0, highest = 0;
    for (size_t i = 0; i < tree.count; i++) {
        char status[4096];
        if (!read_proc(tree.members[i].id, "status", status, sizeof status))
            continue;
        total += status_bytes(status, "\nVmRSS:");
        uint64_t peak = status_bytes(status, "\nVmHWM:");
        highest = peak > highest ? peak : highest;
    }
    free(tree.members);
    return total > highest ? total : highest;
}

void kill_tree(pid_t leader) {
    kill(-leader, SIGSTOP); /* so that the tree holds still, and nobody in it is orphaned */
    struct census tree = find_tree(leader);
    for (size_t i = 0; i < tree.count; i++)
        kill(tree.members[i].id, SIGKILL);
    kill(-leader, SIGKILL);
    free(tree.members);
}

int kill_children(void) {
    struct census all = take_census();
    int count = 0;
    /* Ours have sessions of their own. Any other was left to us by a shell that ran exec. */
    for (size_t i = 0; i < all.count; i++)
        if (all.members[i].parent == getpid() && all.members[i].session != getsid(0)) {
            kill(all.members[i].id, SIGKILL);
            count += waitpid(all.members[i].id, NULL, 0) > 0;
        }
    free(all.members);
    return count;
}
