#pragma once

#include "engine/lesson/lesson.h"
#include "engine/maze/survey.h"

/* What a lesson prints in a maze. */
typedef struct {
    CellIndex cell;
    EdgeIndex doorway; /* For an answer, the way out of cell that it marks; otherwise NO_INDEX. */
    char text[LETTER_BYTES];
} Clue;

/* Returns a GArray of Clue for a perfect maze. By the lesson's rule they lead along the solution
 * and nowhere else, and yet the wrong branches look just like it. */
GArray *clues_make(const Lesson *lesson, const Maze *maze, uint64_t seed);

/* Whether a lesson of sums would ask at least three in this maze, with one on the way. */
bool clues_would_ask_enough(const Survey *survey, const Maze *maze);

bool clues_mark_cell(const GArray *clues, CellIndex cell);
