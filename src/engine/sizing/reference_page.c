/* The order of each sum is part of the result, as it decides the last bit. */

#include "engine/sizing/reference_page.h"

#include "base/units.h"

static const double USUAL_TEXT = 12, PITCH = 1.3, LETTER_EMS = 0.54;
static const double FRAME_BLEED = 0.125 * INCH, SHOP_SAFETY = 0.75;
static const double TALLEST_MAZE = 1.6, WIDEST_MAZE = 2;
static const double FULL_PAGE_BONUS = 1.1; /* An empty slot on every page looks like a fault. */
static const double COLUMN_COST = 0.92;    /* Narrow slots crowd their labels and captions. */
enum { MOST_INSTRUCTION_LINES = 8 };

/* The gutter is the shop's widest, so that no maze depends on the page count. */
static const struct {
    double gutter, frame_inside, safety;
} SHOPS[PRINTER_COUNT] = {
    [PRINTER_KDP] = {1 * INCH, 0, SHOP_SAFETY},
    [PRINTER_LULU] = {1.375 * INCH, -FRAME_BLEED, SHOP_SAFETY},
    [PRINTER_INGRAM] = {0.625 * INCH, FRAME_BLEED + SHOP_SAFETY, SHOP_SAFETY},
};

static Rect inset_trim(const ReferenceBook *book, double inside, double elsewhere)
{
    Size trim = book->paper;
    if (book->is_booklet) {
        trim = (Size){MAX(trim.width, trim.height) / 2, MIN(trim.width, trim.height)};
    }
    return rect_inset((Rect){0, 0, trim.width, trim.height},
                      (Insets){inside, elsewhere, elsewhere, elsewhere});
}

static Rect live_area(const ReferenceBook *book)
{
    double gutter = MAX(book->margin, SHOPS[book->printer].gutter);
    return rect_shrink(inset_trim(book, gutter, book->margin), SHOPS[book->printer].safety);
}

static Rect area_in_frame(const ReferenceBook *book, Rect middle)
{
    Rect live = live_area(book);
    bool bleeds = book->has_bleed && book->printer != PRINTER_HOME;
    Rect frame = bleeds ? inset_trim(book, SHOPS[book->printer].frame_inside, -FRAME_BLEED) : live;
    return rect_overlap(rect_shrink(rect_part(frame, middle), MIN(frame.width, frame.height) / 40),
                        live);
}

ReferencePage reference_usual_page(const ReferenceBook *book, const Rect *frame_middle)
{
    return (ReferencePage){
        .area = rect_size(frame_middle ? area_in_frame(book, *frame_middle) : live_area(book)),
        .text_size = USUAL_TEXT,
        .has_running_head = !book->is_worksheet,
        .has_page_number = !book->is_worksheet,
        .has_name_line = book->is_worksheet,
        .has_heading = book->is_worksheet,
        .has_id = true,
        .has_reference = !book->is_worksheet,
        .instruction_lines = book->is_worksheet,
        .markers = MARKERS_ARROWS};
}

uint32_t reference_count_lines(const char *instructions, double ems_in_line)
{
    g_auto(GStrv) paragraphs = g_strsplit(instructions ? instructions : "", "\n", -1);
    uint32_t lines = 0;
    for (size_t i = 0; paragraphs[i] != NULL; i++) {
        double ems = (double)g_utf8_strlen(paragraphs[i], -1) * LETTER_EMS;
        lines += 1 + (uint32_t)(ems / MAX(ems_in_line, 1));
    }
    return MIN(lines, MOST_INSTRUCTION_LINES);
}

ReferencePage reference_fullest_page(const ReferenceBook *book, ReferencePage usual,
                                     const char *instructions, Markers markers)
{
    ReferencePage page = usual;
    uint32_t lines = reference_count_lines(instructions, page.area.width / book->text_size);
    page.text_size = MAX(page.text_size, book->text_size);
    page.instruction_lines = MAX(page.instruction_lines, lines);
    page.markers = markers == MARKERS_NONE ? page.markers : markers;
    return page;
}

ReferencePage reference_key_page(const ReferenceBook *book, Markers markers)
{
    ReferenceBook sheets = {.paper = book->paper, .margin = book->margin};
    return (ReferencePage){.area = rect_size(live_area(book->has_separate_key ? &sheets : book)),
                           .text_size = book->text_size,
                           .has_page_number = book->has_page_numbers,
                           .has_heading = true,
                           .has_id = book->has_ids && book->is_worksheet,
                           .markers = markers == MARKERS_NONE ? MARKERS_NONE : MARKERS_ARROWS};
}

double reference_text_boost(double text_size)
{
    return MAX(1, text_size / USUAL_TEXT);
}

static double small_size(double text)
{
    return MAX(7, text * CLAMP(text / 18, 2.0 / 3, 1));
}

