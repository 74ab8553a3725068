/* Values as text: in brackets, as JSON and Python write them, and as the words that a program
 * prints. */
#pragma once

#include "value/type.h"

/* As JSON, with a char as a string of one letter. A float that is not finite is null. */
void write_value(struct text *out, struct value value);

/* Reads one value in JSON or Python, and moves past it and the space after it. A letter in quotes
 * is a string and a tuple is a list, until conform_value says otherwise. */
bool read_value(struct arena *arena, const char **at, struct value *value, struct fault *fault);

/* Words with no lengths, and one line for a string or for each row of a table. Ends the line. */
void write_printed(struct text *out, struct value value);

/* Reads all that a program printed as a value of that type. Spaces at the ends of lines and blank
 * lines at the end do not matter. */
bool read_printed(struct arena *arena, const char *text, struct type type, struct value *value);

/* The same, but such spaces and lines are kept where the right answer, `like`, has them too. */
bool read_printed_like(struct arena *arena, const char *text, struct type type, struct value like,
                       bool is_in_order, struct value *value);
