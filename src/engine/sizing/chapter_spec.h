#pragma once

/* What a chapter asks of its mazes, and what follows from that for each one. */

#include "engine/lesson/lesson.h"
#include "engine/sizing/reference_page.h"
#include "engine/sizing/sizing.h"

/* A single value has from == to. */
typedef struct {
    uint32_t from, to;
} Ramp;

/* `auto` has 0 columns. A single number has 0 rows. Both ends have the same form. */
typedef struct {
    GridSize from, to;
} SizeRamp;

typedef enum {
    DIFFICULTY_UNSET,
    DIFFICULTY_LEVELS,
    DIFFICULTY_HARDEST,
    DIFFICULTY_ANY
} DifficultyKind;

typedef struct {
    DifficultyKind kind;
    Ramp levels;
} Difficulty;

/* Values that take turns, maze by maze. There is always at least one. */
#define TURNS_OF(type)                                                                             \
    struct {                                                                                       \
        type const *items;                                                                         \
        uint32_t count;                                                                            \
    }
#define TURN_OF(turns, index) ((turns).items[(index) % (turns).count])

typedef TURNS_OF(unsigned) ChoiceTurns; /* Of the setting's enum. */
typedef TURNS_OF(SizeRamp) SizeTurns;

/* Each is a built-in name, a path, a `text:` that still has its blanks, or NULL for `none`. */
typedef TURNS_OF(const char *) PictureTurns;

typedef enum { RAMP_SIZE, RAMP_DIFFICULTY, RAMP_WEAVE, RAMP_BRAID, RAMP_COUNT } RampKind;

/* The mazes of a set that one ramp runs over, and how many of them come before a chapter. */
typedef struct {
    uint32_t before, total;
} RampRun;

typedef struct {
    const char *seed;
    const char *name; /* Or NULL. */
    ChoiceTurns algorithm, grid, style, ends;
    bool is_for_beginners;
    bool names_algorithm;
    SizeTurns size;
    Difficulty difficulty;
    Ramp weave, braid;
    bool has_own_ramp[RAMP_COUNT]; /* Rather than its stretch of the book's. */
    PictureTurns shape, reveal;
    const Lesson *lesson;
    double corridor, wall; /* 0 for automatic. */

    /* The functions below settle these. Rooms go by whether the ends may lie on any side. */
    Arrangement puzzles;
    Size usual_rooms[2], least_rooms[2];
    RampRun runs[RAMP_COUNT];
} ChapterSpec;

/* One run through the chapters: a pupil's sheets, a version, or the whole of a book. */
typedef struct {
    const char *pupil; /* Or NULL. */
    uint32_t namesake; /* How many pupils of the same name come before. */
    uint32_t version;  /* From 1, or 0. */
    uint32_t level;    /* The pupil's own, or 0. */
} MazeSet;

/* A maze that is yet to be made. */
typedef struct {
    Recipe recipe;    /* It has no seed. */
    uint64_t lineage; /* Gives a seed for each attempt at the recipe. */
    bool asks_sums;
} MazeSpec;

void chapter_spec_arrange(ChapterSpec *chapter, Arrangement wanted, const ReferencePage *usual,
                          const ReferencePage *fullest);

/* Call the first for every chapter, to add its mazes to the book's ramps. Then call the second for
 * each in order, to give it its stretch of them. */
void chapter_spec_count_ramps(const ChapterSpec *chapter, uint32_t count, RampRun book[RAMP_COUNT]);
void chapter_spec_take_ramps(ChapterSpec *chapter, uint32_t count, RampRun book[RAMP_COUNT]);

/* All of a maze but its picture and its size. A goal of score 0 is left to sizing. */
MazeSpec chapter_spec_maze(const ChapterSpec *chapter, const MazeSet *set, uint32_t index);

/* Returns the source of that maze's picture, or NULL. */
const char *chapter_spec_picture(const ChapterSpec *chapter, const MazeSet *set, uint32_t index,
                                 PictureUse *use);

/* The room for that maze, once it has its picture, if its walls are so thick; 0 is automatic. */
Fitting chapter_spec_fitting(const ChapterSpec *chapter, const Recipe *recipe, uint32_t index,
                             double wall);
