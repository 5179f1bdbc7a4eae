#include "book/earlier_exports.h"

#include "base/paths.h"
#include "book/book_marks.h"
#include "book/earlier_files.h"
#include "book/report.h"

static const char NAME[] = "^(maze-(\\d+))(?:-solution)?\\.(png|svg|pdf)$";

typedef enum { FATE_KEPT, FATE_MOVED, FATE_LEFT_OVER } Fate;

char *export_stem(const Plan *plan, uint32_t maze)
{
    int digits = MAX(3, g_snprintf(NULL, 0, "%u", plan->maze_count));
    return g_strdup_printf("maze-%0*u", digits, maze + 1);
}

/* parts are those of NAME. */
static Fate judge(const MazebookBook *book, const char *path, char *const *parts,
                  const char *extension)
{
    guint64 number = 0;
    bool is_in_book =
        g_ascii_string_to_unsigned(parts[2], 10, 1, book->plan->maze_count, &number, NULL);
    g_autofree char *stem = is_in_book ? export_stem(book->plan, (uint32_t)number - 1) : NULL;
    is_in_book = g_strcmp0(stem, parts[1]) == 0;
    bool is_overwritten = is_in_book && g_str_equal(parts[3], extension);
    FileMark mark = {0};
    FileAuthor author = file_mark_read(path, &mark);
    if (author == AUTHOR_OTHER) {
        return is_in_book ? FATE_KEPT : FATE_LEFT_OVER;
    }
    bool must_move =
        is_overwritten
            ? earlier_file_is_unrepeatable(author, mark, book_mark_of_seed(book->plan->config))
            : !is_in_book || mark.content_digest !=
                                 book_mark_of_maze(book, (uint32_t)number - 1).content_digest;
    return must_move ? FATE_MOVED : FATE_KEPT;
}

static char *name_free_folder(const char *folder)
{
    char *path = g_build_filename(folder, "earlier", NULL);
    for (unsigned copy = 2; path_is_taken(path); copy++) {
        g_autofree char *name = g_strdup_printf("earlier-%u", copy);
        g_free(path);
        path = g_build_filename(folder, name, NULL);
    }
    return path;
}

bool earlier_exports_set_aside(FileSet *set, const MazebookBook *book, const char *folder,
                               const char *extension, GString *summary, GError **error)
{
    file_set_lock_folder(set, folder);
    g_autofree char *aside = name_free_folder(folder);
    g_autoptr(GRegex) pattern = g_regex_new(NAME, G_REGEX_RAW, 0, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    uint32_t counts[FATE_LEFT_OVER + 1] = {0};
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_auto(GStrv) parts = g_regex_split(pattern, name, 0);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        Fate fate = g_strv_length(parts) > 1 && !file_set_reads(set, path) &&
                            !g_file_test(path, G_FILE_TEST_IS_SYMLINK)
                        ? judge(book, path, parts, extension)
                        : FATE_KEPT;
        counts[fate]++;
        if (fate == FATE_MOVED) {
            g_autofree char *destination = g_build_filename(aside, name, NULL);
            file_set_move(set, path, destination);
        }
    }
    if (counts[FATE_LEFT_OVER] > 0) {
        g_string_append(summary, "Left ");
        report_count(summary, counts[FATE_LEFT_OVER], "file");
        g_string_append(summary, " named like these, but no part of this export.\n");
    }
    if (counts[FATE_MOVED] > 0) {
        g_string_append(summary, "Moved ");
        report_count(summary, counts[FATE_MOVED], "file");
        g_string_append_printf(summary, " of an earlier export to %s.\n", aside);
    }
    return counts[FATE_MOVED] == 0 || file_set_add_folder(set, aside, error);
}
