/* A repeater runs a whole program again and again, each time from a fresh state, for much less than
 * it costs to start a runtime or a sandbox. It is a fork server, or as near to one as the language
 * allows.
 *
 * Its standard input is a file, which the judge fills and rewinds before each run. A request on
 * descriptor 3 is a line with the program's arguments. The reply on descriptor 4 comes once the
 * output is written, and is "0" if the program ended well.
 *
 * A repeater is only a short cut. After any other reply, and at any limit, the job is run again in
 * an ordinary process, and that run is the one that counts. */
#pragma once

#include "run/worker.h"

/* Makes the command of a repeater for a recipe whose own command is not yet in the sandbox. */
void make_repeater(struct recipe *recipe);

/* Keeps the recipe's repeater only if it gives this case the output of an ordinary process. Returns
 * whether the program is then quick enough for as many cases as a function gets. */
bool try_repeater(const struct workspace *workspace, struct recipe *recipe, struct value arguments);
