#include "maze/ends.h"

static void place_opposite(Maze *maze, Random *random)
{
    (void)random;
    maze->start = maze_end_at_wall(maze->grid, maze->grid->first_gate);
    maze->finish = maze_end_at_wall(maze->grid, maze->grid->last_gate);
}

static MazeEnd farthest_gate(const Maze *maze, Walk *walk, CellIndex from)
{
    const Grid *grid = maze->grid;
    walk_from(walk, maze, from);
    MazeEnd farthest = maze_end_at_wall(grid, grid->gates[0]);
    for (uint32_t i = 1; i < grid->gate_count; i++) {
        MazeEnd end = maze_end_at_wall(grid, grid->gates[i]);
        if (walk->visit_of[end.cell] > walk->visit_of[farthest.cell]) {
            farthest = end;
        }
    }
    return farthest;
}

/* Cells are numbered from the top, except on a circle, so the height has to be looked up. */
static void start_at_higher(Maze *maze, MazeEnd first, MazeEnd second)
{
    bool in_order =
        grid_cell_center(maze->grid, first.cell).y <= grid_cell_center(maze->grid, second.cell).y;
    maze->start = in_order ? first : second;
    maze->finish = in_order ? second : first;
}

/* In a tree, the farthest gate from anywhere is one end of the longest way between gates. */
void ends_place_longest(Maze *maze, Walk *walk)
{
    const Grid *grid = maze->grid;
    MazeEnd first = farthest_gate(maze, walk, grid->boundary[grid->first_gate].cell);
    start_at_higher(maze, first, farthest_gate(maze, walk, first.cell));
}

static void place_longest(Maze *maze, Random *random)
{
    (void)random;
    g_autoptr(Walk) walk = walk_new(maze);
    ends_place_longest(maze, walk);
}

static MazeEnd choose_clearing_gate(const Maze *maze, Random *random)
{
    const Grid *grid = maze->grid;
    uint32_t wall = 0;
    do {
        wall = random_below(random, grid->boundary_count);
    } while (grid->boundary[wall].faces_outside);
    return maze_end_at_wall(grid, wall);
}

static MazeEnd find_central_cell(const Maze *maze)
{
    const Grid *grid = maze->grid;
    Point middle = grid_middle(grid);
    MazeEnd central = {0, NO_INDEX};
    double nearest = INFINITY;
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        double distance = point_distance(grid_cell_center(grid, cell), middle);
        if (distance < nearest && cell != maze->start.cell && maze->crossings[cell] == 0) {
            nearest = distance;
            central.cell = cell;
        }
    }
    return central;
}

static void place_center(Maze *maze, Random *random)
{
    maze->start = maze_end_at_wall(maze->grid, maze->grid->first_gate);
    maze->finish = maze->grid->clearing_radius > 0 ? choose_clearing_gate(maze, random)
                                                   : find_central_cell(maze);
}

static double distance_between(const Grid *grid, MazeEnd first, MazeEnd second)
{
    return point_distance(grid_cell_center(grid, first.cell), grid_cell_center(grid, second.cell));
}

/* The second gate is at least two thirds as far from the first as any is. */
static void place_random(Maze *maze, Random *random)
{
    const Grid *grid = maze->grid;
    MazeEnd first = maze_end_at_wall(grid, grid->gates[random_below(random, grid->gate_count)]);
    double farthest = 0;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        double distance = distance_between(grid, first, maze_end_at_wall(grid, grid->gates[i]));
        farthest = MAX(farthest, distance);
    }
    MazeEnd second = first;
    while (3 * distance_between(grid, first, second) < 2 * farthest) {
        second = maze_end_at_wall(grid, grid->gates[random_below(random, grid->gate_count)]);
    }
    start_at_higher(maze, first, second);
}

static const struct {
    Choice choice;
    void (*place)(Maze *maze, Random *random);
} KINDS[ENDS_KIND_COUNT] = {
    [ENDS_OPPOSITE] = {{"opposite", "in at the top, out at the bottom"}, place_opposite},
    [ENDS_LONGEST] = {{"longest", "the two gates with the longest way between"}, place_longest},
    [ENDS_CENTER] = {{"center", "from the top to the middle"}, place_center},
    [ENDS_RANDOM] = {{"random", "any two gates that lie well apart"}, place_random},
};

const Choice *ends_choice(unsigned index)
{
    return index < ENDS_KIND_COUNT ? &KINDS[index].choice : NULL;
}

void ends_place(Maze *maze, EndsKind kind, Random *random)
{
    KINDS[kind].place(maze, random);
}
