#include "output/press.h"

#include "base/pipeline.h"
#include "output/bookmarks.h"
#include "output/pdf_file.h"
#include "plan/cover_format.h"
#include "render/cover.h"
#include "render/leaf.h"

#include <cairo-pdf.h>

enum { PAGES_AHEAD_A_THREAD = 2, CELLS_IN_WORK = 4000000 };

typedef struct {
    const Shelf *shelf;
    const Document *document;
} Run;

uint32_t press_threads(const Plan *plan, Progress progress)
{
    uint64_t largest = 1;
    for (uint32_t i = 0; i < plan->maze_count; i++) {
        const Recipe *recipe = &plan->mazes[i].recipe;
        largest = MAX(largest, tiling_of(recipe->grid)->count_tiles(recipe->size));
    }
    return (uint32_t)CLAMP(CELLS_IN_WORK / largest, 1, progress_threads(progress));
}

static void *make_leaf(uint32_t place, void *context)
{
    const Run *run = context;
    const Document *document = run->document;
    return leaf_new(run->shelf, document,
                    page_format_page_at(&document->format, place, document->pages->len));
}

static Rect trim_in_media(const PageFormat *format, uint32_t page)
{
    Rect media = page_format_media(format, page);
    return (Rect){-media.x, -media.y, format->trim.width, format->trim.height};
}

static PdfFile *start_document(const Press *press, const PageFormat *format, StagedFile *file)
{
    Size sheet = rect_size(page_format_media(format, 1));
    sheet.width *= format->is_booklet ? 2 : 1;
    PrintFinish finish = {.gray = press->shelf->plan->book->ink.value == INK_GRAY,
                          .shop = format->printer->is_shop,
                          .odd_trim = trim_in_media(format, 1),
                          .even_trim = trim_in_media(format, 2),
                          .threads = progress_threads(press->progress)};
    return pdf_file_new(file, sheet, finish);
}

static void print_leaf(const Leaf *leaf, uint32_t place, Canvas *canvas)
{
    const PageFormat *format = &leaf->document->format;
    Rect trim = trim_in_media(format, leaf->number);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, format->is_booklet ? place % 2 * trim.width : trim.x, trim.y);
    leaf_draw(leaf, canvas);
    cairo_restore(canvas->cr);
    if (canvas->has_links) {
        g_autofree char *label = g_strdup_printf("%u", leaf->number);
        cairo_pdf_surface_set_page_label(cairo_get_target(canvas->cr), label);
    }
    if (!format->is_booklet || place % 2 == 1) {
        cairo_show_page(canvas->cr);
    }
}

bool press_print_document(const Press *press, const Document *document, StagedFile *file,
                          GError **error)
{
    const Plan *plan = press->shelf->plan;
    const PageFormat *format = &document->format;
    uint32_t threads = press_threads(plan, press->progress);
    Run run = {press->shelf, document};
    g_autoptr(Pipeline) leaves =
        pipeline_new((PipelineJob){.make = make_leaf,
                                   .discard = (GDestroyNotify)leaf_free,
                                   .context = &run,
                                   .count = document->pages->len,
                                   .threads = threads,
                                   .lead = threads * PAGES_AHEAD_A_THREAD});
    g_autoptr(PdfFile) pdf = start_document(press, format, file);
    Canvas canvas = canvas_for(pdf->cr, press->studio, plan->config);
    canvas.has_links = !format->printer->is_shop && !format->is_booklet;
    canvas.coarse = press->coarse;
    for (uint32_t place = 0; place < document->pages->len; place++) {
        g_autoptr(Leaf) leaf = pipeline_take(leaves);
        print_leaf(leaf, place, &canvas);
        if (!staged_file_check(file, error)) {
            g_clear_error(&canvas.faults);
            return false;
        }
        if (!canvas_check(&canvas, error) ||
            !progress_report(press->progress, place + 1, document->pages->len, error)) {
            return false;
        }
    }
    if (!format->printer->is_shop) {
        bookmarks_add(cairo_get_target(pdf->cr), press->shelf, document);
    }
    return pdf_file_close(pdf, error);
}

bool press_print_cover(const Press *press, StagedFile *file, GError **error)
{
    const Plan *plan = press->shelf->plan;
    CoverFormat cover = cover_format_of(plan);
    PrintFinish finish = {.shop = plan->main.format.printer->is_shop, .odd_trim = cover.trim};
    g_autoptr(PdfFile) pdf = pdf_file_new(file, cover.sheet, finish);
    Canvas canvas = canvas_for(pdf->cr, press->studio, plan->config);
    canvas.coarse = press->coarse;
    cover_draw(press->shelf, &canvas);
    return canvas_check(&canvas, error) && pdf_file_close(pdf, error);
}
