#include "plan/plan.h"

void plan_free(Plan *plan)
{
    if (plan == NULL) {
        return;
    }
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        g_free(plan->chapters[i].instructions);
        g_free(plan->chapters[i].frames);
    }
    g_array_unref(plan->main.pages);
    g_array_unref(plan->key.pages);
    g_clear_pointer(&plan->pupils, g_array_unref);
    g_free(plan->chapters);
    g_free(plan->sets);
    g_free(plan->mazes);
    g_free(plan->specs);
    config_free(plan->config);
    g_free(plan);
}
