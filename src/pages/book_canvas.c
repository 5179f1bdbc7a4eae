#include "pages/book_canvas.h"

#include "plan/printer.h"

static const double PALEST_AT_SHOPS = 0.78; /* Lighter grays drop out on their presses. */
static const double PALEST_GRAY_WAY = 0.25; /* That stands out from a key's pale walls. */

ColorSpace book_color_space(const Settings *book)
{
    return book->ink.value == INK_GRAY ? SPACE_GRAY : SPACE_RGB;
}

PictureTreatment book_picture_treatment(const Settings *book, ColorSpace space)
{
    return space == SPACE_GRAY                   ? PICTURE_GRAY
           : book->printer.value != PRINTER_HOME ? PICTURE_OPAQUE
                                                 : PICTURE_AS_IS;
}

Assets *book_assets_new(const Settings *book, GError **error)
{
    g_autoptr(GError) failure = NULL;
    FontRequest request = {
        .font = book->font.value,
        .language = language_choice(book->language.value)->name,
        .one_ink = book->ink.value == INK_GRAY || book->printer.value != PRINTER_HOME,
    };
    Assets *assets = assets_new(request, &failure);
    if (assets == NULL) {
        faults_add_from(error, book->font.origin.place, failure);
    }
    return assets;
}

Canvas book_canvas_start(const Config *config, Assets *assets, ColorSpace space)
{
    const Settings *book = &config->book;
    const Printer *printer = printer_of(book->printer.value);
    Color way = book->solution_color.value;
    if (space == SPACE_GRAY) {
        way = IS_GIVEN(book->solution_color)
                  ? color_gray(MIN(color_lightness(way), PALEST_GRAY_WAY))
                  : BLACK;
    }
    Palette palette = {
        space,
        printer->is_shop ? PALEST_AT_SHOPS : 1,
        {[ROLE_TEXT] = BLACK, [ROLE_PAPER] = WHITE, [ROLE_WALL] = BLACK, [ROLE_WAY] = way}};
    return (Canvas){.scene = scene_new(palette),
                    .assets = assets,
                    .phrases = config->phrases,
                    .least_line = printer->least_line,
                    .least_type = printer->least_type,
                    .treatment = book_picture_treatment(book, space),
                    .ground = WHITE,
                    .text_heading = {1, 0}};
}

void book_canvas_color_walls(Canvas *canvas, const Settings *chapter)
{
    Palette *palette = &canvas->scene->palette;
    palette->colors[ROLE_WALL] = palette->space == SPACE_GRAY ? BLACK : chapter->wall_color.value;
}
