#include "base/error.h"
#include "base/pipeline.h"
#include "book/file_names.h"
#include "book/report.h"
#include "media/cairo_cleanup.h"
#include "output/png_file.h"
#include "output/scene_painter.h"
#include "pages/page_scene.h"

static const double MAKING_SHARE = 0.2;
static const double SHEET_WIDTH = 2400, SHEET_PROPORTION = 1.4, WIDEST_PAGE = 1000; /* Pixels. */
static const double GAP = 0.1; /* Between spreads, in page widths. */
static const Color BACKDROP = {0.87, 0.86, 0.83}, SHADOW = {0.72, 0.71, 0.68};
enum { MOST_PAGES = 1200, SCREEN_DPI = 72 };

/* Pages in rows of spreads; loose sheets are spreads of one. */
typedef struct {
    const MazebookBook *book;
    uint32_t first, count;
    uint32_t spread_pages, skipped; /* A first page on the right leaves the place on its left. */
    uint32_t columns, rows;
    Size page; /* In whole pixels, as is the gap. */
    double gap;
} Sheet;

typedef struct {
    cairo_surface_t *image;
    GError *error;
} Thumbnail;

static void thumbnail_free(Thumbnail *thumbnail)
{
    cairo_surface_destroy(thumbnail->image);
    g_clear_error(&thumbnail->error);
    g_free(thumbnail);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Thumbnail, thumbnail_free)

static bool choose_pages(Sheet *sheet, const char *only, GError **error)
{
    uint32_t pages = sheet->book->plan->main.pages->len;
    guint64 first = 1;
    guint64 last = pages;
    if (only != NULL) {
        g_auto(GStrv) ends = g_regex_split_simple("\\s*(?:\\.\\.|-|–)\\s*", only, 0, 0);
        guint count = g_strv_length(ends);
        if (count < 1 || count > 2 ||
            !g_ascii_string_to_unsigned(ends[0], 10, 1, pages, &first, NULL) ||
            !g_ascii_string_to_unsigned(ends[count - 1], 10, first, G_MAXUINT32, &last, NULL)) {
            return refuse(error,
                          "--only: \"%s\" is no page or range of this book; choose from 1..%u",
                          only, pages);
        }
    }
    sheet->first = (uint32_t)first;
    sheet->count = (uint32_t)(MIN(last, pages) - first + 1);
    return sheet->count <= MOST_PAGES ||
           refuse(error, "a preview holds at most %d pages; choose some, as in --only 1..48",
                  MOST_PAGES);
}

static void arrange(Sheet *sheet)
{
    const Plan *plan = sheet->book->plan;
    Size trim = plan->main.format.trim;
    sheet->spread_pages = plan->book->worksheet.value || sheet->count == 1 ? 1 : 2;
    sheet->skipped = sheet->spread_pages == 2 && sheet->first % 2 == 1;
    uint32_t spreads =
        (sheet->skipped + sheet->count + sheet->spread_pages - 1) / sheet->spread_pages;
    double across = sheet->spread_pages + GAP;
    double down = trim.height / trim.width + GAP;
    uint32_t columns =
        (uint32_t)CLAMP(round(sqrt(spreads * SHEET_PROPORTION * down / across)), 1, spreads);
    sheet->rows = (spreads + columns - 1) / columns;
    sheet->columns = (spreads + sheet->rows - 1) / sheet->rows;
    double width =
        MIN(SHEET_WIDTH / (sheet->columns * across + GAP), WIDEST_PAGE / MAX(1, down - 1));
    sheet->page = (Size){ceil(width), ceil(ceil(width) * trim.height / trim.width)};
    sheet->gap = ceil(width * GAP);
}

static void *render_thumbnail(uint32_t index, void *context)
{
    const Sheet *sheet = context;
    const MazebookBook *book = sheet->book;
    Thumbnail *thumbnail = g_new0(Thumbnail, 1);
    Assets *assets = book_borrow_assets(book, &thumbnail->error);
    thumbnail->image = assets ? png_image_new(sheet->page, SCREEN_DPI, &thumbnail->error) : NULL;
    if (thumbnail->image != NULL) {
        g_autoptr(PageLayout) layout =
            page_layout_new(book->plan, book->store, &book->plan->main, sheet->first + index);
        page_layout_trace(layout, false);
        g_autoptr(Scene) scene = page_scene_new(layout, assets, &thumbnail->error);
        Size trim = book->plan->main.format.trim;
        if (scene != NULL) {
            scene->area = (Rect){0, 0, trim.width, trim.height};
            scene_paint(scene, assets, thumbnail->image, sheet->page.width / trim.width,
                        &thumbnail->error);
        }
    }
    book_return_assets(book, assets);
    return thumbnail;
}

