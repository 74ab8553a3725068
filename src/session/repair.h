#pragma once

#include "session/session.h"

/* Tries edited copies of a solution that has failed, for REPAIR_SECONDS at most. */
struct repair look_for_repair(struct session *session, struct arena *arena,
                              const struct entry *entry, const struct report *report,
                              const struct syntax *syntax);
