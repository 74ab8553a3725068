/* The pages that `grade` writes. */
#pragma once

#include "grading/grade.h"

/* For one student: the score, group by group, and the report. It names nobody else. */
void write_feedback_page(struct text *out, const struct grade *grade, const struct report *report);

/* For the teacher. It links to the feedback pages, in feedback/ beside it. */
void write_class_page(struct text *out, struct grades grades);
