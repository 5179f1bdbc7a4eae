#include "config/theme_file.h"

#include "base/data_folder.h"
#include "base/text_file.h"
#include "config/ini.h"
#include "config/spelling.h"
#include "config/value.h"
#include "config/value_file.h"
#include "config/value_text.h"
#include "config/value_word.h"

#include <string.h>

static const double DARKEST_SKY = 0.7, PALEST_WALL = 0.55;
enum { LARGEST_FILE = 1 << 20 };

static const Choice THEMES[] = {
    {"farm", "cows, pigs and a tractor"},
    {"ocean", "dolphins, crabs and coral"},
    {"space", "rockets, robots and planets"},
    {"dinosaurs", "dinosaurs, eggs and a volcano"},
    {"jungle", "monkeys, tigers and fruit"},
    {"vehicles", "fire trucks, trains and planes"},
    {"fairy-tales", "unicorns, dragons and castles"},
    {"food", "hungry animals and their treats"},
    {"sports", "runners, swimmers and medals"},
    {"halloween", "ghosts, witches and pumpkins"},
    {"winter-holidays", "Santa, snowmen and presents"},
    {"spring", "bees, chicks and flowers"},
};

#define KEY(name, field)                                                                           \
    .choice = {name, ""}, .value_offset = offsetof(Theme, field),                                  \
    .value_size = sizeof(((Theme *)NULL)->field)
#define COLOR(reader) .read = (reader), .values = "a color's name, or #rrggbb"
#define IMAGES .read = value_read_images, .form = FORM_PATH, .values = "pictures"

static const Setting KEYS[] = {
    {KEY("wall-color", wall_color), COLOR(value_read_ink)},
    {KEY("sky-color", sky_color), COLOR(value_read_color)},
    {KEY("ground-color", ground_color), COLOR(value_read_color)},
    {KEY("cover-color", cover_color), COLOR(value_read_color)},
    {KEY("above", above), IMAGES},
    {KEY("below", below), IMAGES},
    {KEY("grid", grid), .read = value_read_choices, .choices = grid_choice},
    {KEY("style", style), .read = value_read_choices, .choices = style_choice},
};

typedef struct {
    Reading reading;
    Theme *theme;
    GArray *scenes;
} ThemeReader;

const Choice *theme_choice(unsigned index)
{
    return index < G_N_ELEMENTS(THEMES) ? &THEMES[index] : NULL;
}

static const Choice *key_choice(unsigned index)
{
    return index < G_N_ELEMENTS(KEYS) ? &KEYS[index].choice : NULL;
}

static bool read_entry(ThemeReader *reader, const Setting *key, const char *written, Value *value,
                       GError **error)
{
    g_autofree char *text =
        (key->form == FORM_TEXT ? ini_read_text : ini_read_value)(written, error);
    static const Setting decoration = {{"picture", ""}, IMAGES};
    reader->reading.setting = key->read == value_read_images ? &decoration : key;
    return text != NULL && value_read(&reader->reading, text, value, error);
}

static bool read_head_entry(ThemeReader *reader, IniLine line, GError **error)
{
    int index = spelling_find(line.name, key_choice);
    if (index < 0) {
        g_autoptr(GPtrArray) names = choice_names(key_choice);
        return spelling_refuse(error, "theme setting", line.name, names);
    }
    Value value;
    if (!read_entry(reader, &KEYS[index], line.value, &value, error)) {
        return false;
    }
    memcpy((char *)reader->theme + KEYS[index].value_offset, &value, KEYS[index].value_size);
    return true;
}

static bool read_scene_entry(ThemeReader *reader, ThemeScene *scene, IniLine line, GError **error)
{
    static const Setting picture = {
        {"picture", ""}, .read = value_read_image, .values = "one picture"};
    static const Setting sentence = {
        {"sentence", ""}, .read = value_read_text, .form = FORM_TEXT, .values = "text"};
    int language = spelling_find(line.name, language_choice);
    const char **field = language >= 0                         ? &scene->sentences[language]
                         : spelling_matches(line.name, "hero") ? &scene->hero
                         : spelling_matches(line.name, "goal") ? &scene->goal
                                                               : NULL;
    if (field == NULL) {
        g_autoptr(GPtrArray) names = choice_names(language_choice);
        g_ptr_array_insert(names, 0, "goal");
        g_ptr_array_insert(names, 0, "hero");
        return spelling_refuse(error, "part of a scene", line.name, names);
    }
    Value value;
    if (!read_entry(reader, language >= 0 ? &sentence : &picture, line.value, &value, error)) {
        return false;
    }
    *field = value.text;
    return true;
}

