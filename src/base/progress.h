#pragma once

#include <mazebook/mazebook.h>
#include <stdint.h>

/* One stage of a request's work, as a span of the whole. */
typedef struct {
    const MazebookRequest *request;
    GCancellable *cancellable; /* Or NULL. */
    double from, to;
} Progress;

/* The stage that runs between two shares of this one. */
Progress progress_part(Progress progress, double from, double to);

/* Returns false if the work is cancelled. Call it on the caller's thread. */
bool progress_report(Progress progress, uint32_t done, uint32_t total, GError **error);

uint32_t progress_threads(Progress progress);
