#include "plan/layout.h"

static const double ONE_LINE_CAPTION_EMS = 33, ONE_LINE_ID_EMS = 21;
static const double TALLEST_MAZE = 1.6, WIDEST_MAZE = 2;
static const double FULL_PAGE_BONUS = 1.1; /* An empty slot on every page looks like a fault. */
static const double COLUMN_COST = 0.92;    /* Narrow slots crowd their labels and captions. */

/* Small print grows faster than the text, so that a large-print book has none. */
double layout_small_size(double text_size)
{
    return MAX(7, text_size * CLAMP(text_size / 18, 2.0 / 3, 1));
}

double layout_id_size(double text_size)
{
    return CLAMP(text_size * 7 / 12, 7, 10);
}

double layout_heading_size(double text_size)
{
    return text_size * 1.6;
}

static Rect cut_part(Rect *area, bool is_present, double height, double gap)
{
    Rect part = rect_cut_top(area, is_present ? height : 0);
    rect_cut_top(area, is_present ? gap : 0);
    return part;
}

PageParts layout_page(Rect area, const Furniture *furniture)
{
    double text = furniture->text_size;
    double small = layout_small_size(text);
    PageParts parts;
    parts.running_head = cut_part(&area, furniture->has_running_head, 2.3 * small, 0.2 * small);
    parts.name_line = cut_part(&area, furniture->has_name_line, 2.6 * text, 0.9 * text);
    parts.heading = cut_part(&area, furniture->has_heading, LINE_PITCH * layout_heading_size(text),
                             (furniture->instruction_lines > 0 ? 0.35 : 0.9) * text);
    parts.instructions = cut_part(&area, furniture->instruction_lines > 0,
                                  LINE_PITCH * text * furniture->instruction_lines, 0.6 * text);
    parts.foot = rect_cut_bottom(&area, furniture->has_page_number ? 1.6 * small : 0);
    rect_cut_bottom(&area, furniture->has_page_number ? 0.6 * small : 0);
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

SlotParts layout_slot_parts(Rect slot, const Furniture *furniture)
{
    double text = furniture->text_size;
    double small = layout_small_size(text);
    double id = layout_id_size(text);
    SlotParts parts = {
        .label_size = CLAMP(MIN(slot.width, slot.height) / 22, small, 1.25 * text),
        .stacks_caption = furniture->has_id && furniture->has_reference &&
                          slot.width < ONE_LINE_CAPTION_EMS * (id + small) / 2,
    };
    parts.label = cut_part(&slot, furniture->has_label, LINE_PITCH * parts.label_size + 3, 1);
    double id_height = furniture->has_id * LINE_PITCH * id;
    id_height *= slot.width < ONE_LINE_ID_EMS * id ? 2 : 1;
    double reference_height = furniture->has_reference * LINE_PITCH * small;
    parts.caption = rect_cut_bottom(&slot, parts.stacks_caption ? id_height + reference_height
                                                                : MAX(id_height, reference_height));
    rect_cut_bottom(&slot, parts.caption.height > 0 ? 2 : 0);
    parts.figure = slot;
    return parts;
}

MarkerSizes layout_markers(Rect figure, Markers markers, double text_size)
{
    double across = MIN(figure.width, figure.height);
    double boost = MAX(1, text_size / USUAL_TEXT_SIZE);
    MarkerSizes sizes = {.arrow = CLAMP(across * 0.044 * boost, 6, 17 * boost),
                         .word = CLAMP(across / 26, layout_small_size(text_size), text_size),
                         .picture = CLAMP(across * 0.115, 14, 60)};
    double depth = markers == MARKERS_PICTURES ? sizes.picture
                   : markers == MARKERS_WORDS  ? MAX(sizes.arrow, LINE_PITCH * sizes.word)
                                               : sizes.arrow;
    sizes.band = markers == MARKERS_NONE ? 0 : depth + sizes.arrow * 0.25;
    return sizes;
}

Rect layout_maze_room(Rect figure, MarkerSizes sizes, bool ends_on_any_side)
{
    double side = ends_on_any_side ? sizes.band : 0;
    return rect_inset(figure, (Insets){side, sizes.band, side, sizes.band});
}

Size layout_room_on_page(Rect area, const Furniture *furniture, Arrangement arrangement,
                         bool ends_on_any_side)
{
    Rect slot = layout_slot(layout_page(area, furniture).body, arrangement, 0);
    Rect figure = layout_slot_parts(slot, furniture).figure;
    MarkerSizes sizes = layout_markers(figure, furniture->markers, furniture->text_size);
    Rect room = layout_maze_room(figure, sizes, ends_on_any_side);
    return (Size){MAX(room.width, 0.01), MAX(room.height, 0.01)};
}

Size layout_filling_shape(Size room)
{
    return (Size){MIN(room.width, room.height * WIDEST_MAZE),
                  MIN(room.height, room.width * TALLEST_MAZE)};
}

Arrangement layout_arrange(Arrangement wanted, Rect area, const Furniture *furniture, Size shape)
{
    Arrangement best = wanted;
    double largest = -1;
    for (uint32_t columns = 1; wanted.columns == 0 && columns <= wanted.count; columns++) {
        Arrangement trial = {wanted.count, columns, (wanted.count + columns - 1) / columns};
        Size room = layout_room_on_page(area, furniture, trial, false);
        Size maze = shape.width > 0 ? shape : layout_filling_shape(room);
        double scale = size_fit(maze, room);
        double size = scale * scale * maze.width * maze.height * pow(COLUMN_COST, columns) *
                      (columns * trial.rows == wanted.count ? FULL_PAGE_BONUS : 1);
        if (size > largest) {
            largest = size;
            best = trial;
        }
    }
    return best;
}
