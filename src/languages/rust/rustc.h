/* Running rustc on a crate that stands in for the person's file. */
#pragma once

#include "languages/toolchain.h"

struct rustc {
    struct build *build;
    struct words command;
    int edition; /* counting back from the newest */
};

/* Finds the compiler, lays out the crate's folder and builds the driver. */
bool open_rustc(struct rustc *rustc);

void release_rustc(struct rustc *rustc);
#define SCOPED_RUSTC __attribute__((cleanup(release_rustc))) struct rustc

/* Moves to the newest edition in which the file compiles on its own. If there is none, the build
 * has failed. */
bool settle_edition(struct rustc *rustc);

/* Sets the recipe's command if it succeeds. */
bool build_crate(struct rustc *rustc, const struct text *crate);
