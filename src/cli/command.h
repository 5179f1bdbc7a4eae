#pragma once

#include "cli/option.h"

#include <mazebook/mazebook.h>

typedef struct Invocation Invocation;

typedef struct {
    const char *purpose;
    const char *arguments; /* What follows the program's name. */
} Example;

typedef enum { USE_NEVER, USE_OPTIONAL, USE_REQUIRED } Use;

enum { MOST_EXAMPLES = 4 };

/* A row of the table that drives parsing, help, the man page and completion. */
typedef struct {
    const char *name;
    const char *usage; /* What follows the name. */
    const char *summary, *details;
    Example examples[MOST_EXAMPLES + 1]; /* Ends with an empty one. */

    const char *subject;            /* What must follow the name, such as "an ID"; or NULL. */
    GArray *(*list_subjects)(void); /* Of MazebookEntry; NULL if they cannot be listed. */
    bool takes_config;
    bool takes_all_settings;
    const char *const *settings; /* Otherwise these, ending with NULL; or NULL for none. */
    Use options[OPTION_COUNT];   /* Besides those that every command takes. */

    bool (*run)(Invocation *invocation, GError **error);
} Command;

extern const Command build_command, plan_command, new_command, preview_command, export_command,
    maze_command, steps_command, list_command;

/* Returns NULL past the last. */
const Command *command_at(unsigned index);

/* Returns NULL if there is none of that name. */
const Command *command_find(const char *name);

bool command_takes_option(const Command *command, OptionId id);
bool command_takes_setting(const Command *command, const char *name);
