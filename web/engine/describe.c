/* Everything that the page knows about the puzzles. */
#include "engine.h"

static void describe_choice(struct text *out, const char *name, const char *summary) {
    json_open(out, NULL, '{');
    json_string(out, "name", name);
    json_string(out, "summary", summary);
    json_close(out, '}');
}

static void describe_strategy(struct text *out, const struct strategy *strategy) {
    json_open(out, NULL, '{');
    json_string(out, "name", strategy->name);
    json_string(out, "summary", strategy->summary);
    json_string(out, "visit", strategy->visit);
    json_string(out, "saving", strategy->saving);
    json_string(out, "cost", strategy->cost);
    json_string(out, "entries", strategy->entries);
    json_close(out, '}');
}

static void describe_options(struct text *out, const struct puzzle *puzzle) {
    static const char *const kinds[] = {
        [OPTION_NUMBER] = "number", [OPTION_SWITCH] = "switch", [OPTION_SQUARE] = "square"};
    json_open(out, "options", '[');
    for (const struct puzzle_option *option = puzzle->options; option->name; option++) {
        json_open(out, NULL, '{');
        json_string(out, "name", option->name);
        json_string(out, "help", option->help);
        json_string(out, "kind", kinds[option->kind]);
        json_bool(out, "ofInstance", option->of_instance);
        json_integer(out, "least", option->least);
        json_integer(out, "most", option->most);
        json_integer(out, "fallback", option->fallback);
        json_bool(out, "required", option->required);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void describe_puzzle(struct text *out, const struct puzzle *puzzle) {
    const struct teaching *teaching = teaching_of(puzzle);
    const struct testing *testing = testing_of(puzzle);
    json_string(out, "name", puzzle->name);
    json_string(out, "grid", puzzle->key);
    json_string(out, "cell", puzzle->cell);
    json_string(out, "alphabet", puzzle->alphabet);
    json_bool(out, "linear", puzzle->linear);
    json_string(out, "tally", teaching->tally_name);
    json_integer(out, "usualSize", testing->usual_size);
    json_string(out, "tellingShape", teaching->telling_shape);
    json_integer(out, "tellingSize", teaching->telling_size);
    json_string(out, "workUnit", work_unit(teaching));
    json_string(out, "workNote", teaching->counts_reads ? WHAT_A_READ_IS : "");
    json_bool(out, "hides", teaching->refusal != NULL);
    describe_options(out, puzzle);

    json_open(out, "moves", '[');
    for (size_t i = 0; puzzle->moves[i]; i++)
        describe_choice(out, (char[]){puzzle->moves[i], '\0'}, teaching->move_names[i]);
    json_close(out, ']');
    json_open(out, "shapes", '[');
    for (const struct shape *shape = testing->shapes; shape->name; shape++)
        describe_choice(out, shape->name, shape->summary);
    json_close(out, ']');
    json_open(out, "strategies", '[');
    for (const struct strategy *strategy = teaching->strategies; strategy->name; strategy++)
        describe_strategy(out, strategy);
    json_close(out, ']');
    json_string(out, "opening", puzzle->example);
    json_open(out, "examples", '[');
    for (const char *const *example = testing->examples; *example; example++)
        json_string(out, NULL, *example);
    json_close(out, ']');
}

bool describe_puzzles(struct request *request) {
    struct text *out = &request->reply;
    json_open(out, "puzzles", '[');
    for (const struct puzzle *const *puzzle = gauntlet_puzzles; *puzzle; puzzle++) {
        json_open(out, NULL, '{');
        describe_puzzle(out, *puzzle);
        json_close(out, '}');
    }
    json_close(out, ']');
    return true;
}
