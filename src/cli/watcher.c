#include "cli/watcher.h"

#include <gio/gio.h>
#include <stdlib.h>

/* Editors save in several steps, so a change counts once this long has passed without another. */
enum { SETTLING_TIME = 80 * G_TIME_SPAN_MILLISECOND };

struct Watcher {
    GHashTable *monitors; /* From a path to its GFileMonitor. */
    unsigned changes;
};

Watcher *watcher_new(void)
{
    Watcher *watcher = g_new0(Watcher, 1);
    watcher->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    return watcher;
}

void watcher_free(Watcher *watcher)
{
    g_hash_table_unref(watcher->monitors);
    g_free(watcher);
}

static void note_change(Watcher *watcher)
{
    watcher->changes++;
}

/* The book may be written into a watched folder, and must not set off its own rebuild. */
static void note_change_in_folder(Watcher *watcher, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (name[0] != '.' && !g_str_has_suffix(lower, ".pdf")) {
        note_change(watcher);
    }
}

static void add_monitor(Watcher *watcher, const char *path)
{
    if (g_hash_table_contains(watcher->monitors, path)) {
        return;
    }
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor != NULL) {
        GCallback note = g_file_test(path, G_FILE_TEST_IS_DIR) ? G_CALLBACK(note_change_in_folder)
                                                               : G_CALLBACK(note_change);
        g_signal_connect_swapped(monitor, "changed", note, watcher);
        g_hash_table_insert(watcher->monitors, g_strdup(path), monitor);
    }
}

void watcher_add(Watcher *watcher, const char *path)
{
    add_monitor(watcher, path);
    /* Saving through a symbolic link changes only its target. */
    g_autofree char *target = realpath(path, NULL);
    if (target != NULL) {
        add_monitor(watcher, target);
    }
}

bool watcher_is_empty(const Watcher *watcher)
{
    return g_hash_table_size(watcher->monitors) == 0;
}

void watcher_wait(Watcher *watcher)
{
    watcher->changes = 0;
    for (;;) {
        unsigned before = watcher->changes;
        g_usleep(SETTLING_TIME);
        while (g_main_context_pending(NULL)) {
            g_main_context_iteration(NULL, false);
        }
        if (before > 0 && watcher->changes == before) {
            return;
        }
    }
}
