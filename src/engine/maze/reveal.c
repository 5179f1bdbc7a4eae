/* Each block of 2x2 cells starts as a little ring. Two rings side by side splice into one, so any
 * tree of blocks becomes one ring through all its cells (Okamoto and Uehara, 2009). A spine of
 * blocks from the top to the bottom is threaded as a path instead, and the picture's rings splice
 * into that. The background is made of spliced rings too, then cut up, so that it looks the same.
 */
#include "engine/maze/reveal.h"

#include "engine/grid/grid_builder.h"
#include "engine/grid/mask.h"
#include "engine/maze/joiner.h"
#include "engine/maze/walk.h"

enum { PERCENT_OF_BACKGROUND_KEPT = 93, TRIES_FOR_EACH_LOST_BLOCK = 6 };

typedef struct {
    Maze *maze;
    Grid *blocks;
    const bool *inked; /* For each block: in the picture, or leading to it. */
    CellIndex top, bottom;
    DisjointSets *rings;
} Reveal;

/* Corners and sides of a block go clockwise from the top left, as the square tiling's do. */
static CellIndex block_cell(const Reveal *reveal, CellIndex block, uint32_t corner)
{
    uint32_t across = reveal->blocks->spec.size.columns;
    corner %= 4;
    return tile_at(reveal->maze->grid->spec.size,
                   block % across * REVEAL_BLOCK + (corner == 1 || corner == 2),
                   block / across * REVEAL_BLOCK + corner / 2);
}

static uint32_t side_toward(CellIndex block, CellIndex next)
{
    if (next + 1 == block) {
        return 3;
    }
    return next == block + 1 ? 1 : 2U * (next > block);
}

static bool *passage(const Reveal *reveal, CellIndex from, CellIndex to)
{
    return &reveal->maze->open[graph_edge_between(&reveal->maze->grid->graph, from, to)];
}

static bool *block_side(const Reveal *reveal, CellIndex block, uint32_t side)
{
    return passage(reveal, block_cell(reveal, block, side), block_cell(reveal, block, side + 1));
}

/* The spine enters a block at one corner and goes the long way round to a corner beside it. */
static void thread_spine(const Reveal *reveal, const GArray *spine, uint32_t entry)
{
    Maze *maze = reveal->maze;
    maze->start.cell = block_cell(reveal, reveal->top, entry);
    for (uint32_t i = 0; i < spine->len; i++) {
        CellIndex block = g_array_index(spine, Step, i).cell;
        bool is_last = i + 1 == spine->len;
        CellIndex next = is_last ? NO_INDEX : g_array_index(spine, Step, i + 1).cell;
        uint32_t side = is_last ? 2 : side_toward(block, next);
        uint32_t exit = side % 2 != entry % 2 ? side : (side + 1) % 4;
        *block_side(reveal, block, (entry + 1) % 4 == exit ? entry : exit) = false;
        maze->finish.cell = block_cell(reveal, block, exit);
        if (!is_last) {
            entry = exit == side ? (side + 3) % 4 : (side + 2) % 4;
            *passage(reveal, maze->finish.cell, block_cell(reveal, next, entry)) = true;
            sets_join(reveal->rings, block, next);
        }
    }
    CellIndex below = maze->finish.cell + maze->grid->spec.size.columns;
    if (below < maze->grid->graph.cell_count) { /* An odd count of rows leaves one more. */
        *passage(reveal, maze->finish.cell, below) = true;
        maze->finish.cell = below;
    }
}

static void splice(const Reveal *reveal, EdgeIndex edge)
{
    const CellIndex *pair = reveal->blocks->graph.edge_cells[edge];
    uint32_t side = side_toward(pair[0], pair[1]);
    bool *near = block_side(reveal, pair[0], side);
    bool *far = block_side(reveal, pair[1], side + 2);
    if (reveal->inked[pair[0]] == reveal->inked[pair[1]] && *near && *far &&
        sets_join(reveal->rings, pair[0], pair[1])) {
        *near = *far = false;
        for (uint32_t i = 0; i < 2; i++) {
            *passage(reveal, block_cell(reveal, pair[0], side + i),
                     block_cell(reveal, pair[1], side + 3 - i)) = true;
        }
    }
}

/* Lists the edges between blocks: those of the algorithm's own tree, and then all of them. */
static GArray *rank_edges(const Graph *graph, Algorithm algorithm, Random *random)
{
    g_autofree Step *tree = algorithm_carve(algorithm, graph, random);
    g_autofree EdgeIndex *rest = random_order(random, graph->edge_count);
    GArray *edges = g_array_new(false, false, sizeof(EdgeIndex));
    for (uint32_t i = 0; i + 1 < graph->cell_count; i++) {
        g_array_append_val(edges, tree[i].edge);
    }
    return g_array_append_vals(edges, rest, graph->edge_count);
}

