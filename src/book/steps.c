#include "base/error.h"
#include "book/book_marks.h"
#include "book/earlier_files.h"
#include "book/report.h"
#include "config/config_loader.h"
#include "engine/grid/grid_builder.h"
#include "engine/sizing/sizing.h"
#include "output/pdf_writer.h"
#include "pages/book_canvas.h"
#include "pages/ornament.h"
#include "pages/storyboard.h"

const char *const mazebook_steps_settings[] = {
    "seed",  "algorithm",   "grid",           "size",     "style", "shape",
    "paper", "orientation", "margin",         "per-page", "title", "language",
    "font",  "text-size",   "solution-color", "ink",      NULL};
static const double LEAST_CORRIDOR = 1 * MILLIMETRE;
enum { USUAL_FRAMES = 12, MOST_FRAMES = 1000, USUAL_CELLS = 60 };

static bool check_single_values(const Settings *settings, GError **error)
{
    SizeRamp size = settings->size.value.items[0];
    const struct {
        Origin origin;
        bool is_single;
    } lists[] = {
        {settings->algorithm.origin, settings->algorithm.value.count == 1},
        {settings->grid.origin, settings->grid.value.count == 1},
        {settings->style.origin, settings->style.value.count == 1},
        {settings->shape.origin, settings->shape.value.count == 1},
        {settings->size.origin, settings->size.value.count == 1 &&
                                    size.from.columns == size.to.columns &&
                                    size.from.rows == size.to.rows},
    };
    GError *faults = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        if (!lists[i].is_single) {
            faults_add(&faults, lists[i].origin.place,
                       "a storyboard shows one maze; give one value");
        }
    }
    return faults_report(&faults, error);
}

static bool choose_recipe(Storyboard *board, Shapes *shapes, GError **error)
{
    const Settings *settings = &board->config->book;
    const char *shape = settings->shape.value.items[0];
    Recipe recipe = {.seed = hash_text(0, settings->seed.value),
                     .grid = settings->grid.value.items[0],
                     .algorithm = settings->algorithm.value.items[0],
                     .style = settings->style.value.items[0],
                     .picture_use = shape ? PICTURE_SHAPES_MAZE : PICTURE_UNUSED,
                     .picture = shape ? shapes_get(shapes, shape, error) : NULL};
    if (shape != NULL && recipe.picture == NULL) {
        return false;
    }
    board->recipe = ornament_recipe_like(recipe, USUAL_CELLS);
    GridSize given = settings->size.value.items[0].from;
    if (given.columns > 0) {
        board->recipe.size =
            tiling_of(recipe.grid)->is_round
                ? sizing_rings(given)
                : (GridSize){given.columns, given.rows > 0 ? given.rows : given.columns};
    }
    double corridor =
        size_fit(sizing_span(&board->recipe, board->recipe.size), storyboard_frame_size(board));
    if (corridor < LEAST_CORRIDOR) {
        return refuse(error,
                      "size %ux%u leaves corridors of %.1f mm with %u frames a page; lower --size "
                      "or --per-page",
                      board->recipe.size.columns, board->recipe.size.rows, corridor / MILLIMETRE,
                      board->frames_on_page);
    }
    return true;
}

static bool print(const Storyboard *board, Progress progress, StagedFile *file, GError **error)
{
    g_autoptr(Assets) assets = book_assets_new(&board->config->book, error);
    if (assets == NULL) {
        return false;
    }
    uint32_t pages = (board->frame_count + board->frames_on_page - 1) / board->frames_on_page;
    g_autofree char *mark = file_mark_format(book_mark_of_seed(board->config));
    PdfOptions options = {pages, .language = config_language(board->config), .mark = mark};
    g_autoptr(PdfWriter) pdf = pdf_writer_new(options, assets, staged_file_write, file);
    for (uint32_t page = 0; page < pages; page++) {
        g_autoptr(Scene) scene = storyboard_scene_new(board, page, assets, error);
        if (scene == NULL || !pdf_writer_add_page(pdf, &scene, 1, scene->area, error) ||
            !progress_report(progress, page + 1, pages, error)) {
            return false;
        }
    }
    return pdf_writer_finish(pdf, NULL, error) && staged_file_close(file, error);
}

static bool check_grid(const Storyboard *board, unsigned frames, GError **error)
{
    if (board->grid == NULL) {
        return refuse(error,
                      "--size: this leaves too little of the picture; raise it, or leave it out");
    }
    uint32_t most = MIN(board->grid->graph.cell_count - 1, MOST_FRAMES);
    return frames == 0 || (frames >= 2 && frames <= most) ||
           refuse(error, "--frames: this maze can be shown in 2 to %u frames", most);
}

MazebookReport *mazebook_steps(const MazebookRequest *request, unsigned frames, const char *output,
                               GError **error)
{
    g_autoptr(Config) config =
        file_name_check(output, "pdf", error)
            ? config_load((ConfigSource){request, .only = mazebook_steps_settings}, error)
            : NULL;
    if (config == NULL || !check_single_values(&config->book, error)) {
        return NULL;
    }
    Storyboard board = {.config = config, .frame_count = frames > 0 ? frames : USUAL_FRAMES};
    board.frames_on_page = IS_GIVEN(config->book.per_page) ? config->book.per_page.value.count
                                                           : MIN(board.frame_count, USUAL_FRAMES);
    g_autoptr(Shapes) shapes = shapes_new();
    if (!choose_recipe(&board, shapes, error)) {
        return NULL;
    }
    g_autoptr(Grid) grid = board.grid = grid_new(recipe_grid_spec(&board.recipe));
    if (!check_grid(&board, frames, error)) {
        return NULL;
    }
    board.frame_count = MIN(board.frame_count, grid->graph.cell_count - 1);
    g_autofree Step *carving =
        algorithm_carve(board.recipe.algorithm, &grid->graph, &(Random){board.recipe.seed});
    board.carving = carving;
    Progress progress = {request, g_cancellable_get_current(), 0, 1};
    g_autoptr(FileSet) set = file_set_for(config, progress.cancellable);
    StagedFile *file = file_set_add(set, output, error);
    if (file == NULL || !print(&board, progress, file, error)) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s: %u frames of %s, seed %s.\n", report_file_name(output),
                           board.frame_count, algorithm_choice(board.recipe.algorithm)->name,
                           config->book.seed.value);
    earlier_files_of_single(set, output, book_mark_of_seed(config), text);
    return report_on_commit(set, text, output, config, error);
}
