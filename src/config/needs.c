#include "config/needs.h"

#include "base/error.h"
#include "media/shapes.h"

#include <string.h>

typedef bool Condition(const Chapter *chapter);

static bool has_title(const Chapter *chapter)
{
    return chapter->settings.title.value != NULL;
}

static bool has_front_matter(const Chapter *chapter)
{
    return has_title(chapter) && !chapter->settings.worksheet.value;
}

static bool has_cover(const Chapter *chapter)
{
    return chapter->settings.cover.value;
}

static bool has_titled_cover(const Chapter *chapter)
{
    return has_cover(chapter) && has_title(chapter);
}

static bool has_title_page_or_cover(const Chapter *chapter)
{
    return chapter->settings.front_matter.value.has[PART_TITLE] || has_cover(chapter);
}

static bool has_copyright_page(const Chapter *chapter)
{
    return chapter->settings.front_matter.value.has[PART_COPYRIGHT];
}

static bool shows_isbn(const Chapter *chapter)
{
    return has_copyright_page(chapter) ||
           (has_cover(chapter) && chapter->settings.printer.value == PRINTER_LULU);
}

static bool has_openings(const Chapter *chapter)
{
    return chapter->settings.front_matter.value.has[PART_OPENINGS];
}

static bool has_title_or_name(const Chapter *chapter)
{
    return has_title(chapter) || chapter->name != NULL;
}

static bool has_key_pages(const Chapter *chapter)
{
    Answers answers = chapter->settings.answers.value;
    return answers != ANSWERS_NONE && answers != ANSWERS_BACK;
}

static bool shows_solutions(const Chapter *chapter)
{
    return chapter->settings.answers.value != ANSWERS_NONE ||
           chapter->settings.front_matter.value.has[PART_HOW_TO_PLAY];
}

static bool is_for_shop(const Chapter *chapter)
{
    return chapter->settings.printer.value != PRINTER_HOME;
}

static bool has_back_cover(const Chapter *chapter)
{
    return has_cover(chapter) && is_for_shop(chapter);
}

static bool has_roster(const Chapter *chapter)
{
    return chapter->settings.roster.value != NULL;
}

static bool has_sets(const Chapter *chapter)
{
    return has_roster(chapter) || chapter->settings.versions.value > 0;
}

static bool has_picture_markers(const Chapter *chapter)
{
    return chapter->settings.markers.value == MARKERS_PICTURES;
}

static bool shows_scenes(const Chapter *chapter)
{
    return chapter->settings.markers.value == MARKERS_SCENE;
}

static bool has_free_length(const Chapter *chapter)
{
    return lesson_length(&chapter->settings.lesson.value) == 0;
}

static bool can_fill(const Chapter *chapter, const char *text)
{
    bool names_pupil = strcasestr(text, "{name}") != NULL || strcasestr(text, "{first}") != NULL ||
                       strcasestr(text, "{initial}") != NULL;
    return (!names_pupil || has_roster(chapter)) &&
           (strcasestr(text, "{chapter}") == NULL || chapter->name != NULL);
}

static bool can_fill_label(const Chapter *chapter)
{
    const char *label = chapter->settings.label.value;
    return label == NULL || can_fill(chapter, label);
}

static bool can_fill_pictures(const Chapter *chapter, PictureTurns pictures)
{
    for (uint32_t i = 0; i < pictures.count; i++) {
        const char *source = pictures.items[i];
        if (source != NULL && g_str_has_prefix(source, SHAPE_TEXT_PREFIX) &&
            !can_fill(chapter, source)) {
            return false;
        }
    }
    return true;
}

static bool can_fill_shape(const Chapter *chapter)
{
    return can_fill_pictures(chapter, chapter->settings.shape.value);
}

static bool can_fill_reveal(const Chapter *chapter)
{
    return can_fill_pictures(chapter, chapter->settings.reveal.value);
}

#define IN_A_BOOK "a title, no worksheet, and no front-matter list that leaves it out"
#define A_SHOP "printer = kdp, lulu or ingram"
#define FILLERS "a roster for {name}, {first} and {initial}, and a named chapter for {chapter}"
#define FRONT_SETTINGS "title", "worksheet", "roster", "versions", "front-matter"

typedef struct {
    const char *setting;
    Condition *is_met;
    const char *wanted;
    const char *deciders[8]; /* While one of these is in doubt, so is the need. */
} Need;

