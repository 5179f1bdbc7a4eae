/* One maze again, from its printed ID. */
#include "base/error.h"
#include "book/earlier_files.h"
#include "book/report.h"
#include "config/config_loader.h"
#include "engine/grid/grid_builder.h"
#include "engine/id/maze_id.h"
#include "engine/maze/maker.h"
#include "engine/sizing/sizing.h"
#include "media/built_in_shapes.h"
#include "output/scene_file.h"
#include "pages/book_canvas.h"
#include "pages/figure_sheet.h"
#include "plan/wall.h"
#include "plan/wording.h"

const char *const mazebook_maze_settings[] = {
    "paper",          "orientation", "margin",      "shape",        "reveal",
    "lesson",         "markers",     "start-image", "finish-image", "wall",
    "solution-color", "language",    "font",        "ink",          NULL};
static const double PNG_DPI = 300, LEAST_CORRIDOR = 1 * MILLIMETRE;

static const char *picture_flag(PictureUse use)
{
    return use == PICTURE_IS_REVEALED ? "--reveal" : "--shape";
}

static bool find_picture(Recipe *recipe, const Settings *settings, Shapes *shapes, GError **error)
{
    const char *given[] = {[PICTURE_SHAPES_MAZE] = settings->shape.value.items[0],
                           [PICTURE_IS_REVEALED] = settings->reveal.value.items[0]};
    for (PictureUse use = PICTURE_SHAPES_MAZE; use <= PICTURE_IS_REVEALED; use++) {
        if (given[use] != NULL && use != recipe->picture_use) {
            return refuse(error, "%s: this maze has none; leave it out", picture_flag(use));
        }
    }
    if (recipe->picture_use == PICTURE_UNUSED) {
        return true;
    }
    const char *source = given[recipe->picture_use];
    const char *flag = picture_flag(recipe->picture_use);
    const BuiltInShape *built_in = built_in_shape_with_digest(recipe->built_in_digest);
    if (built_in != NULL && source != NULL && built_in_shape_named(source) != built_in) {
        return refuse(error, "%s: this maze has the built-in picture \"%s\"; leave it out", flag,
                      built_in->choice.name);
    }
    if (built_in == NULL && source == NULL) {
        return refuse(
            error,
            "this maze was made from a picture or a text that its ID cannot hold; give it "
            "again, as in %s cat.png or %s text:ANA",
            flag, flag);
    }
    recipe->picture = shapes_get(shapes, built_in ? built_in->choice.name : source, error);
    return recipe->picture != NULL;
}

static bool check_lesson(const Recipe *recipe, const Lesson *lesson, GError **error)
{
    if (lesson->kind == LESSON_NONE) {
        return recipe->lesson_digest == 0 ||
               refuse(error, "this maze has a lesson that its ID cannot hold; give it again, as in "
                             "--lesson \"add 20\"");
    }
    return recipe->lesson_digest == recipe_digest(lesson_hash(lesson)) ||
           refuse(error, "--lesson: this maze was made with %s",
                  recipe->lesson_digest ? "another lesson; give that one" : "none; leave it out");
}

static Maze *remake(const Recipe *recipe, GCancellable *cancellable, GError **error)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(recipe));
    g_autoptr(Maze) maze = grid != NULL ? maze_make(recipe, grid, cancellable) : NULL;
    if (g_cancellable_is_cancelled(cancellable)) {
        fail_as_cancelled(error);
        return NULL;
    }
    if (recipe->walls_digest != 0 &&
        (maze == NULL || recipe_digest(maze_hash_walls(maze)) != recipe->walls_digest)) {
        refuse(error,
               "%s: this is not the picture or text that the maze was made from; give that one, "
               "unchanged",
               picture_flag(recipe->picture_use));
        return NULL;
    }
    if (maze == NULL) {
        refuse(error, "no maze has this ID; check it against the page");
    }
    return g_steal_pointer(&maze);
}

static bool choose_format(const char *output, MazebookFormat *format, GError **error)
{
    *format = 0;
    while (*format < MAZEBOOK_FORMAT_PDF &&
           g_ascii_strcasecmp(file_extension(output ? output : ""),
                              scene_format_choice(*format)->name) != 0) {
        (*format)++;
    }
    return file_name_check(output, scene_format_choice(*format)->name, error);
}

