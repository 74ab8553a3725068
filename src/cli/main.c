#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/terminal.h"

const struct command *const commands[] = {
    &solve_command,       &check_command, &show_command,   &explain_command,
    &compare_command,     &new_command,   &import_command, &test_command,
    &stress_command,      &gen_command,   &grade_command,  &export_command,
    &completions_command, NULL,
};

static enum exit_status dispatch(const struct invocation *invocation) {
    if (invocation->flag[FLAG_VERSION]) {
        printf("gauntlet %s\n", gauntlet_version());
        return EXIT_DONE;
    }
    if (invocation->command && !invocation->flag[FLAG_HELP])
        return invocation->command->run(invocation);

    SCOPED_TEXT help = {0};
    write_help(&help, invocation->command, invocation->puzzle);
    if (invocation->flag[FLAG_HELP])
        return print_text(&help);
    fputs(text_string(&help), stderr);
    return EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    struct invocation invocation;
    enum exit_status status = parse_arguments(argc, argv, &invocation);
    return (int)finish_output(status == EXIT_DONE ? dispatch(&invocation) : status);
}
