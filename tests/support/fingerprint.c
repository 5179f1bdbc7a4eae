#include "support/fingerprint.h"

#include "engine/lesson/clues.h"
#include "engine/maze/recipe.h"

enum { DIGITS = 16 };

void fingerprint_add_maze(GString *text, const Maze *maze)
{
    const Graph *graph = &maze->grid->graph;
    for (CellIndex cell = 0; cell < graph->cell_count; cell++) {
        char numbers[32];
        g_snprintf(numbers, sizeof numbers, "%u %u ", grid_cell_tile(maze->grid, cell),
                   maze->crossings[cell]);
        g_string_append(text, numbers);
        for (uint32_t i = 0; i < graph_degree(graph, cell); i++) {
            g_string_append_c(text, maze->open[graph_steps(graph, cell)[i].edge] ? '.' : '#');
        }
    }
    g_string_append_printf(text, "%u %u %u %u", maze->start.cell, maze->start.wall,
                           maze->finish.cell, maze->finish.wall);
}

void fingerprint_add_clues(GString *text, const Lesson *lesson, const Maze *maze, uint64_t seed)
{
    g_string_append_printf(text, " %u", recipe_digest(lesson_hash(lesson)));
    g_autoptr(GArray) clues = clues_make(lesson, maze, seed);
    for (uint32_t i = 0; i < clues->len; i++) {
        const Clue *clue = &g_array_index(clues, Clue, i);
        g_string_append_printf(text, " %u %u %s", clue->cell, clue->doorway, clue->text);
    }
}

char *fingerprint_finish(const GString *text)
{
    char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    checksum[DIGITS] = '\0';
    return checksum;
}
