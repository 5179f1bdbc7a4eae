#include "output/pdf_page.h"

#include "output/pdf_operators.h"

#include <string.h>

/* Where a line of text goes into the content. */
typedef struct {
    size_t offset;
    uint32_t line;
} TextGap;

struct PdfPage {
    const PdfParts *parts;
    uint32_t number;
    double height;
    GString *boxes, *content, *forms, *links;
    GArray *gaps;

    /* The scene that is being drawn, and where. */
    const Scene *scene;
    Point shift;
};

/* A PDF measures from the foot of the page. */
static Rect flip(const PdfPage *page, Rect box)
{
    return (Rect){box.x, page->height - rect_bottom(box), box.width, box.height};
}

PdfPage *pdf_page_new(const PdfParts *parts, uint32_t index, Size size, Rect trim)
{
    PdfPage page = {parts,
                    parts->first_page + index,
                    size.height,
                    .boxes = g_string_new(NULL),
                    .content = g_string_new(NULL),
                    .forms = g_string_new(NULL),
                    .links = g_string_new(NULL),
                    .gaps = g_array_new(false, false, sizeof(TextGap))};
    Rect media = {0, 0, size.width, size.height};
    pdf_append_box(page.boxes, "/MediaBox", media);
    if (parts->has_trim_box) {
        pdf_append_box(page.boxes, "/BleedBox", media);
        pdf_append_box(page.boxes, "/TrimBox", flip(&page, trim));
    }
    return g_memdup2(&page, sizeof page);
}

void pdf_page_free(PdfPage *page)
{
    g_string_free(page->boxes, true);
    g_string_free(page->content, true);
    g_string_free(page->forms, true);
    g_string_free(page->links, true);
    g_array_unref(page->gaps);
    g_free(page);
}

static void use_form(PdfPage *page, uint32_t form)
{
    g_string_append_printf(page->content, "/F%u Do ", form);
    g_autofree char *entry = g_strdup_printf("/F%u %u 0 R", form, form);
    if (strstr(page->forms->str, entry) == NULL) {
        g_string_append(page->forms, entry);
    }
}

static bool draw_path(PdfPage *page, const SceneItem *item, GError **error G_GNUC_UNUSED)
{
    static const char *const CAPS[] = {
        [CAP_BUTT] = "w 1 j ", [CAP_ROUND] = "w 1 J 1 j ", [CAP_SQUARE] = "w 2 J "};
    Path *path = item->path.path;
    Paint paint = item->path.paint;
    pdf_append_placement(page->content, item->path.placement);
    pdf_append_color(page->content, &page->scene->palette, paint.tone, !path->is_filled);
    if (!path->is_filled) {
        PDF_APPEND_NUMBERS(page->content, paint.width);
        g_string_append(page->content, CAPS[paint.cap]);
    }
    if (pdf_path_is_form(path)) {
        use_form(page, pdf_forms_add_path(page->parts->forms, path));
    } else {
        pdf_append_path(page->content, path);
    }
    return true;
}

static bool draw_text(PdfPage *page, const SceneItem *item, GError **error G_GNUC_UNUSED)
{
    pdf_text_append_placement(page->content, &item->text);
    pdf_append_color(page->content, &page->scene->palette, item->text.tone, false);
    TextGap gap = {page->content->len,
                   pdf_text_add(page->parts->text, page->parts->assets->fonts, &item->text)};
    g_array_append_val(page->gaps, gap);
    return true;
}

