/* Turning source into a recipe. Each language has a file in this folder. */
#pragma once

#include "first_judge/source.h"
#include "first_judge/worker.h"

/* One way of running one solution. */
struct build {
    const struct contest *contest;
    const char *submission; /* the file or folder that was handed in */
    const struct source *source;
    const struct words *neighbours; /* the folder's other files in the same language */
    const char *function;           /* the name that was found; NULL to run it as a program */
    const struct words *names;      /* all that it may have */
    const char *folder;             /* to work in; ours alone */

    bool old_python;
    bool trims_more; /* its own top-level code stalled */

    struct recipe recipe;
    enum verdict verdict; /* if the build fails */
    struct text reason;
};

typedef bool builder(struct build *build);
builder build_python, build_java, build_c_family, build_javascript;

/* The source that calls a C or C++ function. Also sets the recipe's form of call, and `callee`. */
void write_c_adapter(struct text *out, struct build *build, struct text *callee);

/* ---- What they share ---- */

PRINTF_LIKE(3) bool fail_build(struct build *build, enum verdict verdict, const char *format, ...);

/* Adds --run-with, or else the first of the programs that exists. They are separated by spaces. */
bool add_tool(struct build *build, struct words *command, const char *programs, bool overridable);

/* Writes a file in the build's folder, and adds its path to the command if that is not NULL. */
bool add_file(struct build *build, struct words *command, const char *name, const char *content);

/* Runs a compiler or a syntax check. If it objects, that is a compile error. */
bool compile(struct build *build, const struct words *command);

/* Puts a command of this build in the sandbox, if there is one. */
void confine_to_build(const struct build *build, struct words *command);

/* Adds KIND and quiet|loud, which every driver takes. */
void add_driver_arguments(struct build *build);
