#include "media/picture_file.h"

#include "base/error.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_MEGABYTES = 500 };

GBytes *picture_file_read(const char *path, GError **error)
{
    struct stat status;
    char *bytes = NULL;
    size_t length = 0;
    g_autoptr(GError) cause = NULL;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        refuse(error, "cannot read the picture \"%s\": %s", path, g_strerror(errno));
    } else if (!S_ISREG(status.st_mode)) { /* Opening a pipe would wait for ever. */
        refuse(error, "the picture \"%s\" is not a file; name an SVG, PNG, JPEG or WebP file",
               path);
    } else if (status.st_size > (off_t)MOST_MEGABYTES * 1000000) {
        refuse(error, "the picture \"%s\" is over the limit of %d MB; scale it down", path,
               MOST_MEGABYTES);
    } else if (!g_file_get_contents(path, &bytes, &length, &cause)) {
        refuse(error, "cannot read the picture \"%s\": %s", path, cause->message);
    }
    return bytes != NULL ? g_bytes_new_take(bytes, length) : NULL;
}

bool picture_file_refuse_damaged(const char *path, const char *cause, GError **error)
{
    g_autofree char *line = g_strchomp(g_strdelimit(g_strdup(cause), "\n", ' '));
    return refuse(error, "the picture \"%s\" is damaged (%s); save or copy it again", path, line);
}
