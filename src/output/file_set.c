#include "output/file_set.h"

#include "base/error.h"
#include "base/paths.h"
#include "output/file_failure.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {

    LOCK_TRIES = 200,
    MICROSECONDS_BETWEEN_TRIES = 10000,
    /* Enough for a book, its key and its cover. An export of thousands cannot wait for each. */
    MOST_SYNCED_FILES = 3,
};

struct StagedFile {
    char *path;      /* As the user gave it. */
    char *target;    /* The path with its links followed; NULL for a file written directly. */
    char *temporary; /* Holds the new bytes until they are renamed to target. */
    char *backup;    /* Holds the earlier file while the rest of the set is renamed. */
    FILE *stream;
    int failure; /* The first errno. */
    bool needs_sync;
};

typedef struct {
    char *from, *to;
} Move;

struct FileSet {
    GArray *inputs;     /* Of struct stat. */
    GPtrArray *files;   /* Of StagedFile. */
    GPtrArray *folders; /* The paths of those made here, each before its parent. */
    GHashTable *claims; /* From the real path of each target to its StagedFile. */
    GArray *moves;
    int locked_folder; /* A descriptor, or -1. */
    GCancellable *cancellable;
    gulong cancel_handler;
    pthread_mutex_t lock; /* Held while names on the disk change. */
};

static void remove_and_free(char *path)
{
    (void)remove(path);
    g_free(path);
}

static void staged_file_free(void *data)
{
    StagedFile *file = data;
    g_clear_pointer(&file->stream, fclose);
    g_clear_pointer(&file->backup, remove_and_free);
    g_free(file->target);
    g_free(file->path);
    g_free(file);
}

static void move_clear(void *data)
{
    Move *move = data;
    g_free(move->from);
    g_free(move->to);
}

static void remove_uncommitted(GCancellable *cancellable G_GNUC_UNUSED, FileSet *set)
{
    pthread_mutex_lock(&set->lock);
    for (guint i = 0; i < set->files->len; i++) {
        StagedFile *file = set->files->pdata[i];
        g_clear_pointer(&file->temporary, remove_and_free);
    }
    for (guint i = 0; i < set->folders->len; i++) {
        rmdir(set->folders->pdata[i]);
    }
    pthread_mutex_unlock(&set->lock);
}

/* Returns false, without the lock, if the set is cancelled. */
static bool lock_unless_cancelled(FileSet *set, GError **error)
{
    pthread_mutex_lock(&set->lock);
    if (g_cancellable_is_cancelled(set->cancellable)) {
        pthread_mutex_unlock(&set->lock);
        return fail_as_cancelled(error);
    }
    return true;
}

FileSet *file_set_new(const char *const *inputs, GCancellable *cancellable)
{
    FileSet *set = g_new0(FileSet, 1);
    set->cancellable = cancellable;
    pthread_mutex_init(&set->lock, NULL);
    set->inputs = g_array_new(false, false, sizeof(struct stat));
    set->files = g_ptr_array_new_with_free_func(staged_file_free);
    set->folders = g_ptr_array_new_with_free_func(g_free);
    set->claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    set->moves = g_array_new(false, false, sizeof(Move));
    g_array_set_clear_func(set->moves, move_clear);
    set->locked_folder = -1;
    for (; inputs != NULL && *inputs != NULL; inputs++) {
        struct stat input;
        if (stat(*inputs, &input) == 0 && S_ISREG(input.st_mode)) {
            g_array_append_val(set->inputs, input);
        }
    }
    if (cancellable != NULL) {
        set->cancel_handler =
            g_cancellable_connect(cancellable, G_CALLBACK(remove_uncommitted), set, NULL);
    }
    return set;
}

void file_set_free(FileSet *set)
{
    if (set == NULL) {
        return;
    }
    remove_uncommitted(NULL, set);
    g_cancellable_disconnect(set->cancellable, set->cancel_handler);
    pthread_mutex_destroy(&set->lock);
    g_ptr_array_unref(set->files);
    g_ptr_array_unref(set->folders);
    g_hash_table_unref(set->claims);
    g_array_unref(set->inputs);
    g_array_unref(set->moves);
    if (set->locked_folder >= 0) {
        close(set->locked_folder);
    }
    g_free(set);
}

bool file_set_add_folder(FileSet *set, const char *folder, GError **error)
{
    if (!lock_unless_cancelled(set, error)) {
        return false;
    }
    g_autofree char *missing = g_strdup(folder);
    for (int depth = 0; access(missing, F_OK) != 0 && errno == ENOENT; depth++) {
        g_ptr_array_insert(set->folders, depth, missing);
        missing = g_path_get_dirname(missing);
    }
    int failure = g_mkdir_with_parents(folder, 0777) == 0 ? 0 : errno;
    pthread_mutex_unlock(&set->lock);
    return failure == 0 || fail_to("create the folder", folder, failure, error);
}

