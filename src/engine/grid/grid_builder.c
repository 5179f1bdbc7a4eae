#include "engine/grid/grid_builder.h"

#include "engine/grid/gates.h"
#include "engine/grid/mask.h"

enum { FEWEST_CELLS = 4 };

typedef struct {
    Grid *grid;
    /* Both are NULL when every tile is kept. */
    const CellIndex *tile_cells; /* NO_INDEX where the tile is not. */
    const bool *outside;
    GArray *boundary;
} Builder;

static bool *choose_tiles(GridSpec spec, const Tiling *tiling)
{
    if (spec.shape != NULL) {
        return mask_from_silhouette(tiling, spec.size, spec.shape);
    }
    return spec.wants_clearing ? mask_with_clearing(tiling, spec.size) : NULL;
}

static CellIndex *number_cells(Grid *grid, const bool *kept)
{
    uint32_t tile_count = (uint32_t)grid->tiling->count_tiles(grid->spec.size);
    if (kept == NULL) {
        grid->graph.cell_count = tile_count;
        return NULL;
    }
    CellIndex *tile_cells = g_new(CellIndex, tile_count);
    grid->cell_tiles = g_new0(TileIndex, tile_count);
    for (TileIndex tile = 0; tile < tile_count; tile++) {
        tile_cells[tile] = NO_INDEX;
        if (kept[tile]) {
            tile_cells[tile] = grid->graph.cell_count;
            grid->cell_tiles[grid->graph.cell_count++] = tile;
        }
    }
    return tile_cells;
}

static EdgeIndex add_edge(Grid *grid, CellIndex cell, CellIndex next, Wall wall)
{
    EdgeIndex edge = grid->graph.edge_count++;
    grid->graph.edge_cells[edge][0] = cell;
    grid->graph.edge_cells[edge][1] = next;
    grid->edge_walls[edge] = wall;
    return edge;
}

static void connect_cell(const Builder *builder, CellIndex cell)
{
    Grid *grid = builder->grid;
    Graph *graph = &grid->graph;
    TileSide sides[MOST_SIDES];
    uint32_t count = grid->tiling->sides(grid->spec.size, grid_cell_tile(grid, cell), sides);
    uint32_t step = graph->first_step[cell];
    for (uint32_t i = 0; i < count; i++) {
        TileIndex beyond = sides[i].beyond;
        bool is_masked = beyond != NO_INDEX && builder->tile_cells != NULL;
        CellIndex next = is_masked ? builder->tile_cells[beyond] : beyond;
        Wall wall = {sides[i].corner, sides[i + 1 < count ? i + 1 : 0].corner};
        if (next == NO_INDEX) {
            bool outside = !is_masked || builder->outside[beyond];
            g_array_append_vals(builder->boundary, &(BoundaryWall){wall, cell, outside}, 1);
            grid->on_boundary[cell] = true;
        } else {
            graph->steps[step++] = (Step){next, next < cell ? graph_edge_between(graph, next, cell)
                                                            : add_edge(grid, cell, next, wall)};
        }
    }
    graph->first_step[cell + 1] = step;
}

static void connect_cells(Grid *grid, const CellIndex *tile_cells, const bool *outside)
{
    /* Room for the most that any tiling needs. Pages that are never touched cost nothing. */
    size_t cells = grid->graph.cell_count;
    size_t most_edges = cells * MOST_SIDES / 2;
    grid->graph.first_step = g_new0(uint32_t, cells + 1);
    grid->graph.steps = g_new0(Step, 2 * most_edges);
    grid->graph.edge_cells = g_malloc_n(most_edges, sizeof *grid->graph.edge_cells);
    grid->edge_walls = g_new(Wall, most_edges);
    grid->on_boundary = g_new0(bool, cells);
    Builder builder = {grid, tile_cells, outside, g_array_new(false, false, sizeof(BoundaryWall))};
    for (CellIndex cell = 0; cell < cells; cell++) {
        connect_cell(&builder, cell);
    }
    grid->boundary_count = builder.boundary->len;
    grid->boundary = (BoundaryWall *)(void *)g_array_free(builder.boundary, false);
}

static void measure_boundary(Grid *grid)
{
    Point least = {INFINITY, INFINITY};
    Point most = {-INFINITY, -INFINITY};
    double nearest_hole = INFINITY;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        Wall wall = grid->boundary[i].wall;
        const Point points[] = {grid_corner(grid, wall.from), grid_doorway(grid, wall).middle};
        for (size_t j = 0; j < G_N_ELEMENTS(points); j++) {
            least = (Point){MIN(least.x, points[j].x), MIN(least.y, points[j].y)};
            most = (Point){MAX(most.x, points[j].x), MAX(most.y, points[j].y)};
            if (!grid->boundary[i].faces_outside) {
                nearest_hole = MIN(nearest_hole, point_distance(points[j], grid_middle(grid)));
            }
        }
    }
    grid->bounds = (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
    grid->clearing_radius = grid->spec.shape == NULL && isfinite(nearest_hole) ? nearest_hole : 0;
}

Grid *grid_new(GridSpec spec)
{
    g_autoptr(Grid) grid = g_atomic_rc_box_new0(Grid);
    grid->spec = spec;
    grid->tiling = tiling_of(spec.kind);
    grid->corner_count = grid->tiling->count_corners(spec.size);
    g_autofree bool *kept = choose_tiles(spec, grid->tiling);
    g_autofree CellIndex *tile_cells = number_cells(grid, kept);
    if (grid->graph.cell_count < FEWEST_CELLS) {
        return NULL;
    }
    g_autofree bool *outside = kept ? mask_find_outside(grid->tiling, spec.size, kept) : NULL;
    connect_cells(grid, tile_cells, outside);
    measure_boundary(grid);
    return gates_find(grid) ? g_steal_pointer(&grid) : NULL;
}
