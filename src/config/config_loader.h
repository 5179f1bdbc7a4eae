#pragma once

#include "config/config.h"

/* Reports every fault in one error. Calls request->on_input for each path, even if it then fails.
 * only, unless it is NULL, is the NULL-terminated list of the settings that may be given. */
Config *config_load(const MazebookRequest *request, const char *const *only, GError **error);

/* The same, but if the faults have no bearing on the plan it sets *faults and still returns the
 * config, so that the planner's faults can be reported in the same run. Draw nothing from it. */
Config *config_load_despite_faults(const MazebookRequest *request, const char *const *only,
                                   GError **faults);
