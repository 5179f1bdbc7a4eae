#include "config/merge.h"

#include "config/value.h"
#include "media/art_library.h"

/* A value that follows from another setting, unless one at least as near was given. */
#define IMPLY(setting, implied, cause)                                                             \
    do {                                                                                           \
        if ((cause).value && (cause).origin.source > (setting).origin.source) {                    \
            (setting).origin = (cause).origin;                                                     \
            (setting).value = (implied);                                                           \
        }                                                                                          \
    } while (false)

#define GIVEN_OR(setting, fallback) (IS_GIVEN(setting) ? (setting).value : (fallback))

static Settings make_defaults(const Layers *layers)
{
    Settings defaults = {0};
    Reading reading = {.arena = layers->arena};
    for (unsigned i = 0; (reading.setting = setting_at(i)) != NULL; i++) {
        Value value;
        const char *initial = reading.setting->initial;
        if (initial != NULL && value_read(&reading, initial, &value, NULL)) {
            setting_store(reading.setting, &value, (Origin){0}, &defaults);
        }
    }
    return defaults;
}

/* Copies each setting that layer has from a stronger source. */
static void settings_overlay(Settings *settings, const Settings *layer)
{
    const Setting *setting = NULL;
    for (unsigned i = 0; (setting = setting_at(i)) != NULL; i++) {
        Origin origin = setting_origin(setting, layer);
        if (origin.source > setting_origin(setting, settings).source) {
            setting_store(setting, (const char *)layer + setting->value_offset, origin, settings);
        }
    }
}

static void turn_paper(Settings *book)
{
    Size paper = book->paper.value;
    Orientation as_written =
        paper.width > paper.height ? ORIENTATION_LANDSCAPE : ORIENTATION_PORTRAIT;
    book->orientation.value = GIVEN_OR(book->orientation, as_written);
    if (book->orientation.value != as_written) {
        book->paper.value = (Size){paper.height, paper.width};
    }
}

static void complete_book(Settings *book)
{
    turn_paper(book);
    IMPLY(book->worksheet, true, book->roster);
    IMPLY(book->worksheet, true, book->versions);
    IMPLY(book->cover, true, book->cover_image);
    bool is_worksheet = book->worksheet.value;
    bool is_gray = book->printer.value != PRINTER_HOME && book->stock.value != STOCK_PREMIUM;
    book->answers.value = GIVEN_OR(book->answers, is_worksheet ? ANSWERS_SEPARATE : ANSWERS_END);
    book->page_numbers.value = GIVEN_OR(book->page_numbers, !is_worksheet);
    book->running_heads.value = GIVEN_OR(book->running_heads, !is_worksheet);
    book->ink.value = GIVEN_OR(book->ink, is_gray ? INK_GRAY : INK_COLOR);
}

static const Theme *find_first_theme(const Settings *book, const GArray *chapters)
{
    const Theme *theme = book->theme.value;
    for (unsigned i = 0; theme == NULL && i < chapters->len; i++) {
        theme = g_array_index(chapters, Chapter, i).settings.theme.value;
    }
    return theme;
}

static void settle_front_matter(Settings *book, const GArray *chapters)
{
    /* Unasked, there are no contents for one chapter, or for pages that show no numbers. */
    bool has_entries = IS_GIVEN(book->front_matter) ? chapters->len > 0
                                                    : chapters->len > 1 && book->page_numbers.value;
    const bool has_words[PART_COUNT] = {
        [PART_TITLE] = true,
        [PART_COPYRIGHT] = book->copyright.value != NULL || book->isbn.value != NULL ||
                           find_first_theme(book, chapters) != NULL,
        [PART_HOW_TO_PLAY] = true,
        [PART_CONTENTS] = has_entries,
        [PART_OPENINGS] = chapters->len > 0 || book->intro.value != NULL,
    };
    bool *has = book->front_matter.value.has;
    for (FrontPart part = 0; part < PART_COUNT; part++) {
        has[part] = (has[part] || !IS_GIVEN(book->front_matter)) && has_words[part] &&
                    book->title.value != NULL && !book->worksheet.value;
    }
}

