#pragma once

#include "plan/plan.h"

/* Settles how each chapter's answers are arranged, once the mazes have their sizes. */
bool keys_plan(Plan *plan, GError **error);
