/* Single pages of the open book. */

#include "base/error.h"
#include "book/book.h"
#include "output/scene_file.h"
#include "pages/cover.h"
#include "pages/page_scene.h"
#include "plan/cover_format.h"

static const Document *find_document(const Plan *plan, MazebookDocument document)
{
    return document == MAZEBOOK_DOCUMENT_KEY ? &plan->key : &plan->main;
}

static MazebookPage describe_page(const Plan *plan, MazebookDocument which, uint32_t number)
{
    const Document *document = find_document(plan, which);
    const Page *page = document_page(document, number);
    Rect media = page_format_media(&document->format, number);
    bool shows_mazes = page_shows_mazes(page);
    bool is_in_chapter =
        (shows_mazes || page->kind == PAGE_OPENING) &&
        plan_chapter_of(plan, page->first) == plan_chapter_of(plan, page->first + page->count - 1);
    return (MazebookPage){.document = which,
                          .number = number,
                          .kind = page_kind_name(page->kind),
                          .chapter =
                              is_in_chapter ? plan_chapter_of(plan, page->first)->name : NULL,
                          .width = media.width,
                          .height = media.height,
                          .first_maze = shows_mazes ? page->first : 0,
                          .maze_count = shows_mazes ? page->count : 0};
}

GArray *mazebook_book_list_pages(MazebookBook *book, GCancellable *cancellable, GError **error)
{
    if (!mazebook_book_check(book, cancellable, error)) {
        return NULL;
    }
    const Plan *plan = book->plan;
    GArray *pages = g_array_new(false, false, sizeof(MazebookPage));
    for (MazebookDocument which = 0; which < MAZEBOOK_DOCUMENT_COVER; which++) {
        for (uint32_t number = 1; number <= find_document(plan, which)->pages->len; number++) {
            MazebookPage page = describe_page(plan, which, number);
            g_array_append_val(pages, page);
        }
    }
    if (plan->book->cover.value) {
        Size sheet = cover_format_of(plan).sheet;
        MazebookPage cover = {MAZEBOOK_DOCUMENT_COVER, 1, "cover", .width = sheet.width,
                              .height = sheet.height};
        g_array_append_val(pages, cover);
    }
    return pages;
}

static Scene *make_cover(MazebookBook *book, Progress progress, GError **error)
{
    uint32_t mazes[COVER_MOST_MAZES];
    uint32_t count = cover_needs_mazes(book->plan, mazes);
    for (uint32_t i = 0; i < count; i++) {
        if (!book_prepare(book, (MazeRun){mazes[i], 1},
                          progress_part(progress, (double)i / count, (i + 1.0) / count), error)) {
            return NULL;
        }
    }
    return cover_scene_new(book->plan, book->store, book->assets, error);
}

static Scene *make_page(MazebookBook *book, const Document *document, uint32_t number,
                        Progress progress, GError **error)
{
    if (!book_prepare(book, page_needs_mazes(book->plan, document_page(document, number)), progress,
                      error)) {
        return NULL;
    }
    g_autoptr(PageLayout) layout = page_layout_new(book->plan, book->store, document, number);
    page_layout_trace(layout, false);
    return page_scene_new(layout, book->assets, error);
}

GBytes *mazebook_book_render_page(MazebookBook *book, MazebookDocument document, unsigned number,
                                  MazebookFormat format, double dpi, GCancellable *cancellable,
                                  GError **error)
{
    Progress progress = book_progress(book, cancellable);
    if (!book_plan(book, progress, error) || !progress_report(progress, 0, 1, error)) {
        return NULL;
    }
    bool is_cover = document == MAZEBOOK_DOCUMENT_COVER;
    uint32_t pages =
        is_cover ? book->plan->book->cover.value : find_document(book->plan, document)->pages->len;
    if (number < 1 || number > pages) {
        refuse(error, "there is no page %u in a document of %u; choose one that is listed", number,
               pages);
        return NULL;
    }
    if (scene_format_choice(format) == NULL || (format == MAZEBOOK_FORMAT_PNG && !(dpi >= 1))) {
        refuse(error, "a page is drawn as SVG, as PDF, or as PNG at 1 dpi or more; choose one");
        return NULL;
    }
    g_autoptr(Scene) scene =
        is_cover ? make_cover(book, progress, error)
                 : make_page(book, find_document(book->plan, document), number, progress, error);
    SceneFileOptions options = {format, dpi, .language = config_language(book->plan->config)};
    return scene != NULL ? scene_file_render(scene, book->assets, options, error) : NULL;
}
