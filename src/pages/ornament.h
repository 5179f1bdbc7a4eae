#pragma once

/* Mazes as decoration. None gives away an answer: a solved one is no maze of the book's. */

#include "engine/store/maze_store.h"
#include "figure/figure_drawing.h"
#include "plan/plan.h"

/* The one of a run of mazes that looks best when it is small. */
uint32_t ornament_choose(const Plan *plan, MazeRun run);

/* One of the book's mazes, unsolved, unmarked and traced. The store must have it. */
Figure *ornament_of_book(const Plan *plan, const MazeStore *store, uint32_t index, Rect box);

/* The kind of one of the book's mazes, less any picture that its solution would give away. */
Recipe ornament_without_secret(const Plan *plan, uint32_t index);

/* Another maze of the same kind, with about so many cells. */
Recipe ornament_recipe_like(Recipe recipe, uint32_t cells);

/* Such a maze, solved and with arrows. */
FigureSpec ornament_solved_spec(const Recipe *recipe, const Settings *book, Rect box);

/* Makes and traces the maze of such a recipe. Returns NULL if there is none. */
Figure *ornament_new(FigureSpec spec);