static void fill(cairo_t *cr, Rect box, Color color)
{
    cairo_set_source_rgb(cr, color.red, color.green, color.blue);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

static void lay_down(const Sheet *sheet, uint32_t index, cairo_surface_t *image, cairo_t *cr)
{
    uint32_t spread = (index + sheet->skipped) / sheet->spread_pages;
    uint32_t side = (index + sheet->skipped) % sheet->spread_pages;
    uint32_t row = spread / sheet->columns;
    Size page = sheet->page;
    Point corner = {sheet->gap +
                        spread % sheet->columns * (sheet->spread_pages * page.width + sheet->gap) +
                        side * page.width,
                    sheet->gap + row * (page.height + sheet->gap)};
    double depth = ceil(page.width / 150);
    fill(cr, (Rect){corner.x + depth, corner.y + depth, page.width, page.height}, SHADOW);
    cairo_set_source_surface(cr, image, corner.x, corner.y);
    cairo_paint(cr);
    fill(cr, (Rect){corner.x, corner.y, side, page.height}, BACKDROP);
}

/* Mazes come in order, so the pages of one kind need one run of them. */
static bool make_mazes(MazebookBook *book, const Sheet *sheet, Progress progress, GError **error)
{
    uint32_t firsts[PAGE_KIND_COUNT] = {0};
    uint32_t ends[PAGE_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < sheet->count; i++) {
        const Page *page = document_page(&book->plan->main, sheet->first + i);
        MazeRun run = page_needs_mazes(book->plan, page);
        firsts[page->kind] = ends[page->kind] > 0 ? firsts[page->kind] : run.first;
        ends[page->kind] = run.first + run.count;
    }
    for (PageKind kind = 0; kind < PAGE_KIND_COUNT; kind++) {
        Progress part = progress_part(progress, (double)kind / (double)PAGE_KIND_COUNT,
                                      (double)(kind + 1) / (double)PAGE_KIND_COUNT);
        if (!book_prepare(book, (MazeRun){firsts[kind], ends[kind] - firsts[kind]}, part, error)) {
            return false;
        }
    }
    return true;
}

static GBytes *render_sheet(Sheet *sheet, Progress progress, GError **error)
{
    Size size = {sheet->gap +
                     sheet->columns * (sheet->spread_pages * sheet->page.width + sheet->gap),
                 sheet->gap + sheet->rows * (sheet->page.height + sheet->gap)};
    g_autoptr(cairo_surface_t) image = png_image_new(size, SCREEN_DPI, error);
    if (image == NULL) {
        return NULL;
    }
    g_autoptr(cairo_t) cr = cairo_create(image);
    fill(cr, (Rect){0, 0, size.width, size.height}, BACKDROP);

    uint32_t threads =
        book_threads_for_pixels(sheet->book, sheet->page.width * sheet->page.height, progress);
    g_autoptr(Pipeline) thumbnails =
        pipeline_new((PipelineJob){.make = render_thumbnail,
                                   .discard = (GDestroyNotify)thumbnail_free,
                                   .context = sheet,
                                   .count = sheet->count,
                                   .threads = threads,
                                   .lead = 2 * threads});
    for (uint32_t i = 0; i < sheet->count; i++) {
        g_autoptr(Thumbnail) thumbnail = pipeline_take(thumbnails);
        if (!faults_report(&thumbnail->error, error) ||
            !progress_report(progress, i + 1, sheet->count, error)) {
            return NULL;
        }
        lay_down(sheet, i, thumbnail->image, cr);
    }
    return png_encode(image, SCREEN_DPI, NULL, error);
}

MazebookReport *mazebook_preview(const MazebookRequest *request, const char *only,
                                 const char *output, GError **error)
{
    g_autoptr(MazebookBook) book = book_new(request);
    Progress progress = book_progress(book, g_cancellable_get_current());
    Sheet sheet = {.book = book};
    if (!file_name_check(output, "png", error) || !book_plan(book, progress, error) ||
        !choose_pages(&sheet, only, error)) {
        return NULL;
    }
    arrange(&sheet);
    g_autoptr(FileSet) set = file_set_for(book->plan->config, progress.cancellable);
    StagedFile *file = file_set_add(set, output, error);
    g_autoptr(GBytes) png =
        file && make_mazes(book, &sheet, progress_part(progress, 0, MAKING_SHARE), error)
            ? render_sheet(&sheet, progress_part(progress, MAKING_SHARE, 1), error)
            : NULL;
    if (png == NULL || !staged_file_fill(file, png, error) || !file_set_commit(set, error)) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s: ", report_file_name(output));
    report_count(text, sheet.count, "page");
    g_string_append_printf(text, ", seed %s.\n", book->plan->book->seed.value);
    return report_new(text, output, book->plan->config);
}
