#include "figure/marker_sizes.h"

#include "base/type_scale.h"

MarkerSizes marker_sizes_for(Rect figure, Markers markers, double text_size)
{
    double across = MIN(figure.width, figure.height);
    double boost = MAX(1, text_size / USUAL_TEXT_SIZE);
    MarkerSizes sizes = {.arrow = CLAMP(across * 0.044 * boost, 6, 17 * boost),
                         .word = CLAMP(across / 26, type_small_size(text_size), text_size),
                         .picture = CLAMP(across * 0.115, 14, 60)};
    if (markers == MARKERS_SCENE) {
        sizes.margin = across * 0.035;
        sizes.arrow = MIN(sizes.arrow, across * 0.035);
        sizes.band = MIN(across * 0.2, 108) + sizes.margin;
        sizes.side_band = sizes.band * 0.6;
        sizes.picture = sizes.band - sizes.margin * 0.6 - sizes.arrow * 0.25;
        return sizes;
    }
    double depth = markers == MARKERS_PICTURES ? sizes.picture
                   : markers == MARKERS_WORDS  ? MAX(sizes.arrow, LINE_PITCH * sizes.word)
                                               : sizes.arrow;
    sizes.band = markers == MARKERS_NONE ? 0 : depth + sizes.arrow * 0.25;
    sizes.side_band = sizes.band;
    return sizes;
}

Rect marker_sizes_leave_room(Rect figure, MarkerSizes sizes, bool ends_on_any_side)
{
    double side = ends_on_any_side ? sizes.side_band : sizes.margin;
    return rect_inset(figure, (Insets){side, sizes.band, side, sizes.band});
}
