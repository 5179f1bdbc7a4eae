#include "base/error.h"
#include "base/pipeline.h"
#include "book/book_marks.h"
#include "book/earlier_exports.h"
#include "book/file_names.h"
#include "book/report.h"
#include "output/png_file.h"
#include "output/scene_file.h"
#include "pages/figure_sheet.h"
#include "pages/page_layout.h"

static const double MAKING_SHARE = 0.1;
enum { USUAL_DPI = 300, LEAST_DPI = 30, MOST_DPI = 2400 };

typedef struct {
    const MazebookBook *book;
    MazebookFormat format;
    double dpi;
    double most_pixels; /* In one image. */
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

static Scene *make_scene(const MazebookBook *book, uint32_t index, bool is_solution, Assets *assets,
                         GError **error)
{
    Recipe recipe = maze_store_recipe(book->store, index);
    FigureSpec spec = figure_spec(&recipe, plan_chapter_of(book->plan, index)->settings,
                                  page_layout_puzzle_box(book->plan, index));
    spec.turn = book->plan->mazes[index].turn;
    spec.solution = is_solution ? SOLUTION_AS_KEY : SOLUTION_HIDDEN;
    return figure_sheet_scene_new((FigureSheet){0}, spec, maze_store_get(book->store, index),
                                  book->plan->config, assets, error);
}

static void *render_file(uint32_t file, void *context)
{
    const Export *export = context;
    const MazebookBook *book = export->book;
    Exported *exported = g_new0(Exported, 1);
    Assets *assets = book_borrow_assets(book, &exported->error);
    g_autoptr(Scene) scene =
        assets ? make_scene(book, file / 2, file % 2 == 1, assets, &exported->error) : NULL;
    if (scene != NULL) {
        g_autofree char *mark = file_mark_format(book_mark_of_maze(book, file / 2));
        SceneFileOptions options = {export->format, export->dpi,
                                    config_language(book->plan->config), mark};
        exported->bytes = scene_file_render(scene, assets, options, &exported->error);
    }
    book_return_assets(book, assets);
    return exported;
}

/* Tries the two ends of each chapter, so that too high a dpi is refused before any long work. */
static bool measure_images(Export *export, MazebookBook *book, Progress progress, GError **error)
{
    for (uint32_t i = 0; export->format == MAZEBOOK_FORMAT_PNG && i < 2 * book->plan->chapter_count;
         i++) {
        const PlannedChapter *chapter = &book->plan->chapters[i / 2];
        uint32_t index = chapter->first_maze + i % 2 * (chapter->count - 1);
        g_autoptr(Scene) scene = book_prepare(book, (MazeRun){index, 1}, progress, error)
                                     ? make_scene(book, index, false, book->assets, error)
                                     : NULL;
        if (scene == NULL || !png_check_size(rect_size(scene->area), export->dpi, error)) {
            return false;
        }
        Rect box = page_layout_puzzle_box(book->plan, index);
        double scale = export->dpi / INCH;
        export->most_pixels = MAX(export->most_pixels, box.width * box.height * scale * scale);
    }
    return true;
}

static char *name_file(const Export *export, uint32_t file)
{
    g_autofree char *stem = export_stem(export->book->plan, file / 2);
    return g_strconcat(stem, file % 2 == 1 ? "-solution." : ".",
                       scene_format_choice(export->format)->name, NULL);
}

static bool write_files(Export *export, FileSet *set, Progress progress, GError **error)
{
    const MazebookBook *book = export->book;

    uint32_t count = 2 * book->plan->maze_count;
    uint32_t threads = book_threads_for_pixels(book, export->most_pixels, progress);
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
    return true;
}

static bool read_options(Export *export, const char *format, unsigned dpi, GError **error)
{
    MazebookFormat *found = &export->format;
    while (scene_format_choice(*found) != NULL &&
           g_ascii_strcasecmp(format ? format : "", scene_format_choice(*found)->name) != 0) {
        (*found)++;
    }
    export->dpi = dpi > 0 ? dpi : USUAL_DPI;
    if (scene_format_choice(*found) == NULL) {
        return refuse(error, "--format: choose png, svg or pdf");
    }
    if (dpi > 0 && *found != MAZEBOOK_FORMAT_PNG) {
        return refuse(error, "--dpi: %s has no pixels; leave it out, or use --format png", format);
    }
    if (export->dpi < LEAST_DPI || export->dpi > MOST_DPI) {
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
    g_autoptr(MazebookBook) book = book_new(request);
    Progress progress = book_progress(book, g_cancellable_get_current());
    if (!read_options(&export, format, dpi, error) || !book_plan(book, progress, error)) {
        return NULL;
    }
    export.book = book;
    g_autoptr(FileSet) set = file_set_for(book->plan->config, progress.cancellable);
    if (!file_set_add_folder(set, folder, error) ||
        !measure_images(&export, book, progress_part(progress, 0, 0), error) ||
        !book_prepare(book, book_all_mazes(book), progress_part(progress, 0, MAKING_SHARE),
                      error) ||
        !write_files(&export, set, progress_part(progress, MAKING_SHARE, 1), error)) {
        return NULL;
    }
    g_autofree char *first = name_file(&export, 0);
    g_autoptr(GString) text = g_string_new("Wrote ");
    report_count(text, book->plan->maze_count, "maze");
    g_string_append_printf(text, " with solutions to %s, from %s on; seed %s.\n", folder, first,
                           book->plan->book->seed.value);
    return earlier_exports_set_aside(set, book, folder, scene_format_choice(export.format)->name,
                                     text, error)
               ? report_on_commit(set, g_steal_pointer(&text), folder, book->plan->config, error)
               : NULL;
}
