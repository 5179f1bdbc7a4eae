#pragma once

#include "cli/flag.h"

/* Each appends a whole file, made from the tables of commands and settings. */

void write_settings_page(GString *text);
void write_man_page(GString *text);
void write_bash_completion(GString *text);
void write_zsh_completion(GString *text);
void write_fish_completion(GString *text);
