#include "engine/maze/ends.h"

static void place_opposite(Maze *maze, Random *random)
{
    (void)random;
    maze->start = maze_end_at_wall(maze->grid, maze->grid->first_gate);
    maze->finish = maze_end_at_wall(maze->grid, maze->grid->last_gate);
}

static double distance_between(const Grid *grid, MazeEnd first, MazeEnd second)
{
    return point_distance(grid_cell_center(grid, first.cell), grid_cell_center(grid, second.cell));
}

/* Cells are numbered from the top, except on a circle, so the height has to be looked up. */
static void start_at_higher(Maze *maze, MazeEnd first, MazeEnd second)
{
    bool in_order =
        grid_cell_center(maze->grid, first.cell).y <= grid_cell_center(maze->grid, second.cell).y;
    maze->start = in_order ? first : second;
    maze->finish = in_order ? second : first;
}

static uint32_t depth_of(const Walk *walk, MazeEnd end)
{
    return walk->visits[walk->visit_of[end.cell]].depth;
}

/* The gate with the longest way from the walk's root, of those that lie `apart` from it. */
static MazeEnd farthest_gate(const Grid *grid, const Walk *walk, MazeEnd root, double apart)
{
    MazeEnd farthest = root;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        MazeEnd end = maze_end_at_wall(grid, grid->gates[i]);
        if (depth_of(walk, end) > depth_of(walk, farthest) &&
            distance_between(grid, root, end) >= apart) {
            farthest = end;
        }
    }
    return farthest;
}

/* In a tree, the farthest gate from anywhere is one end of the longest way between gates. Gates
 * side by side look like a mistake, so if those two are, each end tries for another partner. */
void ends_place_longest(Maze *maze, Walk *walk)
{
    const Grid *grid = maze->grid;
    MazeEnd root = maze_end_at_wall(grid, grid->first_gate);
    double apart = distance_between(grid, root, maze_end_at_wall(grid, grid->last_gate)) / 3;
    uint32_t longest = 0;
    for (uint32_t sweep = 0; sweep < 3; sweep++) {
        walk_from(walk, maze, root.cell);
        MazeEnd partner = farthest_gate(grid, walk, root, apart);
        if (depth_of(walk, partner) > longest) {
            longest = depth_of(walk, partner);
            start_at_higher(maze, root, partner);
        }
        root = farthest_gate(grid, walk, root, 0);
        if (sweep > 0 && root.cell == partner.cell) {
            return;
        }
    }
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
    [ENDS_LONGEST] = {{"longest", "two gates well apart, with the longest way between"},
                      place_longest},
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
