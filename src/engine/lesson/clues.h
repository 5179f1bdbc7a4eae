#pragma once

#include "engine/lesson/lesson.h"
#include "engine/maze/maze.h"

/* What a lesson prints in a maze. */
typedef struct {
    CellIndex cell;
    EdgeIndex doorway; /* For an answer, the way out of cell that it marks; otherwise NO_INDEX. */
    char text[16];
} Clue;

/* Returns a GArray of Clue for a perfect maze. By the lesson's rule they lead along the solution
 * and nowhere else, and yet the wrong branches look just like it. */
GArray *clues_make(const Lesson *lesson, const Maze *maze, uint64_t seed);

bool clues_mark_cell(const GArray *clues, CellIndex cell);