static GArray *find_spine(const Reveal *reveal, const GArray *edges)
{
    g_autoptr(Maze) coarse = maze_new(reveal->blocks);
    g_autoptr(Joiner) joiner = joiner_new(coarse);
    for (uint32_t i = 0; i < edges->len; i++) {
        EdgeIndex edge = g_array_index(edges, EdgeIndex, i);
        const CellIndex *pair = reveal->blocks->graph.edge_cells[edge];
        if (reveal->inked[pair[0]] && reveal->inked[pair[1]]) {
            joiner_offer(joiner, edge);
        }
    }
    coarse->start.cell = reveal->top;
    coarse->finish.cell = reveal->bottom;
    return maze_solve(coarse);
}

/* Returns how many of the picture's blocks could not be spliced in: a block of the spine has one
 * side missing, and now and then a limb touches the spine nowhere else. */
static uint32_t thread_picture(Reveal *reveal, Algorithm algorithm, Random *random)
{
    uint32_t block_count = reveal->blocks->graph.cell_count;
    g_autoptr(GArray) edges = rank_edges(&reveal->blocks->graph, algorithm, random);
    g_autoptr(GArray) spine = find_spine(reveal, edges);
    g_autoptr(DisjointSets) rings = sets_new(block_count);
    reveal->rings = rings;
    uint32_t inked_count = 0;
    for (CellIndex block = 0; block < block_count; block++) {
        inked_count += reveal->inked[block];
        for (uint32_t side = 0; side < 4; side++) {
            *block_side(reveal, block, side) = true;
        }
    }
    thread_spine(reveal, spine, random_below(random, 2));
    for (uint32_t i = 0; i < edges->len; i++) {
        splice(reveal, g_array_index(edges, EdgeIndex, i));
    }
    reveal->rings = NULL;
    return inked_count - sets_size(rings, reveal->top);
}

/* Also inks straight leads from the picture's first and last block to the border. */
static bool *lay_picture(Reveal *reveal, const Silhouette *picture)
{
    GridSize size = reveal->blocks->spec.size;
    GridSize inner = {size.columns - 2, size.rows - 2};
    g_autofree bool *kept = mask_from_silhouette(&SQUARE_TILING, inner, picture);
    g_autofree bool *inked = g_new0(bool, reveal->blocks->graph.cell_count);
    reveal->top = NO_INDEX;
    for (TileIndex tile = 0; tile < inner.columns * inner.rows; tile++) {
        if (kept[tile]) {
            reveal->bottom = tile_at(size, tile % inner.columns + 1, tile / inner.columns + 1);
            reveal->top = MIN(reveal->top, reveal->bottom);
            inked[reveal->bottom] = true;
        }
    }
    if (reveal->top == NO_INDEX) {
        return NULL;
    }
    while (reveal->top >= size.columns) {
        inked[reveal->top -= size.columns] = true;
    }
    while (reveal->bottom + size.columns < reveal->blocks->graph.cell_count) {
        inked[reveal->bottom += size.columns] = true;
    }
    return g_steal_pointer(&inked);
}

static MazeEnd open_toward(const Grid *grid, CellIndex cell, double down)
{
    uint32_t wall = 0;
    while (grid->boundary[wall].cell != cell ||
           grid_doorway(grid, grid->boundary[wall].wall).outward.y * down < 0.5) {
        wall++;
    }
    return maze_end_at_wall(grid, wall);
}

static void grow_background(Maze *maze, Random *random)
{
    g_autoptr(GArray) solution = maze_solve(maze);
    g_autoptr(Joiner) joiner = joiner_new(maze);
    joiner_offer_way(joiner, solution);
    joiner_offer_earlier(joiner, PERCENT_OF_BACKGROUND_KEPT, random);
    joiner_offer_all(joiner, random);
    maze->start = open_toward(maze->grid, maze->start.cell, -1);
    maze->finish = open_toward(maze->grid, maze->finish.cell, 1);
}

Maze *reveal_carve(Grid *grid, const Silhouette *picture, Algorithm algorithm, Random *random)
{
    GridSize size = grid->spec.size;
    if (MIN(size.columns, size.rows) < REVEAL_BORDER + REVEAL_BLOCK) {
        return NULL;
    }
    g_autoptr(Grid) blocks = grid_new((GridSpec){
        .kind = GRID_SQUARE, .size = {size.columns / REVEAL_BLOCK, size.rows / REVEAL_BLOCK}});
    Reveal reveal = {.blocks = blocks};
    g_autofree bool *inked = lay_picture(&reveal, picture);
    reveal.inked = inked;
    for (uint32_t tries = 0; inked != NULL; tries++) {
        g_autoptr(Maze) maze = maze_new(grid);
        reveal.maze = maze;
        uint32_t patience = tries / TRIES_FOR_EACH_LOST_BLOCK;
        if (thread_picture(&reveal, algorithm, random) <= patience * patience / 4) {
            grow_background(maze, random);
            return g_steal_pointer(&maze);
        }
    }
    return NULL;
}
