#include "book/file_names.h"
#include "book/report.h"
#include "output/press.h"

static const double MAKING_SHARE = 0.3;

static GString *summarize(const Job *job, const FileNames *names, GHashTable *coarse)
{
    const Plan *plan = job->plan;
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
    report_notes(text, job, coarse);
    return text;
}

static bool print_files(const Job *job, StagedFile *const *files, GHashTable *coarse,
                        GError **error)
{
    const Plan *plan = job->plan;
    double main_share =
        (double)plan->main.pages->len / (plan->main.pages->len + plan->key.pages->len);
    double turn = MAKING_SHARE + (1 - MAKING_SHARE) * main_share;
    Press book = {job->shelf, job->studio, coarse, {job->request, MAKING_SHARE, turn}};
    Press key = {job->shelf, job->studio, coarse, {job->request, turn, 1}};
    return (files[FILE_COVER] == NULL || press_print_cover(&book, files[FILE_COVER], error)) &&
           press_print_document(&book, &plan->main, files[FILE_BOOK], error) &&
           (files[FILE_KEY] == NULL ||
            press_print_document(&key, &plan->key, files[FILE_KEY], error));
}

MazebookReport *mazebook_build(const MazebookRequest *request, const char *output, GError **error)
{
    g_autoptr(Job) job = job_new(request, error);
    g_autoptr(FileNames) names =
        job ? file_names_new(job->plan, request->config, output, error) : NULL;
    if (names == NULL) {
        return NULL;
    }
    /* Files are started first, so that a missing folder is reported before any long work. */
    g_autoptr(FileSet) set = file_set_for(job->plan->config);
    StagedFile *files[FILE_KIND_COUNT] = {NULL};
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (names->paths[kind] != NULL &&
            (files[kind] = file_set_add(set, names->paths[kind], error)) == NULL) {
            return NULL;
        }
    }
    g_autoptr(GHashTable) coarse = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!job_prepare(job, MAKING_SHARE, error) || !print_files(job, files, coarse, error) ||
        !file_set_commit(set, error)) {
        return NULL;
    }
    return report_new(summarize(job, names, coarse), names->paths[FILE_BOOK], job->plan->config);
}
