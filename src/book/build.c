#include "book/book_pdf.h"
#include "book/earlier_files.h"
#include "book/report.h"

static const double MAKING_SHARE = 0.5;

static GString *summarize(const MazebookBook *book, const FileNames *names)
{
    const Plan *plan = book->plan;
    const char *key = names->paths[FILE_KEY];
    const char *cover = names->paths[FILE_COVER];
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s (", report_file_name(names->paths[FILE_BOOK]));
    report_count(text, plan->main.pages->len, "page");
    if (key != NULL) {
        g_string_append_printf(text, ")%s %s (", cover != NULL ? "," : " and", key);
        report_count(text, plan->key.pages->len, "page");
    }
    g_string_append_printf(text, ")%s%s: ", cover ? " and " : "", cover ? cover : "");
    report_count(text, plan->maze_count, "maze");
    g_string_append_printf(text, ", seed %s.\n", plan->book->seed.value);
    report_notes(text, book);
    return text;
}

static bool write_files(const MazebookBook *book, StagedFile *const *files, Progress progress,
                        GError **error)
{
    const Plan *plan = book->plan;
    double turn = (double)plan->main.pages->len / (plan->main.pages->len + plan->key.pages->len);
    return (files[FILE_COVER] == NULL || book_pdf_write_cover(book, files[FILE_COVER], error)) &&
           book_pdf_write_document(book, &plan->main, files[FILE_BOOK],
                                   progress_part(progress, 0, turn), error) &&
           (files[FILE_KEY] == NULL ||
            book_pdf_write_document(book, &plan->key, files[FILE_KEY],
                                    progress_part(progress, turn, 1), error));
}

/* Another run may have taken a name that was free at the start. */
static void rename_if_taken(const MazebookBook *book, FileNames **names, StagedFile *const *files)
{
    file_names_free(*names);
    *names = file_names_new(book->plan, book->request.config, NULL, NULL);
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (files[kind] != NULL) {
            staged_file_rename(files[kind], (*names)->paths[kind]);
        }
    }
}

MazebookReport *mazebook_book_build(MazebookBook *book, const char *output,
                                    GCancellable *cancellable, GError **error)
{
    Progress progress = book_progress(book, cancellable);
    g_autoptr(FileNames) names =
        book_plan(book, progress, error)
            ? file_names_new(book->plan, book->request.config, output, error)
            : NULL;
    if (names == NULL) {
        return NULL;
    }

    /* Files are started first, so that a missing folder is reported before any long work. */
    g_autoptr(FileSet) set = file_set_for(book->plan->config, cancellable);
    StagedFile *files[FILE_KIND_COUNT] = {NULL};
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (names->paths[kind] != NULL &&
            (files[kind] = file_set_add(set, names->paths[kind], error)) == NULL) {
            return NULL;
        }
    }
    if (!book_prepare(book, book_all_mazes(book), progress_part(progress, 0, MAKING_SHARE),
                      error) ||
        !write_files(book, files, progress_part(progress, MAKING_SHARE, 1), error)) {
        return NULL;
    }
    earlier_files_lock(set, names->paths[FILE_BOOK]);
    if (output == NULL && book->plan->config->has_random_seed) {
        rename_if_taken(book, &names, files);
    }
    GString *summary = summarize(book, names);
    earlier_files_of_build(set, book, names, summary);
    return report_on_commit(set, summary, names->paths[FILE_BOOK], book->plan->config, error);
}

MazebookReport *mazebook_build(const MazebookRequest *request, const char *output, GError **error)
{
    g_autoptr(MazebookBook) book = book_new(request);
    return mazebook_book_build(book, output, g_cancellable_get_current(), error);
}
