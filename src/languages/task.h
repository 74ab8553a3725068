/* The driver of an interpreted language is not written for one signature. It is given a task, in
 * JSON:
 *
 *     path, folder   as struct source has them
 *     names          the signature's
 *     parameters     each with its name, its element (such as "long") and its depth
 *     result         the element of the result's type
 *     changed        the parameter that holds the result after the call, or -1
 *     may_guess      if no function has one of the names, the one that fits may be taken
 *     trims_more     leave out every call at the file's top level, and not only its tests
 *
 * This part is portable. */
#pragma once

#include "value/type.h"

struct script_task {
    const char *path, *folder;
    const struct signature *signature;
    bool may_guess, trims_more;
};

void write_task(struct text *out, const struct script_task *task);
