#pragma once

/* Sums up mazes in a few characters, so that a test can pin them. */

#include "engine/lesson/lesson.h"
#include "engine/maze/maze.h"

/* Appends the cells, walls, bridges and ends. */
void fingerprint_add_maze(GString *text, const Maze *maze);

void fingerprint_add_clues(GString *text, const Lesson *lesson, const Maze *maze, uint64_t seed);

/* Returns 16 hexadecimal digits. */
char *fingerprint_finish(const GString *text);
