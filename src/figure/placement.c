#include "figure/placement.h"

#include "figure/marker_room.h"

static const double THINNEST_WALL = 0.75, THICKEST_IN_SCENE = 5.5;
static const double WALLS_IN_CORRIDOR = 8, OUTLINES_IN_CORRIDOR = 11;
static const double HEAVIEST_IN_KEY = 1.5; /* Times the wall that its size would give. */
static const double SLACK = 0.05;          /* In points. */
enum { MARKER_TRIES = 6 };

/* In points. */
static double choose_wall(const FigureSpec *spec, const Tiling *tiling, double scale)
{
    double corridor = (tiling->corridor + MIN(tiling->clearance, tiling->corridor)) / 2 * scale;
    double usual =
        corridor / (recipe_is_outlined(&spec->recipe) ? OUTLINES_IN_CORRIDOR : WALLS_IN_CORRIDOR);
    double wall = usual;
    if (!spec->is_ornament) {
        double given = spec->settings->wall.value;
        wall = CLAMP(usual, THINNEST_WALL,
                     spec->markers == MARKERS_SCENE && spec->recipe.lesson_digest == 0
                         ? THICKEST_IN_SCENE
                         : THICKEST_AUTOMATIC_WALL);
        wall = given == 0                          ? wall
               : spec->solution == SOLUTION_AS_KEY ? MIN(given, wall * HEAVIEST_IN_KEY)
                                                   : given;
    }
    return MAX(MIN(wall, recipe_open_width(&spec->recipe) * scale * THICKEST_WALL_SHARE),
               spec->least_line);
}

/* Half of the outer wall lies beyond the grid's bounds, and must be inside the room too. */
static Placement place_in(const FigureSpec *spec, const Grid *grid, Rect room)
{
    Size size = rect_size(grid->bounds);
    double wall = choose_wall(spec, grid->tiling, size_fit(size, rect_size(room)));
    Rect inner = rect_shrink(room, wall * OUTER_WALL_WEIGHT / 2);
    double scale = MAX(size_fit(size, rect_size(inner)), 1e-4);
    return (Placement){scale, point_toward(rect_center(room), rect_center(grid->bounds), -scale)};
}

/* A marker at a corner may slant, or be wider than its cell. */
static void give_way_to_markers(Figure *figure, Rect box)
{
    const Grid *grid = figure->maze->grid;
    for (int i = 0; i < MARKER_TRIES; i++) {
        double scale = figure->placement.scale;
        figure->look.wall = choose_wall(&figure->spec, grid->tiling, scale) / scale;
        double side = marker_room_overrun(figure, box);
        if (side < SLACK) {
            return;
        }
        Rect room = rect_inset(figure_bounds(figure), (Insets){side, 0, side, 0});
        figure->placement = place_in(&figure->spec, grid, room);
    }
}

void placement_settle(Figure *figure)
{
    const FigureSpec *spec = &figure->spec;
    Rect box = spec->box;
    const Grid *grid = figure->maze->grid;
    figure->marker_sizes = marker_sizes_for(box, spec->markers, spec->settings->text_size.value);
    bool is_shaped = spec->recipe.picture_use == PICTURE_SHAPES_MAZE;
    bool needs_side_bands = recipe_has_ends_on_any_side(&spec->recipe) && !is_shaped;
    figure->placement =
        place_in(spec, grid, marker_sizes_leave_room(box, figure->marker_sizes, needs_side_bands));
    /* The ends of a shape mostly lie in its own empty corners, so it may fill the width. */
    if (is_shaped && !marker_room_is_inside(figure, box)) {
        figure->placement =
            place_in(spec, grid, marker_sizes_leave_room(box, figure->marker_sizes, true));
    }
    give_way_to_markers(figure, box);
    figure->look.wall =
        choose_wall(spec, grid->tiling, figure->placement.scale) / figure->placement.scale;
}
