#include "plan/planner.h"

#include "base/error.h"
#include "media/frames.h"
#include "plan/counts.h"
#include "plan/page_features.h"
#include "plan/wall.h"
#include "plan/wording.h"
#include "roster/roster.h"

static void list_sets(Plan *plan, GError **faults)
{
    const Settings *book = plan->book;
    if (book->roster.value != NULL) {
        RosterOptions options = {book->name_column.value, book->encoding.value};
        plan->pupils = roster_read(book->roster.value, options, faults);
    }
    plan->set_count = plan->pupils ? plan->pupils->len : MAX(book->versions.value, 1);
    plan->sets = g_new0(MazeSet, plan->set_count);
    for (uint32_t i = 0; i < plan->set_count; i++) {
        if (plan->pupils != NULL) {
            const Pupil *pupil = &g_array_index(plan->pupils, Pupil, i);
            plan->sets[i] =
                (MazeSet){.pupil = pupil->name, .namesake = pupil->namesake, .level = pupil->level};
        } else if (book->versions.value > 0) {
            plan->sets[i] = (MazeSet){.version = i + 1};
        }
    }
}

/* Returns the middle that all of a chapter's frames leave clear. */
static Rect measure_frames(Plan *plan, uint32_t index, GError **faults)
{
    PlannedChapter *chapter = &plan->chapters[index];
    PictureTurns paths = chapter->settings->frame.value;
    bool is_as_before = index > 0 && paths.items == chapter[-1].settings->frame.value.items;
    chapter->frames = is_as_before ? g_memdup2(chapter[-1].frames, paths.count * sizeof(Frame))
                                   : g_new0(Frame, paths.count);
    Rect clear = {0};
    for (uint32_t i = 0; i < paths.count; i++) {
        g_autoptr(GError) failure = NULL;
        if (!is_as_before && !frame_measure(paths.items[i], &chapter->frames[i], &failure)) {
            faults_add_from(faults, chapter->settings->frame.origin.place, failure);
        }
        clear = i > 0 ? rect_overlap(clear, chapter->frames[i].clear) : chapter->frames[i].clear;
    }
    return clear;
}

static void check_sentences(const Settings *settings, GError **faults)
{
    const Theme *theme = settings->theme.value;
    const Choice *language = language_choice(settings->language.value);
    for (uint32_t i = 0; theme != NULL && i < theme->scenes.count; i++) {
        if (theme->scenes.items[i].sentences[settings->language.value] == NULL) {
            faults_add(faults, settings->theme.origin.place,
                       "scene %u of the theme has no sentence in %s; add a line \"%s = ...\" to it",
                       i + 1, language->description, language->name);
        }
    }
}

static ReferenceBook describe_book(const Settings *book)
{
    return (ReferenceBook){.paper = book->paper.value,
                           .margin = book->margin.value,
                           .text_size = book->text_size.value,
                           .printer = book->printer.value,
                           .has_bleed = book->bleed.value,
                           .is_booklet = book->booklet.value,
                           .is_worksheet = book->worksheet.value,
                           .has_page_numbers = book->page_numbers.value,
                           .has_ids = book->ids.value,
                           .has_separate_key = book->answers.value == ANSWERS_SEPARATE};
}

static ChapterSpec describe_chapter(const Plan *plan, const PlannedChapter *chapter, Rect clear)
{
    const Settings *settings = chapter->settings;
    ChapterSpec spec = {
        .seed = plan->book->seed.value,
        .name = chapter->name,
        .algorithm = settings->algorithm.value,
        .grid = settings->grid.value,
        .style = settings->style.value,
        .ends = settings->ends.value,
        .names_algorithm = IS_GIVEN(settings->algorithm),
        .is_for_beginners = settings->theme.value != NULL,
        .size = settings->size.value,
        .difficulty = settings->difficulty.value,
        .weave = settings->weave.value,
        .braid = settings->braid.value,
        .has_own_ramp = {[RAMP_SIZE] = IS_CHAPTERS_OWN(settings->size),
                         [RAMP_DIFFICULTY] = IS_CHAPTERS_OWN(settings->difficulty),
                         [RAMP_WEAVE] = IS_CHAPTERS_OWN(settings->weave),
                         [RAMP_BRAID] = IS_CHAPTERS_OWN(settings->braid)},
        .shape = settings->shape.value,
        .reveal = settings->reveal.value,
        .lesson = &settings->lesson.value,
        .corridor = settings->corridor.value,
        .wall = settings->wall.value,
    };
    g_autofree char *instructions =
        wording_page_instructions(plan->config->reference_phrases, settings);
    ReferencePage usual =
        reference_usual_page(&plan->reference, settings->frame.value.count > 0 ? &clear : NULL);
    usual.markers = settings->markers.value == MARKERS_SCENE ? MARKERS_SCENE : usual.markers;
    ReferencePage fullest =
        reference_fullest_page(&plan->reference, usual, instructions, settings->markers.value);
    chapter_spec_arrange(&spec, settings->per_page.value, &usual, &fullest);
    return spec;
}

static void list_chapters(Plan *plan, GError **faults)
{
    plan->chapter_count = plan->config->chapter_count;
    plan->chapters = g_new0(PlannedChapter, plan->chapter_count);
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        chapter->name = plan->config->chapters[i].name;
        chapter->settings = &plan->config->chapters[i].settings;
        chapter->instructions = wording_page_instructions(plan->config->phrases, chapter->settings);
        Rect clear = measure_frames(plan, i, faults);
        check_sentences(chapter->settings, faults);
        wall_check_prints(chapter->settings, faults);
        chapter->spec = describe_chapter(plan, chapter, clear);
    }
}

Plan *plan_new(Config *config, Shapes *shapes, Progress progress, GError **error)
{
    g_autoptr(Plan) plan = g_new0(Plan, 1);
    plan->config = config;
    plan->book = &config->book;
    plan->reference = describe_book(plan->book);
    plan->main.pages = g_array_new(false, false, sizeof(Page));
    plan->key.pages = g_array_new(false, false, sizeof(Page));
    GError *faults = NULL;
    list_sets(plan, &faults);
    list_chapters(plan, &faults);
    if (plan->book->front_matter.value.has[PART_HOW_TO_PLAY] && faults == NULL) {
        plan->example_picture = shapes_get(shapes, "heart", &faults);
    }
    printer_check_settings(printer_of(plan->book->printer.value), plan->book, &faults);
    g_autoptr(SizeCache) sizes = size_cache_new();
    if (!faults_report(&faults, error) ||
        !counts_plan(&(Planning){plan, shapes, sizes, progress, false}, error)) {
        return NULL;
    }
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        plan->chapters[i].features = page_features_of_puzzles(plan, &plan->chapters[i]);
    }
    return g_steal_pointer(&plan);
}
