#pragma once

#include "plan/plan.h"

/* Puts the pages in order, and tells each maze and chapter where it fell. The book is padded as
 * its printer needs, and to at least `wanted` pages. */
void paginate(Plan *plan, uint32_t wanted);

/* The contents list each chapter, and then the key if it is at the end. */
uint32_t pagination_count_entries(const Plan *plan);
