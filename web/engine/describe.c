/* Everything that the page knows about the puzzles. */
#include "engine.h"

static void describe_choice(struct request *request, const char *name, const char *summary) {
    reply_open(request, NULL, '{');
    reply_string(request, "name", name);
    reply_string(request, "summary", summary);
    reply_close(request, '}');
}

static void describe_options(struct request *request, const struct puzzle *puzzle) {
    static const char *const kinds[] = {
        [OPTION_NUMBER] = "number", [OPTION_SWITCH] = "switch", [OPTION_SQUARE] = "square"};
    reply_open(request, "options", '[');
    for (const struct puzzle_option *option = puzzle->options; option->name; option++) {
        reply_open(request, NULL, '{');
        reply_string(request, "name", option->name);
        reply_string(request, "help", option->help);
        reply_string(request, "kind", kinds[option->kind]);
        reply_number(request, "least", option->least);
        reply_number(request, "most", option->most);
        reply_number(request, "fallback", option->fallback);
        reply_close(request, '}');
    }
    reply_close(request, ']');
}

static void describe_puzzle(struct request *request, const struct puzzle *puzzle) {
    const struct teaching *teaching = teaching_of(puzzle);
    const struct testing *testing = testing_of(puzzle);
    reply_string(request, "name", puzzle->name);
    reply_string(request, "introduction", teaching->introduction);
    reply_string(request, "cell", puzzle->cell);
    reply_string(request, "alphabet", puzzle->alphabet);
    reply_flag(request, "linear", puzzle->linear);
    reply_string(request, "tally", teaching->tally_name);
    reply_number(request, "usualSize", testing->usual_size);
    describe_options(request, puzzle);

    reply_open(request, "moves", '[');
    for (size_t i = 0; puzzle->moves[i]; i++)
        describe_choice(request, (char[]){puzzle->moves[i], '\0'}, teaching->move_names[i]);
    reply_close(request, ']');
    reply_open(request, "shapes", '[');
    for (const struct shape *shape = testing->shapes; shape->name; shape++)
        describe_choice(request, shape->name, shape->summary);
    reply_close(request, ']');
    reply_open(request, "strategies", '[');
    for (const struct strategy *strategy = teaching->strategies; strategy->name; strategy++)
        describe_choice(request, strategy->name, strategy->summary);
    reply_close(request, ']');
    reply_string(request, "opening", puzzle->example);
    reply_open(request, "examples", '[');
    for (const char *const *example = testing->examples; *example; example++)
        reply_string(request, NULL, *example);
    reply_close(request, ']');
}

bool describe_puzzles(struct request *request) {
    reply_open(request, "puzzles", '[');
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        reply_open(request, NULL, '{');
        describe_puzzle(request, *puzzle);
        reply_close(request, '}');
    }
    reply_close(request, ']');
    return true;
}
