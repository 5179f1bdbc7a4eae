#pragma once

#include "output/file_mark.h"
#include "output/file_set.h"
#include "plan/plan.h"

/* The paths of a build's files; NULL for those that it does not have. */
typedef struct {
    char *paths[FILE_KIND_COUNT];
} FileNames;

/* config is the config file's path, and output what the user asked for; either may be NULL. */
FileNames *file_names_new(const Plan *plan, const char *config, const char *output, GError **error);

void file_names_free(FileNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileNames, file_names_free)

/* Returns the path of a book's companion, with addition before its suffix, as in
 * book-earlier-answers.pdf. The book keeps its own extension. */
char *file_name_of_companion(const char *book, const char *addition, FileKind kind);

/* Whether the book or any companion exists, with such an addition. */
bool file_name_is_taken(const char *book, const char *addition);

/* Standard output, a pipe or a device. */
bool file_name_is_stream(const char *path);

/* Returns what follows the last dot of the file's name, or "". */
const char *file_extension(const char *path);

/* Refuses a path that is missing, or whose extension promises another kind of file. */
bool file_name_check(const char *path, const char *extension, GError **error);

/* A set of files that spares the config's inputs. */
FileSet *file_set_for(const Config *config, GCancellable *cancellable);
