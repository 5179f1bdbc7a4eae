#pragma once

#include <glib.h>
#include <stdbool.h>

/* Waits for files to be saved, in place or by replacing them. */
typedef struct Watcher Watcher;

Watcher *watcher_new(void);
void watcher_free(Watcher *watcher);

/* Watches a file or a folder from now on. It need not exist yet. */
void watcher_add(Watcher *watcher, const char *path);

bool watcher_is_empty(const Watcher *watcher);

/* Returns when something has changed. */
void watcher_wait(Watcher *watcher);
