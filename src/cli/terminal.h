/* Standard output and standard error: messages, colour and the progress bar. */
#pragma once

#include "cli/command.h"

#include <stdio.h>

/* One line on standard error, after "gauntlet: ", with nothing in it that a terminal would obey. */
PRINTF_LIKE(1) void note(const char *format, ...);

/* The same for its first line. The others follow, indented. */
void note_lines(const char *lines);

/* A note, for `return complain(...)`. */
#define complain(...) (note(__VA_ARGS__), trouble())

static inline enum exit_status trouble(void) {
    return EXIT_TROUBLE;
}

/* Reports the run's error, which is about the named input or about none, and gives its status. */
enum exit_status report_failure(const struct run *run, const char *input_name);

/* Writes the text to standard output. */
enum exit_status print_text(const struct text *text);

enum exit_status flush_output(void);

/* Makes sure that standard output was written, and returns the status to exit with. */
enum exit_status finish_output(enum exit_status status);

bool wants_colour(FILE *stream);
int64_t terminal_width(FILE *stream);

/* Draws a bar on standard error if that is a terminal. Any other output removes it first. */
void show_progress(const char *label, double fraction);
void hide_progress(void);
