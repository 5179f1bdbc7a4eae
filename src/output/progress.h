#pragma once

#include <mazebook/mazebook.h>
#include <stdint.h>

/* One stage of a request's work, as a span of the whole. */
typedef struct {
    const MazebookRequest *request;
    double from, to;
} Progress;

/* Returns false if the caller cancels. */
bool progress_report(Progress progress, uint32_t done, uint32_t total, GError **error);

uint32_t progress_threads(Progress progress);
