#include "base/common.h"
#include "gauntlet.h"

const char *gauntlet_status_text(gauntlet_status status) {
    static const char *const texts[] = {
        [GAUNTLET_OK] = "no error",
        [GAUNTLET_END] = "there are no more instances",
        [GAUNTLET_BAD_ARGUMENT] = "an argument is null, unknown or out of range",
        [GAUNTLET_BAD_INPUT] = "the input is no valid instance or route",
        [GAUNTLET_READ_FAILED] = "the input could not be read",
        [GAUNTLET_TOO_LARGE] = "the input passes a fixed limit",
        [GAUNTLET_NO_MEMORY] = "there is not enough memory",
        [GAUNTLET_CANCELLED] = "the work was cancelled",
        [GAUNTLET_ILLEGAL_MOVE] = "the route breaks a rule",
    };
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "an unknown status";
}
