/* What the judge and a driver say to each other. A driver is the code, in the solution's language,
 * that loads a person's file and calls its function for one case after another.
 *
 * Every message is one line of JSON, and a list. A request comes on descriptor 3 and is the
 * arguments. Its strings hold only printable ASCII, in which " and \ alone are escaped, and a char
 * is a string of one letter. On descriptor 4 the driver replies once when it has loaded the file,
 * and then once to each request:
 *
 *     ["ready", FORM, GUESSED]
 *         FORM shows how to call the function, as value/call.h describes. GUESSED is true if the
 *         function has none of the signature's names, and was chosen as the one that fits.
 *     ["value", SECONDS, VALUE]
 *         The result, or the argument that the signature says is changed. SECONDS is the processor
 *         time of the call alone, from the finest clock that the language has.
 *     ["other", SECONDS, TEXT]
 *         A result that JSON cannot hold, such as None, infinity or an object, in its language's
 *         own notation and cut to 200 characters.
 *     ["error", CAUSE, LINE, TEXT, TRACE]
 *         TEXT is one line. TRACE has the person's own frames and ends with TEXT, or is empty. LINE
 *         is the innermost line in the person's file, or 0. CAUSE is one of:
 *             raised          any error that is none of the following
 *             stack-overflow
 *             out-of-memory
 *             syntax          the file does not parse
 *             no-function     it has no function that could be the one
 *             not-callable    it is not at fault, and TEXT says what is and what to do about it
 *
 * A whole program gets no requests and is never "ready". If it runs under a driver, that may send
 * one "error" before the program ends, to give the cause and the line.
 *
 * Tracing: a driver that can trace does so if it has GAUNTLET_TRACE=1 in its environment. A request
 * is then three lists of cases: the calls that lead to a failure, cases that pass, and cases that
 * fail. The value in the reply is the trace, as text. A program writes its trace on standard error.
 */
#pragma once

#include "judge/job.h"

void write_request(struct text *out, struct value arguments);

struct greeting {
    struct value call_form;
    bool is_guessed;
};

/* Reads a driver's first line. Returns false if it is not "ready", and then sets the outcome. */
bool read_greeting(struct arena *arena, const char *line, const struct signature *signature,
                   struct greeting *greeting, struct outcome *outcome);

/* Sets the ending, and whichever of the answer, time, text, trace and line the reply has. The
 * answer has not been held against the signature. */
void read_reply(struct arena *arena, const char *line, struct outcome *outcome);

/* Sets an outcome to what a whole program printed before it ended well. */
void read_program_output(struct arena *arena, const struct text *output,
                         const struct signature *signature, struct outcome *outcome);
