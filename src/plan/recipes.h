#pragma once

#include "base/progress.h"
#include "engine/sizing/size_cache.h"
#include "media/shapes.h"
#include "plan/plan.h"

/* A plan in the making, which may be laid out many times over to fill a given count of pages. */
typedef struct {
    Plan *plan;
    Shapes *shapes;
    SizeCache *sizes;
    Progress progress;
    bool is_cancelled; /* Once it is, every layout fails, and may set no error. */
} Planning;

/* Given each chapter's count, settles each maze's recipe. */
bool recipes_plan(Planning *planning, GError **error);
