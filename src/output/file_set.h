#pragma once

#include <cairo.h>
#include <gio/gio.h>
#include <stdbool.h>

/* Files that belong together: all of them are replaced, each whole, or none is. */
typedef struct FileSet FileSet;

/* One file of a set, which owns it. */
typedef struct StagedFile StagedFile;

/* inputs is a NULL-terminated list of paths that must never be overwritten, or NULL. Once
 * cancellable is cancelled, on whatever thread, nothing that was not committed is left on disk. */
FileSet *file_set_new(const char *const *inputs, GCancellable *cancellable);

/* Discards whatever is not committed, leaving nothing on disk. Accepts NULL. */
void file_set_free(FileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileSet, file_set_free)

/* Creates folder, if it is missing, for files to come. It goes again unless the set commits. */
bool file_set_add_folder(FileSet *set, const char *folder, GError **error);

/* Starts a file. "-" is standard output. A link, a device or a pipe is written through. */
StagedFile *file_set_add(FileSet *set, const char *path, GError **error);

/* From now until the set is freed, other runs wait before they choose names in the folder. */
void file_set_lock_folder(FileSet *set, const char *folder);

/* Whether the path leads to one of the inputs. */
bool file_set_reads(const FileSet *set, const char *path);

/* Renames an earlier file as the set commits, and not otherwise. */
void file_set_move(FileSet *set, const char *from, const char *to);

/* Gives a new file another name in the same folder. */
void staged_file_rename(StagedFile *file, const char *path);

/* A cairo_write_func_t whose closure is a StagedFile. A failure is kept for the calls below. */
cairo_status_t staged_file_write(void *file, const unsigned char *bytes, unsigned int length);

/* Returns false if a write has failed, so that long work can stop early. */
bool staged_file_check(const StagedFile *file, GError **error);

/* Call after the last write, so that a set of thousands of files holds few descriptors. */
bool staged_file_close(StagedFile *file, GError **error);

/* Writes all of a file, and closes it. */
bool staged_file_fill(StagedFile *file, GBytes *bytes, GError **error);

/* Call once, when every file is closed. */
bool file_set_commit(FileSet *set, GError **error);