static bool is_input(const FileSet *set, const struct stat *output)
{
    for (guint i = 0; i < set->inputs->len; i++) {
        const struct stat *input = &g_array_index(set->inputs, struct stat, i);
        if (input->st_dev == output->st_dev && input->st_ino == output->st_ino) {
            return true;
        }
    }
    return false;
}

/* Returns a descriptor, or -1 with errno set. earlier is NULL if there is nothing to replace. */
static int open_temporary(StagedFile *file, const struct stat *earlier)
{
    /* A rename would replace a read-only file, and root may write to any: ask the mode too. */
    if (earlier != NULL && ((earlier->st_mode & 0222) == 0 ||
                            faccessat(AT_FDCWD, file->path, W_OK, AT_EACCESS) != 0)) {
        errno = EACCES;
        return -1;
    }
    /* A rename is atomic only within one file system, so the file starts beside its target. */
    file->target = path_follow_links(file->path);
    g_autofree char *temporary = path_beside(file->target, ".mazebook-XXXXXX");
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, earlier ? 0600 : 0666);
    if (descriptor < 0) {
        return -1;
    }
    file->temporary = g_steal_pointer(&temporary);
    if (earlier != NULL) {
        /* This fails only on disks that have no permissions to keep. */
        fchmod(descriptor, earlier->st_mode & 0777);
    }
    return descriptor;
}

static bool is_written_directly(const char *path, const struct stat *earlier)
{
    /* A rename would destroy a pipe or device, and cannot reach a file that has no name. */
    return g_str_equal(path, "-") ||
           (earlier != NULL && (!S_ISREG(earlier->st_mode) || earlier->st_nlink == 0));
}

static int open_directly(const char *path)
{
    return g_str_equal(path, "-") ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
}

static void start_stream(StagedFile *file, int descriptor)
{
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    file->failure = file->stream == NULL ? errno : 0;
}

static void keep_failure(StagedFile *file, bool succeeded)
{
    if (!succeeded && file->failure == 0) {
        file->failure = errno;
    }
}

/* Through a link, one file of a set could replace another. */
static bool claim_target(FileSet *set, StagedFile *file, GError **error)
{
    if (file->target == NULL) {
        return true;
    }
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *name = g_path_get_basename(file->target);
    g_autofree char *real_path = g_build_filename(real_folder ? real_folder : folder, name, NULL);
    const StagedFile *rival = g_hash_table_lookup(set->claims, real_path);
    if (rival != NULL) {
        return refuse(error,
                      "cannot write \"%s\": it leads to the same file as \"%s\"; remove the link",
                      file->path, rival->path);
    }
    g_hash_table_insert(set->claims, g_steal_pointer(&real_path), file);
    return true;
}

StagedFile *file_set_add(FileSet *set, const char *path, GError **error)
{
    struct stat earlier;
    int result = g_str_equal(path, "-") ? fstat(STDOUT_FILENO, &earlier) : stat(path, &earlier);
    bool exists = result == 0;
    int failure = exists || errno == ENOENT ? 0 : errno;
    if (exists && is_input(set, &earlier)) {
        refuse(error, "cannot write \"%s\": it is one of the inputs; choose another name", path);
        return NULL;
    }
    if (!lock_unless_cancelled(set, error)) {
        return NULL;
    }
    StagedFile *file = g_new(StagedFile, 1);
    *file = (StagedFile){.path = g_strdup(path), .failure = failure};
    g_ptr_array_add(set->files, file);
    bool is_direct = is_written_directly(path, exists ? &earlier : NULL);
    if (failure == 0 && !is_direct) {
        start_stream(file, open_temporary(file, exists ? &earlier : NULL));
    }
    pthread_mutex_unlock(&set->lock);
    if (failure == 0 && is_direct) { /* Opening a pipe may wait for ever, so not under the lock. */
        start_stream(file, open_directly(path));
    }
    /* A power cut can cost the user something only where there was a file before. */
    file->needs_sync = exists && file->target != NULL && set->files->len <= MOST_SYNCED_FILES;
    return staged_file_check(file, error) && claim_target(set, file, error) ? file : NULL;
}

void file_set_lock_folder(FileSet *set, const char *folder)
{
    /* Another program may hold the lock for good, and some disks have none. */
    set->locked_folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; set->locked_folder >= 0 && tries < LOCK_TRIES &&
                        flock(set->locked_folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         tries++) {
        g_usleep(MICROSECONDS_BETWEEN_TRIES);
    }
}

bool file_set_reads(const FileSet *set, const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && is_input(set, &file);
}

