#include "cli/option.h"

#include <stddef.h>

static const Option options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "PATH", .description = "where to write", .letter = 'o'},
    [OPTION_WATCH] = {"watch", .description = "build again whenever an input file is saved"},
    [OPTION_JSON] = {"json", .description = "print the plan as JSON"},
    [OPTION_ONLY] = {"only", "PAGES", .description = "show one page, or a range such as 1..12"},
    [OPTION_FORMAT] = {"format", "FORMAT", .description = "png (the default), svg or pdf",
                       .keywords = "png svg pdf"},
    [OPTION_DPI] = {"dpi", "N", .description = "dots per inch of a PNG; 300 by default",
                    .least = 30, .most = 2400},
    [OPTION_SOLUTION] = {"solution", .description = "draw the solution too"},
    [OPTION_FRAMES] = {"frames", "N", .description = "pictures in the storyboard; 12 by default",
                       .least = 2, .most = 1000},
    [OPTION_THREADS] = {"threads", "N", .description = "threads to work on; the result is the same",
                        .least = 1, .most = 256},
    [OPTION_QUIET] = {"quiet", .description = "leave out the summary and the progress bar",
                      .letter = 'q'},
    [OPTION_HELP] = {"help", .description = "show this help", .letter = 'h'},
    [OPTION_VERSION] = {"version", .description = "show the version"},
};

const Option *option_get(OptionId id)
{
    return &options[id];
}
