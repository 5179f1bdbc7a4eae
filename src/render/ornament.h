#pragma once

/* Mazes as decoration. None gives away an answer: a solved one is no maze of the book's. */

#include "plan/shelf.h"
#include "render/figure.h"

/* The one of a run of mazes that looks best when it is small. */
uint32_t ornament_choose(const Shelf *shelf, uint32_t first, uint32_t count);

/* One of the book's mazes, unsolved and unmarked. */
Figure *ornament_of_book(const Shelf *shelf, uint32_t index, Rect box, Color color);

/* The recipe of one of the book's mazes, less any picture that its solution would give away. */
Recipe ornament_without_secret(const Shelf *shelf, uint32_t index);

/* Another maze of the same kind, with about so many cells. */
Recipe ornament_recipe_like(Recipe recipe, uint32_t cells);

/* Such a maze, solved and with arrows. */
FigureSpec ornament_solved_spec(const Recipe *recipe, const Settings *book, Rect box);

/* Makes the maze of such a recipe. Returns NULL if there is none. */
Figure *ornament_new(FigureSpec spec);
