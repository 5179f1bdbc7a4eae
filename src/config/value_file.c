/* Values that may name files. */
#include "config/value_file.h"

#include "base/error.h"
#include "base/scan.h"
#include "config/ini.h"
#include "config/spelling.h"
#include "config/value_text.h"
#include "media/art_library.h"
#include "media/built_in_shapes.h"
#include "media/fonts.h"
#include "media/shapes.h"

#include <string.h>

static char *resolve(const Reading *reading, const char *text)
{
    if (g_str_has_prefix(text, "~/")) {
        return g_build_filename(g_get_home_dir(), text + 2, NULL);
    }
    bool is_as_given = reading->folder == NULL || g_path_is_absolute(text);
    char *path = is_as_given ? g_strdup(text) : g_build_filename(reading->folder, text, NULL);
    /* A config written on Windows has backslashes. */
    return g_file_test(path, G_FILE_TEST_EXISTS) ? path : g_strdelimit(path, "\\", '/');
}

static bool exists(const Reading *reading, const char *text)
{
    g_autofree char *path = resolve(reading, text);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Returns the path, which the arena owns, or NULL. */
static char *find_input(const Reading *reading, const char *text, GError **error)
{
    char *path = value_keep(reading, resolve(reading, text));
    g_ptr_array_add(reading->inputs, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return path;
    }
    refuse(error, "cannot find the %s \"%s\"; check its name%s", reading->setting->choice.name,
           path, reading->folder ? ", which starts from the config's folder" : "");
    return NULL;
}

bool value_read_file(const Reading *reading, const char *text, Value *value, GError **error)
{
    if (*text == '\0') {
        return true;
    }
    value->text = find_input(reading, text, error);
    if (value->text != NULL && g_file_test(value->text, G_FILE_TEST_IS_DIR)) {
        g_autofree char *excerpt = excerpt_of(text);
        return refuse(error, "the %s \"%s\" is a folder; name one file in it",
                      reading->setting->choice.name, excerpt);
    }
    return value->text != NULL;
}

bool value_read_font(const Reading *reading, const char *text, Value *value, GError **error)
{
    if (font_is_file_name(text)) {
        return value_read_file(reading, text, value, error);
    }
    return g_utf8_validate(text, -1, NULL) ? value_read_text(reading, text, value, error)
                                           : value_refuse(reading, text, error);
}

bool value_is_path(const Reading *reading, const char *text)
{
    return strpbrk(text, "./\\") != NULL || exists(reading, text);
}

/* A user's own file of the same name comes first. */
static const char *find_art(const Reading *reading, const char *text)
{
    g_autofree char *name = g_utf8_validate(text, -1, NULL) ? spelling_normalize(text) : NULL;
    return name != NULL && (built_in_shape_named(text) != NULL || !exists(reading, text))
               ? art_path(name)
               : NULL;
}

/* A bare word that is no file was meant as a built-in name. */
static bool check_not_misspelt(const Reading *reading, const char *text, GError **error)
{
    if (value_is_path(reading, text)) {
        return true;
    }
    g_autoptr(GPtrArray) names = choice_names(built_in_shape_choice);
    g_ptr_array_extend_and_steal(names, choice_names(art_choice));
    g_autofree char *excerpt = excerpt_of(text);
    const char *name = reading->setting->choice.name;
    const char *closest = closest_name(text, names);
    return closest != NULL
               ? refuse(error, "unknown %s \"%s\"; did you mean \"%s\"?", name, excerpt, closest)
               : refuse(error,
                        "unknown %s \"%s\"; choose from `mazebook list pictures` or `mazebook list "
                        "shapes`, or a picture file",
                        name, excerpt);
}

bool value_read_image(const Reading *reading, const char *text, Value *value, GError **error)
{
    value->text = find_art(reading, text);
    return value->text != NULL || *text == '\0' ||
           (check_not_misspelt(reading, text, error) &&
            value_read_file(reading, text, value, error));
}

static bool add_lettering(const Reading *reading, const char *letters, GPtrArray *pictures,
                          GError **error)
{
    letters += strspn(letters, " ");
    if (*letters == '\0') {
        return refuse(error, "\"text:\" has nothing to draw; write some letters, as in text:ANA");
    }
    g_autofree char *composed = g_utf8_normalize(letters, -1, G_NORMALIZE_NFC);
    if (composed == NULL) {
        return value_refuse(reading, letters, error);
    }
    g_ptr_array_add(pictures, value_keep(reading, g_strconcat(SHAPE_TEXT_PREFIX, composed, NULL)));
    return text_check_printable(composed, error) && text_check_label_blanks(composed, error);
}

static bool add_folder(const Reading *reading, const char *folder, GPtrArray *pictures,
                       GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    bool has_pictures = shapes_list_folder(folder, paths, error);
    g_ptr_array_extend(reading->arena, paths, NULL, NULL);
    g_ptr_array_extend(reading->inputs, paths, NULL, NULL);
    g_ptr_array_extend(pictures, paths, NULL, NULL);
    return has_pictures;
}

static bool add_file_or_folder(const Reading *reading, const char *text, GPtrArray *pictures,
                               GError **error)
{
    const char *art = find_art(reading, text);
    const char *path = art != NULL                                ? art
                       : check_not_misspelt(reading, text, error) ? find_input(reading, text, error)
                                                                  : NULL;
    if (path != NULL && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return add_folder(reading, path, pictures, error);
    }
    g_ptr_array_add(pictures, (char *)path);
    return path != NULL;
}

typedef bool PictureAdder(const Reading *reading, const char *text, GPtrArray *pictures,
                          GError **error);

static bool add_shape(const Reading *reading, const char *text, GPtrArray *pictures, GError **error)
{
    const BuiltInShape *shape = built_in_shape_named(text);
    if (shape != NULL || g_ascii_strcasecmp(text, "none") == 0) {
        g_ptr_array_add(pictures, shape ? (char *)shape->choice.name : NULL);
        return true;
    }
    const char *letters = text;
    return scan_word(&letters, "text") && scan_word(&letters, ":")
               ? add_lettering(reading, letters, pictures, error)
               : add_file_or_folder(reading, text, pictures, error);
}

static bool read_list(const Reading *reading, const char *text, PictureAdder *add, Value *value,
                      GError **error)
{
    /* A file's name may hold a comma, or bytes that are not UTF-8. */
    bool is_one = !g_utf8_validate(text, -1, NULL) || (*text != '\0' && exists(reading, text));
    g_auto(GStrv) items = is_one ? g_strdupv((char *[]){(char *)text, NULL}) : ini_split_list(text);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (size_t i = 0; items[i] != NULL && pictures->len < MOST_MAZES; i++) {
        if (!add(reading, items[i], pictures, error)) {
            return false;
        }
    }
    value->pictures.count = pictures->len;
    value->pictures.items = value_keep(reading, g_ptr_array_steal(pictures, NULL));
    return true;
}

bool value_read_images(const Reading *reading, const char *text, Value *value, GError **error)
{
    return read_list(reading, text, add_file_or_folder, value, error);
}

bool value_read_pictures(const Reading *reading, const char *text, Value *value, GError **error)
{
    return read_list(reading, text, add_shape, value, error) &&
           (value->pictures.count > 0 || read_list(reading, "none", add_shape, value, error));
}
