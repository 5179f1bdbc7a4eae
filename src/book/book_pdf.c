#include "book/book_pdf.h"

#include "base/pipeline.h"
#include "book/book_marks.h"
#include "output/pdf_operators.h"
#include "output/pdf_writer.h"
#include "pages/bookmarks.h"
#include "pages/cover.h"
#include "pages/page_scene.h"
#include "plan/cover_format.h"

enum { PAGES_AHEAD_A_THREAD = 4 };

typedef struct {
    const MazebookBook *book;
    const Document *document;
} PageSource;

static void encode_paths(const Pen *pen)
{
    for (guint i = 0; pen != NULL && i < pen->items->len; i++) {
        pdf_path_encode(g_array_index(pen->items, PathItem, i).path);
    }
}

static void *prepare_page(uint32_t place, void *context)
{
    const PageSource *source = context;
    const Document *document = source->document;
    uint32_t number = page_format_page_at(&document->format, place, document->pages->len);
    PageLayout *layout = page_layout_new(source->book->plan, source->book->store, document, number);
    page_layout_trace(layout, true);
    for (guint i = 0; i < layout->figures->len; i++) {
        const Figure *figure = layout->figures->pdata[i];
        encode_paths(figure->walls);
        encode_paths(figure->way);
    }
    return layout;
}

static PdfWriter *start_pdf(const MazebookBook *book, const PageFormat *format, uint32_t pages,
                            const char *mark, StagedFile *file)
{
    const Settings *settings = book->plan->book;
    PdfOptions options = {.page_count = pages,
                          .is_for_shop = format->printer->is_shop,
                          .has_links = !format->is_booklet,
                          .title = settings->title.value,
                          .author = settings->author.value,
                          .language = config_language(book->plan->config),
                          .mark = mark};
    return pdf_writer_new(options, book->assets, staged_file_write, file);
}

/* A side of a booklet's sheet has two of its pages. */
static bool write_side(const MazebookBook *book, const PageFormat *format, Pipeline *layouts,
                       PdfWriter *pdf, GError **error)
{
    g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func((GDestroyNotify)scene_free);
    while (scenes->len < 1U + format->is_booklet) {
        g_autoptr(PageLayout) layout = pipeline_take(layouts);
        Scene *scene = page_scene_new(layout, book->assets, error);
        if (scene == NULL) {
            return false;
        }
        g_ptr_array_add(scenes, scene);
    }
    return pdf_writer_add_page(pdf, (Scene **)scenes->pdata, scenes->len,
                               (Rect){0, 0, format->trim.width, format->trim.height}, error);
}

bool book_pdf_write_document(const MazebookBook *book, const Document *document, StagedFile *file,
                             Progress progress, GError **error)
{
    const PageFormat *format = &document->format;
    uint32_t sides = document->pages->len / (1 + format->is_booklet);
    uint32_t threads = maze_store_threads(book->store, progress);
    PageSource source = {book, document};
    g_autoptr(Pipeline) layouts =
        pipeline_new((PipelineJob){.make = prepare_page,
                                   .discard = (GDestroyNotify)page_layout_free,
                                   .context = &source,
                                   .count = document->pages->len,
                                   .threads = threads,
                                   .lead = threads * PAGES_AHEAD_A_THREAD});
    g_autofree char *mark = file_mark_format(
        book_mark_of_file(book, document == &book->plan->key ? FILE_KEY : FILE_BOOK));
    g_autoptr(PdfWriter) pdf = start_pdf(book, format, sides, mark, file);
    for (uint32_t side = 0; side < sides; side++) {
        if (!write_side(book, format, layouts, pdf, error) || !staged_file_check(file, error) ||
            !progress_report(progress, side + 1, sides, error)) {
            return false;
        }
    }
    g_autoptr(GArray) bookmarks = bookmarks_list(book->plan, book->store, document);
    return pdf_writer_finish(pdf, bookmarks, error) && staged_file_close(file, error);
}

bool book_pdf_write_cover(const MazebookBook *book, StagedFile *file, GError **error)
{
    g_autoptr(Scene) scene = cover_scene_new(book->plan, book->store, book->assets, error);
    g_autofree char *mark = file_mark_format(book_mark_of_file(book, FILE_COVER));
    g_autoptr(PdfWriter) pdf = start_pdf(book, &book->plan->main.format, 1, mark, file);
    return scene != NULL &&
           pdf_writer_add_page(pdf, &scene, 1, cover_format_of(book->plan).trim, error) &&
           pdf_writer_finish(pdf, NULL, error) && staged_file_close(file, error);
}
