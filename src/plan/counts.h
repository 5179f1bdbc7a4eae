#pragma once

#include "plan/recipes.h"

/* Settles how many mazes each chapter has, from `count` or `pages`, and plans the book with them.
 */
bool counts_plan(Planning *planning, GError **error);