static const Need NEEDS[] = {
    {"subtitle",
     has_title_page_or_cover,
     "a cover or a title page, which takes " IN_A_BOOK,
     {FRONT_SETTINGS, "cover", "cover-image"}},
    {"author", has_title, "a title", {"title"}},
    {"copyright", has_copyright_page, "a copyright page, which takes " IN_A_BOOK, {FRONT_SETTINGS}},
    {"isbn", shows_isbn, "a copyright page, which takes " IN_A_BOOK, {FRONT_SETTINGS}},
    {"intro", has_openings, "an opening page, which takes " IN_A_BOOK, {FRONT_SETTINGS}},
    {"front-matter", has_front_matter, "a title and no worksheet", {FRONT_SETTINGS}},
    {"running-heads", has_title_or_name, "a title or chapters", {"title"}},
    {"answers-per-page", has_key_pages, "answers = end, chapter or separate", {"answers"}},
    {"solution-color", shows_solutions, "an answer key", {"answers"}},
    {"bleed", is_for_shop, A_SHOP, {"printer"}},
    {"stock", is_for_shop, A_SHOP, {"printer"}},
    {"spine", is_for_shop, A_SHOP, {"printer"}},
    {"cover", has_title, "a title", {"title"}},
    {"cover-image", has_titled_cover, "a title and cover = yes", {"cover", "title"}},
    {"cover-color", has_cover, "cover = yes", {"cover", "cover-image"}},
    {"blurb",
     has_back_cover,
     "a back cover, which takes cover = yes and " A_SHOP,
     {"cover", "cover-image", "printer"}},
    {"duplex", has_sets, "a roster or versions", {"roster", "versions"}},
    {"name-column", has_roster, "a roster", {"roster"}},
    {"encoding", has_roster, "a roster", {"roster"}},
    {"theme",
     shows_scenes,
     "to choose the markers itself, with no markers, start-image or finish-image set",
     {"markers", "start-image", "finish-image"}},
    {"start-image", has_picture_markers, "markers = pictures", {"markers", "theme"}},
    {"finish-image", has_picture_markers, "markers = pictures", {"markers", "theme"}},
    {"difficulty",
     has_free_length,
     "mazes whose length is free, and this lesson sets its own",
     {"lesson"}},
    {"label", can_fill_label, FILLERS, {"roster"}},
    {"shape", can_fill_shape, FILLERS, {"roster"}},
    {"reveal", can_fill_reveal, FILLERS, {"roster"}},
};

static bool is_in_doubt(const Need *need, const Layers *layers)
{
    for (const char *const *name = need->deciders; *name != NULL; name++) {
        if (layers_doubt(layers, *name)) {
            return true;
        }
    }
    return false;
}

/* Adds the place of each value of the setting that some chapter puts to use. */
static void gather_used(const Need *need, const Config *config, GHashTable *places)
{
    const Setting *setting = setting_named(need->setting);
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        const Place *place = setting_origin(setting, &config->chapters[i].settings).place;
        if (place != NULL && !g_hash_table_contains(places, place) &&
            need->is_met(&config->chapters[i])) {
            g_hash_table_add(places, (Place *)place);
        }
    }
}

/* Asks the layer, since merging rewrites front-matter and fills in the images. */
static bool asks_for_something(const Setting *setting, const Layers *layers, Source source,
                               uint32_t chapter)
{
    const Settings *layer = source == FROM_CHAPTER
                                ? &g_array_index(layers->chapters, Chapter, chapter).settings
                            : source == FROM_FLAG ? &layers->flags
                                                  : &layers->book;
    return source != FROM_DEFAULT && !setting_is_off(setting, layer);
}

static void check_need(const Need *need, const Config *config, const Config *unflagged,
                       const Layers *layers, GError **faults)
{
    const Setting *setting = setting_named(need->setting);
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    gather_used(need, config, settled);
    gather_used(need, unflagged, settled);
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        Origin origin = setting_origin(setting, &config->chapters[i].settings);
        if (asks_for_something(setting, layers, origin.source, i) &&
            g_hash_table_add(settled, (Place *)origin.place)) {
            faults_add(faults, origin.place, "%s needs %s; change that, or leave %s out",
                       need->setting, need->wanted, need->setting);
        }
    }
}

void needs_check(const Config *config, const Config *unflagged, const Layers *layers,
                 GError **faults)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDS); i++) {
        if (!is_in_doubt(&NEEDS[i], layers)) {
            check_need(&NEEDS[i], config, unflagged, layers, faults);
        }
    }
}
