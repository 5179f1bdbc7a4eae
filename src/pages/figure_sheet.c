#include "pages/figure_sheet.h"

#include "base/type_scale.h"
#include "pages/book_canvas.h"
#include "scene/text.h"

static const double PADDING = 2;

Scene *figure_sheet_scene_new(FigureSheet sheet, FigureSpec spec, Maze *maze, const Config *config,
                              Assets *assets, GError **error)
{
    g_autoptr(Figure) figure = figure_new_traced(spec, maze);
    Canvas canvas = book_canvas_start(config, assets, book_color_space(&config->book));
    book_canvas_color_walls(&canvas, spec.settings);
    figure_draw(figure, &canvas);

    double text_size = config->book.text_size.value;
    Type small = {type_id_size(text_size), .tone = TONE_QUIET, .align = ALIGN_CENTER};
    text_draw(&canvas, sheet.caption, small,
              (Rect){spec.box.x, rect_bottom(spec.box), spec.box.width, LINE_PITCH * small.size});
    text_draw(&canvas, sheet.heading, (Type){text_size, .tone = TONE_TEXT, .anchor = ANCHOR_TOP},
              sheet.heading_box);
    Rect paper = {0, 0, sheet.paper.width, sheet.paper.height};
    return canvas_finish(&canvas, paper.width > 0 ? paper : rect_shrink(canvas.covered, -PADDING),
                         error);
}