void file_set_move(FileSet *set, const char *from, const char *to)
{
    Move move = {g_strdup(from), g_strdup(to)};
    g_array_append_val(set->moves, move);
}

void staged_file_rename(StagedFile *file, const char *path)
{
    g_free(file->path);
    g_free(file->target);
    file->path = g_strdup(path);
    file->target = g_strdup(path);
}

/* Cairo 1.16 loses the status of its last writes, so it is never told of a failure. */
cairo_status_t staged_file_write(void *file, const unsigned char *bytes, unsigned int length)
{
    StagedFile *staged = file;
    if (staged->failure == 0) {
        keep_failure(staged, fwrite(bytes, 1, length, staged->stream) == length);
    }
    return CAIRO_STATUS_SUCCESS;
}

bool staged_file_check(const StagedFile *file, GError **error)
{
    return file->failure == 0 || fail_to("write", file->path, file->failure, error);
}

bool staged_file_close(StagedFile *file, GError **error)
{
    /* A full disk may first show at any of these steps. */
    keep_failure(file, fflush(file->stream) == 0);
    keep_failure(file, !file->needs_sync || fsync(fileno(file->stream)) == 0);
    keep_failure(file, fclose(g_steal_pointer(&file->stream)) == 0);
    return staged_file_check(file, error);
}

bool staged_file_fill(StagedFile *file, GBytes *bytes, GError **error)
{
    size_t length = 0;
    const unsigned char *data = g_bytes_get_data(bytes, &length);
    for (size_t done = 0; done < length; done += G_MAXINT) {
        staged_file_write(file, data + done, (unsigned)MIN(length - done, G_MAXINT));
    }
    return staged_file_close(file, error);
}

/* With a hard link the target is never missing, even for a moment; not every disk has them. */
static void back_up(StagedFile *file)
{
    if (g_file_test(file->target, G_FILE_TEST_IS_REGULAR)) {
        file->backup = g_strconcat(file->temporary, "-old", NULL);
        keep_failure(file, link(file->target, file->backup) == 0 ||
                               rename(file->target, file->backup) == 0);
    }
}

static bool put_in_place(StagedFile *file, bool is_last, GError **error)
{
    if (file->target == NULL) {
        return true;
    }
    /* Nothing can fail after the last file, so it never has to be taken back. */
    if (!is_last) {
        back_up(file);
    }
    keep_failure(file, file->failure == 0 && rename(file->temporary, file->target) == 0);
    if (file->failure == 0) {
        g_clear_pointer(&file->temporary, g_free);
    }
    return staged_file_check(file, error);
}

static void take_back(StagedFile *file)
{
    if (file->backup == NULL && file->target != NULL && file->temporary == NULL) {
        unlink(file->target);
    } else if (file->backup != NULL && rename(file->backup, file->target) != 0) {
        /* Forgotten rather than removed: it may be the only copy. */
        g_clear_pointer(&file->backup, g_free);
    }
}

static void undo_moves(const FileSet *set, guint count)
{
    for (; count > 0; count--) {
        const Move *move = &g_array_index(set->moves, Move, count - 1);
        (void)rename(move->to, move->from);
    }
}

static bool make_moves(const FileSet *set, GError **error)
{
    for (guint i = 0; i < set->moves->len; i++) {
        const Move *move = &g_array_index(set->moves, Move, i);
        if (rename(move->from, move->to) != 0) {
            fail_to("move the earlier", move->from, errno, error);
            undo_moves(set, i);
            return false;
        }
    }
    return true;
}

static bool commit(FileSet *set, GError **error)
{
    for (guint i = 0; i < set->files->len; i++) {
        const StagedFile *file = set->files->pdata[i];
        if (!staged_file_check(file, error)) {
            return false;
        }
        g_return_val_if_fail(file->stream == NULL, false);
    }
    if (!make_moves(set, error)) {
        return false;
    }
    for (guint i = 0; i < set->files->len; i++) {
        if (!put_in_place(set->files->pdata[i], i + 1 == set->files->len, error)) {
            for (guint left = i + 1; left > 0; left--) {
                take_back(set->files->pdata[left - 1]);
            }
            undo_moves(set, set->moves->len);
            return false;
        }
    }
    for (guint i = 0; i < set->files->len; i++) {
        StagedFile *file = set->files->pdata[i];
        g_clear_pointer(&file->backup, remove_and_free);
    }
    g_ptr_array_set_size(set->folders, 0);
    return true;
}

bool file_set_commit(FileSet *set, GError **error)
{
    if (!lock_unless_cancelled(set, error)) {
        return false;
    }
    bool is_committed = commit(set, error);
    pthread_mutex_unlock(&set->lock);
    return is_committed;
}
