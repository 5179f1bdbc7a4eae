#pragma once

#include "cli/command.h"

/* Each of these sets a MAZEBOOK_ERROR_INPUT about the command line, and returns false. */

bool mistake(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool mistake_in_command(const char *typed, GError **error);

/* typed is the whole word, with its dashes and any "=value". */
bool mistake_in_flag(const Command *command, const char *typed, GError **error);

/* what is missing from the command: "an ID". */
bool mistake_of_omission(const Command *command, const char *what, GError **error);
