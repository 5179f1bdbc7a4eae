#include "media/frames.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "media/ink.h"
#include "media/picture.h"

enum { FRAME_PIXELS = 400 };

static const double LEAST_CLEAR_SHARE = 0.4;

bool frame_find_clear_middle(const char *path, Rect *clear, GError **error)
{
    g_autoptr(Picture) picture = picture_load(path, PICTURE_AS_IS, error);
    if (picture == NULL) {
        return false;
    }
    g_autoptr(cairo_surface_t) image = picture_rasterize(picture, FRAME_PIXELS);
    *clear = ink_find_clear_middle(image);
    return MIN(clear->width, clear->height) >= LEAST_CLEAR_SHARE ||
           refuse(error,
                  "the frame \"%s\" leaves no room for mazes; give a picture whose middle is white "
                  "or transparent",
                  path);
}
