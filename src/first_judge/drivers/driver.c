/* Serves cases to a function in C or C++, through the adapter that is made from adapter.in.
 *
 * It is compiled apart from the person's file, so that no name here can clash with one of theirs,
 * and the linker's --wrap puts it in place of their main. Arguments: KIND quiet|loud CALLEE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wrap_main(int argc, char **argv);
long long gauntlet_call(int rows, int cols, long long amount, const long long *cells);
#ifdef __cplusplus
}
#endif

static long long read_cell(FILE *requests, int numbers) {
    char text[24] = "";
    if (fscanf(requests, numbers ? "%23s" : " %c", text) != 1)
        exit(0);
    return numbers ? strtoll(text, NULL, 10) : text[0];
}

int __wrap_main(int argc, char **argv) {
    FILE *requests = fdopen(3, "r"), *replies = fdopen(4, "w");
    if (argc != 4 || !requests || !replies)
        return 1;
    if (strcmp(argv[2], "loud") == 0)
        setvbuf(stdout, NULL, _IONBF, 0);
    fprintf(replies, "ready %s\n", argv[3]);
    for (int numbers = strcmp(argv[1], "numbers") == 0; fflush(replies) == 0;) {
        int rows = (int)read_cell(requests, 1), cols = (int)read_cell(requests, 1);
        long long amount = read_cell(requests, 1);
        long long *cells = (long long *)calloc((size_t)rows * (size_t)cols, sizeof *cells);
        if (!cells)
            return 1;
        for (long i = 0; i < (long)rows * cols; i++)
            cells[i] = read_cell(requests, numbers);
        fprintf(replies, "= %lld\n", gauntlet_call(rows, cols, amount, cells));
        free(cells);
    }
    return 1;
}
