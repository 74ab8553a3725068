/* Turning source into a recipe. A language gives this in its folder, as NAME_toolchain. */
#pragma once

#include "judge/verdict.h"
#include "languages/rehearsal.h"
#include "languages/source.h"
#include "run/worker.h"

/* One way of running one solution. */
struct build {
    struct arena *arena; /* for what outlives the build */
    const struct workspace *workspace;
    const struct signature *signature; /* under --function, that is its only name */
    const char *owner;                 /* the class of --function CLASS.NAME, or NULL for any */
    const struct problem *problem;
    const struct cases *examples; /* to rehearse on; their expected answers may be unknown */
    const char *run_with;         /* the person's own choice of tool, or NULL */
    const char *submission;       /* the file or folder that was handed in */
    const struct source *source;
    const struct words *neighbours; /* a folder's other files in this language, and companions */
    bool as_function;
    bool is_problems_own; /* a reference or its like */
    bool is_checked;      /* with sanitizers */
    bool is_draft;        /* for trying edits on small cases: quick to build, if slow to run */
    bool may_guess;       /* if no function has one of the names, the one that fits may be taken */
    const char *folder;   /* to work in; this build's alone */
    const char *headers;  /* a folder that the compiler may read for now, or NULL */

    /* What the toolchain fills in. The command is not yet inside the sandbox. */
    struct recipe recipe;
    struct text runner;         /* for the report, such as "Python 3.11" or "g++" */
    const char *note;           /* what else the report should say about how it ran, or NULL */
    struct rehearsal rehearsal; /* if it had need of one */

    /* If it fails: COMPILE_ERROR with the compiler's words, or NOT_JUDGED with what to do. */
    enum verdict verdict;
    struct text reason;
    bool lacks_entry;        /* it has no such function, or as a program no main; needs no reason */
    bool compiler_hit_limit; /* of time or memory */
};

struct toolchain {
    const struct syntax *syntax;
    const char *const *companions; /* extensions of other files that it uses, or NULL */

    bool has_sanitizers; /* it can make a checked build */

    /* Guesses from the text, which only decide what is worth trying first. */
    bool (*may_be_program)(const struct source *source); /* it has a main, or is a script */
    bool (*may_read_input)(const struct source *source);

    /* Sets the recipe's command and head start, and the runner. A function's command starts a
     * driver that speaks judge/protocol.h. Any process has a stack as large as the memory limit,
     * but a runtime with a limit of its own must be told. */
    bool (*build)(struct build *build);
};

#define LANGUAGE(name) extern const struct toolchain name##_toolchain;
#include "languages/list.def"
#undef LANGUAGE

const struct toolchain *toolchain_of(const struct syntax *syntax);

/* ---- What toolchains share ---- */

/* Sets the verdict and the reason, and returns false. */
PRINTF_LIKE(3) bool fail_build(struct build *build, enum verdict verdict, const char *format, ...);

/* Sets `lacks_entry`, and returns false. */
bool fail_for_no_entry(struct build *build);

/* For a driver that is built for one function: chooses it, and keeps the binding in the recipe,
 * whose arena must hold the functions. If there is none to call, fails the build and gives NULL. */
const struct binding *bind_build(struct build *build, struct declared_functions functions);

/* Adds --run-with if it is given and `overridable`, or else the first of the programs that exists.
 * They are separated by spaces. The first tool to be added names the runner. */
bool add_tool(struct build *build, struct words *command, const char *programs, bool overridable);

/* Writes a file in the build's folder, and adds its path to the command if that is not NULL. */
bool add_file(struct build *build, struct words *command, const char *name, const char *content);

/* Call it before any of the code runs, since that could put a link in the file's place. */
void open_draft_file(struct build *build, const char *path);

/* Puts the command in the sandbox, where it sees the submission and the build's folder. */
void confine_to_build(const struct build *build, struct words *command);

/* Runs a compiler in the build's folder and the sandbox. If it objects, that is a compile error. */
bool compile(struct build *build, const struct words *command);
/* The same, with some NAME=VALUE added to its environment, and a cache that it may write in. */
bool compile_with(struct build *build, const struct words *variables, const char *cache,
                  const struct words *command);
