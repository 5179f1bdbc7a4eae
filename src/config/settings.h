#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "base/units.h"
#include "config/theme.h"
#include "engine/sizing/chapter_spec.h"

/* Each beats those before it. */
typedef enum { FROM_DEFAULT, FROM_BOOK, FROM_CHAPTER, FROM_FLAG } Source;

/* Where a value was given. A default has no place. */
typedef struct {
    Source source;
    const Place *place;
} Origin;

#define SETTING_OF(type)                                                                           \
    struct {                                                                                       \
        Origin origin;                                                                             \
        type value;                                                                                \
    }

#define IS_GIVEN(setting) ((setting).origin.source != FROM_DEFAULT)
#define IS_CHAPTERS_OWN(setting) ((setting).origin.source == FROM_CHAPTER)

typedef enum { ORIENTATION_PORTRAIT, ORIENTATION_LANDSCAPE } Orientation;
typedef enum { ANSWERS_END, ANSWERS_CHAPTER, ANSWERS_BACK, ANSWERS_SEPARATE, ANSWERS_NONE } Answers;
typedef enum { INK_COLOR, INK_GRAY } Ink;
typedef enum { STOCK_WHITE, STOCK_CREAM, STOCK_PREMIUM, STOCK_COUNT } Stock;
typedef enum {
    PART_TITLE,
    PART_COPYRIGHT,
    PART_HOW_TO_PLAY,
    PART_CONTENTS,
    PART_OPENINGS,
    PART_COUNT
} FrontPart;

/* The parts that the book has: each was asked for, or not ruled out, and has something to say. */
typedef struct {
    bool has[PART_COUNT];
} FrontMatter;

#define TURN(setting, index) TURN_OF((setting).value, index)

/* Every setting, checked. Lengths are in points, and paths start from the current folder. Text that
 * is unset or empty is NULL. A number that is unset and has no fixed default is 0. */
typedef struct {
    SETTING_OF(const char *) seed;
    SETTING_OF(Size) paper; /* The sheet, already turned by orientation. */
    SETTING_OF(Orientation) orientation;
    SETTING_OF(double) margin, text_size, spine;
    SETTING_OF(uint32_t) pages, versions;
    SETTING_OF(const char *) title, subtitle, author, copyright, isbn, instructions, blurb;
    SETTING_OF(FrontMatter) front_matter;
    SETTING_OF(bool) page_numbers, running_heads, ids, level_dots, bleed, cover, one_sided, booklet;
    SETTING_OF(bool) worksheet, duplex;
    SETTING_OF(Answers) answers;

    SETTING_OF(Color) solution_color, cover_color;
    SETTING_OF(unsigned) language; /* An index for language_choice. */
    SETTING_OF(const char *) font, cover_image, roster, name_column, encoding;
    SETTING_OF(PrinterKind) printer;
    SETTING_OF(Ink) ink;
    SETTING_OF(Stock) stock;

    /* A chapter may have its own of these. */
    SETTING_OF(uint32_t) count;
    SETTING_OF(Arrangement) per_page, answers_per_page;
    SETTING_OF(ChoiceTurns) algorithm, grid, style, ends;
    SETTING_OF(SizeTurns) size;
    SETTING_OF(Difficulty) difficulty;
    SETTING_OF(double) corridor, wall;
    SETTING_OF(Markers) markers;
    SETTING_OF(PictureTurns) start_image, finish_image, frame; /* Paths; there may be none. */
    SETTING_OF(const Theme *) theme;
    SETTING_OF(Color) wall_color;
    SETTING_OF(PictureTurns) shape, reveal;
    SETTING_OF(Ramp) weave, braid; /* Percent. */
    SETTING_OF(Lesson) lesson;
    SETTING_OF(const char *) label; /* NULL for the language's own; "" for none. */
    SETTING_OF(const char *) intro;
} Settings;

enum { MOST_MAZES = 100000, MOST_PER_PAGE = 36 };