static double without(double height, bool has_part, double part, double gap)
{
    return has_part ? height - part - gap : height;
}

static double body_height(const ReferencePage *page)
{
    double text = page->text_size;
    double small = small_size(text);
    uint32_t lines = page->instruction_lines;
    double height = without(page->area.height, page->has_running_head, 2.3 * small, 0.2 * small);
    height = without(height, page->has_name_line, 2.6 * text, 0.9 * text);
    height =
        without(height, page->has_heading, PITCH * (text * 1.6), (lines > 0 ? 0.35 : 0.9) * text);
    height = without(height, lines > 0, PITCH * text * lines, 0.6 * text);
    return without(height, page->has_page_number, 1.6 * small, 0.6 * small);
}

static Size slot_size(const ReferencePage *page, Arrangement arrangement)
{
    Size body = {page->area.width, body_height(page)};
    double gap =
        CLAMP(MIN(body.width / arrangement.columns, body.height / arrangement.rows) * 0.09, 8, 26);
    return (Size){(body.width + gap) / arrangement.columns - gap,
                  (body.height + gap) / arrangement.rows - gap};
}

/* What the label above and the caption below leave of a slot. */
static double figure_height(const ReferencePage *page, Size slot)
{
    double small = small_size(page->text_size);
    double id = CLAMP(page->text_size * 7 / 12, 7, 10);
    double label = CLAMP(MIN(slot.width, slot.height) / 22, small, 1.25 * page->text_size);
    double id_height = page->has_id * PITCH * id * (slot.width < 21 * id ? 2 : 1);
    double reference_height = page->has_reference * PITCH * small;
    bool stacks = slot.width < 33 * (id + small) / 2;
    double caption = stacks ? id_height + reference_height : MAX(id_height, reference_height);
    return without(slot.height - (PITCH * label + 3) - 1, caption > 0, caption, 2);
}

static double marker_band(const ReferencePage *page, double across)
{
    double boost = reference_text_boost(page->text_size);
    double arrow = CLAMP(across * 0.044 * boost, 6, 17 * boost);
    double word = CLAMP(across / 26, small_size(page->text_size), page->text_size);
    double depth = page->markers == MARKERS_PICTURES ? CLAMP(across * 0.115, 14, 60)
                   : page->markers == MARKERS_WORDS  ? MAX(arrow, PITCH * word)
                                                     : arrow;
    return page->markers == MARKERS_NONE ? 0 : depth + arrow * 0.25;
}

static Size room_in_scene(const ReferencePage *page, Size slot, bool ends_on_any_side)
{
    Size panel = {slot.width, figure_height(page, slot)};
    double across = MIN(panel.width, panel.height);
    double padding = across * 0.035;
    double band = MIN(across * 0.2, 100) + padding;
    return (Size){MAX(panel.width - 2 * (ends_on_any_side ? band * 0.6 : padding), 0.01),
                  MAX(panel.height - 2 * band, 0.01)};
}

Size reference_room(const ReferencePage *page, Arrangement arrangement, bool ends_on_any_side)
{
    Size slot = slot_size(page, arrangement);
    if (page->markers == MARKERS_SCENE) {
        return room_in_scene(page, slot, ends_on_any_side);
    }
    double height = figure_height(page, slot);
    double band = marker_band(page, MIN(slot.width, height));
    return (Size){MAX(without(slot.width, ends_on_any_side, band, band), 0.01),
                  MAX(height - band - band, 0.01)};
}

Size reference_filling_shape(Size room)
{
    return (Size){MIN(room.width, room.height * WIDEST_MAZE),
                  MIN(room.height, room.width * TALLEST_MAZE)};
}

Arrangement reference_arrange(const ReferencePage *page, Arrangement wanted, Size shape)
{
    Arrangement best = wanted;
    double largest = -1;
    double cost = 1;
    for (uint32_t columns = 1; wanted.columns == 0 && columns <= wanted.count; columns++) {
        Arrangement trial = {wanted.count, columns, (wanted.count + columns - 1) / columns};
        Size room = reference_room(page, trial, false);
        Size maze = shape.width > 0 ? shape : reference_filling_shape(room);
        double scale = size_fit(maze, room);
        cost *= COLUMN_COST;
        double size = scale * scale * maze.width * maze.height * cost *
                      (columns * trial.rows == wanted.count ? FULL_PAGE_BONUS : 1);
        if (size > largest) {
            largest = size;
            best = trial;
        }
    }
    return best;
}

uint32_t reference_contents_rows(const ReferenceBook *book)
{
    ReferencePage page = {rect_size(live_area(book)), book->text_size,
                          .has_page_number = book->has_page_numbers};
    return (uint32_t)MAX(body_height(&page) * 0.75 / (2.2 * book->text_size), 1);
}
