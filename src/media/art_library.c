#include "media/art_library.h"

#include "base/data_folder.h"

#include <string.h>

/* Animals and people in profile face left, but for those in the last list. */
static const char *const FIGURES[] = {"Animals & Nature", "People & Body", NULL};
static const char *const OTHERS_FACING_LEFT[] = {
    "ambulance",   "articulated-lorry", "automobile", "bicycle", "bus",        "delivery-truck",
    "fire-engine", "helicopter",        "locomotive", "minibus", "motorcycle", "pickup-truck",
    "police-car",  "racing-car",        "taxi",       "tractor", "comet",      NULL};
static const char *const THOSE_FACING_RIGHT[] = {
    "airplane", "rocket", "skier", "man-surfing", "person-surfing", "woman-surfing", NULL};

/* For the built-in shapes that the library calls something else. */
static const struct {
    const char *shape, *picture;
} OTHER_NAMES[] = {
    {"apple", "red-apple"},     {"boat", "sailboat"},       {"car", "automobile"},
    {"cheese", "cheese-wedge"}, {"dinosaur", "sauropod"},   {"flower", "sunflower"},
    {"heart", "red-heart"},     {"moon", "crescent-moon"},  {"pumpkin", "jack-o-lantern"},
    {"train", "locomotive"},    {"tree", "deciduous-tree"}, {"truck", "delivery-truck"}};

typedef struct {
    Choice choice;
    char *path;
} Art;

typedef struct {
    char *index, *folder;
    GArray *pictures;
} Library;

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const Art *)one)->choice.name, ((const Art *)other)->choice.name);
}

static void *load(void *unused G_GNUC_UNUSED)
{
    static Library library;
    library.folder = data_path("pictures", "");
    library.pictures = g_array_new(false, false, sizeof(Art));
    g_autofree char *path = g_build_filename(library.folder, "index.txt", NULL);
    char *rest = NULL;
    for (char *line = g_file_get_contents(path, &library.index, NULL, NULL)
                          ? strtok_r(library.index, "\n", &rest)
                          : NULL;
         line != NULL; line = strtok_r(NULL, "\n", &rest)) {
        char *category = line;
        const char *name = strsep(&category, " ");
        Art art = {{name, category}, g_strconcat(library.folder, "/", name, ".svg", NULL)};
        g_array_append_val(library.pictures, art);
    }
    g_array_sort(library.pictures, compare_names);
    return &library;
}

static const Library *get_library(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load, NULL);
}

static const Art *find(const char *name)
{
    GArray *pictures = get_library()->pictures;
    guint place = 0;
    return g_array_binary_search(pictures, &(Art){.choice.name = name}, compare_names, &place)
               ? &g_array_index(pictures, Art, place)
               : NULL;
}

static const Art *find_by_path(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    const Art *art = find(name);
    return art != NULL && g_str_equal(art->path, path) ? art : NULL;
}

const Choice *art_choice(unsigned index)
{
    const GArray *pictures = get_library()->pictures;
    return index < pictures->len ? &g_array_index(pictures, Art, index).choice : NULL;
}

const char *art_path(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(OTHER_NAMES); i++) {
        name = g_str_equal(name, OTHER_NAMES[i].shape) ? OTHER_NAMES[i].picture : name;
    }
    const Art *art = find(name);
    return art != NULL ? art->path : NULL;
}

bool art_is_in_library(const char *path)
{
    return path != NULL && find_by_path(path) != NULL;
}

Facing art_facing(const char *path)
{
    const Art *art = find_by_path(path);
    if (art == NULL) {
        return FACING_FRONT;
    }
    if (g_strv_contains(THOSE_FACING_RIGHT, art->choice.name)) {
        return FACING_RIGHT;
    }
    return g_strv_contains(FIGURES, art->choice.description) ||
                   g_strv_contains(OTHERS_FACING_LEFT, art->choice.name)
               ? FACING_LEFT
               : FACING_FRONT;
}
