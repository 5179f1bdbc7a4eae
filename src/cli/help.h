#pragma once

#include "cli/command.h"

/* Each returns text for standard output. */

char *help_first_steps(void);
char *help_overview(void);
char *help_for_command(const Command *command);

/* topic is a command or a setting. Returns NULL if it is neither. */
char *help_for_topic(const char *topic, GError **error);
