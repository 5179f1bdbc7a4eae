#include "support/pages.h"

static const double WORD_GAP = 3;

Pdf *pages_open(const char *path)
{
    g_autoptr(GBytes) bytes = read_file(path);
    g_autoptr(GError) error = NULL;
    Pdf *pdf = poppler_document_new_from_bytes(bytes, NULL, &error);
    assert_no_error(error);
    return pdf;
}

uint32_t pages_count(Pdf *pdf)
{
    return (uint32_t)poppler_document_get_n_pages(pdf);
}

PdfPage *pages_get(Pdf *pdf, uint32_t number)
{
    assert_in_range(number, 1, pages_count(pdf));
    return poppler_document_get_page(pdf, (int)number - 1);
}

Size page_size(Pdf *pdf, uint32_t number)
{
    g_autoptr(PdfPage) page = pages_get(pdf, number);
    Size size;
    poppler_page_get_size(page, &size.width, &size.height);
    return size;
}

char *page_text_in(Pdf *pdf, uint32_t number, Rect area)
{
    g_autoptr(PdfPage) page = pages_get(pdf, number);
    g_autofree char *all = poppler_page_get_text(page);
    g_autofree PopplerRectangle *boxes = NULL;
    guint count = 0;
    poppler_page_get_text_layout(page, &boxes, &count);
    GString *text = g_string_new(" ");
    const char *letter = all;
    for (guint i = 0; i < count && *letter != '\0'; i++, letter = g_utf8_next_char(letter)) {
        /* Poppler adds marks of direction to the text, but no boxes for them. */
        while (g_unichar_type(g_utf8_get_char(letter)) == G_UNICODE_FORMAT) {
            letter = g_utf8_next_char(letter);
        }
        Point middle = {(boxes[i].x1 + boxes[i].x2) / 2, (boxes[i].y1 + boxes[i].y2) / 2};
        bool is_inside = middle.x >= area.x && middle.x <= rect_right(area) && middle.y >= area.y &&
                         middle.y <= rect_bottom(area);
        bool is_kept = is_inside && !g_ascii_isspace(*letter);
        /* Poppler may put nothing between two texts that share a line. */
        bool is_apart = i > 0 && boxes[i].x1 - boxes[i - 1].x2 > WORD_GAP;
        if ((!is_kept || is_apart) && text->str[text->len - 1] != ' ') {
            g_string_append_c(text, ' ');
        }
        if (is_kept) {
            g_string_append_unichar(text, g_utf8_get_char(letter));
        }
    }
    g_string_append(text, text->str[text->len - 1] != ' ' ? " " : "");
    return g_string_free(text, false);
}

char *page_text(Pdf *pdf, uint32_t number)
{
    Size size = page_size(pdf, number);
    return page_text_in(pdf, number, (Rect){0, 0, size.width, size.height});
}

void assert_page_says_at(const char *file, int line, Pdf *pdf, uint32_t number, const char *format,
                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = page_text(pdf, number);
    assert_contains_at(text, words, file, line);
}

static uint32_t target_page(Pdf *pdf, const PopplerAction *action)
{
    assert_int_equal(action->type, POPPLER_ACTION_GOTO_DEST);
    const PopplerDest *target = action->goto_dest.dest;
    if (target->type != POPPLER_DEST_NAMED) {
        return (uint32_t)target->page_num;
    }
    PopplerDest *found = poppler_document_find_dest(pdf, target->named_dest);
    uint32_t page = found != NULL ? (uint32_t)found->page_num : 0;
    g_clear_pointer(&found, poppler_dest_free);
    return page;
}

GArray *page_links(Pdf *pdf, uint32_t number)
{
    g_autoptr(PdfPage) page = pages_get(pdf, number);
    GArray *jumps = g_array_new(false, false, sizeof(Jump));
    GList *links = poppler_page_get_link_mapping(page);
    for (const GList *item = links; item != NULL; item = item->next) {
        const PopplerLinkMapping *link = item->data;
        PopplerRectangle box = link->area;
        Jump jump = {.area = {box.x1, page_size(pdf, number).height - box.y2, box.x2 - box.x1,
                              box.y2 - box.y1},
                     .page = target_page(pdf, link->action)};
        g_array_append_val(jumps, jump);
    }
    poppler_page_free_link_mapping(links);
    return jumps;
}

static void jump_clear(void *jump)
{
    g_free(((Jump *)jump)->title);
}

GArray *pages_bookmarks(Pdf *pdf)
{
    GArray *jumps = g_array_new(false, false, sizeof(Jump));
    g_array_set_clear_func(jumps, jump_clear);
    GQueue waiting = G_QUEUE_INIT;
    for (PopplerIndexIter *entry = poppler_index_iter_new(pdf); entry != NULL;
         entry = g_queue_pop_head(&waiting)) {
        PopplerAction *action = poppler_index_iter_get_action(entry);
        Jump jump = {.title = g_strdup(action->any.title), .page = target_page(pdf, action)};
        g_array_append_val(jumps, jump);
        poppler_action_free(action);
        PopplerIndexIter *child = poppler_index_iter_get_child(entry);
        if (poppler_index_iter_next(entry)) {
            g_queue_push_head(&waiting, entry);
        } else {
            poppler_index_iter_free(entry);
        }
        if (child != NULL) {
            g_queue_push_head(&waiting, child);
        }
    }
    return jumps;
}
