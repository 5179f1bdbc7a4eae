/* The input is an SVG, PNG, JPEG or WebP file, which is traced as a maze's shape. */
#include "fuzz.h"

#include "media/shapes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write_file("fuzz.picture", data, size);
    g_autoptr(Shapes) shapes = shapes_new();
    g_autoptr(GError) error = NULL;
    const Silhouette *silhouette = shapes_get(shapes, "fuzz.picture", &error);
    fuzz_check_outcome(silhouette != NULL, error);
    return 0;
}
