#include "base/error.h"
#include "book/starters.h"
#include "config/config.h"
#include "config/theme_file.h"
#include "media/art_library.h"
#include "media/built_in_shapes.h"

static const struct {
    Choice choice;
    ChoiceList list;
} TOPICS[] = {
    {{"algorithms", "the ways to carve a maze"}, algorithm_choice},
    {{"grids", "the patterns of cells"}, grid_choice},
    {{"shapes", "the built-in pictures, for shapes, reveals and markers"}, built_in_shape_choice},
    {{"pictures", "the library's pictures, for markers, covers, shapes and themes"}, art_choice},
    {{"themes", "the built-in themes"}, theme_choice},
    {{"styles", "the ways to draw walls"}, style_choice},
    {{"papers", "the named paper sizes"}, paper_choice},
    {{"templates", "the starter configs"}, starter_choice},
    {{"languages", "the languages of printed phrases"}, language_choice},
    {{"phrases", "the printed words that a config can override"}, phrase_choice},
    {{"settings", "every setting of a config"}, setting_choice},
};

static const Choice *topic_choice(unsigned index)
{
    return index < G_N_ELEMENTS(TOPICS) ? &TOPICS[index].choice : NULL;
}

static ChoiceList find_topic(const char *topic, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TOPICS); i++) {
        if (g_ascii_strcasecmp(topic, TOPICS[i].choice.name) == 0) {
            return TOPICS[i].list;
        }
    }
    g_autoptr(GPtrArray) names = choice_names(topic_choice);
    g_autofree char *suggestion = suggest_name(topic, names);
    refuse(error, "there is no list of \"%s\"; %s", topic, suggestion);
    return NULL;
}

GArray *mazebook_list(const char *topic, GError **error)
{
    ChoiceList list = topic != NULL ? find_topic(topic, error) : topic_choice;
    if (list == NULL) {
        return NULL;
    }
    GArray *entries = g_array_new(false, false, sizeof(MazebookEntry));
    for (unsigned i = 0; list(i) != NULL; i++) {
        g_array_append_vals(entries, &(MazebookEntry){list(i)->name, list(i)->description}, 1);
    }
    return entries;
}

const char *mazebook_version(void)
{
    return MAZEBOOK_VERSION;
}
