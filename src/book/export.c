#include "base/error.h"
#include "base/pipeline.h"
#include "book/report.h"
#include "output/file_set.h"
#include "output/plate.h"
#include "output/press.h"
#include "render/maze_pages.h"

static const double MAKING_SHARE = 0.1;
enum { USUAL_DPI = 300, LEAST_DPI = 30, MOST_DPI = 2400 };

typedef struct {
    const Job *job;
    PlateSpec plate;
    const char *folder;
} Export;

/* Each maze gives two in a row: its puzzle, and its solution. */
typedef struct {
    GBytes *bytes;
    GError *error;
} Exported;

static void exported_free(Exported *exported)
{
    g_clear_pointer(&exported->bytes, g_bytes_unref);
    g_clear_error(&exported->error);
    g_free(exported);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exported, exported_free)

static void *render_file(uint32_t file, void *context)
{
    const Export *export = context;
    const Job *job = export->job;
    uint32_t index = file / 2;
    Recipe recipe = shelf_recipe(job->shelf, index);
    FigureSpec spec = figure_spec(&recipe, plan_chapter_of(job->plan, index)->settings,
                                  puzzle_slot(job->plan, index).figure);
    spec.is_solved = file % 2 == 1;
    g_autoptr(Figure) figure = figure_new(spec, shelf_take_down(job->shelf, index));
    Exported *exported = g_new0(Exported, 1);
    Studio *studio = job_borrow_studio(job, &exported->error);
    if (studio != NULL) {
        exported->bytes =
            plate_render(figure, export->plate, studio, job->plan->config, &exported->error);
    }
    job_return_studio(job, studio);
    return exported;
}

static char *name_file(const Export *export, uint32_t file)
{
    int digits = MAX(3, g_snprintf(NULL, 0, "%u", export->job->plan->maze_count));
    return g_strdup_printf("maze-%0*u%s.%s", digits, file / 2 + 1, file % 2 == 1 ? "-solution" : "",
                           plate_format_choice(export->plate.format)->name);
}

static bool write_files(Export *export, FileSet *set, GError **error)
{
    const Job *job = export->job;
    Progress progress = {job->request, MAKING_SHARE, 1};
    uint32_t count = 2 * job->plan->maze_count;
    uint32_t threads = press_threads(job->plan, progress);
    g_autoptr(Pipeline) files = pipeline_new((PipelineJob){.make = render_file,
                                                           .discard = (GDestroyNotify)exported_free,
                                                           .context = export,
                                                           .count = count,
                                                           .threads = threads,
                                                           .lead = 2 * threads});
    for (uint32_t i = 0; i < count; i++) {
        g_autoptr(Exported) exported = pipeline_take(files);
        if (!faults_report(&exported->error, error)) {
            return false;
        }
        g_autofree char *name = name_file(export, i);
        g_autofree char *path = g_build_filename(export->folder, name, NULL);
        StagedFile *file = file_set_add(set, path, error);
        if (file == NULL || !staged_file_fill(file, exported->bytes, error) ||
            !progress_report(progress, i + 1, count, error)) {
            return false;
        }
    }
    return file_set_commit(set, error);
}

static bool read_options(Export *export, const char *format, unsigned dpi, GError **error)
{
    PlateFormat *found = &export->plate.format;
    while (*found < PLATE_FORMAT_COUNT &&
           g_ascii_strcasecmp(format ? format : "", plate_format_choice(*found)->name) != 0) {
        (*found)++;
    }
    export->plate.dpi = dpi > 0 ? dpi : USUAL_DPI;
    if (*found == PLATE_FORMAT_COUNT) {
        return refuse(error, "--format: choose png, svg or pdf");
    }
    if (dpi > 0 && *found != PLATE_PNG) {
        return refuse(error, "--dpi: %s has no pixels; leave it out, or use --format png", format);
    }
    if (export->plate.dpi < LEAST_DPI || export->plate.dpi > MOST_DPI) {
        return refuse(error, "--dpi: %u is out of range; choose %d to %d", dpi, LEAST_DPI,
                      MOST_DPI);
    }
    return (export->folder != NULL && *export->folder != '\0' &&
            !g_str_equal(export->folder, "-")) ||
           refuse(error, "name the folder to write, as in -o mazes");
}

MazebookReport *mazebook_export(const MazebookRequest *request, const char *format, unsigned dpi,
                                const char *folder, GError **error)
{
    Export export = {.folder = folder};
    g_autoptr(Job) job = read_options(&export, format, dpi, error) ? job_new(request, error) : NULL;
    if (job == NULL) {
        return NULL;
    }
    export.job = job;
    g_autoptr(FileSet) set = file_set_for(job->plan->config);
    if (!file_set_add_folder(set, folder, error) || !job_prepare(job, MAKING_SHARE, error) ||
        !write_files(&export, set, error)) {
        return NULL;
    }
    g_autofree char *first = name_file(&export, 0);
    GString *text = g_string_new("Wrote ");
    report_count(text, job->plan->maze_count, "maze");
    g_string_append_printf(text, " with solutions to %s, from %s on; seed %s.\n", folder, first,
                           job->plan->book->seed.value);
    g_autofree char *next = name_file(&export, 2 * job->plan->maze_count);
    g_autofree char *next_path = g_build_filename(folder, next, NULL);
    if (g_file_test(next_path, G_FILE_TEST_EXISTS)) {
        g_string_append_printf(text, "The files from %s on are left from an earlier export.\n",
                               next);
    }
    return report_new(text, folder, job->plan->config);
}
