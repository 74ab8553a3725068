#include "report/output.h"

#include "value/cursor.h"

/* Shows a few lines, among them the one that matters. */
static void add_output(struct sheet *sheet, const char *label, struct value output, int64_t line) {
    enum { SHOWN = 6, LONGEST = 200 };
    SCOPED_TEXT whole = {0};
    add_letters(&whole, output);
    const char *at = start_of_line(text_string(&whole), line > SHOWN ? line - 2 : 1);
    if (at > text_string(&whole) || !*at) {
        add_field(sheet, label, whole.length ? "..." : "nothing");
        label = "";
    }
    for (int i = 0; *at && i <= SHOWN; i++, at = next_line(at), label = "") {
        SCOPED_TEXT shown = {0};
        size_t length = i < SHOWN ? strcspn(at, "\r\n") : 0;
        text_format(&shown, "%.*s%s", (int)min64((int64_t)length, LONGEST), at,
                    i == SHOWN || length > LONGEST ? "..." : "");
        add_field(sheet, label, text_string(&shown));
    }
}

static void write_word(struct text *out, struct value letters) {
    enum { LONGEST = 40 };
    bool is_cut = letters.count > LONGEST;
    letters.count = is_cut ? LONGEST : letters.count;
    add_letters(out, letters);
    text_add(out, is_cut ? "..." : letters.count ? "" : "the end of the output");
}

void add_outputs(struct sheet *sheet, const struct problem *problem, const struct result *result) {
    struct value got = result->outcome.answer, expected = result->test.expected;
    struct word words[2] = {0}, lenient[2];
    bool is_compared = !problem->has_checker && words_differ(got, expected, problem->leeway, words);
    if (expected.kind != VALUE_NONE)
        add_output(sheet, problem->has_checker ? "reference" : "expected", expected, words[1].line);
    add_output(sheet, "got", got, words[0].line);
    if (result->checker_message)
        add_field(sheet, "checker", result->checker_message);
    if (!is_compared)
        return;
    SCOPED_TEXT place = {0};
    const struct word *word = &words[!words[0].letters.count];
    text_format(&place, "at word %" PRId64 " of line %" PRId64, word->number, word->line);
    /* Only where each case has one line can the lines say which case it is. */
    int cases = problem->each ? count_cases(result->test.arguments) : 0, lines = 1;
    for (int i = 0; i < expected.count; i++)
        lines += expected.items[i].integer == '\n';
    if (cases > 1 && lines == cases && words[1].letters.count)
        text_format(&place, ", in case %" PRId64, words[1].line);
    text_add(&place, ": ");
    write_word(&place, words[0].letters);
    text_add(&place, " in place of ");
    write_word(&place, words[1].letters);
    add_field(sheet, "differs", text_string(&place));
    if (!words_differ(got, expected, (struct leeway){1e-15, true}, lenient))
        add_field(sheet, "",
                  problem->is_opaque
                      ? "(only the spelling differs; if the problem allows that, " ADVICE(
                            "give a --checker", "add a Checker") ")"
                      : "(only the spelling differs; the constraints may allow that, as in "
                        "`result is in any letter case`)");
}
