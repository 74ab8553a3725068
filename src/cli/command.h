/* The commands, and one use of one. The parser, the help and the completions work from these. */
#pragma once

#include "base/text.h"
#include "puzzles/instance.h"

enum exit_status { EXIT_DONE, EXIT_NOT_RIGHT, EXIT_TROUBLE, EXIT_LIMIT };

static inline enum exit_status worse_status(enum exit_status a, enum exit_status b) {
    return a > b ? a : b;
}

enum flag {
#define FLAG(id, name, letter, placeholder, help) FLAG_##id,
#include "cli/flags.def"
#undef FLAG
    FLAG_TOTAL
};

struct flag_description {
    const char *name;
    char letter;
    const char *placeholder, *help;
};

extern const struct flag_description flags[FLAG_TOTAL];

#define TAKES(id) (UINT64_C(1) << FLAG_##id)
#define TAKES_LIMITS (TAKES(MAX_MEMORY) | TAKES(TIMEOUT))
#define TAKES_INPUT (TAKES(TEXT) | TAKES(EXAMPLE) | TAKES_LIMITS)
#define TAKES_SCORING (TAKES(SCORING) | TAKES(POINTS))
#define TAKES_JUDGING                                                                           \
    (TAKES(TEXT) | TAKES(INPUT) | TAKES(AS) | TAKES(FUNCTION) | TAKES(RUN_WITH) | TAKES(SEED) | \
     TAKES(COUNT) | TAKES(SEARCH) | TAKES(MAX_SIZE) | TAKES(JOBS) | TAKES(SANDBOX) |            \
     TAKES(TIME_LIMIT) | TAKES(MEMORY_LIMIT) | TAKES(OUTPUT_LIMIT) | TAKES(AGAINST) |           \
     TAKES(BRIEF) | TAKES(TRACE) | TAKES(REPAIR) | TAKES(NO_SANITIZE) | TAKES(CHECKER) |        \
     TAKES(JSON))
#define TAKES_FOR_AUTOGRADER                                                                      \
    (TAKES_SCORING | TAKES(COUNT) | TAKES(SEARCH) | TAKES(MAX_SIZE) | TAKES(TIME_LIMIT) |         \
     TAKES(MEMORY_LIMIT) | TAKES(OUTPUT_LIMIT) | TAKES(AGAINST) | TAKES(CHECKER) | TAKES(BRIEF) | \
     TAKES(NO_SANITIZE))

struct invocation {
    const char *program; /* as it was typed */
    const struct command *command;
    const struct puzzle *puzzle;
    const char *problem_path; /* a problem file in place of the puzzle, or NULL */
    struct settings settings;
    const char *flag[FLAG_TOTAL]; /* NULL if absent, and "" for a flag without a value */
    char **operands;              /* after the puzzle; ends with NULL */
    int operand_count;
    int before_dashes; /* how many stood before a "--"; -1 if there was none */
};

enum { ANY_NUMBER = INT32_MAX };

struct command {
    const char *name, *operands, *summary, *description, *examples;
    uint64_t flags;
    int most_operands;
    bool without_puzzle;
    bool takes_problem_files;
    bool reads_instances; /* and so takes the options that belong to one */
    enum exit_status (*run)(const struct invocation *invocation);
};

bool is_problem_path(const char *path);

/* Ends with NULL. */
extern const struct command *const commands[];

extern const struct command solve_command, check_command, show_command, explain_command,
    compare_command, new_command, import_command, test_command, stress_command, gen_command,
    grade_command, export_command, completions_command;

static inline bool takes_flag(const struct command *command, enum flag flag) {
    return command->flags >> flag & 1 || flag == FLAG_HELP;
}

static inline bool takes_option(const struct command *command, const struct puzzle_option *option) {
    return !command->without_puzzle && (command->reads_instances || !option->of_instance);
}
