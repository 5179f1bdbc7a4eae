#pragma once

#include "config/config.h"

typedef struct {
    const MazebookRequest *request;
    const char *text; /* Stands in for the file that the request names; or NULL. */
    const char *const
        *only;              /* The settings that may be given, ending with NULL; or NULL for all. */
    const char *drawn_seed; /* Stands in for a random seed; or NULL. */
} ConfigSource;

/* Reports every fault in one error. Calls request->on_input for each path, even if it then fails.
 */
Config *config_load(ConfigSource source, GError **error);

/* The same, but if the faults have no bearing on the plan it sets *faults and still returns the
 * config, so that the planner's faults can be reported in the same run. Draw nothing from it. */
Config *config_load_despite_faults(ConfigSource source, GError **faults);

/* A random seed that is given back as a flag counts too, so that it gives the same bytes. */
bool config_seed_may_be_random(const Config *config);
