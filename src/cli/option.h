#pragma once

/* A flag that steers the program. Settings, which describe the book, come from the library. */
typedef enum {
    OPTION_OUTPUT,
    OPTION_WATCH,
    OPTION_JSON,
    OPTION_ONLY,
    OPTION_FORMAT,
    OPTION_DPI,
    OPTION_SOLUTION,
    OPTION_FRAMES,
    OPTION_THREADS,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char *name;
    const char *value_name; /* NULL if it takes no value. */
    const char *description;
    const char *keywords; /* For completion, with spaces between them; or NULL. */
    unsigned least, most; /* Both 0, unless the value is a whole number. */
    char letter;
} Option;

const Option *option_get(OptionId id);
