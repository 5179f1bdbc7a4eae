#include "config/papers.h"

#include "base/units.h"

static const struct {
    Choice choice;
    double width, height, unit;
} PAPERS[] = {
    {{"letter", "8.5 x 11 in"}, 8.5, 11, INCH},
    {{"legal", "8.5 x 14 in"}, 8.5, 14, INCH},
    {{"tabloid", "11 x 17 in"}, 11, 17, INCH},
    {{"half-letter", "5.5 x 8.5 in"}, 5.5, 8.5, INCH},
    {{"executive", "7.25 x 10.5 in"}, 7.25, 10.5, INCH},
    {{"trade", "6 x 9 in, the usual paperback"}, 6, 9, INCH},
    {{"a0", "841 x 1189 mm"}, 841, 1189, MILLIMETRE},
    {{"a1", "594 x 841 mm"}, 594, 841, MILLIMETRE},
    {{"a2", "420 x 594 mm"}, 420, 594, MILLIMETRE},
    {{"a3", "297 x 420 mm"}, 297, 420, MILLIMETRE},
    {{"a4", "210 x 297 mm"}, 210, 297, MILLIMETRE},
    {{"a5", "148 x 210 mm"}, 148, 210, MILLIMETRE},
    {{"a6", "105 x 148 mm"}, 105, 148, MILLIMETRE},
    {{"b4", "250 x 353 mm"}, 250, 353, MILLIMETRE},
    {{"b5", "176 x 250 mm"}, 176, 250, MILLIMETRE},
};

const Choice *paper_choice(unsigned index)
{
    return index < G_N_ELEMENTS(PAPERS) ? &PAPERS[index].choice : NULL;
}

Size paper_size(unsigned index)
{
    return (Size){PAPERS[index].width * PAPERS[index].unit,
                  PAPERS[index].height * PAPERS[index].unit};
}
