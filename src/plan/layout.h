#pragma once

/* Divides a page into its parts and slots. No maze depends on it. */

#include "base/type_scale.h"
#include "config/settings.h"

/* What a page carries besides its mazes. */
typedef struct {
    double text_size;
    bool has_running_head, has_page_number, has_name_line, has_heading;
    uint32_t instruction_lines;
    bool has_label, has_id, has_reference;
    Markers markers;
} PageFeatures;

/* A part that the page lacks has no height. */
typedef struct {
    Rect running_head, name_line, heading, instructions, body, foot;
} PageParts;

typedef struct {
    Rect label, figure, caption;
    double label_size;
    bool stacks_caption; /* The ID goes under the reference, as they do not fit side by side. */
} SlotParts;

PageParts layout_page(Rect area, const PageFeatures *features);

/* arrangement must have its columns and rows. */
Rect layout_slot(Rect body, Arrangement arrangement, uint32_t index);

SlotParts layout_slot_parts(Rect slot, const PageFeatures *features);
