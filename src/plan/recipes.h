#pragma once

#include "plan/plan.h"

/* Given each chapter's count, settles how its pages are arranged and each maze's recipe. */
bool recipes_plan(Plan *plan, GError **error);
