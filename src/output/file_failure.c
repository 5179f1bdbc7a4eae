#include "output/file_failure.h"

#include "base/error.h"

#include <errno.h>

static const struct {
    int number;
    const char *cause, *fix;
} FAILURES[] = {
    {ENOSPC, "the disk is full", "free some space or write elsewhere"},
    {EDQUOT, "the disk is full", "free some space or write elsewhere"},
    {EFBIG, "the file is too large for this disk or its limits", "write elsewhere"},
    {ENOENT, "its folder does not exist", "create the folder first"},
    {ENOTDIR, "a file stands where a folder should be", "choose another name"},
    {EISDIR, "it is a folder", "give the name of a file"},
    {EACCES, "it or its folder is read-only", "allow writing or write elsewhere"},
    {EPERM, "it or its folder is read-only", "allow writing or write elsewhere"},
    {EROFS, "it or its folder is read-only", "allow writing or write elsewhere"},
    {EPIPE, "the program reading it closed the pipe", "write to a file instead"},
};

bool fail_to(const char *action, const char *path, int number, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FAILURES); i++) {
        if (FAILURES[i].number == number) {
            return fail_with(error, "cannot %s \"%s\": %s; %s", action, path, FAILURES[i].cause,
                             FAILURES[i].fix);
        }
    }
    return fail_with(error, "cannot %s \"%s\": %s", action, path, g_strerror(number));
}
