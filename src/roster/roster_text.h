#pragma once

#include <glib.h>

/* Returns a class list's bytes as clean text (see text_clean). encoding is NULL for UTF-8. */
char *roster_text_decode(const char *path, GBytes *contents, const char *encoding, GError **error);
