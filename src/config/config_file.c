/* Sorts the lines of a config into its sections. */
#include "config/config_file.h"

#include "base/error.h"
#include "base/text_file.h"
#include "config/heading.h"
#include "config/ini.h"
#include "config/spelling.h"
#include "config/value_text.h"

#include <string.h>

enum { MOST_BYTES = 1000000, MOST_FAULTS = 50 };

typedef struct {
    Layers *layers;
    const char *folder;
    Place place; /* Of the line in hand. */
    Section section;
    GHashTable *chapter_places; /* By case-folded name. */
} Reader;

static const char *keep(Reader *reader, char *text)
{
    g_ptr_array_add(reader->layers->arena, text);
    return text;
}

static const Place *keep_place(Reader *reader)
{
    Place *place = g_memdup2(&reader->place, sizeof *place);
    g_ptr_array_add(reader->layers->arena, place);
    return place;
}

/* Takes the name. */
static bool start_chapter(Reader *reader, char *name, GError **error)
{
    g_array_set_size(reader->layers->chapters, reader->layers->chapters->len + 1);
    Chapter *chapter =
        &g_array_index(reader->layers->chapters, Chapter, reader->layers->chapters->len - 1);

    chapter->place = keep_place(reader);
    chapter->name = keep(reader, name);
    if (*chapter->name == '\0') {
        return refuse(error, "the chapter has no name; write it as [chapter Warm-up]");
    }
    g_autofree char *folded = g_utf8_casefold(chapter->name, -1);
    const Place *earlier = g_hash_table_lookup(reader->chapter_places, folded);
    if (earlier != NULL) {
        g_autofree char *excerpt = excerpt_of(chapter->name);
        g_autofree char *there = place_describe(earlier);
        return refuse(error, "two chapters are named \"%s\", here and at %s; rename one", excerpt,
                      there);
    }
    g_hash_table_insert(reader->chapter_places, g_steal_pointer(&folded), (Place *)chapter->place);
    return text_check_printable(chapter->name, error);
}

static bool refuse_section(const char *heading, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_add(names, "book");
    g_ptr_array_add(names, "phrases");
    g_ptr_array_add(names, "chapter");
    g_autofree char *excerpt = excerpt_of(heading);
    size_t length = strcspn(excerpt, " :");
    g_autofree char *word = g_ascii_strdown(excerpt, (gssize)length);
    const char *closest = closest_name(word, names);
    if (closest == NULL) {
        return refuse(error, "unknown section [%s]; write [book], [phrases] or [chapter %s]",
                      excerpt, *excerpt != '\0' ? excerpt : "Warm-up");
    }
    return refuse(error, "unknown section [%s]; did you mean [%s%s]?", excerpt, closest,
                  strcmp(closest, "chapter") == 0 ? excerpt + length : "");
}

static bool read_heading(Reader *reader, const char *heading, GError **error)
{
    char *name = NULL;
    reader->section = heading_read(heading, &name);
    if (reader->section == SECTION_CHAPTER) {
        return start_chapter(reader, name, error);
    }
    reader->layers->is_garbled |= reader->section == SECTION_UNKNOWN;
    return reader->section != SECTION_UNKNOWN || refuse_section(heading, error);
}

static bool read_phrase(Reader *reader, IniLine line, GError **error)
{
    int index = spelling_find(line.name, phrase_choice);
    const Setting *setting = index < 0 ? setting_named(line.name) : NULL;
    if (setting != NULL) {
        g_hash_table_add(reader->layers->doubted, (void *)setting);
        return refuse(error, "%s is a setting, not a phrase; move it above [phrases]",
                      setting->choice.name);
    }
    if (index < 0) {
        g_autoptr(GPtrArray) names = choice_names(phrase_choice);
        return spelling_refuse(error, "phrase", line.name, names);
    }
    const Choice *phrase = phrase_choice((unsigned)index);
    if (IS_GIVEN(reader->layers->phrases[index])) {
        return layers_refuse_repeat(phrase->name, reader->layers->phrases[index].origin, error);
    }
    const char *text = keep(reader, ini_read_text(line.value, error));
    if (text == NULL || !text_check_printable(text, error) ||
        !text_check_blanks(text, phrase->description, error)) {
        return false;
    }
    reader->layers->phrases[index].origin = (Origin){FROM_BOOK, keep_place(reader)};
    reader->layers->phrases[index].value = text;
    return true;
}

static bool read_setting(Reader *reader, IniLine line, GError **error)
{
    Source source = reader->section == SECTION_CHAPTER ? FROM_CHAPTER : FROM_BOOK;
    const Setting *setting = layers_find_setting(reader->layers, line.name, source, error);
    if (setting == NULL) {
        return false;
    }
    reader->place.setting = setting->choice.name;
    g_autofree char *text = setting->form == FORM_TEXT ? ini_read_text(line.value, error)
                                                       : ini_read_value(line.value, error);
    if (text == NULL) {
        g_hash_table_add(reader->layers->doubted, (void *)setting);
        return false;
    }
    Origin origin = {source, keep_place(reader)};
    return layers_give(reader->layers, setting, g_strstrip(text), origin, reader->folder, error);
}

static bool read_line(Reader *reader, char *text, GError **error)
{
    IniLine line;
    if (!ini_split_line(text, &line, error)) {
        reader->layers->is_garbled = true;
        reader->section = *text == '[' ? SECTION_UNKNOWN : reader->section;
        return false;
    }
    if (line.kind == INI_HEADING) {
        return read_heading(reader, line.name, error);
    }
    if (line.kind == INI_NOTHING || reader->section == SECTION_UNKNOWN) {
        return true;
    }
    return reader->section == SECTION_PHRASES ? read_phrase(reader, line, error)
                                              : read_setting(reader, line, error);
}

static bool check_text(const char *bytes, size_t length, const char *path, GError **error)
{
    if (length > MOST_BYTES) {
        return faults_add(error, &(Place){.file = path},
                          "a config may be 1 MB at most; shorten it");
    }
    uint32_t bad_line = text_find_bad_line(bytes, length);
    return bad_line == 0 ||
           faults_add(error, &(Place){.file = path, .line = bad_line},
                      "this is not UTF-8 text; save the config as plain text, in UTF-8");
}

char *config_file_load(const char *path, GError **error)
{
    g_autoptr(GBytes) contents = text_file_read(path, "config", MOST_BYTES, error);
    size_t length = 0;
    const char *bytes = contents ? g_bytes_get_data(contents, &length) : NULL;
    return contents != NULL && check_text(bytes, length, path, error)
               ? g_strndup(length > 0 ? bytes : "", length)
               : NULL;
}

void config_file_read(Layers *layers, const char *path, const char *given)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *loaded = given ? NULL : config_file_load(path, &failure);
    if (given ? !check_text(given, strlen(given), path, &failure) : loaded == NULL) {
        layers->is_garbled = true;
        layers_add_fault(layers, NULL, failure);
        return;
    }
    given = given ? given : loaded;
    g_autofree char *text = text_clean(given, strlen(given));
    g_autofree char *folder = g_path_get_dirname(path ? path : ".");
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {layers, strcmp(folder, ".") == 0 ? NULL : folder, {0}, SECTION_BOOK, places};
    char *rest = text;
    for (uint32_t number = 1; rest != NULL && layers->fault_count < MOST_FAULTS; number++) {

        g_autoptr(GError) fault = NULL;
        reader.place = (Place){.file = path, .line = number};
        if (!read_line(&reader, strsep(&rest, "\n"), &fault)) {
            layers_add_fault(layers, &reader.place, fault);
        }
    }
    layers->is_garbled |= rest != NULL;
}