static bool check_room(const Recipe *recipe, const Settings *settings, Rect box, GError **error)
{
    double corridor = size_fit(sizing_span(recipe, recipe->size), rect_size(box));
    if (corridor < LEAST_CORRIDOR) {
        return refuse(error,
                      "this maze would have corridors of %.1f mm on this paper; give a larger "
                      "--paper",
                      MAX(corridor, 0) / MILLIMETRE);
    }
    MarkerSizes markers = marker_sizes_for(box, settings->markers.value, settings->text_size.value);
    Rect room = marker_sizes_leave_room(box, markers, recipe_has_ends_on_any_side(recipe));
    GError *faults = NULL;
    if (settings->wall.value > 0 && wall_check_prints(settings, &faults) &&
        wall_check_fits(settings, recipe, recipe->size, rect_size(room), &faults)) {
        wall_check_spares_clues(settings, recipe, rect_size(room), &faults);
    }
    return faults_report(&faults, error);
}

static GBytes *render(const Config *config, Recipe recipe, bool with_solution,
                      MazebookFormat format, GError **error)
{
    const Settings *settings = &config->chapters[0].settings;
    g_autoptr(Shapes) shapes = shapes_new();
    if (!find_picture(&recipe, settings, shapes, error) ||
        !check_lesson(&recipe, &settings->lesson.value, error)) {
        return NULL;
    }
    PageFormat page = page_format_of_sheets(settings);
    Rect box = page_format_live_area(&page, 1);
    rect_cut_bottom(&box, LINE_PITCH * type_id_size(settings->text_size.value));
    g_autofree char *rule = wording_lesson_rule(config->phrases, &settings->lesson.value);
    Rect heading = rect_cut_top(&box, rule ? 2 * LINE_PITCH * settings->text_size.value : 0);
    if (!check_room(&recipe, settings, box, error)) {
        return NULL;
    }
    g_autoptr(Assets) assets = book_assets_new(settings, error);
    Maze *maze = assets != NULL ? remake(&recipe, g_cancellable_get_current(), error) : NULL;
    if (maze == NULL) {
        return NULL;
    }
    FigureSpec spec = figure_spec(&recipe, settings, box);
    spec.solution = with_solution ? SOLUTION_AS_KEY : SOLUTION_HIDDEN;
    g_autofree char *id = maze_id_format(&recipe);
    FigureSheet sheet = {page.trim, id, rule, heading};
    g_autoptr(Scene) scene =
        figure_sheet_scene_new(format == MAZEBOOK_FORMAT_PDF ? sheet : (FigureSheet){0}, spec, maze,
                               config, assets, error);
    SceneFileOptions options = {format, PNG_DPI, .language = config_language(config)};
    return scene != NULL ? scene_file_render(scene, assets, options, error) : NULL;
}

MazebookReport *mazebook_maze(const MazebookRequest *request, const char *id, bool with_solution,
                              const char *output, GError **error)
{
    Recipe recipe;
    MazebookFormat format;
    if (!maze_id_parse(id ? id : "", &recipe, error) || !choose_format(output, &format, error)) {
        return NULL;
    }
    Progress progress = {request, g_cancellable_get_current(), 0, 1};
    g_autoptr(Config) config =
        config_load((ConfigSource){request, .only = mazebook_maze_settings}, error);
    g_autoptr(GBytes) bytes = config ? render(config, recipe, with_solution, format, error) : NULL;
    if (bytes == NULL || !progress_report(progress, 1, 1, error)) {
        return NULL;
    }
    g_autoptr(FileSet) set = file_set_for(config, progress.cancellable);
    StagedFile *file = file_set_add(set, output, error);
    if (file == NULL || !staged_file_fill(file, bytes, error)) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s: a %s maze by %s%s.\n", report_file_name(output),
                           grid_choice(recipe.grid)->name, algorithm_choice(recipe.algorithm)->name,
                           with_solution ? ", with its solution" : "");
    earlier_files_of_single(set, output, (FileMark){0}, text);
    return report_on_commit(set, text, output, NULL, error);
}
