#include "book/checks.h"

#include "base/error.h"
#include "media/art_library.h"
#include "pages/book_canvas.h"
#include "pages/cover.h"
#include "pages/page_scene.h"

enum { MOST_MAZES_CHECKED = 2000 };

static void check_text(Assets *assets, const char *text, const Place *place, GError **faults)
{
    g_autoptr(GError) failure = NULL;
    if (!fonts_admit(assets->fonts, text, &failure)) {
        faults_add_from(faults, place, failure);
    }
}

static void check_picture(Assets *assets, const char *path, const Place *place,
                          PictureTreatment treatment, GError **faults)
{
    g_autoptr(GError) failure = NULL;
    if (path != NULL && !art_is_in_library(path) &&
        assets_picture(assets, path, treatment, &failure) == NULL) {
        faults_add_from(faults, place, failure);
    }
}

static void check_pictures(Assets *assets, PictureTurns paths, const Place *place,
                           PictureTreatment treatment, GError **faults)
{
    for (uint32_t i = 0; i < paths.count; i++) {
        check_picture(assets, paths.items[i], place, treatment, faults);
    }
}

static void check_theme(Assets *assets, const Settings *chapter, PictureTreatment treatment,
                        GError **faults)
{
    const Theme *theme = chapter->theme.value;
    const Place *place = chapter->theme.origin.place;
    check_pictures(assets, theme->above, place, treatment, faults);
    check_pictures(assets, theme->below, place, treatment, faults);
    for (uint32_t i = 0; i < theme->scenes.count; i++) {
        const ThemeScene *scene = &theme->scenes.items[i];
        check_picture(assets, scene->hero, place, treatment, faults);
        check_picture(assets, scene->goal, place, treatment, faults);
        check_text(assets, scene->sentences[chapter->language.value], place, faults);
    }
}

#define WITH_PLACE(setting) (setting).value, (setting).origin.place

bool check_assets(const Plan *plan, Assets *assets, GError **error)
{
    const Settings *book = plan->book;
    GError *faults = NULL;
    check_text(assets, WITH_PLACE(book->title), &faults);
    check_text(assets, WITH_PLACE(book->subtitle), &faults);
    check_text(assets, WITH_PLACE(book->author), &faults);
    check_text(assets, WITH_PLACE(book->copyright), &faults);
    check_text(assets, WITH_PLACE(book->instructions), &faults);
    check_text(assets, WITH_PLACE(book->blurb), &faults);
    check_picture(assets, WITH_PLACE(book->cover_image), PICTURE_AS_IS, &faults);
    PictureTreatment inside = book_picture_treatment(book, book_color_space(book));
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        const Chapter *chapter = &plan->config->chapters[i];
        check_text(assets, chapter->name, chapter->place, &faults);
        check_text(assets, WITH_PLACE(chapter->settings.intro), &faults);
        check_text(assets, WITH_PLACE(chapter->settings.label), &faults);
        check_text(assets, plan->chapters[i].instructions, chapter->settings.lesson.origin.place,
                   &faults);
        check_pictures(assets, WITH_PLACE(chapter->settings.frame), inside, &faults);
        if (chapter->settings.markers.value == MARKERS_PICTURES) {
            check_pictures(assets, WITH_PLACE(chapter->settings.start_image), inside, &faults);
            check_pictures(assets, WITH_PLACE(chapter->settings.finish_image), inside, &faults);
        } else if (chapter->settings.markers.value == MARKERS_SCENE) {
            check_theme(assets, &chapter->settings, inside, &faults);
        }
    }
    for (uint32_t i = 0; i < plan->set_count; i++) {
        check_text(assets, plan->sets[i].pupil, &(Place){.file = book->roster.value}, &faults);
    }
    return faults_report(&faults, error);
}

static bool check_document(const Plan *plan, const MazeStore *store, const Document *document,
                           Assets *assets, Progress progress, GError **error)
{
    /* In the order of printing, so that the same fault is met first. */
    uint32_t pages = document->pages->len;
    for (uint32_t place = 0; place < pages; place++) {
        uint32_t number = page_format_page_at(&document->format, place, pages);
        const Page *page = document_page(document, number);
        if (!page_shows_mazes(page) || page->first < MOST_MAZES_CHECKED) {
            g_autoptr(PageLayout) layout = page_layout_new(plan, store, document, number);
            g_autoptr(Scene) scene = page_scene_new(layout, assets, error);
            if (scene == NULL || !progress_report(progress, place + 1, pages, error)) {
                return false;
            }
        }
    }
    return true;
}

bool check_text_fits(const Plan *plan, const MazeStore *store, Assets *assets, Progress progress,
                     GError **error)
{
    g_autoptr(Scene) cover =
        plan->book->cover.value ? cover_scene_new(plan, store, assets, error) : NULL;
    return (cover != NULL || !plan->book->cover.value) &&
           check_document(plan, store, &plan->main, assets, progress_part(progress, 0, 0.8),
                          error) &&
           check_document(plan, store, &plan->key, assets, progress_part(progress, 0.8, 1), error);
}