static bool read_line(ThemeReader *reader, char *text, GError **error)
{
    GArray *scenes = reader->scenes;
    IniLine line;
    if (!ini_split_line(text, &line, error)) {
        return false;
    }
    if (line.kind == INI_HEADING) {
        g_array_set_size(scenes, scenes->len + 1);
        return spelling_matches(line.name, "scene") ||
               refuse(error, "a theme has no heading but one; write [scene]");
    }
    return line.kind == INI_NOTHING ||
           (scenes->len == 0
                ? read_head_entry(reader, line, error)
                : read_scene_entry(reader, &g_array_index(scenes, ThemeScene, scenes->len - 1),
                                   line, error));
}

/* Pencil must show on the sky, and walls on that and on bare paper. */
static void check_colors(const Theme *theme, const char *path, GError **faults)
{
    if (color_lightness(theme->sky_color) < DARKEST_SKY) {
        faults_add(faults, &(Place){.file = path},
                   "pencil would not show on this sky-color; choose a paler one");
    }
    if (color_lightness(theme->wall_color) > PALEST_WALL) {
        faults_add(faults, &(Place){.file = path},
                   "the sentences could not be read in this wall-color; choose a darker one");
    }
}

static void check_scenes(const GArray *scenes, const char *path, GError **faults)
{
    if (scenes->len == 0) {
        faults_add(faults, &(Place){.file = path},
                   "the theme has no scene; add a [scene] with a hero and a goal");
    }
    for (guint i = 0; i < scenes->len; i++) {
        const ThemeScene *scene = &g_array_index(scenes, ThemeScene, i);
        if (scene->hero == NULL || scene->goal == NULL) {
            faults_add(faults, &(Place){.file = path},
                       "scene %u lacks its hero or its goal; name a picture for each", i + 1);
        }
    }
}

static const Theme *read_file(const Reading *reading, const char *path, GError **error)
{
    g_autoptr(GBytes) file = text_file_read(path, "theme", LARGEST_FILE, error);
    size_t length = 0;
    const char *bytes = file ? g_bytes_get_data(file, &length) : NULL;
    uint32_t bad_line = file ? text_find_bad_line(bytes, length) : 0;
    if (bad_line > 0) {
        faults_add(error, &(Place){.file = path, .line = bad_line},
                   "the theme is not UTF-8 text; save it as UTF-8");
    }
    if (file == NULL || bad_line > 0) {
        return NULL;
    }
    g_autofree char *text = text_clean(bytes, length);
    g_autofree char *folder = g_path_get_dirname(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) scenes = g_array_new(false, true, sizeof(ThemeScene));
    const Theme plain = {BLACK, WHITE, WHITE, .cover_color = {0.12, 0.44, 0.55}};
    ThemeReader reader = {*reading, value_keep(reading, g_memdup2(&plain, sizeof plain)), scenes};
    reader.reading.folder = folder;
    GError *faults = NULL;
    for (uint32_t i = 0; lines[i] != NULL; i++) {
        g_autoptr(GError) failure = NULL;
        if (!read_line(&reader, lines[i], &failure)) {
            faults_add_from(&faults, &(Place){.file = path, .line = i + 1}, failure);
        }
    }
    if (faults == NULL) {
        check_colors(reader.theme, path, &faults);
        check_scenes(scenes, path, &faults);
    }
    reader.theme->scenes.count = scenes->len;
    reader.theme->scenes.items = value_keep(reading, g_array_steal(scenes, NULL));
    return faults_report(&faults, error) ? reader.theme : NULL;
}

bool value_read_theme(const Reading *reading, const char *text, Value *value, GError **error)
{
    int index = spelling_find(text, theme_choice);
    Value file = {0};
    if (index >= 0) {
        g_autofree char *name = g_strconcat("themes/", THEMES[index].name, ".ini", NULL);
        file.text = value_keep(reading, data_path("templates", name));
    } else if (!value_is_path(reading, text)) {
        g_autoptr(GPtrArray) names = choice_names(theme_choice);
        return spelling_refuse(error, "theme", text, names);
    } else if (!value_read_file(reading, text, &file, error)) {
        return false;
    }
    value->theme = read_file(reading, file.text, error);
    return value->theme != NULL;
}
