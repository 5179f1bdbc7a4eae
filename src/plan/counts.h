#pragma once

#include "plan/plan.h"

/* Settles how many mazes each chapter has, from `count` or `pages`, and plans the book with them.
 */
bool counts_plan(Plan *plan, GError **error);
