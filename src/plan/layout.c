#include "plan/layout.h"

static const double ONE_LINE_CAPTION_EMS = 33, ONE_LINE_ID_EMS = 21;

static Rect cut_part(Rect *area, bool is_present, double height, double gap)
{
    Rect part = rect_cut_top(area, is_present ? height : 0);
    rect_cut_top(area, is_present ? gap : 0);
    return part;
}

PageParts layout_page(Rect area, const PageFeatures *features)
{
    double text = features->text_size;
    double small = type_small_size(text);
    PageParts parts;
    parts.running_head = cut_part(&area, features->has_running_head, 2.3 * small, 0.2 * small);
    parts.name_line = cut_part(&area, features->has_name_line, 2.6 * text, 0.9 * text);
    parts.heading = cut_part(&area, features->has_heading, LINE_PITCH * type_heading_size(text),
                             (features->instruction_lines > 0 ? 0.35 : 0.9) * text);
    parts.instructions = cut_part(&area, features->instruction_lines > 0,
                                  LINE_PITCH * text * features->instruction_lines, 0.6 * text);
    parts.foot = rect_cut_bottom(&area, features->has_page_number ? 1.6 * small : 0);
    rect_cut_bottom(&area, features->has_page_number ? 0.6 * small : 0);
    parts.body = area;
    return parts;
}

Rect layout_slot(Rect body, Arrangement arrangement, uint32_t index)
{
    double across = MIN(body.width / arrangement.columns, body.height / arrangement.rows);
    double gap = CLAMP(across * 0.09, 8, 26);
    double width = (body.width + gap) / arrangement.columns;
    double height = (body.height + gap) / arrangement.rows;
    uint32_t row = index / arrangement.columns;
    return (Rect){body.x + index % arrangement.columns * width, body.y + row * height, width - gap,
                  height - gap};
}

SlotParts layout_slot_parts(Rect slot, const PageFeatures *features)
{
    double text = features->text_size;
    double small = type_small_size(text);
    double id = type_id_size(text);
    SlotParts parts = {
        .label_size = CLAMP(MIN(slot.width, slot.height) / 22, small, 1.25 * text),
        .stacks_caption = features->has_id && features->has_reference &&
                          slot.width < ONE_LINE_CAPTION_EMS * (id + small) / 2,
    };
    parts.label = cut_part(&slot, features->has_label && features->markers != MARKERS_SCENE,
                           LINE_PITCH * parts.label_size + 3, 1);
    double id_height = features->has_id * LINE_PITCH * id;
    id_height *= slot.width < ONE_LINE_ID_EMS * id ? 2 : 1;
    double reference_height = features->has_reference * LINE_PITCH * small;
    parts.caption = rect_cut_bottom(&slot, parts.stacks_caption ? id_height + reference_height
                                                                : MAX(id_height, reference_height));
    rect_cut_bottom(&slot, parts.caption.height > 0 ? 2 : 0);
    parts.figure = slot;
    return parts;
}
