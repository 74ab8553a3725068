/* What the judge and a driver say to each other. A driver is the code, in the solution's language,
 * that loads a person's file and calls its function for one case after another.
 *
 * Every message is one line of JSON, and a list. On descriptor 4 the driver greets the judge once
 * it has loaded the file:
 *
 *     ["ready"]
 *         The function was chosen when the driver was built.
 *     ["ready", [FUNCTION, ...], NOTE]
 *         The judge is to choose one of these. NOTE is for the report, and may be empty.
 *
 * Functions are as value/declaration.h describes them:
 *
 *     FUNCTION   [NAME, OWNER, CALLEE, TYPE, [PARAMETER, ...], [TRAIT, ...], BODY], perhaps with a
 * LINE PARAMETER  [NAME, TYPE, HAS_DEFAULT] TYPE       [KIND, SPELLING], or [KIND, SPELLING, TYPE]
 * with the type of its items KIND       unknown, int, long, float, bool, letter, byte, string,
 * buffer, sequence, pointer, void or other TRAIT      private, imported, lacks-object, hints,
 * takes-more, takes-fewer, needs-types or constructor
 *
 * Requests then come on descriptor 3:
 *
 *     [FUNCTION, ANSWER, [VALUE, ...]]
 *         FUNCTION is the index of the one to call. ANSWER is the index of the parameter whose
 *         value after the call is the answer, or -1 for the result. There is a VALUE for each
 *         parameter to pass, in the shape of its type: a string for a string or a buffer, and a
 *         list for a sequence. A letter is a string of one, and a place for a result's size is 0.
 *         Strings hold printable ASCII and line ends, and only \", \\ and \n are escapes. For a
 *         function that needs types, a fourth item lists that of each VALUE, such as "long[]".
 *     ["calls", [METHOD, ...], [CALL, ...]]
 *         For a class. A METHOD is [FUNCTION, RESULT, MAY_REFUSE, [TYPE, ...]]: the problem's type
 *         for its result, or "" for none, and that of each VALUE. A CALL is [M, VALUE, ...], where
 * M is the index of a METHOD. The first call makes a new object. The answer lists the results, each
 * copied before the next call is made, with null where the problem has none.
 *
 * A request that ends with a space has another right behind it, so its reply may wait in a buffer.
 * Each gets one reply, and an error may also take the place of the greeting:
 *
 *     ["value", SECONDS, VALUE]
 *         The answer, in the shape of its declared type. SECONDS is the processor time of the call
 *         alone, from the finest clock that the language has.
 *     ["other", SECONDS, TEXT]
 *         A result that JSON cannot hold, such as None, infinity or an object, in its language's
 *         own notation and cut to 200 characters.
 *     ["refused", SECONDS, [INDEX, ...]]
 *         These calls raised an error, and their methods have a MAY_REFUSE of 1, as they do only in
 *         requests to a reference. The driver went on after each. The constructor's index is 0.
 *     ["error", CAUSE, LINE, TEXT, TRACE]
 *         TEXT is one line. TRACE has the person's own frames and ends with TEXT, or is empty. LINE
 *         is the innermost line in the person's file, or 0. CAUSE is one of:
 *             raised          any error that is none of the following
 *             undefined-name  a name, or something that it imports, is not defined
 *             stack-overflow
 *             out-of-memory
 *             too-much-output
 *             syntax          the file does not parse
 *             no-function     it has no function that could be the one
 *             not-callable    it is not at fault, and TEXT says what is and what to do about it
 *
 * A whole program gets no requests and is never "ready". If it runs under a driver, that may send
 * one "error" before the program ends, to give the cause and the line.
 *
 * Tracing: a driver that can trace does so if it has GAUNTLET_TRACE=1 in its environment. A request
 * is then three lists of such requests: the calls that lead to a failure, cases that pass, and
 * cases that fail. The value in the reply is the trace, as text. A program writes its trace on
 * standard error.
 */
#pragma once

#include "judge/job.h"
#include "value/call.h"

struct greeting {
    const struct binding *binding;
    const struct call_form *call_form;
    bool is_guessed;
    const char *note; /* or NULL */
};

/* Reads a driver's first line. `built_in` is the binding that the driver was built for, or NULL.
 * Returns false if there is no function to call, and then sets the outcome. */
bool read_greeting(struct arena *arena, const char *line, const struct target *target,
                   const struct binding *built_in, struct greeting *greeting,
                   struct outcome *outcome);

enum purpose { TO_JUDGE, TO_TRACE, TO_REFER };

static inline enum purpose purpose_of(const struct batch *batch) {
    return batch->traces ? TO_TRACE : batch->solution == THE_REFERENCE ? TO_REFER : TO_JUDGE;
}

/* To trace, the arguments are the three lists of cases. */
void write_request(struct text *out, const struct binding *binding, struct value arguments,
                   enum purpose purpose);

/* Marks the request that has just been written as having another behind it. */
static inline void announce_more(struct text *out) {
    text_truncate(out, out->length - 1);
    text_add(out, " \n");
}

/* Sets the ending, and whichever of the answer, time, text, trace and line the reply has. The
 * answer is as the driver sent it: see restore_answer in value/passing.h. */
void read_reply(struct arena *arena, const char *line, struct outcome *outcome);

/* Sets an outcome to what a whole program printed before it ended well. */
void read_program_output(struct arena *arena, const struct text *output,
                         const struct signature *signature, struct value arguments,
                         struct outcome *outcome);
