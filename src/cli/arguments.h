#pragma once

#include "cli/command.h"

/* What was typed after a command's name. */
typedef struct {
    const char *subject, *config;      /* NULL if not given. */
    const char *options[OPTION_COUNT]; /* NULL if not given; "" if it takes no value. */
    unsigned numbers[OPTION_COUNT];    /* The values that are numbers; 0 if not given. */
    GArray *settings;                  /* Of MazebookSetting. */
    GStringChunk *strings;             /* Owns the text of all of the above. */
} Arguments;

/* words starts with the command's name and ends with NULL. With --help or --version, nothing
 * else is required. */
Arguments *arguments_parse(const Command *command, char **words, GError **error);

void arguments_free(Arguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arguments, arguments_free)

static inline bool arguments_have(const Arguments *arguments, OptionId id)
{
    return arguments->options[id] != NULL;
}
