#pragma once

#include "cli/command.h"

/* Lists for completion, with spaces between the words. */

char *command_words(void);
char *setting_words(void);

/* Returns "" if the command's subjects cannot be listed. */
char *subject_words(const Command *command);
