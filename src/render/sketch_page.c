#include "render/sketch_page.h"

#include "render/text.h"

static const double DOT_PITCH = 9 * MILLIMETRE, DOT_WIDTH = 1.8, MOST_DOTS_ACROSS = 40;

void sketch_page_draw(const Leaf *leaf, Canvas *canvas)
{
    Rect area = leaf->parts.body;
    Type heading = {layout_heading_size(leaf->furniture.text_size), .is_bold = true,
                    .color = BLACK};
    text_stack(canvas, plan_phrase(leaf->plan, PHRASE_DRAW_YOUR_OWN), heading, &area,
               area.height / 4);
    rect_cut_top(&area, heading.size * 0.7);
    area = rect_shrink(area, DOT_WIDTH / 2);
    int columns = (int)CLAMP(round(area.width / DOT_PITCH), 1, MOST_DOTS_ACROSS);
    double pitch = area.width / columns;
    for (int row = 0; row * pitch <= area.height; row++) {
        for (int column = 0; column <= columns; column++) {
            cairo_move_to(canvas->cr, area.x + column * pitch, area.y + row * pitch);
            cairo_rel_line_to(canvas->cr, 0, 0.01);
        }
    }
    cairo_save(canvas->cr);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    canvas_stroke(canvas, DOT_WIDTH, QUIET);
    cairo_restore(canvas->cr);
}