static bool draw_picture(PdfPage *page, const SceneItem *item, GError **error)
{
    const PdfParts *parts = page->parts;
    const PictureItem *picture = &item->picture;
    uint32_t count = (uint32_t)(item - scene_item(page->scene, 0)) + 1;
    Rect box = picture->is_merged && item->clip.width > 0 ? rect_overlap(picture->box, item->clip)
                                                          : picture->box;
    PdfForm form;
    if (!(picture->is_merged
              ? pdf_forms_add_merged(parts->forms, parts->assets, page->scene, count, box, &form,
                                     error)
              : pdf_forms_add_picture(parts->forms, parts->assets, picture, &form, error))) {
        return false;
    }
    pdf_append_placement(page->content,
                         (Placement){box.width / form.size.width, {box.x, rect_bottom(box)}});
    PDF_APPEND_NUMBERS(page->content, 1, 0, 0,
                       -box.height / box.width * form.size.width / form.size.height, 0, 0);
    g_string_append(page->content, "cm ");
    if (picture->is_mirrored && !picture->is_merged) {
        PDF_APPEND_NUMBERS(page->content, -1, 0, 0, 1, form.size.width, 0);
        g_string_append(page->content, "cm ");
    }
    use_form(page, form.number);
    return true;
}

static bool draw_link(PdfPage *page, const SceneItem *item, GError **error G_GNUC_UNUSED)
{
    const PdfParts *parts = page->parts;
    if (parts->has_links) {
        Rect box = item->link.box;
        g_autoptr(GString) entries = g_string_new("/Subtype/Link/Border[0 0 0]");
        pdf_append_box(entries, "/Rect",
                       flip(page, (Rect){box.x + page->shift.x, box.y + page->shift.y, box.width,
                                         box.height}));
        pdf_append_destination(entries, parts->first_page + item->link.page - 1);
        uint32_t number = pdf_objects_reserve(parts->objects, 1);
        pdf_objects_put(parts->objects, number, "<<%s>>", entries->str);
        g_string_append_printf(page->links, "%u 0 R ", number);
    }
    return true;
}

bool pdf_page_draw(PdfPage *page, const Scene *scene, Point corner, GError **error)
{
    static bool (*const DRAW[ITEM_KIND_COUNT])(PdfPage *, const SceneItem *,
                                               GError **) = {[ITEM_PATH] = draw_path,
                                                             [ITEM_TEXT] = draw_text,
                                                             [ITEM_PICTURE] = draw_picture,
                                                             [ITEM_LINK] = draw_link};
    GString *content = page->content;
    page->scene = scene;
    page->shift = point_minus(corner, (Point){scene->area.x, scene->area.y});
    g_string_append(content, "q ");
    PDF_APPEND_NUMBERS(content, 1, 0, 0, -1, page->shift.x, page->height - page->shift.y);
    g_string_append(content, "cm\n");
    for (uint32_t i = 0; i < scene->items->len; i++) {
        const SceneItem *item = scene_item(scene, i);
        g_string_append(content, "q ");
        if (item->clip.width > 0) {
            PDF_APPEND_NUMBERS(content, item->clip.x, item->clip.y, item->clip.width,
                               item->clip.height);
            g_string_append(content, "re W n ");
        }
        if (!DRAW[item->kind](page, item, error)) {
            return false;
        }
        g_string_append(content, "Q\n");
    }
    g_string_append(content, "Q\n");
    return true;
}

void pdf_page_write(const PdfPage *page, const PdfImport *fonts)
{
    const PdfParts *parts = page->parts;
    g_autoptr(GString) content = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; i < page->gaps->len; i++) {
        TextGap gap = g_array_index(page->gaps, TextGap, i);
        g_string_append_len(content, page->content->str + done, (gssize)(gap.offset - done));
        g_string_append(content, pdf_text_line(parts->text, gap.line));
        done = gap.offset;
    }
    g_string_append(content, page->content->str + done);
    g_autoptr(GBytes) encoded = pdf_deflate(content->str, content->len);
    uint32_t stream = pdf_objects_reserve(parts->objects, 1);
    pdf_objects_put_stream(parts->objects, stream, "/Filter/FlateDecode", encoded);

    g_autoptr(GString) entries = g_string_new(page->boxes->str);
    pdf_import_append_resources(fonts, entries, content->str, page->forms->str);
    if (page->links->len > 0) {
        g_string_append_printf(entries, "/Annots[%s]", page->links->str);
    }
    pdf_objects_put(parts->objects, page->number, "<</Type/Page/Parent %u 0 R/Contents %u 0 R%s>>",
                    parts->page_tree, stream, entries->str);
}
