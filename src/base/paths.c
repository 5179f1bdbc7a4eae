#include "base/paths.h"

#include <glib.h>

enum { MOST_LINKS = 40 };

char *path_beside(const char *path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_build_filename(folder, name, NULL);
}

char *path_follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int count = 0; count < MOST_LINKS; count++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (next == NULL) {
            break;
        }
        g_autofree char *link_path = target;
        target = g_path_is_absolute(next) ? g_strdup(next) : path_beside(link_path, next);
    }
    return target;
}

bool path_is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}
