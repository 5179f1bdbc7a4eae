#include "cli/option.h"

#include <stddef.h>

static const Option options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "PATH", "where to write", .letter = 'o'},
    [OPTION_WATCH] = {"watch", NULL, "build again whenever an input file is saved"},
    [OPTION_JSON] = {"json", NULL, "print the plan as JSON"},
    [OPTION_ONLY] = {"only", "PAGES", "show one page, or a range such as 1..12"},
    [OPTION_FORMAT] = {"format", "FORMAT", "png (the default), svg or pdf",
                       .keywords = "png svg pdf"},
    [OPTION_DPI] = {"dpi", "N", "dots per inch of a PNG; 300 by default", .most = 2400},
    [OPTION_SOLUTION] = {"solution", NULL, "draw the solution too"},
    [OPTION_FRAMES] = {"frames", "N", "pictures in the storyboard; 12 by default", .most = 1000},
    [OPTION_THREADS] = {"threads", "N", "threads to work on; the result is the same", .most = 256},
    [OPTION_QUIET] = {"quiet", NULL, "leave out the summary and the progress bar", .letter = 'q'},
    [OPTION_HELP] = {"help", NULL, "show this help", .letter = 'h'},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

const Option *option_get(OptionId id)
{
    return &options[id];
}
