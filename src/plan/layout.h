#pragma once

/* Divides a page into its parts and slots. Pure arithmetic, shared by planning and drawing. */

#include "config/settings.h"

#define USUAL_TEXT_SIZE 12.0
#define LINE_PITCH 1.3 /* Of the type size. */

/* What a page carries besides its mazes. */
typedef struct {
    double text_size;
    bool has_running_head, has_page_number, has_name_line, has_heading;
    uint32_t instruction_lines;
    bool has_label, has_id, has_reference;
    Markers markers;
} Furniture;

/* A part that the page lacks has no height. */
typedef struct {
    Rect running_head, name_line, heading, instructions, body, foot;
} PageParts;

typedef struct {
    Rect label, figure, caption;
    double label_size;
    bool stacks_caption; /* The ID goes under the reference, as they do not fit side by side. */
} SlotParts;

/* Markers keep their size on paper, whatever the scale of the maze. */
typedef struct {
    double arrow, word, picture;
    double band; /* The room that they need beside the maze. */
} MarkerSizes;

/* The type sizes of running heads and references, of IDs, and of headings. */
double layout_small_size(double text_size);
double layout_id_size(double text_size);
double layout_heading_size(double text_size);

PageParts layout_page(Rect area, const Furniture *furniture);

/* arrangement must have its columns and rows. */
Rect layout_slot(Rect body, Arrangement arrangement, uint32_t index);

SlotParts layout_slot_parts(Rect slot, const Furniture *furniture);

MarkerSizes layout_markers(Rect figure, Markers markers, double text_size);

/* What is left of a figure for the maze. Its ends are at the top and bottom, or on any side. */
Rect layout_maze_room(Rect figure, MarkerSizes sizes, bool ends_on_any_side);

/* The size of that room in each slot of a page. */
Size layout_room_on_page(Rect area, const Furniture *furniture, Arrangement arrangement,
                         bool ends_on_any_side);

/* The proportions of a maze that fills room, short of becoming a strip. */
Size layout_filling_shape(Size room);

/* Settles columns and rows so that mazes of that shape come out largest. A shape of no width
 * stands for mazes that take the shape of their slot. */
Arrangement layout_arrange(Arrangement wanted, Rect area, const Furniture *furniture, Size shape);
