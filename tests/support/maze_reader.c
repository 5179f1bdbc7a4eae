#include "support/maze_reader.h"

#include "base/disjoint_sets.h"

#include <string.h>

enum { PROBES = 8, PALEST_GROUND = 236, PALEST_WALL = 200, FAINTEST_RED = 100 };
static const double PROBE_DEPTH = 0.06; /* Into the cell, in corridors. */

Doorway read_maze_doorway(const Figure *figure, uint32_t door)
{
    const Grid *grid = figure->maze->grid;
    uint32_t edges = grid->graph.edge_count;
    Doorway doorway = grid_doorway(grid, door < edges ? grid->edge_walls[door]
                                                      : grid->boundary[door - edges].wall);
    doorway.middle = figure_point(figure, doorway.middle);
    return doorway;
}

/* Red ink is bare paper to the red channel, which so shows the walls alone. */
static Door probe(const Raster *raster, Point from, Point to, uint8_t palest_wall)
{
    int steps = MAX(PROBES, (int)(2 * raster->scale * point_distance(from, to)));
    Door door = DOOR_OPEN;
    for (int i = 0; i <= steps; i++) {
        Pixel pixel = raster_at(raster, point_between(from, to, (double)i / steps));
        if (pixel.red <= palest_wall) {
            return DOOR_SHUT;
        }
        door = pixel.red - pixel.blue >= FAINTEST_RED ? DOOR_ON_WAY : door;
    }
    return door;
}

/* A corridor that meets a wall before the middle of the cell goes under a bridge there. */
static uint32_t place_beyond(const Raster *raster, const Figure *figure, Point door, CellIndex cell)
{
    const Graph *graph = &figure->maze->grid->graph;
    bool is_under = figure->spec.recipe.weave > 0 &&
                    probe(raster, door, figure_cell_center(figure, cell), PALEST_WALL) == DOOR_SHUT;
    return is_under ? graph->cell_count + cell : cell;
}

ReadMaze *read_maze(const Raster *raster, const Figure *figure)
{
    const Grid *grid = figure->maze->grid;
    uint32_t edges = grid->graph.edge_count;
    uint32_t count = edges + grid->boundary_count;
    ReadMaze maze = {grid,
                     count,
                     g_new(Door, count),
                     g_malloc0_n(count, sizeof *maze.places),
                     NO_INDEX,
                     figure->spec.recipe.braid > 0};
    double depth = PROBE_DEPTH * grid->tiling->corridor * figure->placement.scale;
    for (uint32_t i = 0; i < count; i++) {
        Doorway door = read_maze_doorway(figure, i);
        maze.doors[i] = probe(raster, door.middle, point_toward(door.middle, door.outward, -depth),
                              PALEST_GROUND);
        for (int side = 0; side < 2; side++) {
            maze.places[i][side] = i < edges   ? place_beyond(raster, figure, door.middle,
                                                              grid->graph.edge_cells[i][side])
                                   : side == 0 ? grid->boundary[i - edges].cell
                                               : NO_INDEX;
        }
    }
    /* A tube's outline may cross the middle of a brick, so a star is sought only where one is due.
     */
    for (CellIndex cell = 0;
         figure->spec.recipe.ends == ENDS_CENTER && cell < grid->graph.cell_count; cell++) {
        maze.goal = raster_at(raster, figure_cell_center(figure, cell)).red == 0 ? cell : maze.goal;
    }
    return g_memdup2(&maze, sizeof maze);
}

void read_maze_free(ReadMaze *maze)
{
    g_free(maze->doors);
    g_free(maze->places);
    g_free(maze);
}

uint32_t read_maze_count(const ReadMaze *maze, Door kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < maze->door_count; i++) {
        count += maze->doors[i] == kind;
    }
    return count;
}

