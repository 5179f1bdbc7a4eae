#pragma once

#include "plan/plan.h"

/* Settles how each maze's answer is arranged, once the mazes have their sizes. */
bool keys_plan(Plan *plan, GError **error);
