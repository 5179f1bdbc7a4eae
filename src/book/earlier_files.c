#include "book/earlier_files.h"

#include "base/paths.h"
#include "book/book_marks.h"

#include <string.h>

/* A book's file and its companions, as far as they are ours. */
typedef struct {
    char *paths[FILE_KIND_COUNT];
    bool must_move;
} Family;

void earlier_files_lock(FileSet *set, const char *beside)
{
    g_autofree char *folder = g_path_get_dirname(beside);
    file_set_lock_folder(set, folder);
}

bool earlier_file_is_unrepeatable(FileAuthor author, FileMark earlier, FileMark next)
{
    return author == AUTHOR_US_UNMARKED || (author == AUTHOR_US && earlier.has_random_seed &&
                                            earlier.seed_digest != next.seed_digest);
}

static void add_overwritten(Family *family, const char *path, FileKind kind, FileMark next)
{
    FileMark mark = {0};
    FileAuthor author = file_mark_read(path, &mark);
    family->paths[kind] = author != AUTHOR_OTHER ? path_follow_links(path) : NULL;
    family->must_move |= earlier_file_is_unrepeatable(author, mark, next);
}

/* book is NULL if nothing can match. A book of its own may have the name of a companion. */
static void add_left_behind(Family *family, const char *path, FileKind kind,
                            const MazebookBook *book)
{
    FileMark mark = {.kind = kind};
    FileAuthor author = file_mark_read(path, &mark);
    if (author != AUTHOR_OTHER && mark.kind == kind) {
        family->paths[kind] = g_strdup(path);
        family->must_move |=
            book == NULL || mark.content_digest != book_mark_of_file(book, kind).content_digest;
    }
}

static char *name_aside(const Family *family, const char *book, const char *addition, FileKind kind)
{
    g_autofree char *path = file_name_of_companion(book, addition, kind);
    g_autofree char *name = g_path_get_basename(path);
    return strchr(family->paths[kind], G_DIR_SEPARATOR) ? path_beside(family->paths[kind], name)
                                                        : g_strdup(name);
}

static bool is_free(const Family *family, const char *book, const char *addition)
{
    bool is_taken = file_name_is_taken(book, addition);
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        g_autofree char *path =
            family->paths[kind] ? name_aside(family, book, addition, kind) : NULL;
        is_taken |= path != NULL && path_is_taken(path);
    }
    return !is_taken;
}

static void move_aside(FileSet *set, const Family *family, const char *book, GString *summary)
{
    g_autoptr(GString) addition = g_string_new("-earlier");
    for (unsigned copy = 2; !is_free(family, book, addition->str); copy++) {
        g_string_printf(addition, "-earlier-%u", copy);
    }
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (family->paths[kind] != NULL && !file_set_reads(set, family->paths[kind])) {
            g_autofree char *aside = name_aside(family, book, addition->str, kind);
            file_set_move(set, family->paths[kind], aside);
            g_string_append_printf(summary, "Moved the earlier %s to %s.\n", family->paths[kind],
                                   aside);
        }
    }
}

static void settle(FileSet *set, const FileNames *names, FileMark next, const MazebookBook *book,
                   GString *summary)
{
    if (file_name_is_stream(names->paths[FILE_BOOK])) {
        return;
    }
    Family family = {0};
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        g_autofree char *path = file_name_of_companion(names->paths[FILE_BOOK], "", kind);
        if (names->paths[kind] != NULL) {
            add_overwritten(&family, path, kind, next);
        } else {
            add_left_behind(&family, path, kind, book);
        }
    }
    if (family.must_move) {
        move_aside(set, &family, names->paths[FILE_BOOK], summary);
    }
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        g_free(family.paths[kind]);
    }
}

void earlier_files_of_build(FileSet *set, const MazebookBook *book, const FileNames *names,
                            GString *summary)
{
    settle(set, names, book_mark_of_seed(book->plan->config), book, summary);
}

void earlier_files_of_single(FileSet *set, const char *path, FileMark mark, GString *summary)
{
    g_autofree char *copy = g_strdup(path);
    earlier_files_lock(set, path);
    settle(set, &(FileNames){.paths[FILE_BOOK] = copy}, mark, NULL, summary);
}
