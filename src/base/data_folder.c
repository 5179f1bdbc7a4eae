#include "base/data_folder.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>

/* The data lies at a fixed path from the library, in the build tree as under any prefix. */
char *data_path(const char *folder, const char *name)
{
    static const char inside_library = 0;
    Dl_info library = {.dli_fname = "."};
    dladdr(&inside_library, &library);
    g_autofree char *real_path = realpath(library.dli_fname, NULL);
    g_autofree char *library_folder = g_path_get_dirname(real_path ? real_path : ".");
    g_autofree char *data_folder = g_canonicalize_filename(DATA_FROM_LIBRARY, library_folder);
    return g_build_filename(data_folder, folder, name, NULL);
}
