/* unpack PACKAGE FOLDER: writes each picture of an Iconify package as NAME.svg, and lists their
 * names and categories in index.txt. */

#include <json-glib/json-glib.h>
#include <stdbool.h>
#include <stdio.h>

static const char SKIN_TONE[] = "-(medium-light|medium-dark|light|medium|dark)$";

static JsonObject *read_json(const char *package, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(package, name, NULL);
    g_autoptr(JsonParser) parser = json_parser_new();
    return json_parser_load_from_file(parser, path, error)
               ? json_node_dup_object(json_parser_get_root(parser))
               : NULL;
}

static bool is_skin_tone_of_another(JsonObject *icons, const char *name)
{
    g_auto(GStrv) parts = g_regex_split_simple(SKIN_TONE, name, 0, 0);
    return parts[1] != NULL && json_object_has_member(icons, parts[0]);
}

static bool write_text(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static bool write_picture(JsonObject *set, const char *name, const char *folder, GError **error)
{
    JsonObject *icon =
        json_object_get_object_member(json_object_get_object_member(set, "icons"), name);
    gint64 side = json_object_get_int_member(set, "width");
    g_autofree char *file = g_strconcat(name, ".svg", NULL);
    g_autofree char *svg = g_strdup_printf(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\">%s</svg>\n",
        (int)json_object_get_int_member_with_default(icon, "width", side),
        (int)json_object_get_int_member_with_default(icon, "height", side),
        json_object_get_string_member(icon, "body"));
    return write_text(folder, file, svg, error);
}

static bool unpack(const char *package, const char *folder, GError **error)
{
    g_autoptr(JsonObject) set = read_json(package, "icons.json", error);
    g_autoptr(JsonObject) metadata = set ? read_json(package, "metadata.json", error) : NULL;
    if (metadata == NULL) {
        return false;
    }
    JsonObject *categories = json_object_get_object_member(metadata, "categories");
    g_autoptr(GList) titles = json_object_get_members(categories);
    g_autoptr(GString) index = g_string_new(NULL);
    for (const GList *title = titles; title != NULL; title = title->next) {
        JsonArray *names = json_object_get_array_member(categories, title->data);
        for (guint i = 0; i < json_array_get_length(names); i++) {
            const char *name = json_array_get_string_element(names, i);
            if (is_skin_tone_of_another(json_object_get_object_member(set, "icons"), name)) {
                continue;
            }
            if (!write_picture(set, name, folder, error)) {
                return false;
            }
            g_string_append_printf(index, "%s %s\n", name, (const char *)title->data);
        }
    }
    return write_text(folder, "index.txt", index->str, error);
}

int main(int count, char **words)
{
    g_autoptr(GError) error = NULL;
    if (count == 3 && unpack(words[1], words[2], &error)) {
        return 0;
    }
    (void)fprintf(stderr, "%s\n", error ? error->message : "usage: unpack PACKAGE FOLDER");
    return 1;
}
