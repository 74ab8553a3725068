/* Serves cases to a function in C or C++, through an adapter. The linker's --wrap puts it in place
 * of the person's main. It is one translation unit, since each costs a run of the compiler.
 *
 *     solution TYPE NOTES...
 *
 * TYPE is the answer's, as in int[][]. Each parameter has its NOTES, a sum of gauntlet_note. */
#include "driver.h"

#include "crashes.c" /* NOLINT(bugprone-suspicious-include) */

#include <string.h>
#include <time.h>

typedef struct gauntlet_value value;
typedef struct gauntlet_shape shape;

static int notes[GAUNTLET_MOST_PARAMETERS];

static struct { int index, is_letters, is_string; } answer;

static value arguments;

#define CELL_SIZE(name, type) sizeof(type),
static const size_t cell_sizes[] = {0, GAUNTLET_CELLS(CELL_SIZE)};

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

/* These two build on what is above, and the second on the first. */
#include "arguments.inc"

#include "answers.inc"

/* ---- Serving ---- */

static double call_seconds;

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void gauntlet_start_clock(void) {
    call_seconds = -processor_seconds();
}

void gauntlet_stop_clock(void) {
    call_seconds += processor_seconds();
}

int gauntlet_serve(int argc, char **argv) __asm__("__wrap_main");

int gauntlet_serve(int argc, char **argv) {
    FILE *requests = fdopen(3, "r");
    if (argc < 2 || !requests || !replies)
        return 1;
    answer.is_string = strncmp(argv[1], "string", strlen("string")) == 0;
    answer.is_letters = answer.is_string || strncmp(argv[1], "char", strlen("char")) == 0;
    for (int i = 2; i < argc; i++)
        notes[i - 2] = (int)strtoll(argv[i], NULL, 10);
    if (getenv("GAUNTLET_PRINTS"))
        setvbuf(stdout, NULL, _IONBF, 0);
    fputs("[\"ready\"]\n", replies);

    char *line = NULL;
    for (size_t room = 0; fflush(replies) == 0 && getdelim(&line, &room, '\n', requests) > 0;) {
        char *at = line;
        value request = read_value(&at);
        answer.index = (int)request.items[1].integer;
        arguments = request.items[2];
        gauntlet_call((int)request.items[0].integer);
        send_answer(call_seconds);
        release_blocks();
        release_value(&request);
    }
    _Exit(0);
}
