/* The grades as CSV: for the teacher, and as course sites import them. */
#pragma once

#include "grading/grade.h"

void write_grades_csv(struct text *out, struct grades grades);

/* Each adds nothing unless some of the work came from its site. */
void write_canvas_csv(struct text *out, struct grades grades);
void write_moodle_csv(struct text *out, struct grades grades);

/* Why a student from a course site has no row in its file. A blank row would not do: Canvas would
 * erase a grade that the teacher gave by hand, and Moodle a comment. */
enum obstacle { NO_OBSTACLE, IS_ANONYMOUS, IS_TEAM, HAS_NO_SCORE, IS_OUTDATED, OBSTACLES };
extern const char *const obstacle_explanations[OBSTACLES];

enum obstacle obstacle_to_upload(struct grades grades, const struct grade *grade);
