#pragma once

/* The whole book, decided before anything is drawn. Immutable once it is made. */

#include "config/config.h"

#include "media/frames.h"
#include "plan/layout.h"
#include "plan/page_format.h"

typedef struct {
    const char *name;
    const Settings *settings;
    ChapterSpec spec;
    uint32_t count, first_maze; /* Within each set. */
    uint32_t first_page;
    PageFeatures features;
    char *instructions; /* For each of its puzzle pages, or NULL. */
    Frame *frames;      /* One for each that it names. */
} PlannedChapter;

typedef struct {
    uint32_t set, chapter;
    uint32_t number;            /* Within its set, from 1. */
    uint32_t page, answer_page; /* From 1; the second is 0 without a key. */
    uint32_t turn;              /* In the lists of markers, and of a theme's scenes. */
    Arrangement key;            /* The fullest page that its answer may stand on. */
} PlannedMaze;

typedef enum {
    PAGE_EMPTY,
    PAGE_TITLE,
    PAGE_COPYRIGHT,
    PAGE_CONTENTS,
    PAGE_HOW_TO_PLAY,
    PAGE_OPENING,
    PAGE_PUZZLES,
    PAGE_KEY_DIVIDER,
    PAGE_KEY,
    PAGE_SKETCH, /* Pads the book with a grid to draw on. */
    PAGE_KIND_COUNT
} PageKind;

/* Most kinds show a run of mazes. On a page of contents, the run is of entries. */
typedef struct {
    PageKind kind;
    uint32_t first, count;
    Arrangement arrangement; /* Of a page of puzzles or of answers. */
} Page;

typedef struct {
    PageFormat format;
    GArray *pages;
} Document;

typedef struct {
    Config *config;
    const Settings *book;
    ReferenceBook reference;
    const Silhouette *example_picture; /* For the page on how to play, if there is one. */
    GArray *pupils;                    /* Or NULL. */
    MazeSet *sets;
    PlannedChapter *chapters;
    PlannedMaze *mazes; /* Set by set, and chapter by chapter within each. */
    MazeSpec *specs;    /* For each of those. */
    uint32_t set_count, chapter_count, maze_count;
    Document main, key;      /* The key has pages only if it is a file of its own. */
    uint32_t first_key_page; /* Of a key at the end of the main document, or 0. */
} Plan;

void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

static inline const Page *document_page(const Document *document, uint32_t number)
{
    return &g_array_index(document->pages, Page, number - 1);
}

static inline bool page_shows_mazes(const Page *page)
{
    return page->kind == PAGE_PUZZLES || page->kind == PAGE_KEY;
}

static inline const PlannedChapter *plan_chapter_of(const Plan *plan, uint32_t maze)
{
    return &plan->chapters[plan->mazes[maze].chapter];
}

/* It has no seed. */
static inline const Recipe *plan_recipe(const Plan *plan, uint32_t maze)
{
    return &plan->specs[maze].recipe;
}

/* The index of a maze of a chapter, in one set. */
static inline uint32_t plan_maze_index(const Plan *plan, const PlannedChapter *chapter,
                                       uint32_t set, uint32_t index)
{
    return set * (plan->maze_count / plan->set_count) + chapter->first_maze + index;
}

/* Whether the book is a pile of sheets for pupils, named or not. */
static inline bool plan_has_sets(const Plan *plan)
{
    return plan->sets[0].pupil != NULL || plan->sets[0].version > 0;
}

/* NULL if the maze has none. */
static inline const ThemeScene *plan_scene(const Plan *plan, uint32_t maze)
{
    const Settings *settings = plan_chapter_of(plan, maze)->settings;
    return settings->markers.value == MARKERS_SCENE
               ? &TURN_OF(settings->theme.value->scenes, plan->mazes[maze].turn)
               : NULL;
}

static inline const char *plan_phrase(const Plan *plan, Phrase phrase)
{
    return plan->config->phrases->texts[phrase];
}