/* It is all one maze if, loops aside, it has one door fewer than it has places. */
static const char *find_imperfection(const ReadMaze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    g_autoptr(DisjointSets) sets = sets_new(2 * cells);
    uint32_t gates = maze->goal != NO_INDEX;
    uint32_t doors = 0;
    uint32_t doors_under_bridges = 0;
    for (uint32_t i = 0; i < maze->door_count; i++) {
        const uint32_t *places = maze->places[i];
        if (maze->doors[i] == DOOR_SHUT) {
            continue;
        }
        if (places[1] == NO_INDEX) {
            gates++;
            continue;
        }
        bool joins = sets_join(sets, places[0], places[1]);
        if (!joins && !maze->may_loop) {
            return "a loop";
        }
        doors += joins;
        doors_under_bridges += (places[0] >= cells) + (places[1] >= cells);
    }
    return doors + 1 != cells + doors_under_bridges / 2 ? "a cell out of reach"
           : gates != 2                                 ? "not two gates"
                                                        : "";
}

/* The doors on the shortest way between the ends, the gates among them. */
static uint32_t count_fewest_doors(const ReadMaze *maze)
{
    uint32_t place_count = 2 * maze->grid->graph.cell_count;
    g_autofree uint32_t *doors_to = g_new0(uint32_t, place_count);
    uint32_t ends[2] = {0, maze->goal};
    for (uint32_t i = 0, gates = 0; i < maze->door_count; i++) {
        if (maze->doors[i] != DOOR_SHUT && maze->places[i][1] == NO_INDEX) {
            ends[gates++] = maze->places[i][0];
        }
    }
    doors_to[ends[0]] = 1;
    for (uint32_t reach = 1; doors_to[ends[1]] == 0; reach++) {
        for (uint32_t i = 0; i < 2 * maze->grid->graph.edge_count; i++) {
            uint32_t to = maze->places[i / 2][1 - i % 2];
            if (maze->doors[i / 2] != DOOR_SHUT && doors_to[maze->places[i / 2][i % 2]] == reach &&
                doors_to[to] == 0) {
                doors_to[to] = reach + 1;
            }
        }
    }
    return doors_to[ends[1]] + (maze->goal == NO_INDEX);
}

/* Whether the line joins the two ends, and neither stops nor forks between them. */
static bool is_solved(const ReadMaze *key)
{
    uint32_t place_count = 2 * key->grid->graph.cell_count;
    g_autofree uint8_t *passes = g_new0(uint8_t, place_count);
    for (uint32_t i = 0; i < key->door_count; i++) {
        bool is_gate = key->places[i][1] == NO_INDEX;
        if (is_gate && key->doors[i] == DOOR_OPEN) {
            return false;
        }
        for (int side = 0; key->doors[i] == DOOR_ON_WAY && side < (is_gate ? 1 : 2); side++) {
            passes[key->places[i][side]]++;
        }
    }
    if (key->goal != NO_INDEX && passes[key->goal]++ == 0) {
        return false;
    }
    for (uint32_t i = 0; i < place_count; i++) {
        if (passes[i] != 0 && passes[i] != 2) {
            return false;
        }
    }
    return true;
}

const char *read_maze_fault(const ReadMaze *puzzle, const ReadMaze *key)
{
    const char *imperfection = find_imperfection(puzzle);
    if (*imperfection != '\0') {
        return imperfection;
    }
    if (read_maze_count(puzzle, DOOR_ON_WAY) > 0) {
        return "a solution on the puzzle";
    }
    for (uint32_t i = 0; i < puzzle->door_count; i++) {
        bool is_shut = puzzle->doors[i] == DOOR_SHUT;
        if (key->door_count != puzzle->door_count || is_shut != (key->doors[i] == DOOR_SHUT) ||
            (!is_shut && memcmp(puzzle->places[i], key->places[i], sizeof *key->places) != 0)) {
            return "other walls in the key";
        }
    }
    bool is_shortest = read_maze_count(key, DOOR_ON_WAY) == count_fewest_doors(puzzle);
    return key->goal == puzzle->goal && is_solved(key) && is_shortest
               ? ""
               : "a line that is not the solution";
}
