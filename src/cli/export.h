/* What `export` does alike for a puzzle and a problem file. */
#pragma once

#include "cli/terminal.h"
#include "export/exporter.h"

/* Writes into the exporter's folder. It has complained if it returns false and the run is ok. */
typedef bool folder_filler(struct exporter *exporter, const struct invocation *invocation,
                           void *user);

/* Makes what -o names, whole or not at all. Signals must be deferred. */
enum exit_status export_with(const struct invocation *invocation, folder_filler *fill, void *user);
