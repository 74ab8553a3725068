#include "cli/terminal.h"

#include "present/escape.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool progress_is_shown;
static int
    output_error; /* the first, since errno will have changed by the time that it is reported */

static bool is_capable_terminal(FILE *stream) {
    const char *term = getenv("TERM");
    return isatty(fileno(stream)) && !(term && strcmp(term, "dumb") == 0);
}

static enum exit_status check_output(void) {
    if (ferror(stdout) && !output_error)
        output_error = errno;
    return ferror(stdout) ? EXIT_TROUBLE : EXIT_DONE;
}

bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return is_capable_terminal(stream) && !(no_colour && *no_colour);
}

int64_t terminal_width(FILE *stream) {
    struct winsize size;
    const char *columns = getenv("COLUMNS");
    int64_t width = columns ? strtol(columns, NULL, 10) : 0;
    if (width <= 0 && ioctl(fileno(stream), TIOCGWINSZ, &size) == 0)
        width = size.ws_col;
    return width > 0 ? clamp64(width, 20, 1000) : 100;
}

void show_progress(const char *label, double fraction) {
    if (!is_capable_terminal(stderr))
        return;
    int length = (int)clamp64(terminal_width(stderr) - (int64_t)strlen(label) - 10, 0, 30);
    int filled = (int)(fraction * length);
    flush_output();
    fprintf(stderr, "\r%s [%.*s%*s] %3d%%\x1b[K", label, filled, "##############################",
            length - filled, "", (int)(fraction * 100));
    progress_is_shown = true;
}

void hide_progress(void) {
    if (progress_is_shown)
        fputs("\r\x1b[K", stderr);
    progress_is_shown = false;
}

void note(const char *format, ...) {
    SCOPED_TEXT raw = {0};
    SCOPED_TEXT safe = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&raw, format, arguments);
    va_end(arguments);
    escape_line(&safe, text_string(&raw));
    hide_progress();
    flush_output();
    fprintf(stderr, "gauntlet: %s\n",
            raw.failed || safe.failed ? "the system is out of memory" : text_string(&safe));
}

void note_lines(const char *lines) {
    size_t first = strcspn(lines, "\n");
    const char *rest = lines + first + (lines[first] != '\0');
    SCOPED_TEXT safe = {0};
    SCOPED_TEXT indented = {0};
    note("%.*s", (int)first, lines);
    escape_lines(&safe, rest, strlen(rest));
    text_add_prefixed(&indented, "    ", text_string(&safe));
    fputs(text_string(&indented), stderr);
}

enum exit_status report_failure(const struct run *run, const char *input_name) {
    const char *message = run->status == GAUNTLET_CANCELLED
                              ? "no answer within the time that --timeout allows"
                              : run->message;
    if (input_name && run->place.line)
        note("%s:%" PRId64 ":%" PRId64 ": %s", input_name, run->place.line, run->place.column,
             message);
    else if (input_name)
        note("%s: %s", input_name, message);
    else
        note("%s", message);
    bool limit = run->status == GAUNTLET_TOO_LARGE || run->status == GAUNTLET_NO_MEMORY ||
                 run->status == GAUNTLET_CANCELLED;
    return limit ? EXIT_LIMIT : EXIT_TROUBLE;
}

enum exit_status print_text(const struct text *text) {
    if (text->failed) {
        note("the system is out of memory");
        return EXIT_LIMIT;
    }
    hide_progress();
    fwrite(text_string(text), 1, text->length, stdout);
    return check_output();
}

enum exit_status flush_output(void) {
    fflush(stdout);
    return check_output();
}

enum exit_status finish_output(enum exit_status status) {
    hide_progress();
    if (flush_output() != EXIT_DONE)
        return complain("cannot write the output: %s", strerror(output_error));
    return status;
}
