/* What a file that javac refused may need and this machine lack, so that it is not blamed. */
#pragma once

#include "syntax/tokens.h"

struct java_need {
    int version; /* of Java, or 0 if nothing that it uses is known to be newer than 8 */
    const char *feature;
};

/* The newest thing that it uses, among its syntax and the symbols that javac did not find. */
struct java_need needed_java(struct arena *arena, struct tokens tokens, const char *complaint);

/* A package that javac did not find and that is no slip of the pen, or NULL. */
const char *needed_package(struct arena *arena, struct tokens tokens, const char *complaint);
