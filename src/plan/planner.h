#pragma once

#include "base/progress.h"
#include "media/shapes.h"
#include "plan/plan.h"

/* Takes the config, also when it fails. The shapes must outlive the plan. */
Plan *plan_new(Config *config, Shapes *shapes, Progress progress, GError **error);
