/* Reads instances from standard input, and prints each answer with a route that it has replayed.
 *
 *     cc route.c $(pkg-config --cflags --libs gauntlet) -o route
 *     echo NMMNN | ./route mario
 */
#include <gauntlet.h>

#include <inttypes.h>
#include <stdio.h>

static ptrdiff_t read_file(void *file, char *buffer, size_t capacity) {
    size_t count = fread(buffer, 1, capacity, file);
    return ferror(file) ? -1 : (ptrdiff_t)count;
}

static gauntlet_status print_solution(gauntlet *handle, const gauntlet_instance *instance) {
    int64_t answer, score;
    const char *route;
    gauntlet_status status = gauntlet_solve(handle, instance, &answer, &route);
    if (status != GAUNTLET_OK)
        return status;
    if (!route) {
        puts("no route");
        return GAUNTLET_OK;
    }
    status = gauntlet_replay(handle, instance, route, &score, NULL);
    printf("%" PRId64 " by %s, which scores %" PRId64 "\n", answer, route, score);
    return status;
}

int main(int argc, char **argv) {
    gauntlet *handle;
    if (argc != 2 || gauntlet_new(argv[1], &handle) != GAUNTLET_OK) {
        fputs("usage: route mines|bears|mario < instances\n", stderr);
        return 2;
    }
    gauntlet_set(handle, "max-memory", "256M");
    gauntlet_input(handle, read_file, stdin);

    gauntlet_status status = GAUNTLET_OK;
    while (status == GAUNTLET_OK) {
        gauntlet_instance *instance;
        status = gauntlet_read(handle, &instance);
        if (status == GAUNTLET_OK)
            status = print_solution(handle, instance);
        gauntlet_instance_free(instance);
    }
    if (status != GAUNTLET_END) {
        int64_t line, column;
        const char *message = gauntlet_error(handle, &line, &column);
        fprintf(stderr, "%" PRId64 ":%" PRId64 ": %s\n", line, column, message);
    }
    gauntlet_free(handle);
    return status == GAUNTLET_END ? 0 : 1;
}
