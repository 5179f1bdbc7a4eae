#include "media/shapes.h"

#include "base/error.h"
#include "media/built_in_shapes.h"
#include "media/cairo_cleanup.h"
#include "media/ink.h"
#include "media/lettering.h"
#include "media/picture.h"
#include "media/subject.h"

#include <string.h>
#include <sys/stat.h>

enum {
    PICTURE_PIXELS = 480,
    LONGEST_TEXT = 100,
    FEWEST_PICTURE_CELLS = 18,
    FEWEST_TEXT_CELLS = 12,
    MOST_LEAST_CELLS = 150,
};

struct Shapes {
    GHashTable *by_source;
    GHashTable *stamps; /* For the path of each picture, what tells whether it has changed. */
    Fonts *fonts;       /* Always the bundled ones, so that a book's font never moves a wall. */
};

Shapes *shapes_new(void)
{
    Shapes *shapes = g_new0(Shapes, 1);
    shapes->by_source =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)silhouette_free);
    shapes->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return shapes;
}

void shapes_free(Shapes *shapes)
{
    if (shapes != NULL) {
        g_hash_table_unref(shapes->by_source);
        g_hash_table_unref(shapes->stamps);
        fonts_free(shapes->fonts);
        g_free(shapes);
    }
}

/* Accepts NULL. */
static Silhouette *with_least_cells(Silhouette *silhouette, uint32_t fewest_cells)
{
    if (silhouette != NULL) {
        silhouette->least_cells = MAX(fewest_cells, subject_cells_for_strokes(silhouette));
    }
    return silhouette;
}

static Silhouette *load_built_in(const BuiltInShape *shape, GError **error)
{
    g_autofree char *path = built_in_shape_path(shape, ".png");
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create_from_png(path);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS) {
        fail_with(error, "cannot read \"%s\"; install mazebook again", path);
        return NULL;
    }
    Silhouette *silhouette = ink_find_silhouette(image);
    silhouette->least_cells = shape->least_cells;
    return silhouette;
}

static Silhouette *load_picture(const char *path, GError **error)
{
    g_autoptr(Picture) picture = picture_load(path, PICTURE_FOR_TRACING, error);
    if (picture == NULL) {
        return NULL;
    }
    g_autoptr(cairo_surface_t) image = picture_rasterize(picture, PICTURE_PIXELS);
    bool is_ambiguous = false;
    g_autoptr(Silhouette) silhouette =
        with_least_cells(subject_find(image, &is_ambiguous), FEWEST_PICTURE_CELLS);
    if (is_ambiguous) {
        refuse(error,
               "the picture \"%s\" may show a small light figure, or a dark square with a hole; "
               "crop it to the figure, or give the square a white border",
               path);
        return NULL;
    }
    if (silhouette == NULL || silhouette->least_cells > MOST_LEAST_CELLS) {
        refuse(error,
               "the picture \"%s\" has nothing usable in it%s; give a solid figure, or an "
               "outline with no gaps",
               path, silhouette ? ", only thin lines or specks" : "");
        return NULL;
    }
    return g_steal_pointer(&silhouette);
}

static Silhouette *load_text(Shapes *shapes, const char *text, GError **error)
{
    if (g_utf8_strlen(text, -1) > LONGEST_TEXT) {
        refuse(error, "a text shape may have %d characters at most", LONGEST_TEXT);
        return NULL;
    }
    if (shapes->fonts == NULL) {
        shapes->fonts = fonts_new((FontRequest){.language = "en", .one_ink = true}, error);
    }
    if (shapes->fonts == NULL || !fonts_admit(shapes->fonts, text, error)) {
        return NULL;
    }
    g_autoptr(cairo_surface_t) image = lettering_render(shapes->fonts, text);
    Silhouette *silhouette = with_least_cells(ink_find_silhouette(image), FEWEST_TEXT_CELLS);
    if (silhouette == NULL) {
        refuse(error, "\"text:%s\" has nothing to draw; write some letters, as in text:ANA", text);
        return NULL;
    }
    silhouette->is_lettering = true;
    return silhouette;
}

static char *stamp_of(const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    return g_strdup_printf("%ju %jd %ld", (uintmax_t)status.st_ino, (intmax_t)status.st_ctim.tv_sec,
                           status.st_ctim.tv_nsec);
}

static gboolean has_changed(void *path, void *stamp, void *unused G_GNUC_UNUSED)
{
    g_autofree char *now = stamp_of(path);
    return !g_str_equal(now, stamp);
}

bool shapes_are_stale(const Shapes *shapes)
{
    return g_hash_table_find(shapes->stamps, has_changed, NULL) != NULL;
}

static Silhouette *load(Shapes *shapes, const char *source, GError **error)
{
    if (g_str_has_prefix(source, SHAPE_TEXT_PREFIX)) {
        return load_text(shapes, source + strlen(SHAPE_TEXT_PREFIX), error);
    }
    const BuiltInShape *built_in = built_in_shape_named(source);
    if (built_in != NULL) {
        return load_built_in(built_in, error);
    }
    g_hash_table_insert(shapes->stamps, g_strdup(source), stamp_of(source));
    return load_picture(source, error);
}

const Silhouette *shapes_get(Shapes *shapes, const char *source, GError **error)
{
    Silhouette *silhouette = g_hash_table_lookup(shapes->by_source, source);
    if (silhouette == NULL) {
        silhouette = load(shapes, source, error);
        g_hash_table_insert(shapes->by_source, g_strdup(source), silhouette);
    }
    return silhouette;
}

static bool is_picture_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return name[0] != '.' && (g_str_has_suffix(lower, ".svg") || g_str_has_suffix(lower, ".png") ||
                              g_str_has_suffix(lower, ".jpg") || g_str_has_suffix(lower, ".jpeg") ||
                              g_str_has_suffix(lower, ".webp"));
}

/* Puts 2 before 10, and does not depend on the locale. */
static int compare_names(const void *first, const void *second)
{
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

bool shapes_list_folder(const char *folder, GPtrArray *paths, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        if (is_picture_name(name)) {
            g_ptr_array_add(found, g_build_filename(folder, name, NULL));
        }
    }
    if (found->len == 0) {
        return refuse(error, "the folder \"%s\" has no SVG, PNG, JPEG or WebP pictures to read",
                      folder);
    }
    g_ptr_array_sort(found, compare_names);
    g_ptr_array_extend_and_steal(paths, g_steal_pointer(&found));
    return true;
}
