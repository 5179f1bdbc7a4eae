/* Grows from the newest active cell half the time, and otherwise from a random one. */
#include "engine/maze/carve/carvers.h"

/* The list must stay in order of age, so a spent cell leaves a gap; gaps are closed in batches. */
typedef struct {
    CellIndex *cells;
    uint32_t length, gaps;
} ActiveList;

static uint32_t choose_active(ActiveList *active, Random *random)
{
    for (; active->cells[active->length - 1] == NO_INDEX; active->length--) {
        active->gaps--;
    }
    uint32_t place = active->length - 1;
    if (random_chance(random, 50)) {
        do {
            place = random_below(random, active->length);
        } while (active->cells[place] == NO_INDEX);
    }
    return place;
}

static void retire(ActiveList *active, uint32_t place)
{
    active->cells[place] = NO_INDEX;
    if (4 * ++active->gaps < active->length) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < active->length; i++) {
        active->cells[kept] = active->cells[i];
        kept += active->cells[i] != NO_INDEX;
    }
    *active = (ActiveList){active->cells, kept, 0};
}

void carve_growing_tree(const Graph *graph, Random *random, Step *tree)
{
    g_autofree bool *visited = g_new0(bool, graph->cell_count);
    g_autofree CellIndex *storage = g_new0(CellIndex, graph->cell_count);
    ActiveList active = {storage, 1, 0};
    active.cells[0] = random_below(random, graph->cell_count);
    visited[active.cells[0]] = true;
    for (const Step *end = tree + graph->cell_count - 1; tree < end;) {
        uint32_t place = choose_active(&active, random);
        if (pick_step(graph, active.cells[place], visited, false, random, tree)) {
            visited[tree->cell] = true;
            active.cells[active.length++] = tree++->cell;
        } else {
            retire(&active, place);
        }
    }
}
