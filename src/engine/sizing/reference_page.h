#pragma once

/* Sizes, arrangements and counts are chosen for a reference page, which is never drawn. Stored
 * configs depend on each of its figures, so none may change. The real page only scales a maze into
 * its slot, and is free to change. Lengths are in points. */

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { PRINTER_HOME, PRINTER_KDP, PRINTER_LULU, PRINTER_INGRAM, PRINTER_COUNT } PrinterKind;

typedef enum {
    MARKERS_ARROWS,
    MARKERS_WORDS,
    MARKERS_DOTS,
    MARKERS_PICTURES,
    MARKERS_NONE,
    MARKERS_SCENE, /* A theme's large hero and goal. */
    MARKERS_COUNT
} Markers;

/* Mazes on a page. Columns and rows are 0 until they are settled, and the count is 0 for `auto`. */
typedef struct {
    uint32_t count, columns, rows;
} Arrangement;

#define MOST_LEGIBLE UINT32_MAX /* As the count of answers on a page. */

/* The settings of a whole book that reach its reference pages. */
typedef struct {
    Size paper;
    double margin, text_size;
    PrinterKind printer;
    bool has_bleed, is_booklet, is_worksheet, has_page_numbers, has_ids, has_separate_key;
} ReferenceBook;

typedef struct {
    Size area;
    double text_size;
    bool has_running_head, has_page_number, has_name_line, has_heading, has_id, has_reference;
    uint32_t instruction_lines;
    Markers markers;
} ReferencePage;

/* A page of puzzles that no text, key or marker changes. frame_middle is the clear part of its
 * frame, as shares of the frame, or NULL. */
ReferencePage reference_usual_page(const ReferenceBook *book, const Rect *frame_middle);

/* About how many lines some instructions take. They may be NULL. */
uint32_t reference_count_lines(const char *instructions, double ems_in_line);

/* The usual page, with room for larger text, long instructions and large markers as well. */
ReferencePage reference_fullest_page(const ReferenceBook *book, ReferencePage usual,
                                     const char *instructions, Markers markers);

ReferencePage reference_key_page(const ReferenceBook *book, Markers markers);

/* The room for the maze in one slot. Its ends are at the top and bottom, or on any side. */
Size reference_room(const ReferencePage *page, Arrangement arrangement, bool ends_on_any_side);

/* The proportions of a maze that fills room, short of becoming a strip. */
Size reference_filling_shape(Size room);

/* Settles columns and rows so that mazes of that shape come out largest. A shape of no width
 * stands for mazes that take the shape of their slot. */
Arrangement reference_arrange(const ReferencePage *page, Arrangement wanted, Size shape);

/* How much larger than usual the text is; at least 1. */
double reference_text_boost(double text_size);

/* How many entries a page of contents holds. */
uint32_t reference_contents_rows(const ReferenceBook *book);
