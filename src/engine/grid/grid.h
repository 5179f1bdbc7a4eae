#pragma once

#include "engine/grid/graph.h"
#include "engine/grid/silhouette.h"
#include "engine/grid/tiling.h"

typedef struct {
    GridKind kind;
    GridSize size;
    const Silhouette *shape; /* Or NULL. */
    bool wants_clearing;     /* An open room in the middle, if there is space and no shape. */
} GridSpec;

typedef struct {
    CornerIndex from, to;
} Wall;

/* A wall with a cell on its right hand and none on its left. */
typedef struct {
    Wall wall;
    CellIndex cell;
    bool faces_outside; /* Rather than a hole. */
} BoundaryWall;

/* A place where a wall may be opened: its middle, and the unit vector out of the cell. */
typedef struct {
    Point middle, outward;
} Doorway;

/* Cells, walls and where they lie. Immutable, so mazes and threads share one without locks. */
typedef struct {
    GridSpec spec;
    const Tiling *tiling;
    Graph graph;
    TileIndex *cell_tiles; /* NULL if there is no shape or clearing: see grid_cell_tile. */
    bool *on_boundary;     /* For each cell. */
    Wall *edge_walls;      /* Each with the edge's first cell on its right hand. */
    BoundaryWall *boundary;
    uint32_t boundary_count, corner_count;
    Rect bounds;
    double clearing_radius; /* 0 if it has none. */
    /* The boundary walls, by index, that face open paper, where there is room for a marker. */
    uint32_t *gates;
    uint32_t gate_count, first_gate, last_gate; /* The last two lie far apart, the first higher. */
} Grid;

/* A grid is reference counted; grid_new makes one. */

Grid *grid_ref(Grid *grid);
void grid_unref(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_unref)

static inline TileIndex grid_cell_tile(const Grid *grid, CellIndex cell)
{
    return grid->cell_tiles != NULL ? grid->cell_tiles[cell] : cell;
}

static inline Point grid_cell_center(const Grid *grid, CellIndex cell)
{
    return grid->tiling->center(grid->spec.size, grid_cell_tile(grid, cell));
}

static inline Point grid_corner(const Grid *grid, CornerIndex corner)
{
    return grid->tiling->corner(grid->spec.size, corner);
}

/* The middle of the whole tiling: where a clearing is, and the center of every arc. */
Point grid_middle(const Grid *grid);

/* Whether the line between two points of the grid runs round the middle rather than straight. */
bool grid_is_arc(const Grid *grid, Point from, Point to);

Doorway grid_doorway(const Grid *grid, Wall wall);

/* The doorway by which one leaves `from` across edge. */
Doorway grid_edge_doorway(const Grid *grid, EdgeIndex edge, CellIndex from);
