#include "pages/sketch_page.h"

#include "scene/text.h"

static const double DOT_PITCH = 9 * MILLIMETRE, DOT_WIDTH = 1.8, MOST_DOTS_ACROSS = 40;

void sketch_page_draw(const PageLayout *layout, Canvas *canvas)
{
    Rect area = layout->parts.body;
    Type heading = {type_heading_size(layout->features.text_size), .is_bold = true,
                    .tone = TONE_TEXT};
    text_stack(canvas, plan_phrase(layout->plan, PHRASE_DRAW_YOUR_OWN), heading, &area,
               area.height / 4);
    rect_cut_top(&area, heading.size * 0.7);
    area = rect_shrink(area, DOT_WIDTH / 2);
    int columns = (int)CLAMP(round(area.width / DOT_PITCH), 1, MOST_DOTS_ACROSS);
    double pitch = area.width / columns;
    Path *dots = path_new();
    for (int row = 0; row * pitch <= area.height; row++) {
        for (int column = 0; column <= columns; column++) {
            path_add_dot(dots, (Point){area.x + column * pitch, area.y + row * pitch});
        }
    }
    canvas_stroke(canvas, dots, DOT_WIDTH, TONE_QUIET);
}
