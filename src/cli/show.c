#include "cli/input.h"
#include "cli/pictures.h"
#include "cli/terminal.h"
#include "puzzles/teaching.h"

struct drawing {
    struct text moves;
    const char *moves_name; /* NULL to draw the solution */
    int64_t drawn;
};

static enum exit_status show_one(struct task *task, const gauntlet_instance *instance) {
    struct drawing *drawing = task->user;
    SCOPED_SCENE scene = {.page = page_for(task->invocation)};
    SCOPED_TEXT out = {0};
    if (!draw_instance(&task->run, instance, drawing->moves_name ? A_ROUTE : THE_SOLUTION,
                       drawing->moves_name ? text_string(&drawing->moves) : NULL, &scene)) {
        if (task->run.place.line)
            task->input_name = drawing->moves_name;
        return EXIT_TROUBLE;
    }
    if (!scene.page.is_terminal) {
        write_scenes_svg(&out, &scene, 1, NULL);
        return save_picture(task->invocation, &out);
    }
    text_add(&out, drawing->drawn++ ? "\n" : "");
    write_scene_text(&out, &scene);
    return print_text(&out);
}

static enum exit_status run_show(const struct invocation *invocation) {
    struct drawing drawing = {0};
    enum exit_status status = check_picture_path(invocation);
    if (status == EXIT_DONE && (invocation->flag[FLAG_MOVES] || invocation->flag[FLAG_MOVES_FILE]))
        status = read_moves(invocation, &drawing.moves, &drawing.moves_name);
    bool takes_one = drawing.moves_name || invocation->flag[FLAG_OUTPUT];
    if (status == EXIT_DONE)
        status = (takes_one ? for_the_instance : for_each_instance)(invocation, show_one, &drawing);
    text_release(&drawing.moves);
    return status;
}

const struct command show_command = {
    .name = "show",
    .operands = "PUZZLE [FILE] [-o OUT.svg]",
    .summary = "draw an instance and its solution",
    .description =
        "Draws the instance and its best route in the terminal, or with -o as SVG. With --moves it "
        "draws "
        "your route instead, and where that breaks a rule. A large instance becomes an overview.",
    .examples = "  gauntlet show mario --example\n"
                "  gauntlet show mines --example --to 5,2 -o field.svg\n"
                "  gauntlet show bears --example --food 7 --moves RRDD\n",
    .flags = TAKES_INPUT | TAKES(MOVES) | TAKES(MOVES_FILE) | TAKES(OUTPUT),
    .most_operands = 1,
    .reads_instances = true,
    .run = run_show,
};
