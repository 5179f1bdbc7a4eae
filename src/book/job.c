#include "book/job.h"

#include "base/error.h"
#include "base/pipeline.h"
#include "config/config_loader.h"
#include "output/press.h"

enum { MAZES_AHEAD = 256 }; /* Packed, they are small, and the workers run on while fonts load. */

Job *job_new(const MazebookRequest *request, GError **error)
{
    GError *faults = NULL;
    Config *config = config_load_despite_faults(request, NULL, &faults);
    g_autoptr(GError) misfits = NULL;
    g_autoptr(Plan) plan = config != NULL ? plan_new(config, faults ? &misfits : &faults) : NULL;
    if (misfits != NULL) {
        faults_add_from(&faults, NULL, misfits);
    }
    if (!faults_report(&faults, error)) {
        return NULL;
    }
    Job job = {.request = request,
               .plan = g_steal_pointer(&plan),
               .spares = g_async_queue_new_full((GDestroyNotify)studio_free)};
    return g_memdup2(&job, sizeof job);
}

void job_free(Job *job)
{
    if (job != NULL) {
        g_async_queue_unref(job->spares);
        studio_free(job->studio);
        shelf_free(job->shelf);
        plan_free(job->plan);
        g_free(job);
    }
}

static void check_text(const Job *job, const char *text, const Place *place, GError **faults)
{
    g_autoptr(GError) failure = NULL;
    if (!fonts_admit(job->studio->fonts, text, &failure)) {
        faults_add_from(faults, place, failure);
    }
}

static void check_picture(const Job *job, const char *path, const Place *place,
                          PictureTreatment treatment, GError **faults)
{
    g_autoptr(GError) failure = NULL;
    if (path != NULL && studio_picture(job->studio, path, treatment, &failure) == NULL) {
        faults_add_from(faults, place, failure);
    }
}

#define WITH_PLACE(setting) (setting).value, (setting).origin.place

static bool check_texts_and_pictures(const Job *job, GError **error)
{
    const Plan *plan = job->plan;
    const Settings *book = plan->book;
    GError *faults = NULL;
    check_text(job, WITH_PLACE(book->title), &faults);
    check_text(job, WITH_PLACE(book->subtitle), &faults);
    check_text(job, WITH_PLACE(book->author), &faults);
    check_text(job, WITH_PLACE(book->copyright), &faults);
    check_text(job, WITH_PLACE(book->instructions), &faults);
    check_text(job, WITH_PLACE(book->blurb), &faults);
    const Printer *printer = plan->main.format.printer;
    check_picture(job, WITH_PLACE(book->cover_image), studio_treatment(printer, false), &faults);
    PictureTreatment inside = studio_treatment(printer, book->ink.value == INK_GRAY);
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        const Chapter *chapter = &plan->config->chapters[i];
        check_text(job, chapter->name, chapter->place, &faults);
        check_text(job, WITH_PLACE(chapter->settings.intro), &faults);
        check_text(job, WITH_PLACE(chapter->settings.label), &faults);
        check_text(job, plan->chapters[i].instructions, chapter->settings.lesson.origin.place,
                   &faults);
        if (chapter->settings.markers.value == MARKERS_PICTURES) {
            check_picture(job, WITH_PLACE(chapter->settings.start_image), inside, &faults);
            check_picture(job, WITH_PLACE(chapter->settings.finish_image), inside, &faults);
        }
    }
    for (uint32_t i = 0; i < plan->set_count; i++) {
        check_text(job, plan->sets[i].pupil, &(Place){.file = book->roster.value}, &faults);
    }
    return faults_report(&faults, error);
}

static void *make_maze(uint32_t index, void *shelf)
{
    return shelf_make(shelf, index);
}

bool job_prepare(Job *job, double share, GError **error)
{
    const Plan *plan = job->plan;
    Progress progress = {job->request, 0, share};
    job->shelf = shelf_new(plan);
    g_autoptr(Pipeline) mazes =
        pipeline_new((PipelineJob){.make = make_maze,
                                   .discard = (GDestroyNotify)made_maze_free,
                                   .context = job->shelf,
                                   .count = plan->maze_count,
                                   .threads = press_threads(plan, progress),
                                   .lead = MAZES_AHEAD});
    job->studio = studio_new(plan->book, error);
    if (job->studio == NULL || !check_texts_and_pictures(job, error)) {
        return false;
    }
    for (uint32_t i = 0; i < plan->maze_count; i++) {
        if (!shelf_put(job->shelf, i, pipeline_take(mazes), error) ||
            !progress_report(progress, i + 1, plan->maze_count, error)) {
            return false;
        }
    }
    return true;
}

Studio *job_borrow_studio(const Job *job, GError **error)
{
    Studio *studio = g_async_queue_try_pop(job->spares);
    return studio != NULL ? studio : studio_new(job->plan->book, error);
}

void job_return_studio(const Job *job, Studio *studio)
{
    if (studio != NULL) {
        g_async_queue_push(job->spares, studio);
    }
}

FileSet *file_set_for(const Config *config)
{
    return file_set_new((const char *const *)config->inputs->pdata);
}
