#pragma once

/* Checks of a maze that read its walls alone, and share no code with the solver or the score. */

#include "support/test.h"

#include "base/units.h"
#include "engine/grid/grid_builder.h"
#include "engine/id/maze_id.h"
#include "engine/maze/maker.h"
#include "engine/sizing/sizing.h"

#include <stdlib.h>
#include <string.h>

/* Names the maze, so that a failure can be printed and looked at. */
#define assert_of(recipe, condition)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("maze %s: %s", maze_id_format(recipe), #condition);                           \
            abort(); /* Not reached, which cmocka does not tell the compiler. */                   \
        }                                                                                          \
    } while (0)

static inline Maze *try_to_make(const Recipe *recipe)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(recipe));
    return grid ? maze_make(recipe, grid, NULL) : NULL;
}

static inline Maze *make(const Recipe *recipe)
{
    Maze *maze = try_to_make(recipe);
    assert_of(recipe, maze != NULL);
    return maze;
}

/* Gives the recipe the automatic size for its goal, alone on a Letter page. */
static inline bool size_for_letter(Recipe *recipe)
{
    const Size room = {7.5 * INCH, 8.5 * INCH};
    Fitting fitting = {recipe, {0, 0}, room, room, .least_corridor = 2 * MILLIMETRE};
    return sizing_choose(&fitting, recipe->goal, &recipe->size);
}

/* A crossing is two rooms, one for each corridor; any other cell is one. */
static inline uint32_t room_at(const Maze *maze, CellIndex cell, EdgeIndex edge)
{
    const Graph *graph = &maze->grid->graph;
    if (maze->crossings[cell] == 0) {
        return cell;
    }
    uint32_t side = 0;
    while (graph_steps(graph, cell)[side].edge != edge) {
        side++;
    }
    uint32_t half = graph_degree(graph, cell) / 2;
    return side % half == (maze->crossings[cell] - 1U) % half ? cell : graph->cell_count + cell;
}

typedef struct {
    uint32_t rooms, passages;
    uint32_t reached;  /* Rooms, from the start. */
    uint32_t shortest; /* Cells on the shortest way to the finish. */
} Census;

static inline Census take_census(const Maze *maze)
{
    const Graph *graph = &maze->grid->graph;
    Census census = {.rooms = graph->cell_count + maze->crossing_count, .reached = 1};
    for (EdgeIndex edge = 0; edge < graph->edge_count; edge++) {
        census.passages += maze->open[edge];
    }
    g_autofree uint32_t *lengths = g_new0(uint32_t, 2 * (size_t)graph->cell_count);
    g_autofree uint32_t *queue = g_new0(uint32_t, 2 * (size_t)graph->cell_count);
    queue[0] = maze->start.cell;
    lengths[queue[0]] = 1;
    for (uint32_t done = 0; done < census.reached; done++) {
        uint32_t room = queue[done];
        CellIndex cell = room < graph->cell_count ? room : room - graph->cell_count;
        for (uint32_t i = 0; i < graph_degree(graph, cell); i++) {
            Step step = graph_steps(graph, cell)[i];
            uint32_t next = room_at(maze, step.cell, step.edge);
            if (maze->open[step.edge] && room_at(maze, cell, step.edge) == room && !lengths[next]) {
                lengths[next] = lengths[room] + 1;
                queue[census.reached++] = next;
            }
        }
    }
    census.shortest = lengths[maze->finish.cell];
    return census;
}

static inline bool is_way_through(const Maze *maze, const GArray *way)
{
    const Step *steps = &g_array_index(way, Step, 0);
    bool holds = steps[0].cell == maze->start.cell && steps[way->len - 1].cell == maze->finish.cell;
    for (uint32_t i = 1; holds && i < way->len; i++) {
        CellIndex from = steps[i - 1].cell;
        holds = maze->open[steps[i].edge] &&
                graph_edge_between(&maze->grid->graph, from, steps[i].cell) == steps[i].edge &&
                room_at(maze, from, steps[i - 1].edge) == room_at(maze, from, steps[i].edge);
    }
    return holds;
}

static inline bool is_proper_end(const Maze *maze, MazeEnd end)
{
    return maze->crossings[end.cell] == 0 &&
           (end.wall == NO_INDEX || maze->grid->boundary[end.wall].cell == end.cell);
}

/* In one piece, perfect unless braided, and solved by its shortest way. */
static inline void assert_sound(const Recipe *recipe, const Maze *maze)
{
    Census census = take_census(maze);
    assert_of(recipe, census.reached == census.rooms);
    assert_of(recipe, maze->has_loops == (census.passages >= census.rooms));
    assert_of(recipe, recipe->braid > 0 || !maze->has_loops);
    assert_of(recipe, maze->start.cell != maze->finish.cell);
    assert_of(recipe, is_proper_end(maze, maze->start) && is_proper_end(maze, maze->finish));
    g_autoptr(GArray) way = maze_solve(maze);
    assert_of(recipe, way->len == census.shortest && is_way_through(maze, way));
}

static inline bool are_same_maze(const Maze *first, const Maze *second)
{
    const Graph *graph = &first->grid->graph;
    return graph->cell_count == second->grid->graph.cell_count &&
           graph->edge_count == second->grid->graph.edge_count &&
           memcmp(first->open, second->open, graph->edge_count) == 0 &&
           memcmp(first->crossings, second->crossings, graph->cell_count) == 0 &&
           first->start.cell == second->start.cell && first->start.wall == second->start.wall &&
           first->finish.cell == second->finish.cell && first->finish.wall == second->finish.wall;
}

static inline void assert_id_gives_it_back(const Recipe *recipe, const Maze *maze)
{
    g_autofree char *id = maze_id_format(recipe);
    Recipe parsed;
    assert_of(recipe, maze_id_parse(id, &parsed, NULL));
    assert_of(recipe, parsed.built_in_digest == recipe->built_in_digest);
    parsed.picture = recipe->picture;
    g_autoptr(Maze) again = make(&parsed);
    assert_of(recipe, are_same_maze(maze, again));
}
