#pragma once

#include <glib.h>
#include <stdint.h>

/* Makes numbered items on worker threads, a few ahead of the one thread that takes them in order.
 * What comes out does not depend on the number of threads. */
typedef struct Pipeline Pipeline;

typedef struct {
    void *(*make)(uint32_t index, void *context);
    GDestroyNotify discard; /* For items made and never taken; or NULL. */
    void *context;
    uint32_t count;
    uint32_t threads; /* With 1, items are made by the taker, as it asks for them. */
    uint32_t lead;    /* The most items that may be made, or in the making, ahead of the taker. */
} PipelineJob;

Pipeline *pipeline_new(PipelineJob job);

/* Returns item 0, then item 1, and so on. Call it at most `count` times. */
void *pipeline_take(Pipeline *pipeline);

/* Waits for the items in the making and starts no more. */
void pipeline_free(Pipeline *pipeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pipeline, pipeline_free)
