/* Serves cases to a function in C or C++, through an adapter. The linker's --wrap puts it in place
 * of the person's main. It is one translation unit, since each costs a run of the compiler.
 *
 *     solution DESTRUCTOR TYPE NOTES... [TYPE NOTES...]...
 *
 * DESTRUCTOR is the candidate that frees an object, or -1. The rest is for the function, or for
 * each method. TYPE is the answer's, as in int[][], and each parameter has a sum of gauntlet_note.
 */
#include "driver.h"

#include "crashes.c" /* NOLINT(bugprone-suspicious-include) */

#include <setjmp.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct gauntlet_value value;
typedef struct gauntlet_shape shape;

/* Those of the call that is being made. */
static const int *notes;
static const value *arguments;
static struct { int index, is_letters, is_string; } answer;

/* The bytes of arguments that were left to the solution to free. */
static size_t bytes_given_away;

#define CELL_SIZE(name, type) sizeof(type),
static const size_t cell_sizes[] = {0, GAUNTLET_CELLS(CELL_SIZE) sizeof(void *), sizeof(void *)};

__attribute__((noreturn)) static void give_up(const char *cause, const char *text) {
    send_error(cause, text);
    _Exit(1);
}

static void *resize(void *block, size_t size) {
    block = realloc(block, size);
    if (!block && size)
        give_up("out-of-memory", "there is no memory left for the arguments");
    return block;
}

/* ---- Reading a request ---- */

static value read_value(char **at);

static value read_letter(char **at) {
    value letter = {GAUNTLET_INTEGER};
    int is_escape = **at == '\\';
    *at += is_escape;
    letter.integer = is_escape && **at == 'n' ? '\n' : (unsigned char)**at;
    ++*at;
    return letter;
}

static value read_sequence(char **at) {
    int is_string = *(*at)++ == '"';
    value sequence = {is_string ? GAUNTLET_STRING : GAUNTLET_LIST};
    for (int room = 0; **at != (is_string ? '"' : ']'); sequence.count++) {
        if (sequence.count == room) {
            room = 2 * room + 1;
            sequence.items = (value *)resize(sequence.items, room * sizeof(value));
        }
        sequence.items[sequence.count] = is_string ? read_letter(at) : read_value(at);
    }
    ++*at;
    return sequence;
}

static value read_value(char **at) {
    value cell = {GAUNTLET_INTEGER};
    while (**at == ',' || **at == ' ')
        ++*at;
    char *start = *at;
    if (*start == '[' || *start == '"')
        return read_sequence(at);
    if (*start == 'n') {
        cell.kind = GAUNTLET_NULL;
        *at += strlen("null");
        return cell;
    }
    if (*start == 't' || *start == 'f') {
        cell.integer = *start == 't';
        *at += cell.integer ? strlen("true") : strlen("false");
        return cell;
    }
    cell.integer = strtoll(start, at, 10);
    if (**at == '.' || **at == 'e' || **at == 'E') {
        cell.kind = GAUNTLET_REAL;
        cell.real = strtod(start, at);
    }
    return cell;
}

static void release_value(const value *sequence) {
    for (int i = 0; i < sequence->count; i++)
        if (sequence->items[i].count)
            release_value(&sequence->items[i]);
    free(sequence->items);
}

static void build_nodes(int cell, void **root, const value *given);
static void write_nodes(int cell, void **root);

/* Each of these builds on what is above it. */
#include "arguments.inc"

#include "answers.inc"

#include "nodes.inc"

/* ---- Serving ---- */

static double call_seconds;

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static struct {
    int is_string, is_letters, notes[GAUNTLET_MOST_PARAMETERS];
} methods[1 + 32]; /* a constructor, and the most methods that a class may have */

static void prepare_call(int method, int answer_index, const value *given) {
    notes = methods[method].notes;
    arguments = given;
    answer.index = answer_index;
    answer.is_string = methods[method].is_string;
    answer.is_letters = methods[method].is_letters;
    memset(&result_sizes, 0, sizeof result_sizes);
}

#include "calls.inc"

/* A class's calls are timed together, since reading the clock takes longer than most of them. */
void gauntlet_start_clock(void) {
    if (!calls)
        call_seconds = -processor_seconds();
}

void gauntlet_stop_clock(void) {
    if (!calls)
        call_seconds += processor_seconds();
}

static void serve(char *line) {
    value request = read_value(&line);
    reply.length = 0;
    reply.oddity = NULL;
    if (request.items[0].kind == GAUNTLET_STRING) {
        serve_calls(&request);
    } else {
        prepare_call(0, (int)request.items[1].integer, request.items[2].items);
        gauntlet_call((int)request.items[0].integer);
        send_answer(call_seconds);
    }
    release_blocks();
    release_value(&request);
}

static void read_command_line(int argc, char **argv) {
    destructor = (int)strtoll(argv[1], NULL, 10);
    for (int i = 2, method = -1, count = 0; i < argc; i++)
        if (*argv[i] > '9') {
            methods[++method].is_string = strncmp(argv[i], "string", strlen("string")) == 0;
            methods[method].is_letters =
                methods[method].is_string || strncmp(argv[i], "char", strlen("char")) == 0;
            count = 0;
        } else {
            methods[method].notes[count++] = (int)strtoll(argv[i], NULL, 10);
        }
}

/* Few solutions free their nodes, and what earlier cases left must not count against a later one.
 * This is done only when no request is due, so none is lost in a buffer. */
static void restart_if_littered(const char *first_break, char **argv) {
    const long long most_litter = 16 << 20;
    if ((char *)sbrk(0) - first_break + (long long)bytes_given_away < most_litter)
        return;
    fflush(stdout);
    setenv("GAUNTLET_RESTARTED", "1", 1);
    execv(argv[0], argv);
}

int gauntlet_serve(int argc, char **argv) __asm__("__wrap_main");

int gauntlet_serve(int argc, char **argv) {
    FILE *requests = fdopen(3, "r");
    if (argc < 3 || !requests || !replies)
        return 1;
    read_command_line(argc, argv);
    if (getenv("GAUNTLET_PRINTS"))
        setvbuf(stdout, NULL, _IONBF, 0);
    if (!getenv("GAUNTLET_RESTARTED"))
        fputs("[\"ready\"]\n", replies);

    const char *first_break = (char *)sbrk(0);
    char *line = NULL;
    size_t room = 0;
    for (ssize_t length = 0;; serve(line)) {
        if (length < 2 || line[length - 2] != ' ') {
            if (fflush(replies) != 0)
                break;
            restart_if_littered(first_break, argv);
        }
        length = getdelim(&line, &room, '\n', requests);
        if (length <= 0)
            break;
    }
    _Exit(0);
}
