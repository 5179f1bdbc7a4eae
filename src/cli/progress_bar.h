#pragma once

#include <glib.h>
#include <stdbool.h>

/* A line on standard error that appears only once work has gone on for a while. */
typedef struct {
    bool is_wanted, is_visible;
    gint64 next_drawing; /* In monotonic microseconds. */
} ProgressBar;

ProgressBar progress_bar_start(bool is_wanted);

/* share runs from 0 to 1. */
void progress_bar_update(ProgressBar *bar, double share);

void progress_bar_erase(ProgressBar *bar);