static PictureTurns list_one(const char *name, GPtrArray *arena)
{
    const char *path = art_path(name);
    const char **items = g_memdup2(&path, sizeof path);
    g_ptr_array_add(arena, items);
    return (PictureTurns){items, path != NULL};
}

static void complete_markers(Settings *settings, GPtrArray *arena)
{
    Origin nearest = settings->start_image.origin.source > settings->finish_image.origin.source
                         ? settings->start_image.origin
                         : settings->finish_image.origin;
    if (settings->start_image.value.count + settings->finish_image.value.count > 0 &&
        nearest.source > settings->markers.origin.source) {
        settings->markers.origin = nearest;
        settings->markers.value = MARKERS_PICTURES;
    }
    if (settings->markers.value == MARKERS_PICTURES && settings->start_image.value.count == 0) {
        settings->start_image.value = list_one("rabbit", arena);
    }
    if (settings->markers.value == MARKERS_PICTURES && settings->finish_image.value.count == 0) {
        settings->finish_image.value = list_one("carrot", arena);
    }
}

/* A theme brings markers of its own, and defaults for what the config leaves open. */
static void complete_from_theme(Settings *settings)
{
    const Theme *theme = settings->theme.value;
    if (theme == NULL) {
        return;
    }
    if (settings->theme.origin.source > settings->markers.origin.source) {
        settings->markers.value = MARKERS_SCENE;
    }
    settings->wall_color.value = GIVEN_OR(settings->wall_color, theme->wall_color);

    bool is_plain = settings->lesson.value.kind == LESSON_NONE && !IS_GIVEN(settings->reveal) &&
                    !IS_GIVEN(settings->shape) && !IS_GIVEN(settings->size);
    if (is_plain && !IS_GIVEN(settings->grid) && !IS_GIVEN(settings->weave) &&
        theme->grid.count > 0) {
        settings->grid.value = theme->grid;
    }
    if (is_plain && !IS_GIVEN(settings->style) && theme->style.count > 0) {
        settings->style.value = theme->style;
    }
}

static bool all_have_counts(const GArray *chapters)
{
    for (unsigned i = 0; i < chapters->len; i++) {
        if (!IS_GIVEN(g_array_index(chapters, Chapter, i).settings.count)) {
            return false;
        }
    }
    return true;
}

/* count and pages are two ways to say how long the book is, so a flag for one beats the other. */
static void forget_other_length(Settings *layer, const Settings *flags)
{
    const Settings nothing = {0};
    if (IS_GIVEN(flags->count)) {
        layer->pages = nothing.pages;
    }
    if (IS_GIVEN(flags->pages)) {
        layer->count = nothing.count;
    }
}

void merge_layers(const Layers *layers, const Settings *flags, Config *config)
{
    Settings book = make_defaults(layers);
    settings_overlay(&book, &layers->book);
    forget_other_length(&book, flags);
    settings_overlay(&book, flags);
    complete_book(&book);
    settle_front_matter(&book, layers->chapters);

    /* Chapters keep their counts under a pages flag, as long as one of them is free to grow. */
    bool must_yield = all_have_counts(layers->chapters);
    config->chapter_count = MAX(layers->chapters->len, 1);
    config->chapters = g_new0(Chapter, config->chapter_count);
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        Chapter own =
            layers->chapters->len > 0 ? g_array_index(layers->chapters, Chapter, i) : (Chapter){0};
        if (must_yield) {
            forget_other_length(&own.settings, flags);
        }
        config->chapters[i] = (Chapter){own.name, own.place, book};
        settings_overlay(&config->chapters[i].settings, &own.settings);
        complete_markers(&config->chapters[i].settings, layers->arena);
        complete_from_theme(&config->chapters[i].settings);
    }
    complete_markers(&book, layers->arena);
    const Theme *theme = find_first_theme(&book, layers->chapters);
    book.cover_color.value =
        theme ? GIVEN_OR(book.cover_color, theme->cover_color) : book.cover_color.value;
    config->book = book;
}
