#pragma once

#include "config/setting.h"

/* Returns memory, which the arena now owns. */
void *value_keep(const Reading *reading, void *memory);

/* Refuses with the text and with what the setting takes. */
bool value_refuse(const Reading *reading, const char *text, GError **error);

/* The whole way from text to value, for any setting. */
ValueReader value_read;
