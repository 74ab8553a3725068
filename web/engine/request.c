#include "engine.h"

#include "base/number.h"
#include "read/reader.h"

#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

/* Room for a request. ask frees it, and returns a reply that lasts until the next. */
EXPORT(reserve) char *reserve(size_t size);
EXPORT(ask) const char *ask(char *fields, size_t size);

const char *field(const struct request *request, const char *name) {
    for (const char *at = request->fields; at < request->end;) {
        const char *value = at + strlen(at) + 1;
        if (value < request->end && strcmp(at, name) == 0)
            return value;
        at = value < request->end ? value + strlen(value) + 1 : value;
    }
    return "";
}

bool number_field(struct request *request, const char *name, int64_t least, int64_t most,
                  int64_t *value) {
    const char *text = field(request, name);
    return (gauntlet_parse_number(text, text + strlen(text), value) == NUMBER_WHOLE &&
            *value >= least && *value <= most) ||
           FAIL(&request->run, GAUNTLET_BAD_ARGUMENT,
                "%s must be a whole number from %" PRId64 " to %" PRId64, name, least, most);
}

bool read_request_instance(struct request *request, gauntlet_instance *instance) {
    return gauntlet_read_text(&request->run, request->puzzle, &request->options,
                              field(request, "text"), instance);
}

void reply_text(struct request *request, const char *key, struct text *value) {
    json_string(&request->reply, key, text_string(value));
    request->reply.failed |= value->failed;
    text_release(value);
}

static bool read_options(struct request *request) {
    request->puzzle = gauntlet_find_puzzle(field(request, "puzzle"));
    if (!request->puzzle)
        return FAIL(&request->run, GAUNTLET_BAD_ARGUMENT, "there is no such puzzle");
    for (int i = 0; request->puzzle->options[i].name; i++) {
        const struct puzzle_option *option = &request->puzzle->options[i];
        const char *value = field(request, option->name);
        if (*value && !gauntlet_parse_setting(&request->run, option, value, value + strlen(value),
                                              (struct place){0}, &request->options.of[i]))
            return false;
    }
    return true;
}

static bool carry_out(struct request *request) {
    static const struct {
        const char *name;
        operation *run;
    } operations[] = {{"open", open_instance},
                      {"paste", paste_instance},
                      {"set", set_cell},
                      {"resize", resize_instance},
                      {"generate", generate_from_shape},
                      {"solve", draw_solution},
                      {"draw", draw_cells},
                      {"play", play_moves},
                      {"hint", give_hint},
                      {"watch", watch_strategy},
                      {"explain", explain_instance}};
    const char *name = field(request, "operation");
    if (strcmp(name, "describe") == 0)
        return describe_puzzles(request);
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        if (strcmp(operations[i].name, name) == 0)
            return read_options(request) && operations[i].run(request);
    return FAIL(&request->run, GAUNTLET_BAD_ARGUMENT, "there is no such operation");
}

char *reserve(size_t size) {
    return malloc(size);
}

const char *ask(char *fields, size_t size) {
    static struct text last_reply;
    struct request request = {fields, fields + size, new_run()};
    request.run.memory_limit = 512 << 20;
    text_release(&last_reply);
    json_open(&request.reply, NULL, '{');
    if (!carry_out(&request)) {
        text_release(&request.reply);
        json_open(&request.reply, NULL, '{');
        json_string(&request.reply, "error", request.run.message);
        json_integer(&request.reply, "line", request.run.place.line);
        json_integer(&request.reply, "column", request.run.place.column);
    }
    json_close(&request.reply, '}');
    text_release(&request.notes);
    free(fields);
    last_reply = request.reply;
    return last_reply.failed
               ? "{\"error\":\"the browser is out of memory\",\"line\":0,\"column\":0}"
               : last_reply.bytes;
}
