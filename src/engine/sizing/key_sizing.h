#pragma once

/* Chooses how many answers share a page. That decides the length of a book and so, where the length
 * is given, how many mazes it has. */

#include "engine/lesson/lesson.h"
#include "engine/maze/recipe.h"
#include "engine/sizing/reference_page.h"

typedef struct {
    const Recipe *recipe;
    const Lesson *lesson;
    Markers markers;
    Arrangement *arrangement; /* Takes the result. */
} KeyEntry;

/* Answers that go by one value of answers-per-page. */
typedef struct {
    const ReferenceBook *book;
    const KeyEntry *entries;
    uint32_t count;
    const KeyEntry *model;   /* Its proportions decide the columns and rows. */
    uint32_t answers_in_key; /* A page has no more slots than these need. */
    uint32_t puzzles_per_page;
    bool is_for_class;
} KeyGroup;

/* The one arrangement for all of them under `auto`. */
Arrangement key_sizing_automatic(const KeyGroup *group);

/* In points: from one row of cells to the next, and across the narrowest way. */
typedef struct {
    double corridor, open;
} KeyWidths;

/* Gives each entry its arrangement, and returns the least widths that any then has. Under
 * MOST_LEGIBLE each gets the fullest page that it can be read on, and the widths are infinite. */
KeyWidths key_sizing_arrange(const KeyGroup *group, Arrangement wanted);
