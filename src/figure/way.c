#include "figure/way.h"

#include "engine/maze/walk.h"
#include "figure/passage.h"
#include "figure/tubes.h"

typedef struct {
    Pen *pen;
    const Maze *maze;
    const Look *look;
} Way;

static uint32_t count_shown_steps(const GArray *solution, const Look *look)
{
    return MAX(2, solution->len - (uint32_t)(solution->len * look->hidden_way));
}

static bool is_rounded(const Way *way, CellIndex cell)
{
    return way->pen->is_curved &&
           (!way->look->is_outlined || tubes_count_doors(way->maze, way->look, cell) == 2);
}

static void cross_cell(const Way *way, Step step, Waypoint entry, Waypoint exit)
{
    if (step.edge != NO_INDEX && maze_passes_under(way->maze, step.cell, step.edge)) {
        pen_move(way->pen, exit.at);
    } else if (way->maze->grid->spec.kind == GRID_TRIANGLE && way->look->style == STYLE_LINES) {
        pen_line(way->pen, exit.at); /* Bends would make it wobble along every row. */
    } else if (is_rounded(way, step.cell)) {
        pen_bend(way->pen, entry, exit);
    } else {
        pen_follow(way->pen, passage_landing(way->maze->grid, step.cell, entry.at));
        passage_leave(way->pen, step.cell, exit.at);
    }
}

static void trace(const Way *way, double overshoot)
{
    Pen *pen = way->pen;
    const Maze *maze = way->maze;
    const Grid *grid = maze->grid;
    g_autoptr(GArray) solution = maze_solve(maze);
    const Step *steps = &g_array_index(solution, Step, 0);
    Waypoint entry = passage_exit(grid, steps[1].edge, steps[0].cell);
    if (look_opens(way->look, maze->start)) {
        Waypoint gate = passage_gate(grid, maze->start);
        pen_move(pen, point_toward(gate.at, gate.heading, overshoot));
        pen_line(pen, gate.at);
        cross_cell(way, steps[0], waypoint_reversed(gate), entry);
    } else {
        pen_move(pen, grid_cell_center(grid, steps[0].cell));
        passage_leave(pen, steps[0].cell, entry.at);
    }
    uint32_t last = count_shown_steps(solution, way->look) - 1;
    for (uint32_t i = 1; i < last; i++) {
        Waypoint exit = passage_exit(grid, steps[i + 1].edge, steps[i].cell);
        cross_cell(way, steps[i], entry, exit);
        entry = exit;
    }
    if (last + 1 == solution->len && look_opens(way->look, maze->finish)) {
        Waypoint gate = passage_gate(grid, maze->finish);
        cross_cell(way, steps[last], entry, gate);
        pen_line(pen, point_toward(gate.at, gate.heading, overshoot));
    } else {
        passage_enter(pen, steps[last].cell);
    }
}

void way_draw(Pen *pen, const Maze *maze, const Look *look)
{
    /* It runs on to the outer face of the wall. */
    trace(&(Way){pen, maze, look}, look->wall * OUTER_WALL_WEIGHT / 2);
    pen_stroke(pen, MAZE_UNNAMED, (Paint){look->solution_tone, look->solution, CAP_BUTT});
}

void way_draw_under_bridges(Pen *pen, const Maze *maze, const Look *look)
{
    g_autoptr(GArray) solution = maze_solve(maze);
    const Step *steps = &g_array_index(solution, Step, 0);
    for (uint32_t i = 1; i + 1 < count_shown_steps(solution, look); i++) {
        if (maze_passes_under(maze, steps[i].cell, steps[i].edge)) {
            Waypoint entry = passage_exit(maze->grid, steps[i].edge, steps[i - 1].cell);
            pen_move(pen, entry.at);
            pen_bend(pen, entry, passage_exit(maze->grid, steps[i + 1].edge, steps[i].cell));
        }
    }
    pen_stroke(pen, MAZE_UNNAMED, (Paint){look->solution_tone, look->solution, CAP_ROUND});
}

void way_shade(Pen *pen, const Maze *maze, const Look *look)
{
    const Tiling *tiling = maze->grid->tiling;
    if (look->is_outlined) {
        trace(&(Way){pen, maze, look}, 0);
        pen_stroke(pen, MAZE_UNNAMED, (Paint){look->solution_tone, look->solution, CAP_BUTT});
        return;
    }
    if (look->style == STYLE_CURVES) {
        trace(&(Way){pen, maze, look}, 0);
        pen_stroke(pen, MAZE_UNNAMED, (Paint){look->solution_tone, tiling->corridor, CAP_BUTT});
        return;
    }
    g_autoptr(GArray) solution = maze_solve(maze);
    for (uint32_t i = 0; i < solution->len; i++) {
        way_outline_cell(pen, g_array_index(solution, Step, i).cell);
    }
    pen_fill(pen, MAZE_UNNAMED, look->solution_tone);
}

void way_outline_cell(Pen *pen, CellIndex cell)
{
    const Grid *grid = pen->grid;
    TileSide sides[MOST_SIDES];
    uint32_t count = grid->tiling->sides(grid->spec.size, grid_cell_tile(grid, cell), sides);
    pen_move(pen, grid_corner(grid, sides[count - 1].corner));
    for (uint32_t i = 0; i < count; i++) {
        pen_follow(pen, grid_corner(grid, sides[i].corner));
    }
}
