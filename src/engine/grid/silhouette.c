#include "engine/grid/silhouette.h"

#include "base/disjoint_sets.h"

/* The dot of an i is about a twentieth of the letter; dust on a scan is far less. */
enum { SPECK_RATIO = 100, FEWEST_PIXELS = 4 };

typedef struct {
    uint32_t left, top, right, bottom; /* The last two lie just past the ink. */
} Crop;

static bool *drop_specks(const bool *ink, uint32_t width, uint32_t count)
{
    g_autoptr(DisjointSets) parts = sets_new(count);
    uint32_t largest = 0;
    for (uint32_t pixel = 0; pixel < count; pixel++) {
        if (!ink[pixel]) {
            continue;
        }
        if (pixel % width > 0 && ink[pixel - 1]) {
            sets_join(parts, pixel, pixel - 1);
        }
        if (pixel >= width && ink[pixel - width]) {
            sets_join(parts, pixel, pixel - width);
        }
        largest = MAX(largest, sets_size(parts, pixel));
    }
    uint32_t least = MAX(largest / SPECK_RATIO, FEWEST_PIXELS);
    bool *clean = g_new0(bool, count);
    for (uint32_t pixel = 0; pixel < count; pixel++) {
        clean[pixel] = ink[pixel] && sets_size(parts, pixel) >= least;
    }
    return clean;
}

static Crop find_crop(const bool *ink, uint32_t width, uint32_t height)
{
    Crop crop = {width, height, 0, 0};
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            if (ink[y * width + x]) {
                crop = (Crop){MIN(crop.left, x), MIN(crop.top, y), MAX(crop.right, x + 1), y + 1};
            }
        }
    }
    return crop;
}

static void measure(Silhouette *silhouette, const bool *ink, uint32_t stride)
{
    Point middle = {silhouette->width / 2.0, silhouette->height / 2.0};
    uint32_t *sums = silhouette->ink_before;
    size_t line = silhouette->width + 1;
    uint32_t half_outline = 0;
    double farthest = 0;
    for (size_t y = 0; y < silhouette->height; y++) {
        uint32_t in_row = 0;
        for (size_t x = 0; x < silhouette->width; x++) {
            if (ink[y * stride + x]) {
                Point offset = point_minus((Point){(double)x + 0.5, (double)y + 0.5}, middle);
                farthest = MAX(farthest, point_dot(offset, offset));
                half_outline += x == 0 || !ink[y * stride + x - 1];
                half_outline += y == 0 || !ink[(y - 1) * stride + x];
                in_row++;
            }
            sums[(y + 1) * line + x + 1] = sums[y * line + x + 1] + in_row;
        }
        silhouette->ink_count += in_row;
    }
    silhouette->radius = sqrt(farthest) + 0.5;
    silhouette->thickness = (double)silhouette->ink_count / half_outline;
}

Silhouette *silhouette_new(const bool *ink, uint32_t width, uint32_t height)
{
    if (width == 0 || height == 0) {
        return NULL;
    }
    g_autofree bool *clean = drop_specks(ink, width, width * height);
    Crop crop = find_crop(clean, width, height);
    if (crop.right == 0) {
        return NULL;
    }
    Silhouette *silhouette = g_new0(Silhouette, 1);
    silhouette->width = crop.right - crop.left;
    silhouette->height = crop.bottom - crop.top;
    size_t entries = (size_t)(silhouette->width + 1) * (silhouette->height + 1);
    silhouette->ink_before = g_new0(uint32_t, entries);
    measure(silhouette, &clean[crop.top * width + crop.left], width);
    return silhouette;
}

void silhouette_free(Silhouette *silhouette)
{
    if (silhouette != NULL) {
        g_free(silhouette->ink_before);
        g_free(silhouette);
    }
}

/* Interpolates, so that a box counts its share of the pixels that it cuts through. */
static double ink_up_to(const Silhouette *silhouette, double x, double y)
{
    x = CLAMP(x, 0, silhouette->width);
    y = CLAMP(y, 0, silhouette->height);
    uint32_t column = MIN((uint32_t)x, silhouette->width - 1);
    uint32_t row = MIN((uint32_t)y, silhouette->height - 1);
    const uint32_t *above = &silhouette->ink_before[row * (silhouette->width + 1) + column];
    const uint32_t *below = above + silhouette->width + 1;
    double upper = above[0] + (above[1] - above[0]) * (x - column);
    double lower = below[0] + (below[1] - below[0]) * (x - column);
    return upper + (lower - upper) * (y - row);
}

bool silhouette_covers(const Silhouette *silhouette, Rect box)
{
    double ink = ink_up_to(silhouette, rect_right(box), rect_bottom(box)) -
                 ink_up_to(silhouette, box.x, rect_bottom(box)) -
                 ink_up_to(silhouette, rect_right(box), box.y) +
                 ink_up_to(silhouette, box.x, box.y);
    return 2 * ink >= box.width * box.height;
}
